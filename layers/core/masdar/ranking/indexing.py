"""Building again the parts of a corpus's index that a load, or a new version of the code, has outdated."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from psycopg.types.json import Jsonb

from masdar import languages
from masdar.db import data_sets, translations
from masdar.db.database import Connection
from masdar.db.records import RecordTable
from masdar.ranking import vector_store
from masdar.ranking.arrays import pack

if TYPE_CHECKING:
    from masdar.ranking.corpus_store import Contents, CorpusStore, Parts


class Derived(NamedTuple):
    """A JSON column that is worked out with the index, and is no part of a record."""

    column: str
    values: Mapping[int, Any]  # by position; the other rows have none


def is_stale(store: CorpusStore[Any], connection: Connection) -> bool:
    indexed = _indexed(store, connection)
    return indexed is not None and indexed != (store.index_version, _language_versions(store, connection))


def update(store: CorpusStore[Any], connection: Connection, changed: Sequence[Contents]) -> bool:
    """Build the parts that these changes, or other code, have outdated. False if there are none."""
    size = sum(len(each.positions) for each in data_sets.held(connection, store.name).values())
    version, indexed = _indexed(store, connection) or (None, {})
    rewritten = {each.name for each in changed if not each.translation}
    everything = bool(rewritten) or version != store.index_version
    retranslated = {each.translation.language for each in changed if each.translation}
    wanted = _language_versions(store, connection)
    codes = [
        code for code in wanted if everything or code in retranslated or indexed.get(code) != wanted[code]
    ]
    if not size or not (everything or codes):  # A translation may arrive before its text.
        return False
    connection.execute(
        "INSERT INTO corpora (name, index_version, records, languages) VALUES (%s, %s, %s, %s)"
        " ON CONFLICT (name) DO UPDATE SET (index_version, records, languages, stamp, loaded_at)"
        " = (excluded.index_version, excluded.records, excluded.languages, DEFAULT, DEFAULT)",
        [store.name, store.index_version, size, Jsonb(wanted)],
    )
    records = _records(store, connection, changed) if store.build_index or codes else []
    if everything:
        connection.execute("DELETE FROM corpus_indexes WHERE corpus = %s", [store.name])
        _write_parts(store, connection, store.build_index(records) if store.build_index else ())
        _keep_vectors(store, connection, records, rewritten if version == store.index_version else None)
    for code in codes:
        outdated = "DELETE FROM corpus_indexes WHERE corpus = %s AND starts_with(part, %s)"
        connection.execute(outdated, [store.name, f"{code} "])
        _write_parts(store, connection, _language_parts(store, connection, records, code))
    return True


def _records(store: CorpusStore[Any], connection: Connection, changed: Sequence[Contents]) -> list[Any]:
    """The whole corpus. What has just been written is not read back."""
    at_hand = {each.name: each.records for each in changed}
    records: list[Any] = []
    for held in data_sets.held(connection, store.name).values():
        if held.first is not None and held.name in at_hand:
            records += ({**store.added_columns, **record} for record in at_hand[held.name])
        elif held.first is not None:
            records += store.export(connection, held.name)
    return records


def _indexed(store: CorpusStore[Any], connection: Connection) -> tuple[str, dict[str, int]] | None:
    query = "SELECT index_version, languages FROM corpora WHERE name = %s"
    return connection.execute(query, [store.name]).fetchone()


def _language_versions(store: CorpusStore[Any], connection: Connection) -> dict[str, int]:
    codes = translations.languages(connection, store.name) if store.translated else []
    return {code: languages.get(code).version for code in codes}


def _language_parts(
    store: CorpusStore[Any], connection: Connection, records: Sequence[Any], code: str
) -> Parts:
    if translated := store.translated:
        held = translations.in_language(connection, store.name, code) or {translated.table.english_by: {}}
        ids = [translated.id_of(record) for record in records]
        texts = {name: [held[name].get(id_, "") for id_ in ids] for name in translated.table.in_order(held)}
        if translated.find_flaws and code != "en":
            for name, translation in texts.items():
                flaws = {ids[at]: flaw for at, flaw in translated.find_flaws(records, translation).items()}
                translations.mark_flaws(connection, store.name, code, name, flaws)
        yield from translated.build_index(records, languages.get(code), texts)


def _write_parts(store: CorpusStore[Any], connection: Connection, parts: Parts) -> None:
    for made in parts:
        if isinstance(made, Derived):
            RecordTable(store.table, [made.column], [made.column]).set_only(connection, made.values)
            continue
        part, arrays = made
        connection.execute(
            "INSERT INTO corpus_indexes VALUES (%s, %s, %b)"
            " ON CONFLICT (corpus, part) DO UPDATE SET data = excluded.data",
            [store.name, part, pack(arrays)],
        )


def _keep_vectors(
    store: CorpusStore[Any], connection: Connection, records: Sequence[Any], names: Collection[str] | None
) -> None:
    """Drop the vectors whose text has changed, in the data sets named or else in all."""
    for held in data_sets.held(connection, store.name).values():
        # Working out the digests takes seconds, and a first load has no vectors to keep.
        if (names is None or held.name in names) and vector_store.has_any(connection, held.name):
            own = [records[position] for position in held.positions]
            digests = (
                [
                    store.text_digest(record, multilingual) if store.is_embedded(record) else ""
                    for record in own
                ]
                for multilingual in (False, True)
            )
            vector_store.keep_unchanged(connection, held.name, *digests)
    vector_store.finish_all(connection, store.name)
