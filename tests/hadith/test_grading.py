import pytest

from masdar.hadith.grading import ACCEPTING, credited, distinct, headline, label_of, side


@pytest.mark.parametrize(
    ("words", "label"),
    [
        ("إسناده صحيح", "Sahih"),
        ("Da'eef because of the weakness of its narrator", "Da'if"),
        ("إسناده ضعيف، ولكن الحديث صحيح", "Sahih"),
        ("Its chain is weak, but the hadith is hasan", "Hasan"),
        ("إسناده صحيح وهو مرسل", "Unknown"),
        ("غير صحيح", "Unknown"),
        ("رجاله ثقات إلا فلانا فقد قال فيه أحمد ضعيف", "Unknown"),
        ("لا أصل له", "Mawdu'"),
    ],
)
def test_a_verdict_is_read_only_where_it_is_plain(words, label):
    assert label_of(words) == label


def test_a_scholar_and_his_publisher_are_one_opinion():
    printed = {"grader": "A Press", "grade": "Sahih", "opinionOf": "Zayd"}
    grades = [printed, {"grader": "Zayd", "grade": "Isnaad Sahih"}, {"grader": "Amr", "grade": "Daif"}]

    assert [grading["grader"] for grading in distinct(grades)] == ["A Press", "Amr"]
    assert list(map(credited, side(grades, ACCEPTING))) == ["Zayd, as given by A Press"]
    assert headline("Sahih", grades) == "Sahih or Da'if"
    assert headline("Sahih", grades[:2]) == "Sahih"
