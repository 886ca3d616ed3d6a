"""A stored record's grade as it is shown: with its sources' graders, and with any dispute first."""

from collections.abc import Iterable, Sequence

from masdar.hadith.grading import ACCEPTING, REJECTING, credited, distinct, is_disputed, labelled, side
from masdar.hadith.types import Graded, GradeLabel, Grading, Sourced
from masdar.notices import Notice, notice

GRADING_COLUMNS = "grade, grade_basis, grade_notices, grades, sourced"


def graded(
    label: GradeLabel, prose: str, stored: list[Notice] | None, own: list[Grading], sourced: Sourced | None
) -> Graded:
    """From `GRADING_COLUMNS`. The label of a compilation's record stays its compiler's."""
    grades = distinct([*own, *sourced["grades"]]) if sourced else list(map(labelled, own))
    basis = [*(stored or [notice("grade_basis_as_stored", basis=prose)])]
    if sourced:
        basis.append(notice("grade_taken_from", references=[s["reference"] for s in sourced["sources"]]))
    if disputed := is_disputed(grades):
        rejecting, accepting = (list(map(_said, side(grades, each))) for each in (REJECTING, ACCEPTING))
        basis[:1] = [
            notice("grade_disputed", rejecting=rejecting, accepting=accepting),
            notice("grade_label_from", basis=basis[0]),
        ]
    elif theirs := [_said(grading) for grading in grades if "of" in grading]:
        basis.append(notice("grade_of_source", graders=theirs))
    shown: Graded = {
        "grade": label,
        "gradeBasis": in_one_line(basis),
        "gradeNotices": basis,
        "grades": grades,
        "disputed": disputed,
    }
    if sourced:
        shown["sources"] = sourced["sources"]
    return shown


def in_one_line(basis: Iterable[Notice]) -> str:
    return "; ".join(said["text"] for said in basis)


def each_grader(grades: Sequence[Grading]) -> list[str]:
    return [_said(grading)["text"] for grading in grades]


def _said(grading: Grading) -> Notice:
    grader, grade = grading["grader"], grading["grade"]
    said = notice("grade_given", grader=grader, grade=grade)
    if credited(grading) != grader:
        said = notice("grade_given_through", scholar=grading["opinionOf"], grader=grader, grade=grade)
    return notice("grade_on", said=said, reference=grading["of"]["reference"]) if "of" in grading else said
