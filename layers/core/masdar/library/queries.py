"""Queries for every mode of search but topic, from the text that people type."""

from collections.abc import Sequence

from masdar.errors import InvalidInput
from masdar.library.index import patterns
from masdar.library.index.build import LONGEST_PHRASE
from masdar.library.index.match import Query
from masdar.library.index.patterns import Pattern
from masdar.library.words import query_keys, query_spellings


def phrase_query(keys: Sequence[str]) -> Query:
    if not 0 < len(keys) <= LONGEST_PHRASE:
        raise InvalidInput(f"A phrase must have from 1 to {LONGEST_PHRASE:,} words.", field="query")
    return Query([patterns.phrase(keys)])


def text_query(mode: str, text: str, distance: int = 5) -> Query:
    """`mode` is words, phrase, near or exact."""
    keys = _keys(text, "query")
    distinct = list(dict.fromkeys(keys))
    if mode == "phrase":
        return phrase_query(keys)
    if mode == "exact":
        return Query([patterns.phrase(keys, [spelling for _, spelling in query_spellings(text)])])
    if mode == "words":
        return Query([patterns.word(key, with_prefixes=True) for key in distinct])
    if len(distinct) < 2:
        raise InvalidInput("`near` needs at least two different words. For one, use `words`.", field="query")
    return Query([patterns.word(key) for key in distinct], within=max(distance, len(distinct) - 1))


def boolean_query(all_of: Sequence[str], any_of: Sequence[str], none_of: Sequence[str]) -> Query:
    """Each item is a word or a phrase."""
    if not (all_of or any_of):
        raise InvalidInput(
            "`boolean` needs `all_of` or `any_of`: a list of words or phrases.", field="all_of"
        )
    return Query(_phrases(all_of, "all_of"), _phrases(any_of, "any_of"), _phrases(none_of, "none_of"))


def _phrases(items: Sequence[str], field: str) -> list[Pattern]:
    return [patterns.phrase(keys) for keys in dict.fromkeys(tuple(_keys(item, field)) for item in items)]


def _keys(text: str, field: str) -> list[str]:
    if keys := query_keys(text):
        return keys
    raise InvalidInput(f"`{field}` needs words, such as «إنما الأعمال بالنيات».", field=field)
