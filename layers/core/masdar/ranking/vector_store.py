"""Writing and exporting the records' vectors. Each belongs to one data set and one model."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from pgvector import HalfVector

from masdar.db import data_sets
from masdar.db.database import Connection
from masdar.ranking import sketch
from masdar.ranking.arrays import pack


class StoredVector(NamedTuple):
    position: int  # in its data set
    text_digest: str
    embedding: Sequence[float]


def lock_corpus(connection: Connection, corpus: str) -> None:
    """One writer of a corpus at a time, until the transaction ends."""
    connection.execute("SELECT pg_advisory_xact_lock(hashtext('masdar corpus ' || %s))", [corpus])


def complete_models(connection: Connection, data_set: str) -> list[str]:
    """The models that have a vector for every record that has something to embed."""
    return [
        row[0] for row in connection.execute("SELECT model FROM vector_sets WHERE data_set = %s", [data_set])
    ]


def has_any(connection: Connection, data_set: str) -> bool:
    return connection.execute("SELECT FROM vectors WHERE data_set = %s LIMIT 1", [data_set]).rowcount > 0


def text_digests(connection: Connection, data_set: str, model: str) -> dict[int, str]:
    query = "SELECT position, text_digest FROM vectors WHERE data_set = %s AND model = %s"
    return dict(connection.execute(query, [data_set, model]).fetchall())


def sketch_part(model: str) -> str:
    return f"sketch of {model}"


def export(connection: Connection, corpus: str, model: str) -> Iterator[StoredVector]:
    """The vectors of the data set named `corpus`."""
    for position, text_digest, embedding in _rows(connection, corpus, model):
        yield StoredVector(position, text_digest, embedding.to_list())


def _rows(connection: Connection, data_set: str, model: str) -> Iterator[tuple[int, str, HalfVector]]:
    query = (
        "SELECT position, text_digest, halfvec_send(embedding) FROM vectors"
        " WHERE data_set = %s AND model = %s ORDER BY position"
    )
    for position, text_digest, embedding in connection.execute(query, [data_set, model], binary=True):
        yield position, text_digest, HalfVector.from_binary(embedding)


def _lock(connection: Connection, data_set: str) -> str:
    """Lock the data set's corpus, and return its name."""
    corpus = data_sets.held(connection)[data_set].corpus
    lock_corpus(connection, corpus)
    return corpus


def store(connection: Connection, data_set: str, model: str, vectors: Iterable[StoredVector]) -> None:
    """Add or replace these vectors. They are not searched until `finish`."""
    with connection.transaction():
        _lock(connection, data_set)
        connection.execute("CREATE TEMPORARY TABLE arriving (LIKE vectors)")
        with connection.cursor().copy("COPY arriving FROM STDIN (FORMAT BINARY)") as copy:
            # Binary COPY sends no types, so a halfvec's bytes can go as they are.
            copy.set_types(["text", "text", "int4", "text", "bytea"])
            for position, text_digest, embedding in vectors:
                copy.write_row(
                    (data_set, model, position, text_digest, HalfVector(list(embedding)).to_binary())
                )
        connection.execute(
            "INSERT INTO vectors SELECT * FROM arriving ON CONFLICT (data_set, model, position) DO UPDATE"
            " SET text_digest = excluded.text_digest, embedding = excluded.embedding"
            " WHERE vectors.text_digest <> excluded.text_digest"
        )
        connection.execute("DROP TABLE arriving")


def finish(connection: Connection, data_set: str, model: str) -> bool:
    """If the data set has all its vectors, let searches use them."""
    with connection.transaction():
        corpus = _lock(connection, data_set)
        if complete := data_set in _complete(connection, corpus, model):
            _sketch(connection, corpus, model)
    return complete


def finish_all(connection: Connection, corpus: str) -> None:
    """After a corpus's records have moved, sketch again whatever vectors it has."""
    query = "SELECT DISTINCT model FROM vectors JOIN data_sets ON name = data_set WHERE corpus = %s"
    for (model,) in connection.execute(query, [corpus]).fetchall():
        _sketch(connection, corpus, model)


def keep_unchanged(connection: Connection, data_set: str, one: Sequence[str], other: Sequence[str]) -> None:
    """After new records are written, drop each vector whose text has neither digest of its position."""
    connection.execute("DELETE FROM vector_sets WHERE data_set = %s", [data_set])
    connection.execute(
        "DELETE FROM vectors WHERE data_set = %s AND NOT EXISTS"
        " (SELECT FROM unnest(%s::text[], %s::text[]) WITH ORDINALITY new(one, other, n)"
        " WHERE n - 1 = position AND text_digest IN (one, other))",
        [data_set, one, other],
    )


def _complete(connection: Connection, corpus: str, model: str) -> dict[str, int]:
    """The data sets that have all their vectors, each with its first position in the corpus."""
    rows = connection.execute(
        "SELECT name, first FROM data_sets WHERE corpus = %s AND embeddable > 0"
        " AND embeddable = (SELECT count(*) FROM vectors WHERE data_set = name AND model = %s) ORDER BY first",
        [corpus, model],
    )
    return dict(rows.fetchall())


def _sketch(connection: Connection, corpus: str, model: str) -> None:
    complete = _complete(connection, corpus, model)
    rows = [
        (first + position, embedding.to_numpy())
        for name, first in complete.items()
        for position, _, embedding in _rows(connection, name, model)
    ]
    if not rows:
        return
    vectors = np.array([vector for _, vector in rows], np.float32)
    arrays = sketch.build(vectors, np.array([position for position, _ in rows]), complete)
    connection.execute(
        "INSERT INTO corpus_indexes VALUES (%s, %s, %b) ON CONFLICT (corpus, part) DO UPDATE SET data = excluded.data",
        [corpus, sketch_part(model), pack(arrays)],
    )
    for name in complete:
        connection.execute(
            "INSERT INTO vector_sets VALUES (%s, %s, %s) ON CONFLICT DO NOTHING",
            [name, model, vectors.shape[1]],
        )
    connection.execute("UPDATE corpora SET stamp = DEFAULT WHERE name = %s", [corpus])
    connection.execute("ANALYZE (SKIP_LOCKED) vectors")
