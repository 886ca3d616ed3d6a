"""How a record is graded, as far as choosing between records needs."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.grading import ACCEPTING, REJECTING, labelled
from masdar.hadith.index import GRADES, layout
from masdar.hadith.types import GradeLabel, Grading
from masdar.ranking.arrays import Ints
from masdar.ranking.stored_index import Snapshot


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

    @property
    def precedence(self) -> int:
        """The order of showing. A record with no grade comes last, or it would hide a rejection."""
        return len(Soundness) if self == Soundness.UNGRADED else self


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


def by_position(snapshot: Snapshot) -> Ints:
    """Each record's precedence, by its label. For `Snapshot.derived`."""
    records = layout(snapshot)
    ranks = np.zeros(records.size, np.int8)
    for slug, positions in records.collections.items():
        by_grade = {label: by_label(slug, label).precedence for label in GRADES}
        ranks[positions.start : positions.stop] = [
            by_grade[records.grade(position)] for position in positions
        ]
    return ranks


def of_record(record_id: str, label: GradeLabel, grades: Sequence[Grading]) -> Soundness:
    labels = {label, *(labelled(grading)["label"] for grading in grades)} - {"Unknown"}
    if not labels.isdisjoint(ACCEPTING) and not labels.isdisjoint(REJECTING):
        return Soundness.DISPUTED
    if label == "Unknown" and labels:  # Only other graders have spoken.
        return min(_BY_LABEL[each] for each in labels)
    return by_label(record_id.partition(":")[0], label)
