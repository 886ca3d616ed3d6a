import pytest


def get(assistant, reference):
    return assistant.call("get_hadith", reference=reference)["hadith"]


@pytest.mark.parametrize(
    ("reference", "ids"),
    [
        ("Muslim 2564", ["muslim:2564a", "muslim:2564b"]),
        ("muslim 2564a", ["muslim:2564a"]),
        ("abudawud:4290b", ["abudawud:4290b"]),
        ("Bukhari 623", ["bukhari:622"]),
        ("Ibn Majah 1928", ["ibnmajah:1928", "ibnmajah:1929"]),
        ("ibnmajah:1928~2", ["ibnmajah:1929"]),
        ("Ibn Majah 1929", ["ibnmajah:1929"]),
        ("Muwatta book 47, hadith 3", ["malik:47-3"]),
        ("sunnah.com/muslim/45/2", ["muslim:2564b"]),
    ],
)
def test_a_reference_finds_its_records(assistant, reference, ids):
    assert [hadith["id"] for hadith in get(assistant, reference)] == ids


def test_a_record_names_its_place_and_each_grader(assistant):
    [hadith] = get(assistant, "Ibn Majah 2018")
    assert {
        name: value
        for name, value in hadith.items()
        if name not in ("textArabic", "textEnglish", "gradeNotices")
    } == {
        "id": "ibnmajah:2018",
        "reference": "Sunan Ibn Majah 2018",
        "collection": "Sunan Ibn Majah",
        "narrator": "Ibn Umar",
        "book": "Divorce",
        "bookArabic": "كتاب",
        "chapter": "Book 10: Divorce",
        "sourceUrl": "https://sunnah.com/ibnmajah:2018",
        "grade": "Sahih",
        "gradeBasis": "Disputed: rejected by Al-Albani: Daif and Shuaib Al Arnaut: Daif;"
        " accepted by Zubair Ali Zai (as given by Darussalam): Sahih; the label rests on Darussalam: Sahih",
        "grades": [
            {"grader": "Darussalam", "grade": "Sahih", "label": "Sahih", "opinionOf": "Zubair Ali Zai"},
            {"grader": "Al-Albani", "grade": "Daif", "label": "Da'if"},
            {"grader": "Shuaib Al Arnaut", "grade": "Daif", "label": "Da'if"},
        ],
        "disputed": True,
        "otherNumbers": [{"scheme": "in-book", "label": "Book 10, Hadith 1"}],
    }


@pytest.mark.parametrize(
    ("reference", "grade", "basis"),
    [
        ("Bukhari 1", "Sahih", "standing"),
        ("muslim:intro-69", "Unknown", "introduction"),
        ("Nawawi 31", "Hasan", "حديث حسن"),
        ("Riyad 48", "Sahih", "رواه البخاري"),
        ("Nasai 3857", "Unknown", "shows no grade"),
        ("malik:47-3", "Sahih", "Salim al-Hilali"),
        ("abudawud:4290b", "Da'if", "only the chain"),
    ],
)
def test_a_grade_says_whose_it_is(assistant, reference, grade, basis):
    [hadith] = get(assistant, reference)
    assert hadith["grade"] == grade
    assert basis in hadith["gradeBasis"]


def test_a_mistyped_number_is_corrected_and_the_record_keeps_its_own_grades(assistant):
    first, second = get(assistant, "Ibn Majah 1928")
    assert second["reference"] == "Sunan Ibn Majah 1929"
    assert "shows this record as Sunan Ibn Majah 1928" in second["numberingNote"]
    assert [hadith["grades"][1]["grade"] for hadith in (first, second)] == ["Daif", "Sahih"]


def test_a_number_that_is_not_held_is_an_error(assistant):
    assert "sunnah.com" in assistant.error("get_hadith", reference="Bukhari 9999")
