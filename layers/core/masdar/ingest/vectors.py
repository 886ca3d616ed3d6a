"""Embedding a corpus's records. Each batch is kept, so a run resumes where the last one stopped."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from typing import Any

import numpy as np

from masdar.db import data_sets
from masdar.db.database import Connection
from masdar.errors import Unavailable
from masdar.ranking import vector_store
from masdar.ranking.corpus_store import CorpusStore
from masdar.ranking.embedder import Embedder
from masdar.ranking.vector_store import StoredVector

BATCH = 100


def unembedded(connection: Connection, corpus: str, model: str) -> list[str]:
    """The data sets that lack some of their vectors."""
    return [
        name
        for name, held in data_sets.held(connection, corpus).items()
        if held.embeddable and model not in vector_store.complete_models(connection, name)
    ]


def still_to_embed(connection: Connection, model: str) -> int:
    """The records that lack a vector, in every corpus."""
    return sum(
        held.embeddable - len(vector_store.text_digests(connection, name, model))
        for name, held in data_sets.held(connection).items()
        if held.embeddable
    )


def embed_corpus(
    connection: Connection,
    store: CorpusStore[Any],
    embedder: Embedder,
    on_progress: Callable[[int, int], None] = lambda _done, _total: None,
    workers: int = 1,
) -> None:
    for name in unembedded(connection, store.name, embedder.model):
        _embed_data_set(connection, store, name, embedder, on_progress, workers)


def _embed_data_set(
    connection: Connection,
    store: CorpusStore[Any],
    name: str,
    embedder: Embedder,
    on_progress: Callable[[int, int], None],
    workers: int,
) -> None:
    with connection.transaction():  # Another data set's arrival could move these records.
        vector_store.lock_corpus(connection, store.name)
        records = {
            p: record for p, record in enumerate(store.export(connection, name)) if store.is_embedded(record)
        }
    held = vector_store.text_digests(connection, name, embedder.model)
    digests = {p: store.text_digest(record, embedder.multilingual) for p, record in records.items()}
    wanted = [position for position, digest in digests.items() if held.get(position) != digest]

    def embed(positions: Sequence[int]) -> list[StoredVector]:
        groups = [store.embedded_texts(records[position], embedder.multilingual) for position in positions]
        vectors = np.array(embedder.embed_documents([text for group in groups for text in group]))
        sums = np.add.reduceat(vectors, np.cumsum([0, *map(len, groups[:-1])]))
        means = sums / np.linalg.norm(sums, axis=1, keepdims=True)
        return [
            StoredVector(position, digests[position], mean.tolist())
            for position, mean in zip(positions, means, strict=True)
        ]

    done = len(records) - len(wanted)
    on_progress(done, len(records))
    pool, refusal = ThreadPoolExecutor(workers), None
    try:
        batches = deque(
            pool.submit(embed, wanted[start : start + BATCH]) for start in range(0, len(wanted), BATCH)
        )
        while batches:
            try:
                vectors = batches.popleft().result()
            except CancelledError:
                break
            except Unavailable as error:  # The batches under way are still kept: a quota has paid for them.
                refusal = refusal or error
                pool.shutdown(wait=False, cancel_futures=True)
                continue
            vector_store.store(connection, name, embedder.model, vectors)
            done += len(vectors)
            on_progress(done, len(records))
    finally:
        pool.shutdown(cancel_futures=True)
    if refusal:
        raise refusal
    vector_store.finish(connection, name, embedder.model)
