"""The verses that have a query's very words, counted for its result."""

from typing import NamedTuple

import numpy as np

from masdar.notices import Notice, notice
from masdar.quran.exact import occurrences, prefixed_occurrences
from masdar.quran.index import arabic_phrases, layout
from masdar.quran.types import PrefixedForm, WithPrefixes
from masdar.ranking.arrays import NO_INTS, Ints
from masdar.ranking.stored_index import Snapshot

_MOST_FOR_A_FORM = 50


class Found(NamedTuple):
    verses: Ints  # positions, in order
    longest: int  # the most words that a match has
    prefixed: Ints  # the verses in which the first word has a prefix
    references: list[str]
    with_prefixes: WithPrefixes | None
    notices: list[Notice]


def find_exactly(snapshot: Snapshot, query: str, keys: list[str]) -> Found:
    starts, ends, respelt = occurrences(snapshot, query, keys)
    verses, references = _verses(snapshot, starts, ends)
    count, notices = len(references), []
    if count and "-" in references[0]:
        notices.append(notice("runs_across_verses"))
    if count and respelt:
        notices.append(notice("matched_as_other_spelling", words=respelt))
    forms: list[PrefixedForm] = []
    prefixed, every = NO_INTS, set(references)
    for text, *places in prefixed_occurrences(snapshot, query, keys):
        positions, theirs = _verses(snapshot, *places)
        forms.append({"text": text, "count": len(theirs), "references": theirs[:_MOST_FOR_A_FORM]})
        prefixed = np.union1d(prefixed, positions)
        every.update(theirs)
    if forms:
        forms.sort(key=lambda form: -form["count"])
        notices.append(
            notice("also_with_prefix", count=count, total=len(every), forms=[f["text"] for f in forms])
        )
    with_prefixes: WithPrefixes | None = {"count": len(every), "forms": forms} if forms else None
    return Found(verses, int((ends - starts).max(initial=0)), prefixed, references, with_prefixes, notices)


def _verses(snapshot: Snapshot, starts: Ints, ends: Ints) -> tuple[Ints, list[str]]:
    """Their positions and references. Words that no one verse holds may run through several."""
    if not len(starts):
        return NO_INTS, []
    phrases, verses = arabic_phrases(snapshot), layout(snapshot)
    firsts, lasts = phrases.documents_at(starts), phrases.documents_at(ends - 1)
    if len(within := np.unique(firsts[firsts == lasts])):
        return within, verses.references(within)
    runs = sorted(zip(firsts.tolist(), lasts.tolist(), strict=True))
    positions = np.unique([position for first, last in runs for position in range(first, last + 1)])
    return positions, [f"{verses.reference(first)}-{verses.ayahs[last]}" for first, last in runs]
