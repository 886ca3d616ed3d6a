"""What the grades that are shown leave unsaid about the quoted words."""

from collections.abc import Iterator

from masdar.hadith.grading import credited, excepts_a_part
from masdar.notices import Notice, notice
from masdar.verify.judge import Judgement
from masdar.verify.match import Soundness, soundness
from masdar.verify.types import Match


def on_grade_limits(judgement: Judgement) -> Iterator[Notice]:
    records = [hit.match for hit in judgement.best]
    if not records or any(record["source"] != "hadith" for record in records):
        return
    if all(soundness(hit.match) == Soundness.UNGRADED for hit in judgement.hits):
        yield notice("no_grade_held")
    elif not any(soundness(record).accepted and not _exceptions(record) for record in records):
        yield from [said for record in records for said in _exceptions(record)][:1]


def _exceptions(record: Match) -> list[Notice]:
    return [
        notice(
            "graded_in_part", grader=credited(grading), reference=record["reference"], grade=grading["grade"]
        )
        for grading in record["grades"]
        if excepts_a_part(grading["grade"])
    ]
