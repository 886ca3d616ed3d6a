"""Which of the ranked records a search shows."""

from collections.abc import Sequence

from masdar.hadith.index import layout
from masdar.hadith.parallels import parallels_of
from masdar.ranking.fusion import OTHER, Candidate
from masdar.ranking.stored_index import Snapshot


def selected(snapshot: Snapshot, ranked: Sequence[Candidate], limit: int) -> list[Candidate]:
    """The best narration of each hadith. A parallel with another grade is news, so it stays; one with none is not."""
    records, listed, kept = layout(snapshot), set[int](), list[Candidate]()
    for candidate in _graded_first(snapshot, ranked, limit):
        if candidate.position not in listed and len(kept) < limit:
            kept.append(candidate)
            known = (records.grade(candidate.position), "Unknown")
            listed.update(p for p in parallels_of(snapshot, candidate.position) if records.grade(p) in known)
    return kept


def _graded_first(snapshot: Snapshot, ranked: Sequence[Candidate], limit: int) -> list[Candidate]:
    """Most records have no grade, and by their number alone they would fill every page of results.

    Among verbatim matches they follow the graded. Among the rest, one gives its place to a graded narration of the
    same hadith, and beyond half of the results they follow every graded record that is a fair match.
    """
    records = layout(snapshot)
    graded = {c.position: c for c in ranked if records.grade(c.position) != "Unknown"}
    verbatim = sorted((c for c in ranked if c.tier < OTHER), key=lambda c: (c.tier, c.position not in graded))
    first: list[Candidate] = []
    later: list[Candidate] = []
    room = (limit + 1) // 2
    for candidate in ranked[len(verbatim) :]:
        if candidate.position in graded:
            (later if candidate.weak and later else first).append(candidate)
            continue
        narrations = (graded.get(other) for other in parallels_of(snapshot, candidate.position))
        if fair := [other for other in narrations if other and (candidate.weak or not other.weak)]:
            first.append(max(fair, key=lambda other: other.score))
        else:
            (first if room > 0 else later).append(candidate)
            room -= 1
    return list({candidate.position: candidate for candidate in (*verbatim, *first, *later)}.values())
