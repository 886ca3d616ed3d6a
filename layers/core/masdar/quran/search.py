"""Searching the Quran."""

from dataclasses import dataclass, field

import numpy as np

from masdar.db.database import Row
from masdar.errors import InvalidInput
from masdar.languages import en, sk
from masdar.languages.en import english_stem
from masdar.languages.sk import slovak_stem
from masdar.limits import MAX_RESULT_BYTES, json_size
from masdar.quran.index import Layout, arabic_phrases, layout
from masdar.quran.lookup import VERSE_COLUMNS, to_verse
from masdar.quran.references import named_verses, parse_reference
from masdar.quran.sounds import Sounds
from masdar.quran.types import ContextVerse, Language, QuranResults, VerseHit
from masdar.ranking import fusion
from masdar.ranking.bm25 import Bm25, Concept
from masdar.ranking.evidence import (
    Evidence,
    arabic_evidence,
    documents_with,
    english_evidence,
    is_arabic_query,
    query_keys,
)
from masdar.ranking.fusion import Candidate
from masdar.ranking.phrases import PhraseIndex
from masdar.ranking.semantic import Nearest, Semantic
from masdar.ranking.stored_index import Snapshot, StoredIndex

_TIP = (
    "Quote textArabic or textEnglish as given, with the reference and the translator. Only `exact_phrase` means"
    " that the query's own words are in the verse. get_verse gives a longer passage."
)
_CONTEXT, _WITH_CONTEXT = 2, 3
_MOST_REFERENCES = 500
_NEIGHBOUR_WEIGHT = 0.08


@dataclass
class Ranking:
    shown: list[Candidate]
    notes: list[str]
    verbatim: list[str] = field(default_factory=list)


class QuranSearch:
    def __init__(self, index: StoredIndex, semantic: Semantic) -> None:
        self._index, self._semantic = index, semantic

    def search(self, query: str, limit: int, language: Language) -> QuranResults:
        keys = query_keys(query)
        return self._index.use(
            lambda snapshot: present(snapshot, query, self._rank(snapshot, query, keys, limit), language)
        )

    def _rank(self, snapshot: Snapshot, query: str, keys: list[str], limit: int) -> Ranking:
        verses = layout(snapshot)
        verbatim: list[str] = []
        leading: list[int] = []
        if named := _named(verses, query, keys):
            return Ranking(named[:limit], ["The query was read as a reference."])
        if is_arabic_query(query):
            evidence = arabic_evidence(snapshot, keys)
            verbatim = _verbatim(snapshot, evidence, keys)
            leading = _leading(snapshot, evidence, keys)[:limit]
        else:
            foreign = _foreign_words(snapshot, keys)
            evidence = _slovak_evidence(snapshot, keys, foreign) or english_evidence(snapshot, query, keys)
            if (
                len(foreign) * 3 >= len(keys)
                and not len(evidence.exact)
                and (heard := _heard(snapshot, query))
            ):
                return Ranking(heard[:limit], ["The query was read as Arabic in Latin letters."])
        _lend_to_neighbours(evidence, verses)
        found = leading + fusion.by_words(evidence)
        nearest = Nearest({})
        if text := query if self._semantic.multilingual else evidence.plain_english:
            nearest = self._semantic.nearest(snapshot, text, found)
        places = {position: place for place, position in enumerate(leading)}
        shown = sorted(
            fusion.fuse(evidence, found, nearest), key=lambda hit: places.get(hit.position, limit)
        )[:limit]
        notes = fusion.caveats(evidence, shown, "the Quran")
        if any("-" in reference for reference in verbatim):
            notes.append("The words run across the end of a verse: see exactMatches.")
        return Ranking(shown, [*notes, *filter(None, [nearest.caveat])], verbatim)


def _given(position: int, similarity: float) -> Candidate:
    return Candidate(position, fusion.NEARLY, similarity, similarity, 1, round(similarity, 3), similarity)


def _named(verses: Layout, query: str, keys: list[str]) -> list[Candidate]:
    """For "2:255" or "ayatul kursi", the verses meant."""
    if len(keys) > 6 or not (keys[-1].isdecimal() or (len(keys) > 1 and named_verses(query))):
        return []
    try:
        surah, first, last = parse_reference(query)
    except InvalidInput:
        return []
    wanted = (verses.surahs == surah) & (verses.ayahs >= first) & (verses.ayahs <= last)
    return [_given(position, 1) for position in np.flatnonzero(wanted).tolist()]


def _verbatim(snapshot: Snapshot, evidence: Evidence, keys: list[str]) -> list[str]:
    """Where the very words stand. Words that no one verse holds may run through several."""
    verses = layout(snapshot)
    if len(evidence.exact):
        return [verses.reference(position) for position in evidence.exact.tolist()]
    phrases = arabic_phrases(snapshot)
    starts, ends = phrases.find(keys)
    runs = sorted(
        zip(phrases.documents_at(starts).tolist(), phrases.documents_at(ends - 1).tolist(), strict=True)
    )
    evidence.exact = np.unique([p for first, last in runs for p in range(first, last + 1)]).astype(np.int32)
    return [f"{verses.reference(first)}-{verses.ayahs[last]}" for first, last in runs]


def _leading(snapshot: Snapshot, evidence: Evidence, keys: list[str]) -> list[int]:
    """Verses that are the query, whole; then, if it is a quotation and not a subject, the others in order."""
    exact = evidence.exact
    if not len(exact):
        return []
    phrases = arabic_phrases(snapshot)
    starts, ends = phrases.find(keys)
    whole = phrases.document_lengths[exact] <= (ends - starts).max()
    return [*exact[whole].tolist(), *(exact[~whole].tolist() if len(keys) > 2 else [])]


def _foreign_words(snapshot: Snapshot, keys: list[str]) -> list[str]:
    english = snapshot.part("english words", Bm25)
    return [
        key for key in keys if key not in en.LANGUAGE.stop_words and english.frequency(english_stem(key)) < 3
    ]


def _slovak_evidence(snapshot: Snapshot, keys: list[str], foreign: list[str]) -> Evidence | None:
    """None unless the query is more Slovak than English."""
    if not foreign:
        return None
    phrases = snapshot.part("slovak phrases", PhraseIndex)
    index = snapshot.part("slovak words", Bm25)
    slovak = sum(
        key in phrases.term_ids or (len(key) > 5 and index.frequency(slovak_stem(key)) > 0) for key in keys
    )
    if slovak <= len(keys) - len(foreign) or slovak < len(keys) * 0.7:
        return None
    stems = {
        slovak_stem(key): key for key in [key for key in keys if key not in sk.LANGUAGE.stop_words] or keys
    }
    concepts = [Concept(key, stem, [{stem: 1}]) for stem, key in stems.items()]
    return Evidence(index, concepts, exact=documents_with(phrases, keys))


def _heard(snapshot: Snapshot, query: str) -> list[Candidate]:
    return [_given(*match) for match in snapshot.part("sounds", Sounds).find(query).items()]


def _lend_to_neighbours(evidence: Evidence, verses: Layout) -> None:
    """A story or a ruling runs over several verses, and a query may name parts of each."""
    lent = evidence.scores * _NEIGHBOUR_WEIGHT
    same_surah = verses.surahs[1:] == verses.surahs[:-1]
    matched = evidence.scores > 0
    evidence.scores[1:] += lent[:-1] * (same_surah & matched[1:])
    evidence.scores[:-1] += lent[1:] * (same_surah & matched[:-1])


def present(snapshot: Snapshot, query: str, ranking: Ranking, language: Language) -> QuranResults:
    verses = layout(snapshot)
    around = [
        _context(verses, hit.position) if rank < _WITH_CONTEXT else ([], [])
        for rank, hit in enumerate(ranking.shown)
    ]
    wanted = {hit.position for hit in ranking.shown}.union(*(before + after for before, after in around))
    rows = snapshot.rows(VERSE_COLUMNS, sorted(wanted))
    hits: list[VerseHit] = [
        {
            **to_verse(rows[hit.position], language),
            "similarity": hit.similarity,
            "matchQuality": hit.quality,
            "hasContext": bool(before or after),
            "contextBefore": [_as_context(rows[position]) for position in before],
            "contextAfter": [_as_context(rows[position]) for position in after],
        }
        for hit, (before, after) in zip(ranking.shown, around, strict=True)
    ]
    notes = ranking.notes
    results: QuranResults = {
        "results": hits,
        "query": query,
        "count": len(hits),
        "tip": _TIP,
        "weak": not hits or ranking.shown[0].weak,
    }
    if ranking.verbatim:
        results["exactMatches"] = {
            "count": len(ranking.verbatim),
            "references": ranking.verbatim[:_MOST_REFERENCES],
        }
        if len(ranking.verbatim) > _MOST_REFERENCES:
            notes.append(f"exactMatches lists the first {_MOST_REFERENCES}.")
    while len(hits) > 1 and json_size(results) > MAX_RESULT_BYTES:
        hits.pop()
    if len(hits) < results["count"]:
        notes.append(f"Cut from {results['count']} results to {len(hits)}, for length.")
        results["count"] = len(hits)
    if notes:
        results["note"] = " ".join(notes)
    return results


def _context(verses: Layout, position: int) -> tuple[list[int], list[int]]:
    near = [
        other
        for other in range(max(position - _CONTEXT, 0), min(position + _CONTEXT + 1, verses.size))
        if verses.surahs[other] == verses.surahs[position]
        and verses.ayahs[other] - verses.ayahs[position] == other - position
    ]
    return [other for other in near if other < position], [other for other in near if other > position]


def _as_context(row: Row) -> ContextVerse:
    return {"surahNumber": row[0], "ayahNumber": row[1], "textArabic": row[2], "textEnglish": row[3]}
