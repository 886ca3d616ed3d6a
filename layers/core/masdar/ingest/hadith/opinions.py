"""Whose opinion a grade is. The sources often name the edition that prints a grade as its author."""

import re
from collections.abc import Sequence

from masdar.hadith.grading import label_of
from masdar.hadith.types import Grading
from masdar.text.normalise import fold

# They edited the four Sunan, and al-Albani's grades were later printed in their editions. Their entries repeat his,
# and where they differ it is because his longer verdict was shortened in another way.
_EDITORS = frozenset(
    [
        "Muhammad Muhyi Al-Din Abdul Hamid",
        "Muhammad Fouad Abd al-Baqi",
        "Abu Ghuddah",
        "Ahmad Muhammad Shakir",
    ]
)
# sunnah.com's own account of its grades says who made this publisher's. One that he contradicts is not called his.
_PUBLISHER, _ITS_SCHOLAR = "Darussalam", "Zubair Ali Zai"
# His edition of at-Tirmidhi is credited with the verdicts that its author wrote after each hadith.
_TIRMIDHIS_EDITOR = "Bashar Awad Maarouf"
_TIRMIDHIS_VERDICT = re.compile(r"\b(?:حديث|هذا)\b.{0,40}?\b((?:حسن|صحيح)(?: (?:غريب|حسن|صحيح))*)\b")


def attributed(grades: Sequence[Grading], arabic: str) -> list[Grading]:
    """The grades of a record of the four Sunan, each under the scholar who gave it."""
    kept: list[Grading] = []
    his_own = {label_of(grading["grade"]) for grading in grades if grading["grader"] == _ITS_SCHOLAR}
    for grading in grades:
        if grading["grader"] == _PUBLISHER and his_own <= {label_of(grading["grade"])}:
            kept.append({**grading, "opinionOf": _ITS_SCHOLAR})
        elif grading["grader"] == _TIRMIDHIS_EDITOR and _author_says(grading["grade"], arabic):
            kept.append({**grading, "opinionOf": "at-Tirmidhi"})
        elif grading["grader"] not in _EDITORS:
            kept.append(grading)
    return kept


def _author_says(grade: str, arabic: str) -> bool:
    said = {"Sahih" if "صحيح" in verdict else "Hasan" for verdict in _TIRMIDHIS_VERDICT.findall(fold(arabic))}
    return label_of(grade) in said
