"""What the graders say of the quoted words."""

from collections.abc import Callable, Iterator

from masdar.hadith.grading import ACCEPTING, REJECTING, credited, side
from masdar.notices import Notice, notice
from masdar.sayings.types import Ruled
from masdar.text.normalise import fold
from masdar.verify.detect import Quotation
from masdar.verify.judge import Judgement
from masdar.verify.match import Hit, Soundness, alike, soundness
from masdar.verify.report.remark import Remark

_REJECTING_STANDINGS = ("weak", "fabricated", "not_the_prophets")
_FEW_WORDS = 2  # by which two records may differ, and a grade of one still be about the other's words


def graded_records(judgement: Judgement) -> list[Hit]:
    """The records whose grades are about the quoted words. If none is graded, those a word or two apart."""
    if judgement.faint:
        return []
    records = [hit for hit in judgement.best if hit.match["source"] == "hadith"]
    if all(soundness(hit.match) == Soundness.UNGRADED for hit in records):
        records += [hit for hit in judgement.hits if hit not in records and is_all_but_exact(hit)]
    return records


def graded_first(judgement: Judgement) -> list[Hit]:
    """The hits, but with a graded record before a printed copy that has no grade, unless that copy is cited."""
    lead = [hit for hit in graded_records(judgement) if soundness(hit.match) != Soundness.UNGRADED][:1]
    if not lead or not judgement.hits[0].page or judgement.leads_with_cited:
        return judgement.hits
    return [*lead, *(hit for hit in judgement.hits if hit not in lead)]


def is_all_but_exact(hit: Hit) -> bool:
    comparison = hit.comparison
    few = min(_FEW_WORDS, len(comparison.wording.keys) // 4)
    return hit.match["source"] == "hadith" and 0 < comparison.changed_words <= max(few, 1)


def on_grade(quotation: Quotation, ruled: Ruled, disclaimed: Callable[[], bool]) -> Iterator[Remark]:
    judgement = quotation.judgement
    if any(hit.match["source"] == "quran" for hit in judgement.best):
        return
    records = graded_records(judgement)
    # A sound report of a Companion's words does not make them the Prophet's.
    if quotation.claim.as_the_prophets:
        records = [hit for hit in records if hit.match["speaker"] != "other"] or records
    graded = [hit for hit in records if soundness(hit.match) != Soundness.UNGRADED]
    nearby = [hit for hit in judgement.hits if hit not in judgement.best and "grade" in hit.match]
    is_graded_well = any(soundness(hit.match) < Soundness.UNGRADED for hit in judgement.best)
    if judgement.verdict == "exact" and nearby and not is_graded_well:
        exact, other = judgement.best[0].match["reference"], nearby[0].match["reference"]
        yield Remark(None, notice("graded_in_other_words", reference=exact, other=other))
    if ruled.standing in ("accepted", "disputed"):
        yield Remark(None, ruled.basis)
    elif (parallel := _accepted_parallel(judgement, graded)) and not _by_rulings(quotation, graded, ruled):
        yield Remark(
            None, notice("parallel_accepted", reference=graded[0].match["reference"], other=parallel)
        )
    elif said := _by_graders(graded, nearby) or _by_rulings(quotation, graded, ruled):
        yield Remark(None if disclaimed() else "rejected", said)


def _accepted_parallel(judgement: Judgement, graded: list[Hit]) -> str | None:
    """A loose quotation or a translation of rejected records may as well be of another narration, which was not read."""
    is_loose = judgement.verdict in ("differs", "paraphrase") or judgement.is_a_held_translation
    if not is_loose or not all(soundness(hit.match).rejected for hit in graded):
        return None
    parallels = (parallel for hit in graded for parallel in hit.match["parallels"])
    return next((parallel["reference"] for parallel in parallels if parallel["grade"] in ACCEPTING), None)


def _by_graders(graded: list[Hit], nearby: list[Hit]) -> Notice | None:
    if not graded or not all(soundness(hit.match).rejected for hit in graded):
        return None
    if any(not soundness(hit.match).rejected and (hit.retells or _adds_nothing_to(hit)) for hit in nearby):
        return None
    record = graded[0].match
    grades = [
        notice("grade_given", grader=credited(grading), grade=grading["grade"])
        for grading in side(record["grades"], REJECTING)
    ]
    return notice(
        "rejected_by_graders", reference=record["reference"], grades=grades or record["gradeNotices"]
    )


def _by_rulings(quotation: Quotation, graded: list[Hit], ruled: Ruled) -> Notice | None:
    """The rulings are on words given as the Prophet's. A record that only resembles them does not answer them."""
    if not ruled.basis or ruled.standing not in _REJECTING_STANDINGS or quotation.claim.by_another:
        return None
    if quotation.claim.narrated and ruled.standing == "not_the_prophets":
        return None
    is_the_record = (
        quotation.judgement.verdict in ("exact", "paraphrase") and not quotation.judgement.unconfirmed
    )
    if is_the_record and any(not soundness(hit.match).rejected for hit in graded):
        return None
    return notice("rejected_by_rulings", basis=ruled.basis)


def _adds_nothing_to(hit: Hit) -> bool:
    """Whether each quoted word is the record's, or a form of one of its words."""
    return is_all_but_exact(hit) and all(
        not found["quoted"] or alike(fold(found["quoted"]), fold(found["source"]))
        for found in hit.differences
    )
