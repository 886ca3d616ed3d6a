"""Everything that one request can search. A corpus is opened when it is first needed."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TypeAlias

from masdar.db.database import Database
from masdar.languages import Language
from masdar.languages.ar import LANGUAGE as ARABIC
from masdar.quran.readings.held import HeldReadings
from masdar.ranking.lexicon import Lexicon
from masdar.ranking.lexicon_store import lexicon
from masdar.ranking.stored_index import Snapshot, StoredIndex
from masdar.sayings.types import Ruled
from masdar.verify.match.books import Books
from masdar.verify.match.commentaries import Commentaries
from masdar.verify.match.language_choice import LanguageChoice
from masdar.verify.match.narrations import Hadith, Narrations, collection_records
from masdar.verify.match.readings import VersesInReadings
from masdar.verify.match.translations import TranslatedNarrations, TranslatedVerses
from masdar.verify.match.verses import Quran
from masdar.verify.text.wording import Wording
from masdar.verify.types import Searched

# It is passed in, so that a check with no use for the books of sayings never imports their code.
Rulings: TypeAlias = Callable[[Snapshot, str, Language], Ruled | None]


class Sources:
    def __init__(
        self,
        db: Database,
        quran: Snapshot | None,
        hadith: Snapshot | None,
        books: Books,
        readings: StoredIndex | None = None,
        sayings: Rulings | None = None,
    ) -> None:
        self._quran_snapshot, self._hadith_snapshot = quran, hadith
        self._db, self.books, self._sayings = db, books, sayings
        self.commentaries = Commentaries(db)
        self.languages = LanguageChoice(quran, hadith)
        self.readings = HeldReadings(readings)
        self._quran: dict[Language, Quran] = {}
        self._hadith: dict[Language, Hadith] = {}

    def quran(self, language: Language) -> Quran | None:
        """None if it is not held in that language."""
        if language not in self._quran and (snapshot := _having(self._quran_snapshot, language)):
            self._quran[language] = (
                VersesInReadings(snapshot, self.readings)
                if language is ARABIC
                else TranslatedVerses(snapshot, language, partial(self._lexicon, language))
            )
        return self._quran.get(language)

    def hadith(self, language: Language) -> Hadith | None:
        if language not in self._hadith and (snapshot := _having(self._hadith_snapshot, language)):
            self._hadith[language] = (
                Narrations(snapshot, self._db)
                if language is ARABIC
                else TranslatedNarrations(
                    snapshot, self._db, language, partial(self._lexicon, language), self._quran_snapshot
                )
            )
        return self._hadith.get(language)

    @property
    def snapshots(self) -> tuple[Snapshot | None, Snapshot | None]:
        """The Quran's and the hadith's."""
        return self._quran_snapshot, self._hadith_snapshot

    def holds(self, code: str) -> bool:
        """Whether there is any translation in a language."""
        return any(each and code in each.languages for each in (self._quran_snapshot, self._hadith_snapshot))

    def rulings_on(self, words: str, language: Language) -> Ruled:
        if self._sayings and self._hadith_snapshot:
            if ruled := self._sayings(self._hadith_snapshot, words, language):
                return ruled
            self._sayings = None  # The books are not loaded, so the other quotations need not ask.
        return Ruled([])

    def _lexicon(self, language: Language) -> Lexicon:
        """An empty one, while it is being learned."""
        return (
            lexicon(filter(None, (self._quran_snapshot, self._hadith_snapshot)), language.code) or Lexicon()
        )

    def with_language(self, wording: Wording) -> Wording:
        if not wording.tokens or wording.arabic:
            return wording
        language = self.languages.language_of(wording.whole)
        return wording if language is wording.language else wording.in_language(language)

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


def _having(snapshot: Snapshot | None, language: Language) -> Snapshot | None:
    return snapshot if snapshot and (language is ARABIC or language.code in snapshot.languages) else None
