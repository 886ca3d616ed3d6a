"""The records that narrate the quoted words of a hadith in another way."""

from functools import cached_property

from masdar.hadith.parallels import parallels_of
from masdar.languages.ar import LANGUAGE as ARABIC
from masdar.verify.match import Hadith, Hit, Sources
from masdar.verify.text.stock_phrases import STOCK
from masdar.verify.text.wording import Wording

_SHARE_IN_ARABIC, _SHARE_IN_TRANSLATION = 0.7, 0.4  # of the quotation's stems
_MOST_OF_A_RECORD = 0.6
_RUN, _RARE_RUN = 4, 26  # words, and the sum of their rarities in nats
_MARGIN = 20  # words by which a place in a translation may miss its place in the Arabic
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
        """A parallel among these records that has the quoted saying."""
        return next((p for p in self.parallels if _is_in(p, places) and self._has_the_saying(p)), None)

    def related(self, places: list[range]) -> int | None:
        """A record whose Arabic may be the saying, however its translator has worded it."""
        if self._wording.arabic:
            return None
        parallel = next((position for position in self.parallels if _is_in(position, places)), None)
        return (
            parallel if parallel is not None else next((p for p in self._sharing if _is_in(p, places)), None)
        )

    def _has_the_saying(self, position: int) -> bool:
        if not self._wording.arabic and any(
            self._is_most_of_its_record(hit, position) for hit in self._found
        ):
            return True
        language, wording = self._wording.language, self._wording
        telling = (key for i, key in enumerate(wording.keys) if i not in wording.stock)
        ours = {language.stem(key) for key in telling if key not in language.stop_words}
        ours = {stem for stem in ours if len(stem) > 2}
        theirs = set(map(language.stem, self._hadith.concordance.keys(self._places(position))))
        least = _SHARE_IN_ARABIC if wording.arabic else _SHARE_IN_TRANSLATION
        return bool(ours) and len(ours & theirs) >= least * len(ours)

    def _is_most_of_its_record(self, hit: Hit, parallel: int) -> bool:
        record, matched = hit.records[0], hit.comparison.stop - hit.comparison.start
        return matched >= _MOST_OF_A_RECORD * len(self._places(record)) and (
            parallel == record or parallel in parallels_of(self._hadith.snapshot, record)
        )

    def _places(self, position: int) -> range:
        return self._hadith.places(range(position, position + 1))[0]

    @cached_property
    def _sharing(self) -> list[int]:
        """The records that share a rare run of words with the Arabic behind the translation that was found."""
        arabic = self._sources.hadith(ARABIC)
        if not arabic or not self._found:
            return []
        concordance, keys = arabic.concordance, self._arabic_behind(self._found[0], arabic)
        stock, rarities = STOCK.cover(keys), concordance.rarities(concordance.symbols(keys))
        positions: list[int] = []
        for first in range(len(keys) - _RUN + 1):
            if sum(rarities[i] for i in range(first, first + _RUN) if i not in stock) >= _RARE_RUN:
                word = keys[first]
                starts, _ = concordance.index.find(keys[first : first + _RUN], [word, f"و{word}", f"ف{word}"])
                positions += concordance.index.documents_at(starts).tolist()
        return positions

    def _arabic_behind(self, hit: Hit, arabic: Hadith) -> list[str]:
        """A translation keeps the order of its record, so the words lie about as far through the Arabic."""
        translated, whole = self._places(hit.records[0]), arabic.places(hit.records)[0]
        keys = arabic.concordance.keys(range(arabic.chain_end(whole.start), whole.stop))
        first, end = (
            len(keys) * (place - translated.start) // len(translated)
            for place in (hit.comparison.start, hit.comparison.stop)
        )
        return keys[max(first - _MARGIN, 0) : end + _MARGIN][:_LONGEST]


def _is_in(position: int, places: list[range]) -> bool:
    return any(position in records for records in places)
