"""Everything that one request can search. A corpus is opened when it is first needed."""

from functools import cached_property

from masdar.db.database import Database
from masdar.ranking.stored_index import Snapshot
from masdar.verify.match.books import Books
from masdar.verify.match.narrations import Hadith, Narrations, collection_records
from masdar.verify.match.translations import TranslatedNarrations, TranslatedVerses
from masdar.verify.match.verses import Quran, Verses
from masdar.verify.types import Searched


class Sources:
    def __init__(self, db: Database, quran: Snapshot | None, hadith: Snapshot | None, books: Books) -> None:
        self._quran_snapshot, self._hadith_snapshot = quran, hadith
        self._db, self.books = db, books
        self._quran: dict[bool, Quran] = {}
        self._hadith: dict[bool, Hadith] = {}

    def quran(self, arabic: bool) -> Quran | None:
        if self._quran_snapshot and arabic not in self._quran:
            self._quran[arabic] = (Verses if arabic else TranslatedVerses)(self._quran_snapshot)
        return self._quran.get(arabic)

    def hadith(self, arabic: bool) -> Hadith | None:
        if self._hadith_snapshot and arabic not in self._hadith:
            self._hadith[arabic] = (Narrations if arabic else TranslatedNarrations)(
                self._hadith_snapshot, self._db
            )
        return self._hadith.get(arabic)

    @cached_property
    def searched(self) -> Searched:
        return {
            "quran": self._quran_snapshot is not None,
            "collections": list(self._hadith_snapshot.derived(collection_records))
            if self._hadith_snapshot
            else [],
            "books": len(self.books.held),
        }

    def confirm_current(self) -> None:
        """Only a read of its records shows that a corpus has been replaced since its index was loaded."""
        for snapshot, corpora in ((self._quran_snapshot, self._quran), (self._hadith_snapshot, self._hadith)):
            if snapshot and not any(corpus.has_read for corpus in corpora.values()):
                snapshot.rows("1", [])
