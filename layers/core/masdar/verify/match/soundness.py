"""How a match is graded."""

from masdar.hadith.soundness import Soundness, of_record
from masdar.verify.types import Match


def soundness(match: Match) -> Soundness:
    return of_record(match["id"], match["grade"], match["grades"]) if "grade" in match else Soundness.UNGRADED
