"""Searching the hadith collections."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np

from masdar.datasets import holder_of
from masdar.datasets.absence import not_loaded
from masdar.hadith import gaps, search_keys
from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.index import GRADES, Layout, layout
from masdar.hadith.known_names import named_in
from masdar.hadith.lookup import HADITH_COLUMNS, to_hadith
from masdar.hadith.parallels import parallels_of
from masdar.hadith.selection import selected
from masdar.hadith.translated import add_translations
from masdar.hadith.types import GradeFilter, GradeLabel, Hadith, HadithHit, HadithResults
from masdar.limits import MAX_RESULT_BYTES, json_size
from masdar.notices import Notice, Value, add_notices, notice
from masdar.ranking import fusion
from masdar.ranking.arabic import is_question
from masdar.ranking.evidence import (
    Evidence,
    arabic_evidence,
    evidence_in_translations,
    query_keys,
)
from masdar.ranking.fusion import Candidate
from masdar.ranking.query_language import language_of, on_language
from masdar.ranking.semantic import Nearest, Semantic
from masdar.ranking.stored_index import Snapshot, StoredIndex
from masdar.text.excerpts import opening

ALLOWED_GRADES: dict[GradeFilter, tuple[GradeLabel, ...]] = {
    "sahih-only": ("Sahih",),
    "sahih-and-hasan": ("Sahih", "Hasan"),
    "all": GRADES,
}
_HIDDEN_CANDIDATES, _HIDDEN_NAMED = 8, 3
_MOST_PARALLELS = 20
_WORTH_NAMING = 0.4  # a hidden match's strength


@dataclass(frozen=True)
class _Request:
    query: str
    keys: list[str]
    collections: tuple[str, ...]
    grade: GradeFilter
    limit: int
    language: str


class HadithSearch:
    def __init__(self, index: StoredIndex, semantic: Semantic) -> None:
        self._index, self._semantic = index, semantic

    def search(
        self, query: str, collections: Sequence[str], grade: GradeFilter, limit: int, language: str = "en"
    ) -> HadithResults:
        request = _Request(query, query_keys(query), tuple(collections), grade, limit, language)
        return self._index.use(lambda snapshot: self._answer(snapshot, request))

    def _answer(self, snapshot: Snapshot, request: _Request) -> HadithResults:
        records = layout(snapshot)
        if records.collections.keys().isdisjoint(request.collections):
            snapshot.rows("1", [])  # They may have arrived since this index was read.
            raise not_loaded(snapshot.db, holder_of(request.collections[0]), "collections")
        language = language_of(snapshot, request.query, request.language)
        if language.code == "ar":
            evidence = arabic_evidence(snapshot, request.keys)
            evidence.may_be_quotation = not is_question(request.query)
        else:
            evidence = evidence_in_translations(snapshot, request.query, language)
        if evidence.plain_english:
            search_keys.weigh_in(snapshot, evidence)
        if named := records.positions_of(named_in(request.keys)):
            evidence.nearly = np.union1d(evidence.nearly, named)
            evidence.scores[named] += 1
        ranked, nearest = self._rank(snapshot, evidence, request)
        allowed = ALLOWED_GRADES[request.grade]
        shown = selected(snapshot, [c for c in ranked if records.grade(c.position) in allowed], request.limit)
        hidden = _better_than(
            snapshot, shown, [c for c in ranked if records.grade(c.position) not in allowed]
        )
        rows = snapshot.rows(HADITH_COLUMNS, [candidate.position for candidate in shown + hidden])
        hits = [_hit(snapshot, candidate, to_hadith(rows[candidate.position])) for candidate in shown]

        searched = [slug for slug in request.collections if slug in records.collections]
        notes = (
            [_hidden_note([to_hadith(rows[c.position]) for c in hidden], hidden[0].weak)] if hidden else []
        )
        notes += fusion.caveats(evidence, shown, _searched(searched, records, request.grade))
        weak = not shown or shown[0].weak
        notes += _not_searched(request, searched, language.code, found_well=not weak)
        said = on_language(snapshot, request.query, language, weak=weak)
        by_position = {candidate.position: hit for candidate, hit in zip(shown, hits, strict=True)}
        lacking = add_translations(
            snapshot, by_position, request.language, language.code, evidence, weak=weak
        )
        notes += filter(None, [said, lacking, nearest.caveat, _shorten(hits)])
        results: HadithResults = {
            "results": hits,
            "query": request.query,
            "count": len(hits),
            "filters": {"collections": searched, "grade": request.grade},
            "weak": weak,
        }
        add_notices(results, notes)
        return results

    def _rank(
        self, snapshot: Snapshot, evidence: Evidence, request: _Request
    ) -> tuple[list[Candidate], Nearest]:
        """The best within the filters, and a few that only the grade filter hides."""
        records, allowed = layout(snapshot), ALLOWED_GRADES[request.grade]
        within = records.among(request.collections, allowed)
        # Arabic scores lie closer together than English ones, so the priors have more ties to break.
        priors = records.priors * 0.25 if evidence.plain_english else records.priors
        graded = records.among(request.collections, tuple(grade for grade in allowed if grade != "Unknown"))
        count = fusion.CANDIDATES + 2 * request.limit
        found = fusion.by_words(evidence, graded, priors, count)
        if request.grade == "all":
            found += fusion.by_words(
                evidence, records.among(request.collections, ("Unknown",)), priors, count
            )
        else:
            hidden = records.among(
                request.collections, tuple(grade for grade in GRADES if grade not in allowed)
            )
            found += fusion.by_words(evidence, hidden, count=_HIDDEN_CANDIDATES)
        nearest = Nearest({})
        if text := request.query if self._semantic.multilingual else evidence.plain_english:
            nearest = self._semantic.nearest(snapshot, text, found, within)
        return fusion.fuse(evidence, found, nearest, priors), nearest


def _better_than(snapshot: Snapshot, shown: list[Candidate], hidden: list[Candidate]) -> list[Candidate]:
    hidden = sorted(
        (c for c in hidden if c.tier < fusion.OTHER or c.strength >= _WORTH_NAMING),
        key=lambda c: (c.tier, -c.relevance),
    )
    if shown:
        first = shown[0]
        listed = parallels_of(snapshot, first.position)
        hidden = [
            c
            for c in hidden
            if c.tier < first.tier
            or (c.tier == first.tier and c.relevance > first.relevance and c.position not in listed)
        ]
    return hidden[:_HIDDEN_NAMED]


def _hidden_note(hidden: list[Hadith], weak: bool) -> Notice:
    named = [
        notice("hidden_hadith", reference=h["reference"], grade=h["grade"], basis=h["gradeNotices"])
        for h in hidden
    ]
    return (
        notice("distant_match_hidden", hadith=named) if weak else notice("closer_match_hidden", hadith=named)
    )


def _searched(slugs: list[str], records: Layout, grade: GradeFilter) -> Value:
    names: Value = [COLLECTIONS[slug].name for slug in slugs]
    if len(slugs) == len(records.collections):
        names = notice("all_collections")
    return names if grade == "all" else notice("collections_by_grade", collections=names, grade=grade)


def _not_searched(request: _Request, slugs: list[str], read_as: str, *, found_well: bool) -> list[Notice]:
    """What the copies lack, for a caller who chose the collections or found little."""
    if found_well and len(request.collections) == len(COLLECTIONS):
        return []
    searched = [COLLECTIONS[slug] for slug in slugs]
    notes = [gaps.incomplete(collection) for collection in searched if gaps.lacks_a_stretch(collection)]
    untranslated = [collection.name for collection in searched if not collection.translates(None)]
    if untranslated and read_as == "en":
        notes.append(notice("arabic_only_collections", collections=untranslated))
    return notes


def _hit(snapshot: Snapshot, candidate: Candidate, hadith: Hadith) -> HadithHit:
    parallels = layout(snapshot).mentions(parallels_of(snapshot, candidate.position), _MOST_PARALLELS)
    match = {"similarity": candidate.similarity, "matchQuality": candidate.quality, "parallels": parallels}
    return cast("HadithHit", hadith | match)


def _shorten(hits: list[HadithHit]) -> Notice | None:
    """Cut the longest texts, at the end of a word, until the results fit."""
    longest = 4000
    while json_size(hits) > MAX_RESULT_BYTES and longest > 100:
        for hit in hits:
            for name in ("textArabic", "textEnglish", "translation"):
                if name in hit and len(hit[name]) > longest:
                    hit[name] = opening(hit[name], longest, ellipsis="")
                    hit["truncated"] = True
        longest = longest * 2 // 3
    cut = any(hit.get("truncated") for hit in hits)
    return notice("texts_cut") if cut else None
