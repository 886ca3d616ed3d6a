"""A corpus's word indexes, read from Postgres once and kept until the corpus is replaced."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar, cast

from masdar import languages
from masdar.db.database import Database, Row, int_array
from masdar.errors import NotLoaded, Unavailable
from masdar.notices import Notice
from masdar.ranking.arrays import Arrays, unpack
from masdar.ranking.corpus_store import CorpusStore

T = TypeVar("T")

log = logging.getLogger(__name__)

_SLICE_BYTES = 1 << 20
_FRESH_SECONDS = 10
_UNCHANGED = "(SELECT stamp FROM corpora WHERE name = %(corpus)s) = %(stamp)s::uuid"


class _Replaced(Exception):
    """The corpus in the database is no longer the one that a snapshot was taken of."""


class _Stale(Exception):
    """Other code built the index."""


class Snapshot:
    """One version of a corpus. Every read checks the version, so positions never point into another."""

    def __init__(
        self, db: Database, store: CorpusStore[Any], stamp: str, versions: Mapping[str, int]
    ) -> None:
        self.corpus = store.name
        self.languages = sorted(versions)  # of its translations
        self._versions = versions
        self.db, self._table = db, store.table
        self._given = {"corpus": store.name, "stamp": stamp}
        self._made: dict[object, Any] = {}
        # What is made of each language but English, the one least lately used first.
        self._made_of: dict[str, dict[object, Any]] = {}
        self._most_languages = store.languages_in_memory
        self._lock = threading.RLock()

    def part(self, name: str, read: Callable[[Arrays], T]) -> T:
        """A stored part of the index."""
        return self._once(name, lambda: read(self._fetch(name)))

    def language_part(self, language: str, name: str, read: Callable[[Arrays], T]) -> T:
        """A part of the index of the translations into one of `languages`."""
        if self._versions[language] != languages.get(language).version:
            raise _Stale(self.corpus)
        part = f"{language} {name}"
        return self._once(part, lambda: read(self._fetch(part)), language)

    def part_if_built(self, name: str, read: Callable[[Arrays], T]) -> T | None:
        """A part that is added some time after the corpus is loaded."""
        try:
            return self.part(name, read)
        except _Replaced:
            return None

    def derived(self, make: Callable[[Snapshot], T], language: str = "en") -> T:
        """Something that `make` works out from this version, once. It is let go with the parts of its `language`."""
        return self._once(make, lambda: make(self), language)

    def rows(self, columns: str, positions: Sequence[int]) -> dict[int, Row]:
        """The records at these positions, in one round trip. `columns` is SQL."""
        query = f"SELECT position, {columns} FROM {self._table} WHERE position = ANY (%(positions)s::int[]) AND {_UNCHANGED}"
        # Position 0 always exists, so no rows at all can only mean another version.
        rows = self.db.rows(query, self._given | {"positions": int_array(positions or [0])})
        if not rows:
            raise _Replaced(self.corpus)
        return {row[0]: row[1:] for row in rows} if positions else {}

    def _fetch(self, part: str) -> Arrays:
        # In slices, since a connection keeps for good a buffer as large as its longest row.
        query = (
            f"SELECT start, substring(data FROM start FOR {_SLICE_BYTES})"
            f" FROM corpus_indexes, generate_series(1, length(data), {_SLICE_BYTES}) start"
            f" WHERE corpus = %(corpus)s AND part = %(part)s AND {_UNCHANGED}"
        )
        data = b"".join(piece for _, piece in sorted(self.db.rows(query, self._given | {"part": part})))
        if not data:
            raise _Replaced(self.corpus)
        return unpack(data)

    def _once(self, key: object, make: Callable[[], T], language: str = "en") -> T:
        kept = self._made if language == "en" else self._kept_for(language)
        if key not in kept:
            with self._lock:
                if key not in kept:
                    kept[key] = make()
        made: T = kept[key]
        return made

    def _kept_for(self, language: str) -> dict[object, Any]:
        with self._lock:
            kept = self._made_of[language] = self._made_of.pop(language, {})
            if len(self._made_of) > self._most_languages:
                del self._made_of[next(iter(self._made_of))]
            return kept


class StoredIndex:
    """With `rebuilds`, an index that other code built is built again by the first call to need it."""

    def __init__(
        self, db: Database, store: CorpusStore[Any], not_loaded: str | Notice, rebuilds: bool = False
    ) -> None:
        self._db, self._store, self._not_loaded, self._rebuilds = db, store, not_loaded, rebuilds
        self._snapshot: Snapshot | None = None
        self._lock = threading.Lock()
        self._parts: dict[str, tuple[float, Any]] = {}

    def use(self, work: Callable[[Snapshot], T]) -> T:
        """Run `work`, and again if the corpus has been replaced. It should end with `Snapshot.rows`."""
        for _ in range(3):
            snapshot = None
            try:
                snapshot = self._current()
                return work(snapshot)
            except (_Replaced, _Stale) as outdated:
                if outdated.args[0] != self._store.name:
                    raise  # another corpus's, whose `use` is further out
                if self._snapshot is snapshot:
                    self._snapshot = None
                if isinstance(outdated, _Stale):
                    self._rebuild()
        raise Unavailable("The texts are being reloaded. Try again in a few seconds.")

    def part_if_held(self, name: str, read: Callable[[Arrays], T]) -> T | None:
        """A part that points at none of this corpus's records, so that one a few seconds old will do."""
        until, part = self._parts.get(name, (0, None))
        if time.monotonic() >= until:

            def current(snapshot: Snapshot) -> T | None:
                snapshot.rows("1", [])
                return snapshot.part_if_built(name, read)

            try:
                part = self.use(current)
            except (NotLoaded, Unavailable):
                part = None
            self._parts[name] = time.monotonic() + _FRESH_SECONDS, part
        return cast("T | None", part)

    def _rebuild(self) -> None:
        if not self._rebuilds:
            raise Unavailable(
                f"The {self._store.name} index was built by another version of Masdar. It is rebuilt when a local"
                " server starts, and when a hosted one is deployed."
            )
        log.warning("Indexing the %s corpus again, for this version of Masdar.", self._store.name)
        with self._db.connection() as connection:
            self._store.reindex_if_stale(connection)

    def _current(self) -> Snapshot:
        if snapshot := self._snapshot:
            return snapshot
        rows = self._db.rows(
            "SELECT stamp::text, index_version, languages FROM corpora WHERE name = %s", [self._store.name]
        )
        if not rows:
            raise NotLoaded(self._not_loaded)
        [(stamp, index_version, versions)] = rows
        if index_version != self._store.index_version:
            raise _Stale(self._store.name)
        with self._lock:
            self._snapshot = snapshot = self._snapshot or Snapshot(self._db, self._store, stamp, versions)
        return snapshot
