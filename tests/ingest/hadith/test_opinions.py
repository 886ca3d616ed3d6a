from masdar.hadith.grading import scholar_of
from masdar.ingest.hadith import grades
from masdar.ingest.hadith.opinions import attributed


def given(*pairs):
    return [{"grader": grader, "grade": grade} for grader, grade in pairs]


def test_an_editor_is_not_credited_with_the_grades_that_his_edition_prints():
    listed = given(("Al-Albani", "Daif"), ("Abu Ghuddah", "Daif"), ("Ahmad Muhammad Shakir", "Daif"))
    assert attributed(listed, "") == listed[:1]


def test_a_publishers_grade_is_counted_once_with_its_scholars():
    shown, *others = attributed(given(("Darussalam", "Sahih"), ("Zubair Ali Zai", "Isnaad Sahih")), "")
    assert list(map(scholar_of, grades.by_graders(shown, others).grades)) == ["Zubair Ali Zai"]


def test_a_scholar_is_not_credited_with_a_grade_that_he_contradicts():
    listed = given(("Darussalam", "Sahih"), ("Zubair Ali Zai", "Daif"))
    assert attributed(listed, "") == listed


def test_an_authors_verdict_is_his_own_only_where_the_text_has_it():
    listed = given(("Bashar Awad Maarouf", "Hasan Sahih"))
    assert scholar_of(attributed(listed, "قال أبو عيسى هذا حديث حسن صحيح")[0]) == "at-Tirmidhi"
    assert scholar_of(attributed(listed, "قال أبو عيسى هذا حديث غريب")[0]) == "Bashar Awad Maarouf"
