"""The last word on a translation that no model reads: each of its words is set against all that is held of its source."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from masdar.notices import notice
from masdar.ranking.arrays import Floats
from masdar.verify.judge.judgement import Judgement
from masdar.verify.judge.likely_source import LikelySource, best_at
from masdar.verify.judge.rendering import judge_rendering
from masdar.verify.match import Hit, Rendering, Sources, Step, Translated
from masdar.verify.match.comparison import difference
from masdar.verify.match.scrutiny import Scrutiny, may_render, scrutinise
from masdar.verify.text.wording import Wording

_HADITH_LEEWAY = (
    -0.7
)  # Translators of the Quran add words of explanation, which a forwarded hadith seldom has.
_COVERED, _COVERED_IF_UNTRACED, _COVERED_IF_FEW, _FEW_WORDS = 0.27, 0.36, 0.7, 4
_NAMED = 0.2  # the share of the doubt at which a word is pointed out
_RIVALS, _AS_NEAR = 3, 0.1  # and by how much less similar than the cited place one may be
# Doubts of one word. Beyond the first and the last it says no more of where it is from.
_SURE, _WELL_SUPPORTED, _SUPPORTED, _UNSUPPORTED = -9.0, -5.0, -1.0, 0.0
# How much less doubt another place must leave in all. Among thousands of verses some are near by chance.
_LEAD, _LEAD_NEXT_DOOR, _LEAD_FOR_EACH, _IF_BORNE_OUT = 14.0, 8.0, 0.8, 0.75
_OWN_WORDS = 0.4  # the most that may speak for the cited place, as a share of that lead
_TELLING = 5  # words, of which the right verse would bear out some


class Scrutineer:
    def __init__(self, wording: Wording, sources: Sources) -> None:
        self._wording, self._sources = wording, sources
        self._made: dict[tuple[str, range], Scrutiny] = {}

    @cached_property
    def quran(self) -> Translated | None:
        """None unless the words can be scrutinised against it."""
        language = self._wording.language
        quran = self._sources.quran(language) if language.leeway is not None else None
        if not isinstance(quran, Translated) or not self._sources.languages.knows(
            self._wording.whole, language
        ):
            return None
        return quran if quran.lexicon() and quran.support(self._wording).indexes else None

    def settle(self, judgement: Judgement) -> None:
        """A paraphrase that nothing is plainly against is unconfirmed unless it stands up to scrutiny."""
        if judgement.verdict != "paraphrase" or judgement.unconfirmed or not judgement.hits:
            return
        hit, language = judgement.hits[0], self._wording.language
        corpus = self._corpus(hit)
        if language.leeway is None or not corpus or not isinstance(hit.comparison, Rendering):
            return
        scrutiny = self._against(corpus, hit.records)
        words = scrutiny.exchanged
        if scrutiny.doubt >= (
            language.leeway if corpus.kind == "quran" else min(language.leeway, _HADITH_LEEWAY)
        ):
            words = np.flatnonzero(np.exp(scrutiny.doubts - scrutiny.doubt) >= _NAMED).tolist()
        elif not words and scrutiny.keeps_polarity and self._is_covered(scrutiny, judgement):
            return
        steps = (Step(False, scrutiny.indexes[word], scrutiny.indexes[word] + 1, 0, 0) for word in words)
        judgement.unconfirmed = notice("sense_unconfirmed")
        judgement.unsupported = [difference(hit.comparison.wording, step, "") for step in steps]

    def at_cited(self, cited: Sequence[range]) -> Judgement | None:
        """A pass at a cited place whose translator has too few of the words for it to be traced there."""
        quran = self.quran
        if not quran or not (meant := best_at(quran, self._wording, cited)):
            return None
        scrutiny = self._against(quran, quran.records(meant))
        if len(scrutiny.indexes) < 2 or scrutiny.coverage < _COVERED_IF_UNTRACED:
            return None
        judgement = judge_rendering(LikelySource(quran, [meant], cited=True))
        self.settle(judgement)
        return judgement if judgement.verdict == "paraphrase" and not judgement.unconfirmed else None

    def is_of_another_text(self, judgement: Judgement, original: Sequence[Hit]) -> bool:
        """Whether the words were traced to some other text than the Arabic that they are given as a translation of."""
        corpus = self._corpus(original[0])
        if not corpus or not corpus.lexicon() or judgement.leads_with_cited:
            return False
        theirs = [hit.records for hit in original if hit.match["source"] == corpus.kind]
        same = set().union(*theirs, *(each for records in theirs for each in corpus.retellings(records)))
        if any(
            hit.match["source"] == corpus.kind and same.intersection(hit.records) for hit in judgement.hits
        ):
            return False
        return not any(may_render(corpus, self._wording, records, self._sources) for records in theirs)

    def _corpus(self, hit: Hit) -> Translated | None:
        opened = {"quran": self._sources.quran, "hadith": self._sources.hadith}.get(hit.match["source"])
        corpus = opened(self._wording.language) if opened else None
        return corpus if isinstance(corpus, Translated) else None

    def _is_covered(self, scrutiny: Scrutiny, judgement: Judgement) -> bool:
        """Some record or other has any few words, so it takes more of one that the writer did not cite."""
        by_chance = len(scrutiny.indexes) <= _FEW_WORDS and not judgement.leads_with_cited
        return bool(self._wording.ellipses) or scrutiny.coverage >= (
            _COVERED_IF_FEW if by_chance else _COVERED
        )

    def elsewhere(self, cited: Sequence[range]) -> list[range] | None:
        """None if the words may be of the cited verses. Otherwise the verses that they are of, if any plainly are."""
        if not cited or not (quran := self.quran) or not (rivals := self._rivals(quran, cited)):
            return None
        best = min(rivals, key=lambda rival: self._lacks(quran, rival).sum())
        lacks, theirs = self._lacks(quran, best), [self._lacks(quran, place) for place in cited]
        needed = _LEAD_NEXT_DOOR if best in _beside(quran, cited[0]) else _LEAD
        if lacks.max() < _SUPPORTED and lacks.mean() < _WELL_SUPPORTED:
            needed *= _IF_BORNE_OUT
        if all(_is_decisive(each - lacks, needed) for each in theirs):
            return [best] if lacks.mean() < _WELL_SUPPORTED else []
        return [] if len(lacks) >= _TELLING and all(each.mean() > _SUPPORTED for each in theirs) else None

    def _rivals(self, quran: Translated, cited: Sequence[range]) -> list[range]:
        anywhere = quran.near(self._wording)
        there = [each.similarity for each in anywhere if quran.records(each) in cited]
        found = [
            quran.records(each) for each in anywhere if each.similarity >= max(there, default=0) - _AS_NEAR
        ]
        if all(each in cited for each in found) and there:
            return []
        others = [*_beside(quran, cited[0]), *found[:_RIVALS]]
        return [each for each in others if all(set(each).isdisjoint(place) for place in cited)]

    def _lacks(self, quran: Translated, records: range) -> Floats:
        return self._against(quran, records).doubts.clip(_SURE, _UNSUPPORTED)

    def _against(self, corpus: Translated, records: range) -> Scrutiny:
        if (corpus.kind, records) not in self._made:
            self._made[corpus.kind, records] = scrutinise(corpus, self._wording, records, self._sources)
        return self._made[corpus.kind, records]


def _beside(quran: Translated, place: range) -> list[range]:
    passage = quran.passage_of(place.start)
    return [range(each, each + 1) for each in (place.start - 1, place.stop) if each in passage]


def _is_decisive(leads: Floats, needed: float) -> bool:
    """A quotation that runs over from the cited verse has words that only that verse bears out."""
    lead, own = float(leads.sum()), -float(leads.clip(max=0).sum())
    return lead >= max(needed, _LEAD_FOR_EACH * len(leads)) and own <= _OWN_WORDS * lead
