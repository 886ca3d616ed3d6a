"""The collections, by their names as people write them."""

import re

from masdar.datasets import Collection, declared
from masdar.errors import InvalidInput
from masdar.languages.in_use import for_languages_in_use, in_any_language
from masdar.languages.patterns import keys, meanings
from masdar.text.names import name_key
from masdar.text.normalise import words

__all__ = ["COLLECTIONS", "Collection", "collection_named", "collection_of", "collections_listed"]

COLLECTIONS = {each.slug: each for data_set in declared().values() for each in data_set.collections}

_FORTY = frozenset(words("40 forty arbain arbaeen الأربعون الأربعين"))


@for_languages_in_use
def _titles() -> frozenset[str]:
    """Words that may stand around a collection's name."""
    kinds = ("kind_of_book", "imam", "hadith", "number", "reported", "reported_it", "by")
    return frozenset().union(*map(keys, kinds))


def _key(name: str) -> str:
    parts = [part for part in words(name) if part not in _titles()]
    return name_key(" ".join([part for part in parts if part not in _FORTY] or parts))


@for_languages_in_use
def _by_key() -> dict[str, Collection]:
    translated = {_key(name): COLLECTIONS[slug] for name, slug in meanings("collection_names")}
    return translated | {
        _key(name): c for c in COLLECTIONS.values() for name in (c.slug, c.name, *c.other_names.split(";"))
    }


def collection_named(name: str) -> Collection | None:
    return _by_key().get(_key(name))


def collection_of(record_id: str) -> Collection:
    return COLLECTIONS[record_id.partition(":")[0]]


def collections_listed(names: str) -> list[str]:
    """The slugs in a comma-separated list. None at all, or "all", is every one."""
    slugs = []
    for name in filter(None, map(str.strip, re.split("[,;،]", names))):
        if name.lower() == "all":
            return list(COLLECTIONS)
        slugs.append(in_any_language(_slug_of, name))
    return list(dict.fromkeys(slugs or COLLECTIONS))


def _slug_of(name: str) -> str:
    if (collection := collection_named(name)) is None:
        known = ", ".join(COLLECTIONS)
        raise InvalidInput(
            f'There is no collection "{name[:40]}". The collections are: {known}.', "collections"
        )
    return collection.slug
