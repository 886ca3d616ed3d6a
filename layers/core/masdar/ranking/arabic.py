"""Arabic words as search terms. A stem is precise; a root and letter runs reach the forms that it misses."""

from collections.abc import Sequence
from functools import lru_cache

from masdar.languages import ar
from masdar.ranking.bm25 import Concept
from masdar.text.normalise import is_arabic
from masdar.text.prefixes import prefixed_forms
from masdar.text.roots import arabic_root
from masdar.text.stems import arabic_stem, letter_grams


def _grams(stem: str) -> list[str]:
    return [f"~{gram}" for gram in letter_grams(f"_{stem}_", 4)]


def root_term(key: str) -> str:
    return f"√{arabic_root(key)}"


def terms_of(key: str) -> list[str]:
    stem = arabic_stem(key)
    return [stem, root_term(key), *_grams(stem)]


@lru_cache(maxsize=4096)
def _concept(key: str) -> Concept:
    stem, root, *grams = terms_of(key)
    return Concept(key, stem, [{stem: 1, root: 1} | dict.fromkeys(grams, 1.2 / len(grams))])


def concepts(keys: Sequence[str]) -> list[Concept]:
    arabic = [key for key in dict.fromkeys(keys) if is_arabic(key)]
    return [_concept(key) for key in [key for key in arabic if key not in ar.LANGUAGE.stop_words] or arabic]


def prefixed(key: str) -> list[str]:
    """How a quotation's first word may stand in its source, other than as quoted."""
    return [form for form in prefixed_forms(key, future=True) if form != key]
