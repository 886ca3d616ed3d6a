"""The saying that a person asks about, without the question around it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from masdar.languages import Language
from masdar.languages.questions import WORDS, QuestionWords
from masdar.text.normalise import Token, is_arabic
from masdar.text.phrasing import joined_tokens, joined_words
from masdar.text.prefixes import with_conjunctions

_QUOTED = re.compile(r'"([^"]+)"|«([^»]+)»|“([^”]+)”|\(\(([^()]+)\)\)|(?<!\w)[\'‘](.+)[\'’](?!\w)')


class Vocabulary:
    """A language's lists, as keys."""

    def __init__(self, language: Language) -> None:
        listed = WORDS.get(language.code, QuestionWords())

        def phrases(text: str) -> list[list[str]]:
            return sorted((language.words(each) for each in text.split("|") if each), key=len, reverse=True)

        light, denying = language.words(listed.function_words), language.words(listed.denying)
        if language.script == "Arab":
            light, denying = with_conjunctions(light), with_conjunctions(denying)
        else:
            light += language.stop_words | language.function_words
        self.denying = frozenset(denying or language.negations)
        self.may_deny = frozenset(language.words(listed.may_deny))
        self.function_words = frozenset(light) - self.denying | self.may_deny
        self.framing = frozenset(language.words(listed.framing))
        self.about = frozenset(language.words(listed.about))
        self.introducing, self.closing = phrases(listed.introducing), phrases(listed.closing)
        self.closing_a_question = phrases(listed.closing_a_question)
        self.blessings, self.prophet = phrases(language.blessings), phrases(listed.prophet)

    def names_prophet(self, keys: Sequence[str]) -> bool:
        return any(_phrase_at(keys, place, self.prophet) for place in range(len(keys)))


vocabulary_of = cache(Vocabulary)


@dataclass(frozen=True)
class Saying:
    text: str  # as it was typed
    keys: list[str]
    language: Language

    @property
    def is_translation(self) -> bool:
        return self.language.code != "ar"

    @cached_property
    def function_words(self) -> frozenset[str]:
        """Those that count for nothing. In "You will be with those you love" they are most of the saying."""
        listed = vocabulary_of(self.language).function_words
        is_made_of_them = len(self.keys) > 3 and sum(key not in listed for key in self.keys) < 2
        return frozenset() if self.is_translation and is_made_of_them else listed

    @property
    def content_words(self) -> list[str]:
        return [key for key in self.keys if key not in self.function_words]


def tokens_in(text: str, language: Language) -> list[Token]:
    return joined_tokens(text) if language.script == "Arab" else language.tokens(text)


def keys_in(text: str, language: Language) -> list[str]:
    """The keys of `tokens_in`, found more quickly."""
    return joined_words(text) if language.script == "Arab" else language.words(text)


def as_written(text: str, language: Language) -> Saying:
    """For words that are known to be the saying and no more."""
    return _saying(text, _without_blessings(tokens_in(text, language), language), language)


def longest_quotation(question: str) -> str:
    """Or else all of it. A saying need not be in the language of the question."""
    return max((found[0] for found in _QUOTED.finditer(question)), key=len, default=question)


def asked_about(question: str, language: Language) -> Saying:
    """The saying in «ما صحة حديث: ...» or in 'Did the Prophet say "..."?'."""
    vocabulary = vocabulary_of(language)
    tokens = _without_blessings(tokens_in(question, language), language)
    if quoted := max(_QUOTED.finditer(question), key=lambda found: len(found[0]), default=None):
        inside = [token for token in tokens if quoted.start() <= token.start < quoted.end()]
        outside = [token for token in tokens if token not in inside and token.key not in vocabulary.framing]
        # A saying may itself quote a few words.
        if len(inside) > 1 and (
            len(inside) > len(outside) // 2 or is_arabic(inside[0].key) != is_arabic(outside[0].key)
        ):
            tokens = inside
    keys = [token.key for token in tokens]
    start, end = _after_introduction(keys, vocabulary), len(keys)
    is_question = start > 0 or question.rstrip().endswith(("?", "؟"))
    closing = vocabulary.closing + (vocabulary.closing_a_question if is_question else [])
    for place in range(len(keys) - 1, start + 1, -1):
        if keys[place] not in vocabulary.framing and not keys[place].isdecimal():
            break
        if _phrase_at(keys, place, closing):
            end = place
    return _saying(question, tokens[start:end] or tokens, language)


def _saying(text: str, tokens: list[Token], language: Language) -> Saying:
    # Editions put the numbers of their notes among the words.
    kept = [token for token in tokens if language.script != "Arab" or not token.key.isdecimal()]
    return Saying(text[kept[0].start : kept[-1].end] if kept else "", [token.key for token in kept], language)


def _after_introduction(keys: Sequence[str], vocabulary: Vocabulary) -> int:
    start = 0
    for place, key in enumerate(keys):
        if key not in vocabulary.framing:
            break
        if (length := _phrase_at(keys, place, vocabulary.introducing)) and place + length + 2 <= len(keys):
            start = max(start, place + length)
    return start


def _without_blessings(tokens: list[Token], language: Language) -> list[Token]:
    return [tokens[place] for place in places_outside_blessings([token.key for token in tokens], language)]


def places_outside_blessings(keys: Sequence[str], language: Language) -> list[int]:
    """Copyists and people alike put blessings in and leave them out."""
    blessings = vocabulary_of(language).blessings
    openings = {blessing[0] for blessing in blessings}
    within = {
        place + offset
        for place, key in enumerate(keys)
        if key in openings
        for offset in range(_phrase_at(keys, place, blessings))
    }
    return [place for place in range(len(keys)) if place not in within]


def _phrase_at(keys: Sequence[str], place: int, phrases: Sequence[list[str]]) -> int:
    """The length of the first of the phrases that stands at this place, or 0."""
    return next((len(phrase) for phrase in phrases if keys[place : place + len(phrase)] == phrase), 0)
