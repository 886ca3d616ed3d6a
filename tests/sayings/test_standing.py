"""Weighing narrations that the sample collections have no example of."""

import pytest

from masdar import languages
from masdar.hadith.speaker import Speaker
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


@pytest.mark.parametrize(
    ("code", "saying", "source", "held"),
    [
        ("ar", "شر الزاد ما أثقل صاحبه", "وشر الزاد ما أثقل صاحبه", True),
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
