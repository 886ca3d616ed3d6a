"""Searching the Quran."""

from dataclasses import dataclass, field

import numpy as np

from masdar.datasets.absence import no_translation
from masdar.db.database import Row
from masdar.errors import InvalidInput
from masdar.languages.in_use import also_reading
from masdar.languages.signs import shown_in
from masdar.limits import MAX_RESULT_BYTES, json_size
from masdar.notices import Notice, add_notices, notice
from masdar.quran.evidence import VerseEvidence
from masdar.quran.exact_matches import Found, find_exactly
from masdar.quran.flaws import on_flaws
from masdar.quran.index import Layout, arabic_phrases, layout
from masdar.quran.lookup import to_verse, verse_columns
from masdar.quran.references import named_verses, parse_span
from masdar.quran.sounds import Sounds
from masdar.quran.types import ContextVerse, Language, QuranResults, VerseHit, WithPrefixes
from masdar.ranking import fusion, translations
from masdar.ranking.arabic import is_question
from masdar.ranking.evidence import (
    Evidence,
    evidence_in_translations,
    foreign_words,
    query_keys,
)
from masdar.ranking.fusion import Candidate
from masdar.ranking.query_language import language_of, on_language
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
    notes: list[Notice]
    verbatim: list[str] = field(default_factory=list)
    with_prefixes: WithPrefixes | None = None
    language: Language = "en"  # the query's, if it is that of a translation
    translators: dict[int, str] = field(default_factory=dict)  # by position, who has the query's very words


class QuranSearch:
    def __init__(self, index: StoredIndex, semantic: Semantic, evidence: VerseEvidence | None = None) -> None:
        self._index, self._semantic, self._evidence = index, semantic, evidence or VerseEvidence()

    def search(self, query: str, limit: int, language: Language) -> QuranResults:
        keys = query_keys(query)
        return self._index.use(
            lambda snapshot: present(
                snapshot, query, self._rank(snapshot, query, keys, limit, language), language
            )
        )

    def _rank(self, snapshot: Snapshot, query: str, keys: list[str], limit: int, given: Language) -> Ranking:
        verses = layout(snapshot)
        verbatim: Found | None = None
        leading: list[int] = []
        if named := _named(verses, query, keys):
            return Ranking(named[:limit], [notice("read_as_reference")])
        language = language_of(snapshot, query, given)
        if language.code == "ar":
            evidence = self._evidence.of_arabic(snapshot, keys)
            evidence.may_be_quotation = not is_question(query)
            verbatim = find_exactly(snapshot, query, keys)
            evidence.exact = verbatim.verses
            evidence.nearly = evidence.prefixed = verbatim.prefixed
            leading = _leading(snapshot, verbatim, keys)[:limit]
        else:
            evidence = evidence_in_translations(snapshot, query, language)
            if (
                language.code == "en"
                and len(foreign_words(snapshot, keys)) * 3 >= len(keys)
                and not len(evidence.exact)
                and (by_sound := _by_sound(snapshot, query))
            ):
                return Ranking(by_sound[:limit], [notice("read_as_sound")])
            if evidence.plain_english:
                self._evidence.add_subjects(snapshot, evidence, "en", evidence.concepts)
        _add_neighbours_scores(evidence, verses)
        found = leading + fusion.by_words(evidence)
        nearest = Nearest({})
        if text := query if self._semantic.multilingual else evidence.plain_english:
            nearest = self._semantic.nearest(snapshot, text, found)
        places = {position: place for place, position in enumerate(leading)}
        shown = sorted(
            fusion.fuse(evidence, found, nearest), key=lambda hit: places.get(hit.position, limit)
        )[:limit]
        notes = fusion.caveats(evidence, shown, notice("the_quran"))
        weak = not shown or shown[0].weak
        said = on_language(snapshot, query, language, weak=weak)
        notes += filter(None, [said, nearest.caveat])
        if language.code not in ("ar", "en"):
            positions = (hit.position for hit in shown)
            by = translations.translators_of(snapshot, language.code, evidence.verbatim, positions)
            return Ranking(shown, notes, language=language.code, translators=by)
        if not verbatim:
            return Ranking(shown, notes)
        return Ranking(shown, [*notes, *verbatim.notices], verbatim.references, verbatim.with_prefixes)


def _given(position: int, similarity: float) -> Candidate:
    return Candidate(position, fusion.NEARLY, similarity, similarity, 1, round(similarity, 3), similarity)


def _named(verses: Layout, query: str, keys: list[str]) -> list[Candidate]:
    """For "2:255" or "ayatul kursi", the verses meant."""
    if len(keys) > 6 or not (keys[-1].isdecimal() or (len(keys) > 1 and _names_verses(query))):
        return []
    try:
        span = parse_span(query)
    except InvalidInput:
        return []
    order = verses.surahs.astype(np.int32) * 1000 + verses.ayahs
    wanted = (order >= span.first[0] * 1000 + span.first[1]) & (order <= span.last[0] * 1000 + span.last[1])
    return [_given(position, 1) for position in np.flatnonzero(wanted).tolist()]


def _names_verses(query: str) -> bool:
    with also_reading(shown_in(query)):
        return named_verses(query) is not None


def _leading(snapshot: Snapshot, found: Found, keys: list[str]) -> list[int]:
    """Verses that are the query, whole; then, if it is a quotation and not a subject, the others in order."""
    whole = arabic_phrases(snapshot).document_lengths[found.verses] <= found.longest
    return [*found.verses[whole].tolist(), *(found.verses[~whole].tolist() if len(keys) > 2 else [])]


def _by_sound(snapshot: Snapshot, query: str) -> list[Candidate]:
    return [_given(*match) for match in snapshot.part("sounds", Sounds).find(query).items()]


def _add_neighbours_scores(evidence: Evidence, verses: Layout) -> None:
    """A story or a ruling runs over several verses, and a query may name parts of each."""
    lent = evidence.scores * _NEIGHBOUR_WEIGHT
    same_surah = verses.surahs[1:] == verses.surahs[:-1]
    matched = evidence.scores > 0
    evidence.scores[1:] += lent[:-1] * (same_surah & matched[1:])
    evidence.scores[:-1] += lent[1:] * (same_surah & matched[:-1])


def present(snapshot: Snapshot, query: str, ranking: Ranking, language: Language) -> QuranResults:
    verses, language = layout(snapshot), ranking.language if language == "en" else language
    translators = ranking.translators if language == ranking.language else {}
    if language not in snapshot.languages:
        snapshot.rows("1", [])  # It may have arrived since this index was read.
        raise no_translation(snapshot.db, "quran", language)
    around = [
        _context(verses, hit.position) if rank < _WITH_CONTEXT else ([], [])
        for rank, hit in enumerate(ranking.shown)
    ]
    wanted = {hit.position for hit in ranking.shown}.union(*(before + after for before, after in around))
    rows = snapshot.rows(verse_columns(language), sorted(wanted))
    hits: list[VerseHit] = [
        {
            **to_verse(rows[hit.position], language, translators.get(hit.position, "")),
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
        if ranking.with_prefixes:
            results["exactMatches"]["withPrefixes"] = ranking.with_prefixes
        if len(ranking.verbatim) > _MOST_REFERENCES:
            notes.append(notice("exact_matches_cut", count=_MOST_REFERENCES))
    while len(hits) > 1 and json_size(results) > MAX_RESULT_BYTES:
        hits.pop()
    if len(hits) < results["count"]:
        notes.append(notice("results_cut", found=results["count"], shown=len(hits)))
        results["count"] = len(hits)
    add_notices(results, [*notes, *on_flaws(hits)])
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
