import pytest

from masdar.errors import SourceError
from masdar.hadith.collections import COLLECTIONS
from masdar.ingest.hadith.labels import read_label
from masdar.ingest.hadith.other_graders import Entry, comparable, corrected_numbers, match_entries
from masdar.ingest.hadith.reader import read_hadith
from tests.support.sample_sources import write_hadith_sources


@pytest.mark.parametrize(
    ("label", "names"),
    [
        ("622, 623", "622 623"),
        ("1835a, b", "1835a 1835b"),
        ("901e, 902a", "901e 902a"),
        ("2934/2935", "2934 2935"),
        ("546b-d", "546b 546c 546d"),
        ("3006-3008", "3006 3007 3008"),
        ("1211aa", "1211aa"),
        ("157L", "157l"),
        ("1205 b", "1205b"),
        ("Introduction 7", "intro-7"),
        ("", "3-4"),
    ],
)
def test_a_label_gives_every_number_that_it_covers(label, names):
    reference = f"Reference : Sahih Muslim {label} In-book reference : Book 3, Hadith 4".replace("  ", " ")
    assert read_label(COLLECTIONS["muslim"], reference).names == names.split()


def test_the_muwatta_says_when_its_numberings_differ():
    reference = "USC-MSA web (English) reference : Book 2, Hadith 1 Arabic reference : Book 2, Hadith 33"
    label = read_label(COLLECTIONS["malik"], reference)
    assert label.names == ["2-1"]
    assert "Arabic numbering: book 2, hadith 33" in label.note["text"]


def test_a_number_alone_never_joins_grades_to_a_text():
    fasting, prayer, alms = (
        "He fasted three days a month.",
        "He prayed two units at dawn.",
        "He gave all he had.",
    )
    entries = [
        Entry(number, comparable(text), [])
        for number, text in [(1, prayer), (2, fasting), (3, "Quite other.")]
    ]
    assert match_entries([([1], fasting), ([2], prayer), ([3], alms)], entries) == [
        entries[1],
        entries[0],
        None,
    ]


def test_a_broken_file_is_named_by_its_collection(tmp_path):
    texts, shown, graders = write_hadith_sources(tmp_path)
    texts["Sunnah/muslim/001_faith.json"].write_text("[{")
    with pytest.raises(SourceError, match="Sahih Muslim cannot be read"):
        list(read_hadith(texts, shown, graders))


@pytest.mark.parametrize(
    ("given", "second_source", "corrected"),
    [
        ([11, 21, 13], [11, 12, 13], {1: 12}),
        ([11, 11, 13], [11, 12, 13], {1: 12}),
        ([11, 12, 13], [11, 40, 13], {}),
        ([11, 21, 13], [11, None, 13], {}),
    ],
)
def test_a_number_is_corrected_only_where_order_and_a_second_source_agree(given, second_source, corrected):
    entries = [number and Entry(number, "", []) for number in second_source]
    assert corrected_numbers([[number] for number in given], entries) == corrected
