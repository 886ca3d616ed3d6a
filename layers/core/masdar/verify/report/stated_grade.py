"""Whether the grade that a writer states is the one that the grader gave."""

import re
from collections.abc import Iterator

from masdar.hadith.graders import graders_in
from masdar.hadith.grading import ACCEPTING, credited, excepts_a_part, label_of, labelled, scholar_of
from masdar.hadith.types import GradeLabel, Grading
from masdar.notices import Notice, noted, notice
from masdar.text.normalise import fold, words
from masdar.verify.detect import Quotation, Statement
from masdar.verify.judge import MOST_READ
from masdar.verify.match import Hit, Soundness, Sources, soundness
from masdar.verify.report.grade import graded_records
from masdar.verify.text.draft import Draft
from masdar.verify.types import CitationStatus, Match, StatedGrade

# At-Tirmidhi's own grades are in the text of his records.
_COMPILERS_GRADE = re.compile(
    r"\b(?:هذا|هو|وهذا|عيسي حديث(?: \w+){1,5}?) (حديث (?:حسن صحيح|صحيح|حسن غريب صحيح|حسن))\b"
)


def check_grade(
    statements: list[Statement], quotation: Quotation, draft: Draft, sources: Sources
) -> tuple[StatedGrade, bool]:
    """The check, and whether a grader who is named says otherwise."""
    hits = _all_records(quotation, sources)
    cited = graders_in(words(quotation.citation.text))[-1:] if quotation.citation else []
    findings: list[tuple[CitationStatus, Notice | None]] = []
    contradicted = False
    for statement in statements:
        graders = graders_in(statement.by) or (cited if statement.is_the_compilers else [])
        if not hits:
            findings.append(("unchecked", None))
        elif graders:
            named = [_by_grader(statement.label, grader, hits, sources) for grader in graders]
            contradicted |= any(status == "wrong" for status, _ in named)
            findings += named
        elif statement.by or statement.is_the_compilers:
            findings.append(("unchecked", notice("grader_not_held")))
        else:
            findings.append(_by_anyone(statement.label, [hit.match for hit in hits]))
    status = min((status for status, _ in findings), key=("wrong", "unchecked", "correct").index)
    last = [statement for statement in statements if statement.end - statements[0].first <= 40][-1]
    said = {each["text"]: each for _, each in findings if each}
    text = draft.written(statements[0].first, last.end)
    text += ")" * (text.count("(") > text.count(")"))  # Its bracket closes after the last word.
    return {"text": text, "status": status, **noted(said.values())}, contradicted


def _all_records(quotation: Quotation, sources: Sources) -> list[Hit]:
    """A grader may have graded the words in a record that is not among those shown."""
    hits, hadith = graded_records(quotation.judgement), sources.hadith(quotation.wording.language)
    if hadith and hits and quotation.judgement.occurrences > len(hits):
        return hits + hadith.exact(quotation.wording, count=MOST_READ).hits
    return hits


def _by_grader(
    stated: GradeLabel, grader: str, hits: list[Hit], sources: Sources
) -> tuple[CitationStatus, Notice | None]:
    his = [
        (hit.match, grading)
        for hit in hits
        for grading in map(labelled, hit.match["grades"])
        if graders_in(words(scholar_of(grading)))[:1] == [grader] and grading["label"] != "Unknown"
    ]
    his += [pair for hit in hits for pair in _in_the_text(hit, grader, sources)]
    if not his:
        return "unchecked", notice("grader_not_held")
    of_the_whole = [grading for _, grading in his if not excepts_a_part(grading["grade"])]
    if any(_agrees(stated, grading) for grading in of_the_whole):
        return "correct", None
    match, grading = his[0]
    place = grading.get("of", match)
    said = notice(
        "graded_otherwise", grader=credited(grading), grade=grading["grade"], reference=place["reference"]
    )
    # He may put it a degree higher in another of his books, or have accepted it where he gives no grade of his own.
    opposed = sum((each["label"] in ACCEPTING) != (stated in ACCEPTING) for each in of_the_whole) == len(his)
    agreed = stated in ACCEPTING and any(soundness(hit.match) == Soundness.IN_THE_TWO_SAHIHS for hit in hits)
    return "wrong" if opposed and not agreed else "unchecked", said


def _in_the_text(hit: Hit, grader: str, sources: Sources) -> Iterator[tuple[Match, Grading]]:
    hadith = sources.hadith(hit.comparison.wording.language)
    if hadith and graders_in(words(hit.match["reference"])) == [grader]:
        for grade in _COMPILERS_GRADE.findall(fold(hadith.arabic(hit.records[0])))[:1]:
            written = grade.replace("حسن غريب صحيح", "حسن صحيح")
            yield hit.match, {"grader": "at-Tirmidhi", "grade": grade, "label": label_of(written)}


def _agrees(stated: GradeLabel, grading: Grading) -> bool:
    """ "Hasan sahih" is both, and whatever is fabricated is weak too."""
    held, both = grading["label"], {"حسن", "hasan"} & set(words(grading["grade"]))
    return (
        held == stated
        or (stated, held) == ("Da'if", "Mawdu'")
        or (stated == "Hasan" and held == "Sahih" and bool(both))
    )


def _by_anyone(stated: GradeLabel, records: list[Match]) -> tuple[CitationStatus, Notice | None]:
    grades = {soundness(record) for record in records} - {Soundness.UNGRADED}
    if not grades:
        return "unchecked", notice("no_grade_held")
    best = min(grades)
    if best == Soundness.DISPUTED:
        return "unchecked", notice("graders_disagree")
    if best.accepted == (stated in ACCEPTING):
        return "correct", None
    record = next(record for record in records if soundness(record) == best)
    said = notice("held_grade", reference=record["reference"], basis=record["gradeNotices"])
    return "wrong" if best.rejected else "unchecked", said
