"""A whole corpus as one bundle, with its index. Loading it builds nothing, and so takes little time or memory.

It is a zip file. `header.json` has `bundle` (3), `corpus`, `data_sets`, `model`, and `tables`, which gives each
table's columns. Each table's rows are the member of its name, in the binary format of Postgres's COPY.
"""

import json
import shutil
import zipfile
import zlib
from typing import IO, Any

import psycopg
from psycopg import sql

from masdar.aws.holdings import Holding, corpus_holdings
from masdar.db import data_sets
from masdar.db.database import Connection
from masdar.errors import SourceError
from masdar.ranking import vector_store
from masdar.ranking.corpus_store import CorpusStore
from masdar.ranking.stores import all_stores

_FORMAT = 3
_HEADER = "header.json"
_ANOTHER_VERSION = "This stack cannot hold the {} corpus as it is now. Deploy the version that published it."

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, LookupError, TypeError, psycopg.DataError)

_OWN = "corpus = {corpus}"
_OF_ITS_DATA_SETS = "data_set IN (SELECT name FROM data_sets WHERE corpus = {corpus})"
# What is left behind: other models' vectors, and those of a data set that lacks some.
_SENT = {
    "corpus_indexes": "NOT starts_with(part, {any_sketch}) OR part = {sketch}",
    "vectors": "model = {model} AND (data_set, model) IN (SELECT data_set, model FROM vector_sets)",
    "vector_sets": "model = {model}",
}


def _rows(store: CorpusStore[Any]) -> dict[str, str]:
    """Each table's rows that belong to a corpus. A table comes after those that it refers to."""
    return {
        "corpora": "name = {corpus}",
        "data_sets": _OWN,
        store.table: "true",
        "translations": _OWN,
        "corpus_indexes": _OWN,
        "vectors": _OF_ITS_DATA_SETS,
        "vector_sets": _OF_ITS_DATA_SETS,
    }


def _statement(template: str, table: str, columns: list[str], corpus: str, model: str | None) -> sql.Composed:
    return sql.SQL(template).format(
        table=sql.Identifier(table),
        columns=sql.SQL(", ").join(map(sql.Identifier, columns)),
        corpus=corpus,
        model=model,
        any_sketch=vector_store.sketch_part(""),
        sketch=model and vector_store.sketch_part(model),
    )


def _columns(connection: Connection, table: str) -> list[str]:
    query = (
        "SELECT attname::text FROM pg_attribute WHERE attrelid = %s::regclass"
        " AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum"
    )
    return [name for (name,) in connection.execute(query, [table])]


def write_copy(connection: Connection, corpus: str, model: str | None, file: IO[bytes]) -> dict[str, Holding]:
    """Write the corpus as it is now, with `model`'s vectors if one is named, and return its data sets."""
    rows = _rows(all_stores()[corpus])
    with connection.transaction(), zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as out:
        connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        names, held = list(data_sets.held(connection, corpus)), corpus_holdings(connection)
        tables = {table: _columns(connection, table) for table in rows}
        header = {"bundle": _FORMAT, "corpus": corpus, "data_sets": names, "model": model, "tables": tables}
        out.writestr(_HEADER, json.dumps(header))
        for table, columns in tables.items():
            sent = f"SELECT {{columns}} FROM {{table}} WHERE {rows[table]} AND ({_SENT.get(table, 'true')})"
            statement = _statement(f"COPY ({sent}) TO STDOUT (FORMAT BINARY)", table, columns, corpus, model)
            with (
                out.open(table, "w", force_zip64=True) as member,
                connection.cursor().copy(statement) as copy,
            ):
                for data in copy:
                    member.write(data)
    return {name: held[name].with_only(model) for name in names}


def load_copy(connection: Connection, corpus: str, file: IO[bytes], model: str) -> None:
    """Put it in place of the corpus, all of it or none. Vectors must be of this model."""
    try:
        with zipfile.ZipFile(file) as bundle, connection.transaction():
            header = json.loads(bundle.read(_HEADER))
            vector_store.lock_corpus(connection, corpus)
            rows = _rows(_store_for(connection, header, corpus, model))
            for table in reversed(rows):  # TRUNCATE would block readers.
                deletion = f"DELETE FROM {{table}} WHERE {rows[table]}"
                connection.execute(_statement(deletion, table, [], corpus, model))
            for table in rows:
                columns = header["tables"][table]
                statement = _statement(
                    "COPY {table} ({columns}) FROM STDIN (FORMAT BINARY)", table, columns, corpus, model
                )
                with bundle.open(table) as member, connection.cursor().copy(statement) as copy:
                    shutil.copyfileobj(member, copy)
                connection.execute(_statement("ANALYZE (SKIP_LOCKED) {table}", table, [], corpus, model))
            connection.execute("UPDATE corpora SET stamp = DEFAULT WHERE name = %s", [corpus])
            data_sets.stop_expecting(connection, header["data_sets"])
    except psycopg.errors.UndefinedColumn as error:
        raise SourceError(_ANOTHER_VERSION.format(corpus)) from error
    except _DAMAGE as error:
        raise SourceError(f"The bundle is damaged ({type(error).__name__}). Publish it again.") from error


def _store_for(connection: Connection, header: dict[str, Any], corpus: str, model: str) -> CorpusStore[Any]:
    if header["bundle"] != _FORMAT or corpus not in all_stores():
        raise SourceError(_ANOTHER_VERSION.format(corpus))
    if header["corpus"] != corpus:
        raise SourceError(f"The bundle holds {header['corpus']}, not {corpus}.")
    if header["model"] not in (None, model):
        raise SourceError(f"Its vectors are from {header['model']}, and this stack searches with {model}.")
    if lost := [name for name in data_sets.held(connection, corpus) if name not in header["data_sets"]]:
        raise SourceError(f"It would remove {', '.join(lost)} from the stack. Publish again.")
    return all_stores()[corpus]
