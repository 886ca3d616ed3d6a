"""Whether a function may build a corpus's index itself, and whether it could use one built elsewhere."""

import os

from masdar import languages
from masdar.db.database import Connection
from masdar.ranking.lexicon_store import learn_missing, unlearned
from masdar.ranking.stores import all_stores, held_stores

_MEGABYTES_TO_BUILD = 2048  # The hadith's index takes up to 1.5 GB.


def can_build() -> bool:
    return int(os.environ.get("AWS_LAMBDA_FUNCTION_MEMORY_SIZE", _MEGABYTES_TO_BUILD)) >= _MEGABYTES_TO_BUILD


def index_versions() -> dict[str, str]:
    """For each corpus, all that two copies of Masdar must share to read each other's index of it."""
    rules = [(code, languages.get(code).version) for code in languages.declared()]
    return {
        name: f"{store.index_version} {list(store.columns)} {rules if store.translated else ''}"
        for name, store in all_stores().items()
    }


def unfinished(connection: Connection) -> set[str]:
    """The corpora that other code indexed, or that lack a lexicon."""
    stale = {store.name for store in held_stores(connection) if store.is_stale(connection)}
    return stale | {corpus for corpus, _ in unlearned(connection)}


def finish(connection: Connection, corpus: str) -> None:
    store = all_stores()[corpus]
    store.reindex_if_stale(connection)
    learn_missing(connection, [store])
