"""How well a translation's words answer to the Arabic of each record."""

from collections.abc import Sequence

import numpy as np

from masdar.languages import Language
from masdar.ranking.arrays import Floats, Ints, group_starts, numbering, spread
from masdar.ranking.word_alignment import Texts, learn
from masdar.text.phrasing import joined_words
from masdar.text.stems import arabic_stem

_MOST_CELLS = 6_000_000
# No one pair of texts can make so many links, so a wrong pair does not vouch for itself.
_FEWEST_LINKS = 1.8


class Resemblance:
    """It learns which words translate which from `pairs` of a text and a record, most of which must be right."""

    def __init__(
        self,
        arabic: Sequence[str],
        texts: Sequence[str],
        language: Language,
        pairs: Sequence[tuple[int, int]],
    ) -> None:
        self._records = records = _stemmed([[*map(arabic_stem, joined_words(text))] for text in arabic])
        self._texts = translated = _stemmed(
            [
                [language.stem(key) for key in language.words(text) if key not in language.stop_words]
                for text in texts
            ]
        )
        ours, theirs = np.array(pairs, np.int32).reshape(-1, 2).T
        # Texts of every length teach, so that the words of long stories are known too.
        cells = int(
            (translated.lengths[ours].astype(np.int64) * records.lengths[theirs]).clip(max=20_000).sum()
        )
        chosen = np.arange(0, len(ours), cells // _MOST_CELLS + 1)
        originals, renderings = _some(records, theirs[chosen]), _some(translated, ours[chosen])
        learned = learn(originals, renderings)
        kept = learned["links"] >= _FEWEST_LINKS
        words, self._meanings, links = (learned[name][kept] for name in ("words", "arabic_words", "links"))
        self._starts = group_starts(words, len(translated.stems))
        self._chances = links / (_counts(renderings)[words] + 1)

        # A word counts as far as it is rare, and is translated at all: many translations leave out the chain.
        translated_share = np.bincount(self._meanings, links, len(records.stems)) / (_counts(originals) + 1)
        self._rarity = np.log(len(arabic) / (_counts(records).clip(1, len(arabic)))) + 0.01
        self._expected = (self._rarity * np.sqrt(translated_share.clip(0, 1)))[records.words]
        self._owners = np.repeat(np.arange(len(arabic)), records.lengths)
        self._norms = np.sqrt(np.bincount(self._owners, self._expected**2, len(arabic))) + 1e-9
        self._said = np.zeros(len(records.stems))

    def of(self, text: int, records: range) -> Floats:
        """A cosine for each of these records."""
        start = self._texts.starts[text]
        words = self._texts.words[start : start + self._texts.lengths[text]]
        links = spread(self._starts[words], self._starts[words + 1] - self._starts[words])
        meanings, places = np.unique(self._meanings[links], return_inverse=True)
        said = np.sqrt(np.bincount(places, self._chances[links]).clip(0, 1)) * self._rarity[meanings]
        last = records[-1]
        span = slice(
            self._records.starts[records.start], self._records.starts[last] + self._records.lengths[last]
        )
        self._said[meanings] = said / (np.linalg.norm(said) + 1e-9)
        products = self._said[self._records.words[span]] * self._expected[span]
        self._said[meanings] = 0
        sums = np.bincount(self._owners[span] - records.start, products, len(records))
        cosines: Floats = sums / self._norms[records.start : records.stop]
        return cosines


def _stemmed(texts: Sequence[Sequence[str]]) -> Texts:
    """Each stem once in a text, where it first stands."""
    numbers = numbering()
    distinct = [[numbers[stem] for stem in dict.fromkeys(text)] for text in texts]
    lengths = np.array([len(text) for text in distinct], np.int32)
    words = np.array([number for text in distinct for number in text], np.int32)
    return Texts(list(numbers), words, lengths.cumsum() - lengths, lengths)


def _some(texts: Texts, chosen: Ints) -> Texts:
    return texts._replace(starts=texts.starts[chosen], lengths=texts.lengths[chosen])


def _counts(texts: Texts) -> Ints:
    return np.bincount(texts.words[spread(texts.starts, texts.lengths)], minlength=len(texts.stems))
