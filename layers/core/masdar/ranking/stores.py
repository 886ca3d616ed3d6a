"""The stores that the declarations name."""

from pkgutil import resolve_name
from typing import Any

from masdar.datasets import DataSet, declared
from masdar.db import data_sets
from masdar.db.database import Connection
from masdar.ranking.corpus_store import CorpusStore


def store_of(data_set: DataSet) -> CorpusStore[Any]:
    store: CorpusStore[Any] = resolve_name(data_set.store)
    return store


def all_stores() -> dict[str, CorpusStore[Any]]:
    return {store.name: store for store in map(store_of, declared().values())}


def held_stores(connection: Connection) -> list[CorpusStore[Any]]:
    corpora = {held.corpus for held in data_sets.held(connection).values()}
    return [store for name, store in all_stores().items() if name in corpora]


ESSENTIAL_STORES = {name: store_of(data_set) for name, data_set in declared().items() if data_set.essential}
