"""Which Arabic words a language's words translate, and so which of its words stand for one another."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from masdar.ranking.arrays import Arrays, Floats, Ints, group_starts, unpack_terms

_DOUBT = 1.0  # links added to every stem's total, so that one chance link is no certainty
_LEAST_SYNONYM = 0.01


class Links:
    """What one corpus teaches, as `word_alignment.learn` gives it."""

    def __init__(self, arrays: Arrays) -> None:
        stems, arabic_stems = unpack_terms(arrays["stems"]), unpack_terms(arrays["arabic_stems"])
        words, arabic_words, links = arrays["words"], arrays["arabic_words"], arrays["links"]
        self.to_arabic = _Table(stems, words, arabic_stems, arabic_words, links)
        self.from_arabic = _Table(arabic_stems, arabic_words, stems, words, links)


class _Table:
    def __init__(
        self, stems: list[str], keys: Ints, other_stems: list[str], others: Ints, links: Floats
    ) -> None:
        order = keys.argsort(kind="stable")
        self._numbers = {stem: number for number, stem in enumerate(stems)}
        self._starts = group_starts(keys, len(stems))
        self._other_stems, self._others, self._links = other_stems, others[order], links[order]

    def of(self, stem: str) -> dict[str, float]:
        if (number := self._numbers.get(stem)) is None:
            return {}
        span = slice(self._starts[number], self._starts[number + 1])
        others = (self._other_stems[other] for other in self._others[span].tolist())
        return dict(zip(others, self._links[span].tolist(), strict=True))


class Lexicon:
    """Each method takes a stem, and gives stems with their probabilities, the likeliest first.

    A language's stems are its `Language.stem`, and Arabic's are `arabic_stem`. With no links it knows nothing.
    """

    def __init__(self, learned: Sequence[Links] = ()) -> None:
        self._learned = learned
        self.to_arabic = lru_cache(maxsize=1 << 13)(self._to_arabic)
        self.from_arabic = lru_cache(maxsize=1 << 14)(self._from_arabic)
        self.synonyms = lru_cache(maxsize=1 << 13)(self._synonyms)

    def __bool__(self) -> bool:
        return bool(self._learned)

    def __add__(self, other: "Lexicon") -> "Lexicon":
        return Lexicon([*self._learned, *other._learned]) if other else self

    def links(self, stem: str) -> float:
        """How many times the word was seen to translate something."""
        return sum(sum(links.to_arabic.of(stem).values()) for links in self._learned)

    def _to_arabic(self, stem: str) -> dict[str, float]:
        return _shares(links.to_arabic.of(stem) for links in self._learned)

    def _from_arabic(self, arabic_stem: str) -> dict[str, float]:
        return _shares(links.from_arabic.of(arabic_stem) for links in self._learned)

    def _synonyms(self, stem: str) -> dict[str, float]:
        """What else translators write for the Arabic that this word translates. It is among them itself."""
        found: Counter[str] = Counter()
        for arabic, share in self.to_arabic(stem).items():
            if share < _LEAST_SYNONYM / 2:
                break
            found.update({other: share * chance for other, chance in self.from_arabic(arabic).items()})
        return {other: chance for other, chance in found.most_common() if chance >= _LEAST_SYNONYM}


def _shares(tables: Iterable[dict[str, float]]) -> dict[str, float]:
    links: Counter[str] = Counter()
    for table in tables:
        links.update(table)
    total = links.total() + _DOUBT
    return {stem: count / total for stem, count in links.most_common()}
