"""Choosing among the records that have the same words."""

from masdar.hadith.types import SpeakerRole
from masdar.verify.match import ExactMatches, Hadith, Hit, Soundness, soundness
from masdar.verify.text.claim import Claim
from masdar.verify.text.wording import Wording

MOST_READ = 30  # records, before a quotation is called another's or rejected
_MOST_PARALLELS = 3


def soundest_exact(hadith: Hadith, wording: Wording, claim: Claim, found: ExactMatches) -> ExactMatches:
    """The records that best bear out the claim. The index knows neither speakers nor disputes, so more may be read."""
    if found.occurrences > len(found.hits) and not any(_settles(hit, claim) for hit in found.hits):
        found = hadith.exact(wording, count=MOST_READ)
    ordered = sorted(found.hits, key=lambda hit: _order(hit, claim))
    shown = ordered[: hadith.shown]
    if not any(soundness(hit.match).accepted for hit in shown):
        # A sound record that has the words as another's says more than a third that is weak or has no grade.
        sound = [hit for hit in ordered if soundness(hit.match).accepted][:1]
        shown[hadith.shown - len(sound) :] = sound
    return found._replace(hits=shown)


def graded_wording(hadith: Hadith, wording: Wording, nearest: list[Hit]) -> list[Hit]:
    """A record with nearly these words and a better grade, if the nearest have none or are rejected."""
    grades = {soundness(hit.match) for hit in nearest} - {Soundness.UNGRADED}
    if not wording.arabic or not all(grade.rejected for grade in grades):
        return []
    parallels = [position for hit in nearest[:1] for position in hadith.accepted_parallels(hit.records[0])]
    comparisons = hadith.near_graded(wording)
    for position in parallels[:_MOST_PARALLELS]:
        comparisons += hadith.near(wording, range(position, position + 1))
    shown = {hit.records[0] for hit in nearest}
    others = (each for each in comparisons if each.changes and hadith.records(each)[0] not in shown)
    close = hadith.hits([each for each in others if hadith.is_close(each)])
    graded = [(hit, grade) for hit in close if (grade := soundness(hit.match)) != Soundness.UNGRADED]
    better = [(hit, grade) for hit, grade in graded if not (grades and grade.rejected)]
    better.sort(key=lambda pair: (pair[0].comparison.changed_words, pair[1]))
    return [hit for hit, _ in better[:1]]


def _order(hit: Hit, claim: Claim) -> tuple[bool, bool, Soundness, bool]:
    """A record with no grade comes late, or it would hide that the words are rejected."""
    grade, speaker = soundness(hit.match), _speaker(hit, claim)
    return speaker == "other", grade == Soundness.UNGRADED, grade, speaker == "unknown"


def _settles(hit: Hit, claim: Claim) -> bool:
    return soundness(hit.match).accepted and _speaker(hit, claim) not in ("other", "unknown")


def _speaker(hit: Hit, claim: Claim) -> SpeakerRole | None:
    """It matters only if the words are given as the Prophet's."""
    return hit.match["speaker"] if claim.as_the_prophets else None
