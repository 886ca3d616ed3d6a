"""Weighing narrations that the sample collections have no example of."""

import pytest

from masdar import languages
from masdar.hadith.speaker import Speaker
from masdar.sayings.entries import Entry
from masdar.sayings.likeness import Comparer
from masdar.sayings.narrations import Found, soundest_first
from masdar.sayings.saying import as_written
from masdar.sayings.standing import conclude

SAYING = as_written("خير الزاد ما بلغ المنزل", languages.get("ar"))


def narration(record_id, label, words, role="prophet"):
    hadith = {
        "id": record_id,
        "reference": record_id,
        "grade": label,
        "gradeBasis": "",
        "grades": [{"grader": "A grader", "grade": words}],
    }
    return Found(0, hadith, "same", Comparer(SAYING).compare(SAYING.keys), True, Speaker(role))


@pytest.mark.parametrize(
    ("narrations", "standing"),
    [
        ([("muslim:1", "Sahih", "Sahih", "other"), ("ibnmajah:1", "Da'if", "Daif")], "not_the_prophets"),
        ([("muslim:1", "Sahih", "Sahih", "other"), ("ibnmajah:1", "Hasan", "Hasan")], "accepted"),
        ([("tirmidhi:1", "Hasan", "Hasan"), ("ibnmajah:1", "Da'if", "Daif")], "accepted"),  # two chains
        ([("mishkat:1", "Hasan", "Hasan"), ("ibnmajah:1", "Da'if", "Daif")], "disputed"),  # perhaps one
        ([("adab:1", "Da'if", "ضعيف الإسناد")], "see_rulings"),
        ([("ahmad:1", "Unknown", ""), ("adab:1", "Da'if", "ضعيف")], "weak"),
        ([("ahmad:1", "Unknown", "")], "ungraded"),
    ],
)
def test_what_the_narrations_come_to(narrations, standing):
    found = soundest_first(narration(*each) for each in narrations)
    assert conclude(found, [], translated=False).standing == standing


def entry(text, *verdicts):
    read = [{"by": by, "byArabic": by, "words": words, "class": class_} for by, words, class_ in verdicts]
    record = {"book": "kashf", "printed_page": "1", "saying": SAYING.text, "text": text, "verdicts": read}
    record |= {"answered": [], "in_favour": False, "against": bool(verdicts)}
    return Entry(0, record, Comparer(SAYING).compare(SAYING.keys), "same", True, is_same_saying=True)


@pytest.mark.parametrize(("milder", "standing"), [("ضعيف", "weak"), ("لا يصح", "fabricated")])
def test_one_who_says_weak_prevails_over_one_who_says_fabricated(milder, standing):
    entries = [entry("", ("Zayd", "موضوع", "fabricated"), ("Amr", milder, "weak"))]
    assert conclude([], entries, translated=False).standing == standing


@pytest.mark.parametrize(
    ("comment", "standing"), [("رواه الديلمي عن أنس مرفوعا", "see_rulings"), ("مشهور", "not_the_prophets")]
)
def test_a_companions_words_may_be_the_prophets_in_a_book_that_is_not_held(comment, standing):
    found = [narration("ibnabishayba:1", "Unknown", "", "other")]
    assert conclude(found, [entry(comment)], translated=False).standing == standing


def test_a_companions_words_may_be_the_prophets_in_another_order():
    his = narration("tirmidhi:1", "Sahih", "Sahih")._replace(wording="other", holds_saying=False)
    conclusion = conclude([his, narration("adab:1", "Hasan", "Hasan", "other")], [], translated=True)
    assert (conclusion.standing, conclusion.basis["code"]) == ("see_rulings", "basis_anothers_or_his")


@pytest.mark.parametrize(("translated", "standing"), [(True, "see_rulings"), (False, "weak")])
def test_a_translation_is_not_rejected_if_it_may_be_of_a_sound_hadith(translated, standing):
    like = narration("tirmidhi:1", "Hasan", "Hasan")._replace(wording="close", holds_saying=False)
    entries = [entry("", ("Zayd", "لا يصح", "weak"))]
    assert conclude([like], entries, translated=translated).standing == standing


def test_words_cut_from_their_denial_are_not_the_same_wording():
    source = as_written("لا يبلغ العجول منزله", languages.get("ar"))
    assert Comparer(as_written("يبلغ العجول منزله", source.language)).compare(source.keys).wording == "other"


@pytest.mark.parametrize(
    ("code", "saying", "source", "held"),
    [
        ("ar", "شر الزاد ما أثقل صاحبه", "وشر الزاد ما أثقل صاحبه", True),
        ("ar", "زادي قليل وزادي طيب", "زادي قليل لكن زادي طيب", True),
        (
            "en",
            "the best rider is the best friend",
            "the best rider is the best friend, and best of all",
            True,
        ),
        ("en", "love people wherever you are", "love horses wherever you are", False),
        ("ar", "سيبلغ الصابر منزله يوما", "ويبلغ الصابر منزله يوما", True),
        (
            "en",
            "a patient traveller beats a hasty rider on every road",
            "on every road a patient traveller beats a hasty rider",
            True,
        ),
        (
            "en",
            "the rider carries more provisions than the walker daily through the long desert",
            "the walker carries more provisions than the rider daily through the long desert",
            False,
        ),
        (
            "en",
            "a patient traveller beats a hasty merchant on the long road",
            "a patient traveller beats a hasty rider on the long road",
            False,
        ),
    ],
)
def test_a_source_holds_a_saying_if_it_says_all_of_it(code, saying, source, held):
    language = languages.get(code)
    comparer = Comparer(as_written(saying, language))
    assert comparer.is_held(comparer.compare(as_written(source, language).keys), "") == held
