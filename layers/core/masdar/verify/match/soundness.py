"""How a record is graded, as far as choosing between records needs."""

from enum import IntEnum

from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.grading import ACCEPTING, REJECTING, labelled
from masdar.hadith.types import GradeLabel
from masdar.verify.types import Match


class Soundness(IntEnum):
    """The soundest first."""

    IN_THE_TWO_SAHIHS = 0
    SAHIH = 1
    HASAN = 2
    DISPUTED = 3
    UNGRADED = 4
    WEAK = 5
    FABRICATED = 6

    @property
    def accepted(self) -> bool:
        return self <= Soundness.HASAN

    @property
    def rejected(self) -> bool:
        return self >= Soundness.WEAK


_BY_LABEL: dict[GradeLabel, Soundness] = {
    "Sahih": Soundness.SAHIH,
    "Hasan": Soundness.HASAN,
    "Unknown": Soundness.UNGRADED,
    "Da'if": Soundness.WEAK,
    "Mawdu'": Soundness.FABRICATED,
}


def by_label(slug: str, label: GradeLabel) -> Soundness:
    """What the index alone can tell, which knows nothing of disputes."""
    return Soundness.IN_THE_TWO_SAHIHS if label == "Sahih" and COLLECTIONS[slug].agreed else _BY_LABEL[label]


def soundness(match: Match) -> Soundness:
    if "grade" not in match:
        return Soundness.UNGRADED
    labels = {match["grade"], *(labelled(grading)["label"] for grading in match["grades"])} - {"Unknown"}
    if not labels.isdisjoint(ACCEPTING) and not labels.isdisjoint(REJECTING):
        return Soundness.DISPUTED
    if match["grade"] == "Unknown" and labels:  # Only other graders have spoken.
        return min(_BY_LABEL[label] for label in labels)
    return by_label(match["id"].partition(":")[0], match["grade"])
