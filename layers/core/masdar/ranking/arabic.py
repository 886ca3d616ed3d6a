"""Arabic words as search terms. A stem is precise; a root and letter runs reach the forms that it misses."""

import re
from collections.abc import Sequence
from functools import lru_cache

from masdar.languages import ar
from masdar.ranking.bm25 import Concept
from masdar.text.normalise import fold, is_arabic
from masdar.text.prefixes import prefixed_forms
from masdar.text.roots import arabic_root
from masdar.text.stems import arabic_stem, letter_grams

# «من» and «ما» also open many sayings.
_QUESTION = re.compile(
    r"(?:هل|[بل]?ماذا|كيف|كم|اين|متي|اذكر|ماه[وي]|(?:ما|من) (?:هو|هي|هم|هن|حكم|معني|الذي|التي)) "
)


def _grams(stem: str) -> list[str]:
    return [f"~{gram}" for gram in letter_grams(f"_{stem}_", 4)]


def root_term(key: str) -> str:
    return f"√{arabic_root(key)}"


def stem_and_root(key: str) -> list[str]:
    return [arabic_stem(key), root_term(key)]


def terms_of(key: str) -> list[str]:
    stem, root = stem_and_root(key)
    return [stem, root, *_grams(stem)]


@lru_cache(maxsize=4096)
def _concept(key: str, guess_root: bool) -> Concept:
    stem, root, *grams = terms_of(key)
    return Concept(
        key, stem, [dict.fromkeys([stem, root][: 1 + guess_root], 1) | dict.fromkeys(grams, 1.2 / len(grams))]
    )


def concepts(keys: Sequence[str], *, guess_roots: bool = True) -> list[Concept]:
    arabic = [key for key in dict.fromkeys(keys) if is_arabic(key)]
    telling = [key for key in arabic if key not in ar.LANGUAGE.stop_words]
    return [_concept(key, guess_roots) for key in telling or arabic]


@lru_cache(maxsize=4096)
def broad_concept(key: str) -> Concept:
    """For an index of stems and roots alone."""
    stem, root = stem_and_root(key)
    return Concept(key, stem, [{stem: 1, root: 1}])


def prefixed(key: str) -> list[str]:
    """How a quotation's first word may stand in its source, other than as quoted."""
    return [form for form in prefixed_forms(key, future=True) if form != key]


def is_question(query: str) -> bool:
    return query.rstrip().endswith(("؟", "?")) or bool(_QUESTION.match(f"{fold(query)} "))
