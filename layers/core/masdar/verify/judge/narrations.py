"""Choosing among the records that have the same words."""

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
    return found._replace(hits=ordered[: hadith.shown])


def graded_wording(hadith: Hadith, wording: Wording, exact: list[Hit]) -> list[Hit]:
    """A record with nearly these words and a better grade, if those with the very words have none or are rejected."""
    grades = {soundness(hit.match) for hit in exact} - {Soundness.UNGRADED}
    if not wording.arabic or not all(grade.rejected for grade in grades):
        return []
    parallels = [position for hit in exact[:1] for position in hadith.accepted_parallels(hit.records[0])]
    comparisons = hadith.near(wording)
    for position in parallels[:_MOST_PARALLELS]:
        comparisons += hadith.near(wording, range(position, position + 1))
    close = hadith.hits([each for each in comparisons if each.changes and hadith.is_close(each)])
    graded = [(hit, grade) for hit in close if (grade := soundness(hit.match)) != Soundness.UNGRADED]
    better = [(hit, grade) for hit, grade in graded if not (grades and grade.rejected)]
    better.sort(key=lambda pair: (pair[0].comparison.changed_words, pair[1]))
    return [hit for hit, _ in better[:1]]


def _order(hit: Hit, claim: Claim) -> tuple[int, bool, Soundness]:
    """A record with no grade comes last, or it would hide that the words are rejected."""
    grade = soundness(hit.match)
    return _is_anothers(hit, claim), grade == Soundness.UNGRADED, grade


def _settles(hit: Hit, claim: Claim) -> bool:
    return soundness(hit.match).accepted and not _is_anothers(hit, claim)


def _is_anothers(hit: Hit, claim: Claim) -> int:
    return {"unknown": 1, "other": 2}.get(hit.match["speaker"], 0) if claim.as_the_prophets else 0
