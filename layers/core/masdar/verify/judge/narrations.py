"""Choosing among the records that have the same words."""

from masdar.hadith.collections import collection_of
from masdar.verify.judge.speakers import as_his, is_a_witness
from masdar.verify.match import ExactMatches, Hadith, Hit, Soundness, soundness
from masdar.verify.text.claim import Claim
from masdar.verify.text.wording import Wording
from masdar.verify.types import Match

MOST_READ = 30  # records, before a quotation is called another's or rejected
_MOST_PARALLELS = 2
_MOST_CLOSE = 3


def soundest_exact(hadith: Hadith, wording: Wording, claim: Claim, found: ExactMatches) -> ExactMatches:
    """The records that best bear out the claim. The index knows neither speakers nor disputes, so more may be read."""
    if found.occurrences > len(found.hits) and not any(_settles(hit.match, claim) for hit in found.hits):
        found = hadith.exact(wording, count=MOST_READ)
    has_his = claim.as_the_prophets and bool(as_his([hit.match for hit in found.hits]))
    ordered = sorted(found.hits, key=lambda hit: _order(hit.match, by_speaker=has_his))
    shown = ordered[: hadith.shown]
    soundest = min(ordered, key=lambda hit: soundness(hit.match).precedence)
    if soundest not in shown and not any(soundness(hit.match).accepted for hit in shown):
        shown[-1] = soundest  # It has the words as another's, or is a compilation's.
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
    distinct = {each.start: each for each in others if hadith.is_close(each)}
    close = hadith.hits(sorted(distinct.values(), key=lambda each: each.changed_words)[:_MOST_CLOSE])
    graded = [(hit, grade) for hit in close if (grade := soundness(hit.match)) != Soundness.UNGRADED]
    better = [(hit, grade) for hit, grade in graded if not (grades and grade.rejected)]
    better.sort(key=lambda pair: (pair[0].comparison.changed_words, _order(pair[0].match)))
    return [hit for hit, _ in better[:1]]


def _order(record: Match, *, by_speaker: bool = False) -> tuple[int, ...]:
    """A compilation follows the books that it draws on, unless it is accepted and they are not."""
    rank, speaker = soundness(record).precedence, record["speaker"] if by_speaker else None
    is_compilation = collection_of(record["id"]).is_compilation
    tier = max(rank, Soundness.WEAK if is_compilation and rank > Soundness.HASAN else Soundness.HASAN)
    return speaker == "other", tier, is_compilation, rank, speaker == "unknown"


def _settles(record: Match, claim: Claim) -> bool:
    bears_out = not claim.as_the_prophets or bool(as_his([record]))
    return bears_out and soundness(record).accepted and is_a_witness(record)
