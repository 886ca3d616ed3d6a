import pytest

from masdar.notices import read_back, worded

# As databases hold them.
STORED = [
    "This is Husayn Asad's number. sunnah.com's Arabic reference is 12.",
    "sunnah.com shows this record as Jami` at-Tirmidhi 3723. Its place in the book, and a second source, make it 3273.",
    "sunnah.com gives this record no number; it stands between those on either side.",
    "sunnah.com gives this record no running number, only its place in its book."
    " The source of the other graders numbers this record 41.",
    "The edition gives this number to 2 records; this is number 1 of them.",
    "The Muwatta's numberings differ. This is the Sunnah.com number on sunnah.com;"
    " USC-MSA web (English) numbering: book 1, hadith 2; Arabic numbering: book 1, hadith 3."
    " sunnah.com gives this number to 3 records; this is number 2 of them.",
    "The editors inserted this entry after 24009.",
    "it has 1,200 of the page ids up to 3,400",
    "the dump left out 3 of its records",
    "it stops in volume 2 of 10",
    "the file 00 a; b.htm could not be read",
    "the file 002.htm is cut short",
    "it has 6 of 7 volumes",
]


@pytest.mark.parametrize("note", STORED)
def test_a_stored_remark_is_read_back_whole(note):
    said = read_back(note)

    assert " ".join(each["text"] for each in said) == note
    assert not {"this", "The", "the", "it", "book"} & set(
        " ".join(worded(each, "ar") for each in said).split()
    )


def test_a_remark_with_other_words_is_not_read_in_part():
    assert read_back(f"{STORED[0]} Something newer.") is None
    assert read_back(f"Something newer. {STORED[4]}") is None
