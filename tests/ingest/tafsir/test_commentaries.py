import random

import pytest

from masdar.datasets.tafsir import EDITIONS
from masdar.ingest.tafsir import readers
from masdar.ingest.tafsir.borrowing import without_borrowed
from masdar.ingest.tafsir.notes import without_notes
from masdar.ingest.tafsir.passages import passages
from masdar.ingest.tafsir.placing import Quoting, in_their_places
from tests.support.sample_sources import write_quran_sources
from tests.support.sample_tafsir import LONG, write_entries, write_jalalayn

TABARI = EDITIONS["tabari", "ar"]


def made_up(seed, words=14):
    chance = random.Random(seed)
    return " ".join("".join(chance.choices("بتجحدرسصطعفقكلمن", k=5)) for _ in range(words))


def covered(records):
    return [(record["surah"], record["first_ayah"], record["last_ayah"]) for record in records]


@pytest.mark.parametrize(
    ("entry", "own", "whole"),
    [
        ("كلامه (1) .-----الهوامش :(1) تعليق.", "كلامه (1) .", True),
        ("كلامه (7) .-----------(7) تعليق.", "كلامه (7) .", True),
        ("كلامه (7) .(7) في المطبوعة : خطأ.", "كلامه (7) .", True),
        ("كوة (3) البيت فيها مصباح.", "كوة (3) البيت فيها مصباح.", True),
        ("أوله.---الهوامش :(1) تعليق.القول في تأويل قوله: آخره.---الهوامش :(2) آخر.",
         "أوله.\nالقول في تأويل قوله: آخره.", True),
        ("أوله.---الهوامش :(1) تعليق.وآخره.---الهوامش :(2) آخر.", "أوله.", False),
        ("كلامه.---الهوامش :(1) في المخطوطة: يتلوه.القول في تأويل قوله كذا. وانظر ما سلف.", "كلامه.", True),
    ],
)  # fmt: skip
def test_an_editors_notes_are_not_the_commentators(entry, own, whole):
    assert without_notes(entry) == (own, whole)


@pytest.mark.parametrize(
    ("entry", "complete"),
    [
        (LONG[:35_000] + " ولا نقطة", False),
        (LONG[:20_000] + " ولا نقطة", True),
        ("وبنحو ذلك قالوا. ذكر من قال ذلك:", False),
        ("ينتهي خفها ح", False),
        ("آخر تفسير سورة ق", True),
    ],
    ids=range(5),
)
def test_a_cut_passage_is_told_from_one_that_only_lacks_a_stop(entry, complete):
    assert [record["complete"] for record in passages(TABARI, {(1, 1): entry})] == [complete]


def test_passages_that_have_slipped_go_under_the_verses_that_they_open_with():
    verses = {(3, ayah): made_up(ayah, 6) for ayah in range(1, 10)}
    quoted = {1: 1, 2: 1, 3: 2, 4: 3, 5: 5, 6: 9, 9: 9}
    entries = {
        (3, ayah): f"قوله: {verses[3, of]} {made_up(-of if of == 9 else 50 + ayah)}"
        for ayah, of in quoted.items()
    }
    entries[3, 7] = "كلام بلا آية."
    placed = list(in_their_places(passages(TABARI, entries), Quoting(verses)))
    assert covered(placed) == [(3, 1, 1), (3, 1, 1), (3, 2, 2), (3, 3, 4), (3, 5, 5), (3, 7, 7), (3, 9, 9)]
    assert [record["opens_with"] for record in placed if record["opens_with"]] == [3]


def test_a_stretch_of_another_authors_passages_goes_but_a_single_quotation_stays():
    other = {(9, ayah): made_up(ayah) for ayah in range(1, 40)}
    entries = {verse: made_up(-100 - verse[1]) for verse in other}
    entries |= {(9, ayah): other[9, ayah] for ayah in (3, *range(20, 28))} | {(9, 24): "أي قصير."}
    kept = without_borrowed(list(passages(TABARI, entries)), other)
    assert [record["first_ayah"] for record in kept] == [*range(1, 20), *range(28, 40)]


def test_other_authors_are_left_out_of_the_english(tmp_path):
    asbab = {
        "2:1": "(A verse) [2:1]. It came down.",
        "2:2": "Love is a sea.",
        "2:3": "A verse) [2:3]. So did this.",
    }
    read = readers.read_english_asbab(write_entries(tmp_path, ("wahidi", "en"), asbab))
    assert covered(read) == [(2, 1, 1), (2, 3, 3)]
    english = {"1:1": "Praise is due " * 9, "1:2": "The forms of being " * 90, "1:3": "Mercy is meant " * 9}
    arabic = write_jalalayn(tmp_path, {reference: made_up(reference) for reference in english})
    read = readers.read_english_jalalayn(write_entries(tmp_path, ("jalalayn", "en"), english), arabic)
    assert covered(read) == [(1, 1, 1), (1, 3, 3)]


def test_al_wahidis_passages_follow_his_headings_and_have_their_pages(tmp_path):
    path = tmp_path / "asbab"
    path.write_text(
        "######OpenITI#\n#META#Header#End#\n### | مقدمة المؤلف\n# خطبة. PageV01P008\n### | سورة البقرة\n"
        "# (1) - قوله تعالى: {الم ذلك الكتاب} {1، 2} .\n# نزلت في ms010\n~~المؤمنين. PageV01P021\n"
        "# قوله تعالى: {استعينوا بالصبر والصلاة} {135} .\n# نزلت في قوم.\n# سورة الإخلاص\n# سألوه. PageV01P022\n",
        encoding="utf-8",
    )
    read = list(readers.read_asbab({"asbab": path}, write_quran_sources(tmp_path)[0]))
    assert covered(read) == [(2, 1, 2), (2, 153, 153), (112, 1, 4)]
    assert read[0]["text"] == "قوله تعالى: {الم ذلك الكتاب} {1، 2} .\nنزلت في المؤمنين."
    assert [record["printed_page"] for record in read] == ["21", "22", "22"]
