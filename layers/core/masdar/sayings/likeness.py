"""How like a saying a heading is, or the nearest stretch of a hadith."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from rapidfuzz.distance import LCSseq, Levenshtein

from masdar.languages import Language
from masdar.languages.opposites import are_opposed
from masdar.ranking.lexicon import Lexicon
from masdar.sayings.saying import Saying, vocabulary_of
from masdar.sayings.types import Wording
from masdar.text.phrasing import joined_words
from masdar.text.prefixes import CONJUNCTIONS, PREPOSITIONS, with_conjunctions, without_conjunction
from masdar.text.roots import arabic_root
from masdar.text.stems import arabic_stem

# In a source, a key may be a choice of words: "homeland/country".
CHOICE = "/"

_FUTURE = re.compile(r"^س(?=[يتن]\w{3})")
_DENIAL = "¬"
_FUNCTION_WORD, _UNMATCHED = -2, -1
_VARIANT = 0.8  # what another form of a word counts for
_CLOSE = 0.7
# The least probabilities with which a lexicon is believed.
_SYNONYM, _TRANSLATION = 0.08, 0.05


class Likeness(NamedTuple):
    size: int  # of the saying, without its function words
    found: float  # the share of the saying that the source has
    spanned: float  # the share of the source that this is
    lacking: list[str]  # the saying's words that the source has not
    between: list[str]  # the source's own words among those found
    misplaced: int  # how many of those found are out of order
    contrary: bool  # one denies and the other does not, or two words have each other's places
    exact: bool
    start: int  # in the source's keys
    end: int

    @property
    def score(self) -> float:
        """For a source that is a saying too, and so should have no more words than this one."""
        mean = 3 * self.found * self.spanned / (self.found + 2 * self.spanned or 1)
        return mean * (0.95 if self.misplaced else 1) * (0.8 if self.contrary else 1) + 0.02 * self.exact

    @property
    def shared(self) -> int:
        return self.size - len(self.lacking)

    @property
    def is_whole(self) -> bool:
        """Whether each has nearly all of the other."""
        return min(self.found, self.spanned) >= 0.78

    @property
    def is_same_saying(self) -> bool:
        """Of a heading. The saying may also be the heading cut short, or have a few words more or fewer."""
        less, more = sorted((self.found, self.spanned))
        cut_short = self.found >= 0.9 and self.start <= 2 and self.size > 2 and less >= 1 / 3
        alike = self.is_whole or cut_short or (less >= 0.6 and (more >= 0.9 or self.shared > 4))
        return alike and self.size > 1 and not self.contrary and self.misplaced <= self.size // 3

    @property
    def wording(self) -> Wording:
        if self.exact:
            return "other" if self.contrary else "same"
        # The fewer the words, the less they may differ.
        compact = len(self.between) <= max(self.shared - 2, 0) and self.misplaced <= self.size // 3
        enough = self.found >= (_CLOSE if self.size > 3 else 0.9)
        return "close" if enough and compact and not self.contrary else "other"


class Comparer:
    """Compares one saying with many sources. A lexicon tells which words of a translation stand for others."""

    def __init__(self, saying: Saying, lexicon: Lexicon | None = None) -> None:
        self.saying, self._lexicon = saying, lexicon or Lexicon()
        self._language, self._vocabulary = saying.language, vocabulary_of(saying.language)
        self._words = saying.content_words or saying.keys
        self._by_stem: dict[str, int] = {}
        # A word that the saying repeats has one number.
        self._numbers = [
            self._by_stem.setdefault(self._stem(self._as_elsewhere(key)), len(self._by_stem))
            for key in self._words
        ]
        self._by_variant = {
            variant: number
            for key, number in zip(self._words, self._numbers, strict=True)
            if key not in self._vocabulary.denying
            for variant in (*_variants(key, self._language), *self._synonyms(key))
        }
        # No stemmer dares take a conjunction off a word of two letters.
        self._by_form = {
            form: number
            for key, number in zip(self._words, self._numbers, strict=True)
            for form in ([] if saying.is_translation else with_conjunctions([key]))
        }
        self._long_stems = [(stem, number) for stem, number in self._by_stem.items() if len(stem) >= 5]
        # Where function words count, they outnumber the few that make the saying what it is.
        grammar = self._language.stop_words | self._language.function_words
        self._indispensable = {
            place for place, key in enumerate(self._words) if not saying.function_words and key not in grammar
        }
        self._unrepeated = {place for place, n in enumerate(self._numbers) if self._numbers.count(n) == 1}
        self._read: dict[str, tuple[int, float]] = {}

    def _as_elsewhere(self, key: str) -> str:
        """Without its conjunction, if the saying has it so too."""
        return key[1:] if key[0] in CONJUNCTIONS and key[1:] in self._words else key

    @property
    def size(self) -> int:
        return len(self._words)

    def is_held(self, likeness: Likeness, arabic: str) -> bool:
        """Whether the source says all that the saying does, so that what is true of the one is true of the other.

        `arabic` is the source's original, which may have a word that its translation lacks.
        """
        size, found, spanned, lacking, between, misplaced, contrary, exact, *_ = likeness
        if size < 2 or contrary or not self._vocabulary.denying.isdisjoint(lacking):
            return False
        if not self.saying.is_translation:
            # A few common words stand together somewhere by chance.
            near = size > 2 and found >= (0.93 if size == 3 else 0.88) and len(between) <= (size - 1) // 3
            return exact or (near and not lacking and misplaced <= size // 6 and "الا" not in between)
        if not self.saying.function_words and not self._vocabulary.function_words.issuperset(between):
            return False
        # No two translators choose all the same words.
        near = len(between) <= (size - 1) * 2 // 3 and misplaced <= size // 4 and (size > 2 or spanned == 1)
        enough = found >= _CLOSE and len(lacking) <= size // 4 and len(lacking) + misplaced <= size // 3
        return exact or (near and enough and self.supplies(likeness, arabic))

    def supplies(self, likeness: Likeness, arabic: str, translation: str = "") -> bool:
        """Whether a text has, somewhere, each word of the saying that some source lacks."""
        if not likeness.lacking:
            return True
        translated = {self._match(key)[0] for key in self._language.words(translation)}
        left = [key for key in likeness.lacking if self._by_stem[self._stem(key)] not in translated]
        opposed = are_opposed(likeness.lacking, likeness.between, self._language)
        return not opposed and self.translating(left, arabic) == len(left)

    def translating(self, keys: Sequence[str], arabic: str) -> int:
        """How many of these words stand for a word of the Arabic."""
        stem, originals = self._language.stem, set(map(arabic_stem, joined_words(arabic)))
        return sum(
            any(
                self._lexicon.to_arabic(stem(word)).get(each, 0) >= _TRANSLATION
                for word in key.split(CHOICE)
                for each in originals
            )
            for key in keys
        )

    def _synonyms(self, key: str) -> list[str]:
        return [
            stem
            for stem, share in self._lexicon.synonyms(self._language.stem(key)).items()
            if share >= _SYNONYM and not are_opposed([key], [stem], self._language)
        ]

    def compare(self, keys: Sequence[str]) -> Likeness:
        read = [self._read.get(key) or self._read_key(key) for key in keys]
        content = [(place, *match) for place, match in enumerate(read) if match[0] != _FUNCTION_WORD]
        stretch = self._best_stretch(content)
        pairs = self._paired([number for _, number, _ in stretch])
        if not pairs or not self._indispensable <= pairs.keys():
            return Likeness(self.size, 0, 0, self._words, [], 0, False, False, 0, 0)
        used = {stretch[theirs][0] for theirs in pairs.values()}
        weight = sum(stretch[theirs][2] for theirs in pairs.values())
        lacking = [key for ours, key in enumerate(self._words) if ours not in pairs]
        start, end = stretch[0][0], stretch[-1][0] + 1
        exact = None if lacking else self._exact_span(keys, start)
        denies = self._only_we_deny(pairs, keys, start) != self._only_they_deny(stretch, used, keys)
        return Likeness(
            self.size,
            weight / self.size,
            weight / len(content),
            lacking,
            [keys[place] for place, _, _ in stretch if place not in used],
            len(pairs) - LCSseq.similarity(self._numbers, [number for _, number, _ in stretch]),
            denies or _has_exchange({ours: pairs[ours] for ours in pairs.keys() & self._unrepeated}),
            exact is not None,
            *(exact or (start, end)),
        )

    def _paired(self, theirs: list[int]) -> dict[int, int]:
        """For each of the saying's words, which of theirs it is: in order where that can be, and then anyhow."""
        blocks = LCSseq.editops(self._numbers, theirs).as_matching_blocks()
        pairs = {block.a + step: block.b + step for block in blocks for step in range(block.size)}
        for ours, number in enumerate(self._numbers):
            if ours not in pairs and number in theirs:
                taken = set(pairs.values())
                free = (index for index, other in enumerate(theirs) if other == number and index not in taken)
                if (index := next(free, None)) is not None:
                    pairs[ours] = index
        return pairs

    def _best_stretch(self, content: list[tuple[int, int, float]]) -> list[tuple[int, int, float]]:
        """The run of the source's words that has most of the saying's, for the fewest others."""
        matched = [index for index, (_, number, _) in enumerate(content) if number != _UNMATCHED]
        longest, best, bounds = 2 * self.size + 2, 0.0, (0, 0)
        wanted = [self._numbers.count(number) for number in range(len(self._by_stem))]
        for first, start in enumerate(matched):
            left, gained, last = list(wanted), 0.0, -1
            for end in matched[first : first + longest]:
                if end - start >= longest:
                    break
                _, number, strength = content[end]
                if left[number]:
                    left[number] -= 1
                    gained += strength + 0.01 * (number >= last)
                    last = number
                    if (worth := gained - 0.1 * (end - start)) > best:
                        best, bounds = worth, (start, end + 1)
        return content[slice(*bounds)]

    def _exact_span(self, keys: Sequence[str], first_content_word: int) -> tuple[int, int] | None:
        """The saying word for word, but for conjunctions."""
        ours = self.saying.keys
        start = first_content_word - ours.index(self._words[0])
        theirs = keys[max(start, 0) : start + len(ours)]
        bare = without_conjunction if self._language.script == "Arab" else str
        same = len(theirs) == len(ours) and all(
            one == other or bare(one) == bare(other) or (other[1:] == one and other[0] in CONJUNCTIONS)
            for one, other in zip(ours, theirs, strict=True)
        )
        return (start, start + len(ours)) if same else None

    def _only_we_deny(self, pairs: dict[int, int], keys: Sequence[str], start: int) -> bool:
        """A denial counts if the word that it denies is one that both have."""
        denying = self._vocabulary.denying
        denies = any(
            key in denying and ours not in pairs and (ours + 1 in pairs or ours + 1 == self.size)
            for ours, key in enumerate(self._words)
        )
        return denies and self._vocabulary.may_deny.isdisjoint(keys[max(start - 1, 0) : start + 1])

    def _only_they_deny(
        self, stretch: list[tuple[int, int, float]], used: set[int], keys: Sequence[str]
    ) -> bool:
        places = [place for place, _, _ in stretch]
        before = keys[places[0] - 1] if places[0] else ""
        leads = before in self._language.leading_negations and self._words[0] not in self._vocabulary.denying
        within = any(
            keys[place] in self._vocabulary.denying and place not in used and following in used
            for place, following in pairwise(places)
        )
        return (leads or within) and self._vocabulary.may_deny.isdisjoint(self.saying.keys)

    def _stem(self, key: str) -> str:
        return _DENIAL if key in self._vocabulary.denying else _stem(key, self._language)

    def _read_key(self, key: str) -> tuple[int, float]:
        """Which of the saying's words a word of a source is, and how surely."""
        light = self.saying.function_words
        if CHOICE in key:
            choices = map(self._read_key, key.split(CHOICE))
            read = max(choices, key=lambda match: (match[1], match[0] == _FUNCTION_WORD))
        else:
            read = (_FUNCTION_WORD, 0) if key in light else self._match(key)
        self._read[key] = read
        return read

    def _match(self, key: str) -> tuple[int, float]:
        if key.isdecimal() and self._language.script == "Arab":
            return _FUNCTION_WORD, 0
        stem = self._stem(key)
        if stem in self._by_stem:
            return self._by_stem[stem], 1
        if key in self._by_form:
            return self._by_form[key], 1
        for variant in _variants(key, self._language):
            if variant in self._by_variant:
                return self._by_variant[variant], _VARIANT
        if len(stem) >= 5:  # a slip of one letter
            for ours, number in self._long_stems:
                if ours[0] == stem[0] and Levenshtein.distance(ours, stem, score_cutoff=1) <= 1:
                    return number, _VARIANT
        return _UNMATCHED, 0


def _has_exchange(pairs: dict[int, int]) -> bool:
    """Whether two words lie on opposite sides of a third. Moving a word or a clause never brings that about."""
    order = [pairs[ours] for ours in sorted(pairs)]
    highest = accumulate(order, max)
    lowest = list(accumulate(reversed(order), min))[::-1]
    return any(before > place > after for before, place, after in zip(highest, order, lowest, strict=True))


@lru_cache(maxsize=1 << 15)
def _stem(key: str, language: Language) -> str:
    return language.stem(language.synonyms.get(key, key))


@lru_cache(maxsize=1 << 15)
def _variants(key: str, language: Language) -> tuple[str, ...]:
    """What a word has in common with its other forms."""
    if language.script != "Arab":
        return (language.stem(key),)
    bare = key[1:] if len(key) > 3 and key[0] in CONJUNCTIONS + PREPOSITIONS else key
    bare = _FUTURE.sub("", bare)
    return language.stem(key), language.stem(bare), f"√{arabic_root(key)}"
