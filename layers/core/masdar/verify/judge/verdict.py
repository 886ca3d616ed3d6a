"""The verdict on one quotation."""

from math import inf

from masdar.library.scopes import Scope
from masdar.verify.judge.commentary import on_commentary
from masdar.verify.judge.judgement import Judgement
from masdar.verify.judge.likely_source import CitedRecords, likely_source
from masdar.verify.judge.narrations import graded_wording, soundest_exact
from masdar.verify.judge.rendering import judge_rendering, with_cited_place
from masdar.verify.match import (
    Comparison,
    Corpus,
    ExactMatches,
    Hadith,
    Hit,
    Soundness,
    Sources,
    counts_as_hadith,
    soundness,
)
from masdar.verify.text.claim import Claim
from masdar.verify.text.wording import Wording
from masdar.verify.types import Verdict

_NOTHING = ExactMatches([], 0, [])
_SHORTEST_FROM_BOOKS = 6  # words that nobody is plainly said to have written
_SHORTEST_BORROWING = 3  # words taken from a second source


def judge(wording: Wording, claim: Claim, sources: Sources, cited: CitedRecords = lambda _: []) -> Judgement:
    judgement = _Judge(wording, claim, sources, cited).judgement()
    if claim.commentator and claim.kind == "book" and claim.firm:
        return on_commentary(wording, claim.commentator, judgement, sources)
    return judgement


class _Judge:
    def __init__(self, wording: Wording, claim: Claim, sources: Sources, cited: CitedRecords) -> None:
        self._wording, self._claim, self._books = wording, claim, sources.books
        self._sources, self._cited = sources, cited
        self._quran = sources.quran(wording.language)
        self._near: dict[Corpus, list[Comparison]] = {}

    @property
    def _hadith(self) -> Corpus | None:
        return self._sources.hadith(self._wording.language)

    def judgement(self) -> Judgement:
        verses = self._verses()
        if verses.hits and self._claim.kind != "hadith":
            return Judgement("exact", verses.hits, verses.occurrences)
        narrations = self._hadith.exact(self._wording) if self._hadith else _NOTHING
        if verses.hits:
            return self._verse_claimed_as_hadith(verses, narrations)
        if self._claim.kind == "book" and not narrations.hits and (pages := self._exact_pages()):
            return Judgement("exact", pages)
        if verses.marked_otherwise and not (narrations.hits and self._claim.kind == "hadith"):
            return Judgement("differs", verses.marked_otherwise)
        if narrations.hits:
            return self._with_cited_place(self._found_in_hadith(narrations))
        if narrations.marked_otherwise:
            return Judgement("differs", narrations.marked_otherwise)
        return self._inexact() if self._wording.arabic else self._rendering(*self._in_claimed_order())

    def _with_cited_place(self, judgement: Judgement) -> Judgement:
        if self._wording.arabic or not self._hadith or judgement.verdict != "exact":
            return judgement
        return with_cited_place(judgement, self._hadith, self._wording, self._cited(self._hadith))

    def _verses(self) -> ExactMatches:
        found = self._quran.exact(self._wording) if self._quran else _NOTHING
        if found.after_conjunction and self._quran:
            # Sooner a whole verse with one word amiss than the tail of another's first word.
            for comparison in self._close(self._quran):
                if (
                    comparison.ends_agree
                    and comparison.changed_words == 1
                    and self._quran.is_whole(comparison.start, comparison.stop)
                ):
                    return _NOTHING
        return found

    def _verse_claimed_as_hadith(self, verses: ExactMatches, narrations: ExactMatches) -> Judgement:
        """The Prophet prayed in the words of verses, so a hadith may have them as his own."""
        spoken = [hit for hit in narrations.hits if not hit.recited]
        if 2 * len(spoken) > len(narrations.hits):
            return Judgement("exact", spoken + verses.hits[:1], narrations.occurrences)
        return Judgement(self._elsewhere(), verses.hits, verses.occurrences)

    def _found_in_hadith(self, narrations: ExactMatches) -> Judgement:
        hadith, claim = self._sources.hadith(self._wording.language), self._claim
        assert hadith
        hits = soundest_exact(hadith, self._wording, claim, narrations).hits
        qudsi = claim.divine and any(hit.divine for hit in hits)
        if claim.kind != "hadith" and self._quran and (verse := self._misquoted_verse(hits, qudsi)):
            return verse
        if qudsi:
            return Judgement("exact", sorted(hits, key=lambda hit: not hit.divine), narrations.occurrences)
        wrong_kind = claim.kind == "quran" or claim.divine
        if wrong_kind and len(self._wording.keys) == 1:  # One word is in some hadith whatever it is.
            return Judgement("not_found")
        hits += graded_wording(hadith, self._wording, hits)
        return Judgement(self._elsewhere() if wrong_kind else "exact", hits, narrations.occurrences)

    def _misquoted_verse(self, narrations: list[Hit], qudsi: bool) -> Judgement | None:
        """A hadith that happens to word a verse this way does not make the verse right."""
        assert self._quran
        comparisons = self._close(self._quran)
        if not comparisons or qudsi:
            return None
        if not self._wording.arabic:  # A hadith's translator may have rendered a verse in it.
            as_a_verse = self._claim.kind == "quran" or all(hit.recited for hit in narrations)
            return self._rendering(self._quran) if as_a_verse else None
        best = comparisons[0]
        as_a_verse = (self._claim.firm and self._claim.kind == "quran") or all(
            hit.recited for hit in narrations
        )
        whole = self._quran.is_whole(best.start, best.stop)
        if not best.changes or (as_a_verse and best.similarity >= 0.66) or (best.ends_agree and whole):
            return self._from(self._quran)
        return None

    def _elsewhere(self) -> Verdict:
        """Words are blamed on the wrong kind of source only if the right kind was claimed, and searched."""
        searched = self._quran if self._claim.kind == "quran" else self._hadith
        return "misattributed" if self._claim.firm and searched else "exact"

    def _inexact(self) -> Judgement:
        corpus = self._nearest_corpus()
        nearest = self._from(corpus) if corpus else None
        if nearest and (nearest.verdict != "differs" or corpus is self._quran):
            return nearest
        claim = self._claim
        if not claim.firm and (nearest or len(self._wording.keys) < _SHORTEST_FROM_BOOKS):
            return nearest or Judgement("not_found")
        pages = self._pages_to_prefer(nearest)
        if narrated := [hit for hit in pages if counts_as_hadith(hit)]:
            # A printed copy has no grade, and must not hide one.
            records = nearest.hits if nearest else []
            graded = sorted(records, key=lambda hit: soundness(hit.match) == Soundness.UNGRADED)[:2]
            as_a_verse = claim.kind == "quran" and not claim.divine
            return Judgement(self._elsewhere() if as_a_verse else "exact", narrated + graded)
        if nearest and claim.kind != "book":
            return nearest
        if blend := self._blend():
            return blend
        if pages:
            return Judgement("quoted_only" if claim.kind and claim.firm else "exact", pages)
        if close := self._near_pages():
            return Judgement("exact" if close[0].exact else "differs", close)
        return nearest or Judgement("not_found")

    def _rendering(self, *corpora: Corpus | None) -> Judgement:
        likely = likely_source(self._wording, corpora, self._comparisons, self._cited)
        if likely and any(not each.changes for each in self._comparisons(likely.corpus)):
            return self._from(likely.corpus)
        return judge_rendering(likely) if likely else Judgement("not_found")

    def _exact_pages(self, scope: Scope | None = None) -> list[Hit]:
        hits = [hit for hit in self._books.exact(self._wording, scope) if hit.exact]
        return sorted(hits, key=lambda hit: hit.match["matchedIn"] == "footnote")

    def _pages_to_prefer(self, nearest: Judgement | None) -> list[Hit]:
        if self._claim.kind == "book":  # `judgement` has looked, and found none.
            return []
        if not nearest:
            return self._exact_pages()
        # Beside a near miss in the collections, only another collection's very words matter.
        return self._exact_pages(self._books.collections) if self._books.collections else []

    def _near_pages(self) -> list[Hit]:
        """A hadith is looked for in the collections alone, or the books that quote it would crowd them out."""
        if self._claim.kind == "hadith" and (collections := self._books.collections):
            return [hit for hit in self._books.near(self._wording, collections) if counts_as_hadith(hit)]
        return [] if self._claim.kind in ("quran", "hadith") else self._books.near(self._wording)

    def _in_claimed_order(self) -> list[Corpus | None]:
        return [self._hadith, self._quran] if self._claim.kind == "hadith" else [self._quran, self._hadith]

    def _nearest_corpus(self) -> Corpus | None:
        """The claimed corpus, unless the other fits clearly better."""
        best: tuple[float, Corpus | None] = (0.0, None)
        for corpus in self._in_claimed_order():
            if corpus and best[0] < 1 and (comparisons := self._close(corpus)):
                comparison = comparisons[0]
                score = min(comparison.similarity, 1.0) if comparison.changes else 1.0
                if comparison.changed_words <= 1 and corpus.is_whole(comparison.start, comparison.stop):
                    score = 1.0
                if score > best[0]:
                    best = (score + 0.15, corpus)
        return best[1]

    def _comparisons(self, corpus: Corpus) -> list[Comparison]:
        if corpus not in self._near:
            self._near[corpus] = corpus.near(self._wording)
        return self._near[corpus]

    def _close(self, corpus: Corpus) -> list[Comparison]:
        return [comparison for comparison in self._comparisons(corpus) if corpus.is_close(comparison)]

    def _from(self, corpus: Corpus) -> Judgement:
        """The closest matches. One with no changed word is another spelling, and so is exact."""
        best, *others = self._close(corpus)
        rivals = [
            comparison
            for comparison in others
            if comparison.changed_words <= best.changed_words + bool(best.changes)
        ]
        borrowed = self._borrowed(corpus, best)
        comparisons = [
            best,
            *borrowed,
            *(comparison for comparison in rivals if not any(_overlap(comparison, b) for b in borrowed)),
        ]
        hits = _of_the_whole(corpus.hits(comparisons[:3]), best.wording)
        if hits[0].exact:
            wrong_kind = self._claim.kind not in (None, "book", corpus.kind) and not (
                self._claim.divine and hits[0].divine
            )
            return Judgement(self._elsewhere() if wrong_kind else "exact", [hit for hit in hits if hit.exact])
        amiss = set(range(len(best.wording.keys))) - best.covered
        mends = corpus is self._quran and any(
            amiss and amiss <= comparison.covered for comparison in comparisons[1:3]
        )
        if isinstance(corpus, Hadith):
            hits += graded_wording(corpus, self._wording, hits)
        return Judgement("differs", hits, blended=bool(borrowed) or mends)

    def _borrowed(self, corpus: Corpus, comparison: Comparison) -> list[Comparison]:
        """Where the longest stretch that does not fit comes from, if from somewhere else in the corpus."""
        longest = max(comparison.changes, key=lambda step: step.end - step.first, default=None)
        if not longest or longest.end - longest.first < _SHORTEST_BORROWING:
            return []
        part = comparison.wording.part(longest.first, longest.end)
        found = [other for other in corpus.near(part)[:1] if other.similarity >= 0.8 and other.matched >= 3]
        return [other for other in found if corpus.is_close(other) and not _overlap(other, comparison)]

    def _blend(self) -> Judgement | None:
        """Neither half of a blend need be close to the whole."""
        for corpus in self._in_claimed_order():
            best = next(iter(self._comparisons(corpus)), None) if corpus else None
            if not corpus or not best or best.evidence < 20:
                continue
            for borrowed in self._borrowed(corpus, best):
                if len(best.covered) + len(borrowed.covered) >= 0.7 * len(best.wording.keys):
                    return Judgement(
                        "differs", _of_the_whole(corpus.hits([best, borrowed]), best.wording), blended=True
                    )
        return None


def _of_the_whole(hits: list[Hit], wording: Wording) -> list[Hit]:
    """Exact hits first. A source of only a part of the quotation is not one of them."""
    for hit in hits:
        hit.match["exact"] &= hit.comparison.wording is wording
    # A contradicting hamza shows only once a record is read.
    slips = [
        hit.comparison.changed_words + len(hit.differences) - len(hit.comparison.changes)
        if hit.comparison.wording is wording
        else inf
        for hit in hits
    ]
    if hits[0].comparison.changed_words <= min(slips):
        hits.insert(0, hits.pop(slips.index(min(slips))))
    return sorted(hits, key=lambda hit: not hit.exact)


def _overlap(one: Comparison, other: Comparison) -> bool:
    return one.start < other.stop and other.start < one.stop
