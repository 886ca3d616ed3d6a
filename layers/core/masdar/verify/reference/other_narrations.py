"""The records that narrate the quoted words of a hadith in another way."""

from functools import cached_property
from itertools import pairwise

from masdar.hadith.parallels import parallels_of
from masdar.languages.ar import LANGUAGE as ARABIC
from masdar.ranking.lexicon_store import lexicon
from masdar.verify.match import Hadith, Hit, Sources
from masdar.verify.text.stock_phrases import STOCK
from masdar.verify.text.wording import Wording

_LEAST_SHARE = 0.7  # of the quotation's words
_LIKELY = 0.05  # the chance, by the lexicon, that a word translates another
_MOST_COMPARED = 5
_RUN, _RARE_RUN = 4, 26  # words, and the sum of their rarities in nats
_SLIP, _MARGIN = (
    3,
    20,
)  # words by which a place in a translation often misses its place in the Arabic, and may
_ARABIC_PER_WORD = 0.5  # of a translation
_LONGEST = 120  # words of Arabic that are looked for


class OtherNarrations:
    """A record may join several sayings, so a parallel of the record need not have the one that is quoted."""

    def __init__(self, wording: Wording, found: list[Hit], hadith: Hadith, sources: Sources) -> None:
        self._wording, self._found, self._hadith, self._sources = wording, found, hadith, sources

    @cached_property
    def parallels(self) -> list[int]:
        """The records that were found, and then their parallels."""
        positions = [hit.records[0] for hit in self._found]
        return positions + [other for p in positions for other in parallels_of(self._hadith.snapshot, p)]

    def retelling(self, places: list[range]) -> int | None:
        """One of these records that has the quoted saying."""
        parallels = [position for position in self.parallels if _is_in(position, places)]
        if (parallel := next(filter(self._has_the_saying, parallels), None)) is not None:
            return parallel
        sharing = [p for p in dict.fromkeys(self._sharing) if _is_in(p, places)] if places else []
        return next(filter(self._has_the_saying, sharing[:_MOST_COMPARED]), None)

    def related(self, places: list[range]) -> int | None:
        """A record whose Arabic may be the saying, however its translator has worded it."""
        if self._wording.arabic:
            return None
        parallel = next((position for position in self.parallels if _is_in(position, places)), None)
        return (
            parallel if parallel is not None else next((p for p in self._sharing if _is_in(p, places)), None)
        )

    def _has_the_saying(self, position: int) -> bool:
        lacking = self._stems - self._stems_of(position)
        has_the_words = bool(self._stems) and len(lacking) <= (1 - _LEAST_SHARE) * len(self._stems)
        arabic = None if self._wording.arabic else self._sources.hadith(ARABIC)
        if not arabic:
            return has_the_words
        theirs = [*map(ARABIC.stem, arabic.concordance.keys(arabic.places(range(position, position + 1))[0]))]
        near = self._arabic_behind(arabic, _SLIP)
        size = max(len(near) - 2 * _SLIP, round(len(self._wording.keys) * _ARABIC_PER_WORD), _RUN)
        shared = _shared_in_pairs(near, theirs, size)
        if has_the_words:  # They may be scattered over a long record by chance.
            return len(shared) >= _LEAST_SHARE / 2 * size
        return len(shared) >= _LEAST_SHARE * size and self._translates(shared, lacking, theirs, arabic)

    def _translates(self, shared: list[str], lacking: set[str], theirs: list[str], arabic: Hadith) -> bool:
        """Whether the quotation renders a `shared` word, and none that only the found record has."""
        learned = lexicon([self._hadith.snapshot], self._wording.language.code)
        if not learned:
            return False
        meant = {
            stem: tuple(word for word, chance in learned.to_arabic(stem).items() if chance >= _LIKELY)
            for stem in self._stems
        }
        ours = [*map(ARABIC.stem, self._arabic_behind(arabic, _MARGIN))]

        def renders(stem: str, words: list[str]) -> bool:
            # A light stem keeps some endings that the lexicon's has lost.
            return any(word.startswith(meant[stem]) for word in words)

        only_ours = any(renders(stem, ours) and not renders(stem, theirs) for stem in lacking)
        return not only_ours and any(renders(stem, shared) for stem in self._stems)

    @cached_property
    def _stems(self) -> set[str]:
        wording, language = self._wording, self._wording.language
        telling = (key for i, key in enumerate(wording.keys) if i not in wording.stock)
        idle = language.stop_words | language.function_words
        return {stem for key in telling if key not in idle and len(stem := language.stem(key)) > 2}

    def _stems_of(self, position: int) -> set[str]:
        return set(map(self._wording.language.stem, self._hadith.concordance.keys(self._places(position))))

    def _places(self, position: int) -> range:
        return self._hadith.places(range(position, position + 1))[0]

    @cached_property
    def _sharing(self) -> list[int]:
        """The records that share a rare run of words with the Arabic behind the translation that was found."""
        arabic = self._sources.hadith(ARABIC)
        if not arabic or not self._found or self._wording.arabic:
            return []
        concordance, keys = arabic.concordance, self._arabic_behind(arabic, _MARGIN)
        stock, rarities = STOCK.cover(keys), concordance.rarities(concordance.symbols(keys))
        positions: list[int] = []
        for first in range(len(keys) - _RUN + 1):
            if sum(rarities[i] for i in range(first, first + _RUN) if i not in stock) >= _RARE_RUN:
                word = keys[first]
                starts, _ = concordance.index.find(keys[first : first + _RUN], [word, f"و{word}", f"ف{word}"])
                positions += concordance.index.documents_at(starts).tolist()
        return positions

    def _arabic_behind(self, arabic: Hadith, margin: int) -> list[str]:
        """A translation keeps the order of its record, so the words lie about as far through the Arabic."""
        hit = self._found[0]
        translated, whole = self._places(hit.records[0]), arabic.places(hit.records)[0]
        keys = arabic.concordance.keys(range(arabic.chain_end(whole.start), whole.stop))
        first, end = (
            len(keys) * (place - translated.start) // len(translated)
            for place in (hit.comparison.start, hit.comparison.stop)
        )
        return keys[max(first - margin, 0) : end + margin][:_LONGEST]


def _shared_in_pairs(keys: list[str], theirs: list[str], size: int) -> list[str]:
    """The most stems, in any `size` words, that have the same neighbour among `theirs` and are in no stock phrase."""
    stems, pairs = [*map(ARABIC.stem, keys)], set(pairwise(theirs))
    shared = {
        i + side for i, pair in enumerate(pairwise(stems)) if pair in pairs for side in (0, 1)
    } - STOCK.cover(keys)
    windows = ([stems[i] for i in range(first, first + size) if i in shared] for first in range(len(keys)))
    return max(windows, key=len, default=[])


def _is_in(position: int, places: list[range]) -> bool:
    return any(position in records for records in places)
