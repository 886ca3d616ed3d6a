"""What words alone can tell of a translated quotation, against one source."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from masdar.entailment import LANGUAGE
from masdar.languages import Language
from masdar.verify.match.comparison import difference
from masdar.verify.match.gaps import NAME_BORNE_OUT, Gap, Gaps
from masdar.verify.match.paraphrase import Rendering
from masdar.verify.match.prose import CLAUSE_END, SENTENCE_END, Prose
from masdar.verify.match.support import MOST_WORDS, Placing, is_telling, stem_of
from masdar.verify.match.translations import MANY_TRANSLATIONS, Translated
from masdar.verify.match.word_links import Signs, Stray, strays
from masdar.verify.types import Difference

_LONGEST_PART, _SHORTEST_PART = 40, 8  # words
_PREMISES = 2
_RETOLD = 0.7  # how much of what the source bears out another narration must, to count as having these words
_MARGIN, _AROUND = 8, 4  # words: compared on either side of a stretch, and read with a swap
_SAME_NAME = 0.15  # as `Usage.interchange` has it
_USUAL = 0.5  # the share of the translations that have a word


class Swap(NamedTuple):
    """A word that may have been put for another."""

    span: tuple[int, int]  # in the text
    signs: Signs
    clause: str  # the words around it
    restored: str | None  # and those with the source's word in its place


class Part(NamedTuple):
    """A sentence or so of the quotation. In a longer text the model overlooks one changed word."""

    text: str
    gaps: list[Gap]
    attested: (
        bool  # Some translation has each two neighbours of it, however slight, and none is out of order.
    )
    polarity_agrees: bool  # It has as many negations as some of the translations have.
    premises: list[str]  # what the nearest tellings say here
    swaps: list[Swap]
    widely_told: bool  # There are translations enough for their agreement to count.


class Appraisal(NamedTuple):
    parts: list[Part]
    reversal: list[
        Difference
    ]  # A translation is followed, but for a negation or two words that change places.
    complete: bool  # The quotation is not too long, and the lexicon is learned.

    @property
    def is_passable(self) -> bool:
        return self.complete and not self.reversal

    @property
    def gaps(self) -> list[Gap]:
        return [gap for part in self.parts for gap in part.gaps]


class _Telling(NamedTuple):
    """One translation of the source, or another narration of it."""

    records: range
    placing: Placing


def appraise(corpus: Translated, rendering: Rendering) -> Appraisal:
    return _Appraiser(corpus, rendering).appraisal()


class _Appraiser:
    def __init__(self, corpus: Translated, rendering: Rendering) -> None:
        self._corpus, self._rendering = corpus, rendering
        self._language = rendering.wording.language
        self._quoted = Prose(rendering.wording.text, rendering.wording.tokens)
        self._support = support = corpus.support(rendering.wording)
        self._usage = corpus.usage() if self._language.code == LANGUAGE else None
        self._widely_told = len(rendering.stretches) >= MANY_TRANSLATIONS
        others = corpus.retellings(rendering.records)
        retold = support.stretches([corpus.places(records)[0] for records in others]) if others else []
        self._tellings = [
            _Telling(rendering.records, support.placing(each)) for each in rendering.stretches
        ] + [
            _Telling(records, support.placing(stretch))
            for records, stretch in zip(others, retold, strict=True)
            if stretch and stretch.share >= _RETOLD * rendering.stretches[0].share
        ]
        self._positions = {position for telling in self._tellings for position in telling.records}
        corpus.read(self._positions)
        placings = [telling.placing for telling in self._tellings]
        self._gaps = Gaps(support, placings, self._prose(self._tellings[0]), self._usual_stems())
        self._anywhere = support.credits(self._positions)
        lacking = self._gaps.lacking(self._gaps.names, self._anywhere, self._prose(self._tellings[0]))
        self._held_names = [word for word in self._gaps.names if word not in lacking]

    def appraisal(self) -> Appraisal:
        found = list(self._gaps.found(self._anywhere))
        size = len(self._quoted.tokens)
        cuts = [*_starts(self._quoted, 0, min(size, MOST_WORDS)), min(size, MOST_WORDS)]
        strayed = self._strays(found) if self._language.code == LANGUAGE else []
        parts = [self._part(first, end, found, strayed) for first, end in pairwise(cuts)]
        reversal = self._reversal(polarity_agrees=all(part.polarity_agrees for part in parts))
        complete = size <= MOST_WORDS and bool(self._support.vocabulary.lexicon)
        return Appraisal(parts, reversal, complete)

    def _prose(self, telling: _Telling) -> Prose:
        return self._corpus.prose(telling.placing.stretch.start, telling.records)

    def _stems(self, places: range) -> set[str]:
        return {stem_of(key, self._language) for key in set(self._corpus.concordance.keys(places))}

    def _usual_stems(self) -> set[str]:
        translations = self._corpus.places(self._rendering.records)
        counts = Counter(stem for places in translations for stem in self._stems(places))
        return {stem for stem, count in counts.items() if count >= _USUAL * len(translations)}

    def _part(self, first: int, end: int, found: list[Gap], strayed: list[Stray]) -> Part:
        support, language, keys = self._support, self._language, self._rendering.wording.keys[first:end]
        words = slice(*np.searchsorted(support.indexes, [first, end]).tolist())

        def nearness(telling: _Telling) -> float:
            return float(
                support.weights[words] @ (telling.placing.credits + telling.placing.stretch.credits)[words]
            )

        nearest = sorted(self._tellings, key=nearness, reverse=True)
        spans = [(telling, span) for telling in nearest if (span := self._span(telling, words, first, end))]
        denials = _denials(keys, language)
        theirs = [_denials(self._corpus.concordance.keys(span), language) for _, span in spans]
        agreeing = theirs.count(denials)
        placing = nearest[0].placing
        in_order = not np.any((placing.places[words] < 0) & (placing.stretch.credits[words] == 1))
        return Part(
            self._quoted.plain(first, end, language),
            [gap for gap in found if gap.words.start < words.stop and words.start < gap.words.stop],
            in_order and self._is_phrased(first, end, [span for _, span in spans]),
            agreeing > 0 and 4 * agreeing >= len(spans),
            self._premises(spans, words),
            [self._swap(stray) for stray in strayed if words.start <= stray.word < words.stop],
            self._widely_told,
        )

    def _is_phrased(self, first: int, end: int, spans: list[range]) -> bool:
        """Single words are not enough: "they worship Me" has those of "I worship them"."""
        language, keys = self._language, self._rendering.wording.keys

        def stems(keys: Sequence[str]) -> list[str]:
            return [stem_of(key, language) for key in keys if key not in language.emphasis]

        theirs = [stems(self._corpus.concordance.keys(span)) for span in spans]
        known = {each for words in theirs for each in (*words, *pairwise(words))}
        cuts = [first, *(i for i in range(first + 1, end) if self._quoted.breaks_before(i, CLAUSE_END)), end]
        clauses = (stems(keys[start:stop]) for start, stop in pairwise(cuts))
        return all(known.issuperset([*words, *pairwise(words)]) for words in clauses)

    def _strays(self, gaps: list[Gap]) -> list[Stray]:
        """Few tellings cannot outvote the lexicon, so against those only a word in a gap is suspected."""

        def compared(telling: _Telling) -> range:
            stretch = telling.placing.stretch
            within = next(each for each in self._corpus.places(telling.records) if stretch.start in each)
            return range(max(stretch.start - _MARGIN, within.start), min(stretch.stop + _MARGIN, within.stop))

        if not (self._widely_told or gaps):
            return []
        found = strays(
            self._support, [(each.placing, compared(each)) for each in self._tellings], self._usage
        )
        return [each for each in found if self._widely_told or any(each.word in gap.words for gap in gaps)]

    def _swap(self, stray: Stray) -> Swap:
        index, quoted, language = self._support.indexes[stray.word], self._quoted, self._language
        first, end = quoted.widened(index, index + 1, CLAUSE_END)
        first = first - 2 if end - first < _AROUND else max(first, index - _AROUND)
        end, token = min(end, index + _AROUND), quoted.tokens[index]
        restored = stray.counterpart and quoted.plain(first, end, language, {token.key: stray.counterpart})
        return Swap((token.start, token.end), stray.signs, quoted.plain(first, end, language), restored)

    def _span(self, telling: _Telling, words: slice, first: int, end: int) -> range | None:
        """Where a telling has some words of the quotation, with room for those at either end that it has not."""
        placing, indexes = telling.placing, self._support.indexes
        placed = np.flatnonzero(placing.places[words] >= 0) + words.start
        if not len(placed):
            return None
        start, stop = self._support.trimmed(placing, words)
        within = next(places for places in self._corpus.places(telling.records) if start in places)
        start = min(start, int(placing.places[placed[0]]) - (indexes[placed[0]] - first))
        stop = max(stop, int(placing.places[placed[-1]]) + (end - indexes[placed[-1]]))
        _, passage_end = self._corpus.concordance.passage(placing.stretch.start)
        return range(max(start - 1, within.start), min(stop, within.stop, passage_end))

    def _premises(self, spans: list[tuple[_Telling, range]], words: slice) -> list[str]:
        """The model takes one name or number for another, so it reads no narration that lacks one of them."""
        names = [word for word in self._held_names if words.start <= word < words.stop]
        own = [each for each in spans if each[0].records == self._rendering.records]
        most = _PREMISES + (len(own) < len(spans))
        premises: dict[str, None] = {}
        for telling, span in spans:
            if len(premises) >= most - 1 and own and telling.records != self._rendering.records:
                continue  # The last place is kept for the source itself.
            prose = self._prose(telling)
            own = [each for each in own if each[0].records != telling.records]
            if not self._gaps.lacking(names, self._support.credits(telling.records), prose):
                sure, _ = self._support.trimmed(telling.placing, words)
                start, stop = prose.sentences(span, sure, self._language)
                premises[prose.plain(start, stop, self._language, self._our_names(prose, start, stop))] = None
            if len(premises) == most:
                break
        return list(premises)

    def _our_names(self, prose: Prose, start: int, stop: int) -> dict[str, str]:
        """The quotation's word for each name that translators give in two ways. The model takes them for two things."""
        support, language, wording = self._support, self._language, self._rendering.wording
        tokens = prose.tokens[max(start - prose.origin, 0) : stop - prose.origin]
        ours, theirs = (set(map(language.stem, keys)) for keys in (wording.keys, (t.key for t in tokens)))
        names = {t.key for t in tokens if prose.text[t.start].isupper() and language.stem(t.key) not in ours}

        def is_same(stem: str, name: str) -> bool:
            if stem == name or not self._usage or support.stand_ins(stem).get(name, 0) < NAME_BORNE_OUT:
                return stem == name
            return bool(self._usage.interchange([stem], [name])[0, 0] >= _SAME_NAME)

        return {
            name: wording.written(index)
            for index, stem in zip(support.indexes, support.stems, strict=True)
            if language.stem(wording.keys[index]) not in theirs
            for name in names
            if is_same(stem, stem_of(name, language))
        }

    def _reversal(self, *, polarity_agrees: bool) -> list[Difference]:
        rendering, language = self._rendering, self._language
        if not rendering.covered or rendering.changed_words > 4:
            return []
        changes, keys = [*rendering.changes], rendering.wording.keys
        prose, last = self._corpus.prose(rendering.start, rendering.records), rendering.steps[-1]
        if not last.same and last.start == last.stop and not prose.breaks_before(last.stop, CLAUSE_END):
            changes[-1] = last._replace(
                stop=last.stop + 1
            )  # An alignment calls an unlike last word an addition.
        ours = [keys[step.first : step.end] for step in changes]
        theirs = [self._corpus.concordance.keys(range(step.start, step.stop)) for step in changes]
        amiss = [
            n for n in range(len(changes)) if _denials(ours[n], language) != _denials(theirs[n], language)
        ]
        if polarity_agrees or len(amiss) != 1 or rendering.changed_words > 2:  # Two are one negation, moved.
            amiss = []
        for one, other in combinations(range(len(changes)), 2):
            # Words that are only listed, as "the heavens and the earth" are, may come in either order.
            apart = any(is_telling(key, language) for key in keys[changes[one].end : changes[other].first])
            telling = all(any(is_telling(key, language) for key in ours[n]) for n in (one, other))
            if apart and telling and (ours[one], ours[other]) == (theirs[other], theirs[one]):
                amiss += [one, other]
        return [
            difference(rendering.wording, changes[n], prose.written(changes[n].start, changes[n].stop))
            for n in amiss
        ]


def _denials(keys: Sequence[str], language: Language) -> int:
    return sum(map(language.denies, keys)) + sum(
        language.negation_pairs.get(two, 0) for two in pairwise(keys)
    )


def _starts(prose: Prose, first: int, end: int) -> Iterator[int]:
    """A long stretch is halved at a sentence's end, or else at a clause's."""
    if end - first <= _LONGEST_PART:
        yield first
        return
    places = sorted(
        range(first + _SHORTEST_PART, end - _SHORTEST_PART), key=lambda p: abs(2 * p - first - end)
    )
    cut = next(
        (p for mark in (SENTENCE_END, CLAUSE_END) for p in places if prose.breaks_before(p, mark)), places[0]
    )
    yield from _starts(prose, first, cut)
    yield from _starts(prose, cut, end)
