"""What Masdar must know of a language to index it, search it and check quotations in it."""

import pkgutil
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path

from masdar.languages.grades import GradeWords
from masdar.languages.phrases import Formulas, ReferenceWords
from masdar.languages.splitting import tokens_by_script
from masdar.text import normalise
from masdar.text.normalise import Token


def _unchanged(key: str) -> str:
    return key


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str
    # Raise it when `tokens` or `stem` changes. This language's indexes, and no others, are then built again.
    version: int = 1
    script: str = "Latn"  # ISO 15924
    kindred: str = ""  # a language so like it that the checker tries its translations too

    # A text's words as keys, folded so that the ways of typing a word agree.
    tokens: Callable[[str], list[Token]] = normalise.tokens
    stem: Callable[[str], str] = _unchanged

    # Every list holds keys. Stop words say how something is asked, not what is asked about.
    stop_words: frozenset[str] = frozenset()
    negations: frozenset[str] = frozenset()  # particles that deny or restrict
    negative_words: frozenset[str] = frozenset()  # any others that deny, such as "nothing" and "cannot"
    negative_form: re.Pattern[str] | None = None  # It matches words that deny by an ending of their own.
    # Pairs of words that have one negation more or less than the two have apart: "à jamais".
    negation_pairs: Mapping[tuple[str, ...], int] = field(default_factory=dict)
    # These three are looked for in the keys, with a space between each two, and "|" where a clause ends.
    placed_negation: re.Pattern[str] | None = None  # what denies only where it stands so
    faint_negation: re.Pattern[str] | None = None  # what may or may not stand for a negation: "without"
    only: re.Pattern[str] | None = None  # what may stand for a negation and an exception together
    leading_negations: frozenset[str] = frozenset()  # those that surely reverse the words after them
    opening_negations: frozenset[str] = frozenset()  # those that do so at the start of a sentence
    clause_openers: frozenset[str] = frozenset()  # Before these, a negation is the answer "no".
    trailing_exceptions: frozenset[str] = frozenset()  # those that surely limit the words before them
    negation_limits: frozenset[str] = frozenset()  # those that do so after a negation: "not ... until"
    exceptions: frozenset[str] = frozenset()
    emphasis: frozenset[str] = frozenset()  # Translators put these in or leave them out as they please.
    function_words: frozenset[str] = frozenset()  # Like the stop words, they need no support in a source.
    conjunctions: frozenset[str] = frozenset()  # with which a new clause may begin
    synonyms: Mapping[str, str] = field(default_factory=dict)
    # Words that no translator would put for one another. A line is alternatives, parted by "|", and each
    # alternative is a list of synonyms.
    contrasts: str = ""
    # With no model, the most doubt with which a free translation passes. With none, only a held translation does.
    # `benchmarks.fit_doubt` shows what each value lets through.
    leeway: float | None = None
    reciting_words: frozenset[str] = frozenset()  # with which a hadith introduces words of the Quran

    # Stock phrases, as they are written, parted by "|". They are in countless texts, so sharing one shows nothing.
    blessings: str = ""
    narrating_phrases: str = ""
    pious_phrases: str = ""

    # How it cites a text, and how it introduces one.
    reference_words: ReferenceWords = ReferenceWords()  # noqa: RUF009
    formulas: Formulas = Formulas()  # noqa: RUF009
    grade_words: GradeWords = field(default_factory=GradeWords)

    def is_function_word(self, key: str) -> bool:
        return key in self.stop_words or key in self.function_words or key in self.emphasis

    def denies(self, key: str) -> bool:
        is_listed = key in self.negations or key in self.negative_words
        return is_listed or bool(self.negative_form and self.negative_form.match(key))

    def words(self, text: str) -> list[str]:
        if self.tokens is normalise.tokens:  # quicker, as it finds no offsets
            return normalise.words(text)
        return [token.key for token in self.tokens(text)]


@cache
def declared() -> list[str]:
    """The codes of the languages that have a module. None of them is imported."""
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    return sorted(module.name for module in modules if len(module.name) <= 3)


@cache
def get(code: str) -> Language:
    """A language with no module is split into words by the rules of its script, and is not stemmed."""
    if code not in declared():
        return Language(code, name=code, version=0, tokens=tokens_by_script)
    language: Language = import_module(f"{__package__}.{code}").LANGUAGE
    return language
