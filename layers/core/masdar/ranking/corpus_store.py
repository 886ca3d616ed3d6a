"""A corpus: its table, the data sets that fill it, and how they are indexed and embedded."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, cast

from masdar.datasets import Translation
from masdar.db import data_sets, translations
from masdar.db.data_sets import Held
from masdar.db.database import Connection
from masdar.db.records import RecordTable
from masdar.db.translations import Flaw, TranslatedTable
from masdar.errors import SourceError
from masdar.languages import Language
from masdar.ranking import indexing, vector_store
from masdar.ranking.arrays import Arrays
from masdar.text.normalise import NORMALISER_VERSION

R = TypeVar("R", bound=Mapping[str, Any])
Parts: TypeAlias = Iterable[tuple[str, Arrays] | indexing.Derived]


def digest_of(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, ensure_ascii=False, sort_keys=True).encode()).hexdigest()


def digest_of_records(records: Iterable[Mapping[str, Any]]) -> str:
    return digest_of([digest_of(record) for record in records])


class Contents(NamedTuple):
    """One data set, as a reader or a bundle gives it."""

    name: str
    records: Sequence[Mapping[str, Any]]  # for a translation, `{record, text}`
    version: int | None = None
    translation: Translation | None = None
    digest: str | None = None  # if it was worked out where the data set was first loaded


@dataclass(frozen=True)
class Translated(Generic[R]):
    """How a corpus is translated. Its records bring their `english`, and may bring `other_english` by translator."""

    table: TranslatedTable
    id_of: Callable[[R], str]
    # Given each translator's texts in the order of the records, with "" for one that is not translated.
    build_index: Callable[[Sequence[R], Language, Mapping[str, Sequence[str]]], Parts]
    has_other_english: bool = False
    # Given one translator's texts, in a language other than English. It returns their flaws by position.
    find_flaws: Callable[[Sequence[R], Sequence[str]], Mapping[int, Flaw]] | None = None


@dataclass(frozen=True)
class CorpusStore(Generic[R]):
    name: str
    table: str
    # These are the format of its bundles too.
    columns: Sequence[str]
    json_columns: Sequence[str] = ()
    # For each column added since a release, its value in the records that were written without it.
    added_columns: Mapping[str, Any] = field(default_factory=dict)
    # Raise it when a `build_index` changes what it writes.
    index_revision: int = 1
    build_index: Callable[[Sequence[R]], Parts] | None = None
    translated: Translated[R] | None = None
    # How many languages' indexes a process keeps, besides Arabic and English. Another is read again when needed.
    languages_in_memory: int = 6
    # A record's vector is the mean of these texts' vectors. The flag is true for a multilingual model.
    texts_to_embed: Callable[[R, bool], list[str]] | None = None

    @property
    def index_version(self) -> str:
        return f"{NORMALISER_VERSION}.{self.index_revision}"

    @property
    def fields(self) -> list[str]:
        """Of a record."""
        english = (
            []
            if not self.translated
            else ["english", "other_english"][: 1 + self.translated.has_other_english]
        )
        return [*self.columns, *english]

    def export(self, connection: Connection, name: str | None = None) -> Iterator[R]:
        """The records of one data set, or of the whole corpus."""
        held = data_sets.held(connection, self.name).values()
        wanted = [each for each in held if each.first is not None and name in (None, each.name)]
        return iter([record for data_set in wanted for record in self._records(connection, data_set)])

    def contents(self, connection: Connection, held: Held) -> Contents:
        if held.language is None or held.translator is None:
            return Contents(held.name, self._records(connection, held), held.version, digest=held.digest)
        rows = [
            {"record": id_, "text": text} for id_, _, text in translations.of_data_set(connection, held.name)
        ]
        return Contents(
            held.name, rows, held.version, Translation(held.language, held.translator), held.digest
        )

    def replace(self, connection: Connection, records: Iterable[R], name: str | None = None) -> bool:
        """Make these the records of a data set: the corpus's own, unless another is named."""
        return self.put(connection, [Contents(name or self.name, list(records))])

    def put(self, connection: Connection, arriving: Sequence[Contents]) -> bool:
        """Store the data sets and index them. False if nothing changed. Readers see none of it until the commit."""
        if empty := [each.name for each in arriving if not each.records]:
            raise SourceError(f"There are no {empty[0]} records to load; what was there is kept.")
        with connection.transaction():
            vector_store.lock_corpus(connection, self.name)
            # In the order in which they stand, so that none has to be moved along for the next.
            ordered = sorted(arriving, key=lambda each: (each.name != self.name, each.name))
            changed = [each for each in ordered if self._write(connection, each)]
            data_sets.stop_expecting(connection, (each.name for each in arriving))
            return indexing.update(self, connection, changed) or bool(changed)

    def is_stale(self, connection: Connection) -> bool:
        """Whether other code indexed it, or one of its languages."""
        return indexing.is_stale(self, connection)

    def reindex_if_stale(self, connection: Connection) -> bool:
        return self.is_stale(connection) and self.put(connection, [])

    def is_embedded(self, record: Mapping[str, Any]) -> bool:
        return self.texts_to_embed is not None and bool(record["english"])

    def embedded_texts(self, record: R, multilingual: bool) -> list[str]:
        return self.texts_to_embed(record, multilingual) if self.texts_to_embed else []

    def text_digest(self, record: R, multilingual: bool) -> str:
        return digest_of(self.embedded_texts(record, multilingual))[:16]

    @property
    def _table(self) -> RecordTable:
        return RecordTable(self.table, self.columns, self.json_columns)

    def _records(self, connection: Connection, data_set: Held) -> list[R]:
        records = self._table.read(connection, data_set.positions)
        if translated := self.translated:
            english: dict[str, dict[str, str]] = {}
            for id_, translator, text in translations.of_data_set(connection, data_set.name):
                english.setdefault(id_, {})[translator] = text
            for record in records:
                texts = english.get(translated.id_of(cast("R", record)), {})
                record["english"] = texts.pop(translated.table.english_by, "")
                if translated.has_other_english:
                    record["other_english"] = texts
        return cast("list[R]", records)

    def _write(self, connection: Connection, contents: Contents) -> bool:
        """False if the data set is held already."""
        name, records, version, translation, digest = contents
        digest = digest or digest_of_records(records)
        held = data_sets.held(connection, self.name)
        if name in held and held[name].digest == digest:
            connection.execute("UPDATE data_sets SET version = %s WHERE name = %s", [version, name])
            return False
        entry = Held(name, self.name, version, digest, len(records), None, 0, *(translation or (None, None)))
        if translation:
            rows = ((record["record"], *translation, record["text"]) for record in records)
            translations.replace(connection, self.name, name, rows)
        else:
            entry = entry._replace(
                first=self._write_records(connection, contents, held),
                embeddable=sum(map(self.is_embedded, records)),
            )
        data_sets.record(connection, entry)
        return True

    def _write_records(self, connection: Connection, contents: Contents, held: Mapping[str, Held]) -> int:
        """Put the records in their place among the other data sets', and return the position of the first."""
        name, records = contents.name, [{**self.added_columns, **record} for record in contents.records]
        earlier = [other for other in held if (other != self.name, other) < (name != self.name, name)]
        first = sum(len(held[other].positions) for other in earlier)
        old = range(first, first + (held[name].records if name in held else 0))
        self._table.replace(connection, old, records)
        connection.execute(
            "UPDATE data_sets SET first = first + %s WHERE corpus = %s AND name <> ALL (%s)",
            [len(records) - len(old), self.name, earlier],
        )
        if translated := self.translated:
            rows = (
                (translated.id_of(cast("R", record)), "en", translator, text)
                for record in records
                for translator, text in [
                    (translated.table.english_by, record["english"]),
                    *record.get("other_english", {}).items(),
                ]
                if text
            )
            translations.replace(connection, self.name, name, rows)
        return first
