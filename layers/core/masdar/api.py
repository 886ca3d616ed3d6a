"""The Python API. The tools, the REST routes and the commands all answer through it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from masdar.datasets import declared
from masdar.datasets.absence import Arrivals, not_loaded
from masdar.db.database import Database
from masdar.entailment import Entailment
from masdar.errors import NotLoaded
from masdar.hadith import lookup
from masdar.hadith.collections import collections_listed
from masdar.hadith.types import HadithLookup, HadithResults
from masdar.narrators.types import Narrators
from masdar.notices import Noted, Notice, add_notices, notice
from masdar.operations.arguments import parse
from masdar.operations.hadith import GetHadith, SearchHadith
from masdar.operations.library import catalogue, citing, passages, reading, search
from masdar.operations.narrators import GetNarrator
from masdar.operations.quran import GetVerse, SearchQuran
from masdar.operations.roots import SearchRoot
from masdar.operations.sayings import TraceHadith
from masdar.operations.tafsir import GetTafsir
from masdar.operations.verify import VerifyDocument, VerifyQuotes
from masdar.quran.lookup import get_passage
from masdar.quran.morphology import RootResults
from masdar.quran.types import Passage, QuranResults
from masdar.ranking.embedder import Embedder, SharedCache
from masdar.sayings.types import Ruled, Trace
from masdar.settings import Settings
from masdar.tafsir.types import Tafsir
from masdar.verify.types import Verification

if TYPE_CHECKING:
    from masdar.documents import Document, DocumentCheck
    from masdar.hadith.search import HadithSearch
    from masdar.languages import Language
    from masdar.library.library import Library
    from masdar.library.topics.question import QuestionReader
    from masdar.quran.search import QuranSearch
    from masdar.ranking.corpus_store import CorpusStore
    from masdar.ranking.semantic import Semantic
    from masdar.ranking.stored_index import Snapshot, StoredIndex
    from masdar.sayings.books import SayingsBooks
    from masdar.sayings.tracer import Tracer
    from masdar.verify.verifier import Verifier


__all__ = ["Masdar", "open", "open_with"]

N = TypeVar("N", bound=Noted)


def open(
    home: str | PathLike[str] | None = None, database_url: str | None = None
) -> AbstractContextManager[Masdar]:
    """Open Masdar's own Postgres in `home`, or the one at `database_url`. With neither, do as the commands do."""
    settings = Settings.from_environment()
    if home is not None:
        settings = replace(settings, home=Path(home).expanduser().absolute(), database_url=None)
    return open_with(settings if database_url is None else replace(settings, database_url=database_url))


@contextmanager
def open_with(settings: Settings) -> Iterator[Masdar]:
    from masdar.local.environment import DatabaseServer, embedder_for, entailment_for

    server = DatabaseServer(settings)
    with server.running(), closing(Database(server.connect)) as db:
        yield Masdar(db, embedder_for(settings), rebuilds_indexes=True, entailment=entailment_for(settings))


@dataclass
class Masdar:
    """One instance serves every thread. A method's options are the arguments of the tool that calls it."""

    db: Database
    embedder: Embedder | None = None
    hosted: bool = False
    shared_cache: SharedCache | None = None
    # True once the building of vectors has failed, until they are built some other way.
    vectors_stalled: bool = False
    # Whether a call may build an index again that another version built. A server leaves that to its start.
    rebuilds_indexes: bool = False
    entailment: Entailment | None = None

    def get_verse(self, /, reference: str, **options: Any) -> Passage:
        """Verses such as "2:255", "Al-Baqarah 285-286" or "juz 30". A long run gives its rest's reference as `next`."""
        given = parse(GetVerse, {"reference": reference, **options})
        return get_passage(
            self.db,
            given.reference,
            given.language,
            given.reading,
            given.script,
            given.include,
            given.translator,
        )

    def search_quran(self, /, query: str, **options: Any) -> QuranResults:
        """Verses by their meaning or their words."""
        given = parse(SearchQuran, {"query": query, **options})
        found = self.quran_search.search(given.query, given.limit, given.language)
        return self.with_still_loading(found, "quran")

    def search_root(self, /, query: str, **options: Any) -> RootResults:
        """The verses that have a root, given as «صبر», as "s-b-r", or by any word of the Quran."""
        from masdar.quran.morphology.search import search_root

        given = parse(SearchRoot, {"query": query, **options})
        try:
            return self.words_index.use(
                lambda words: search_root(words, given.query, given.limit, given.offset)
            )
        except NotLoaded:
            raise not_loaded(self.db, declared()["words"]) from None

    def get_tafsir(self, /, reference: str, **options: Any) -> Tafsir:
        """What the commentators wrote on a verse or a run of verses."""
        from masdar.tafsir.lookup import get_tafsir
        from masdar.tafsir.names import commentaries_listed

        given = parse(GetTafsir, {"reference": reference, **options})
        slugs = commentaries_listed(given.tafsir)
        found = get_tafsir(self.db, given.reference, slugs, given.language, given.part)
        return self.with_still_loading(found, "tafsir")

    def get_hadith(self, /, reference: str, **options: Any) -> HadithLookup:
        """The narrations under a reference, such as "Bukhari 1", with their grades."""
        given = parse(GetHadith, {"reference": reference, **options})
        found = lookup.get_hadith(self.db, given.reference, given.language)
        if "parallels" in given.include:
            from masdar.hadith.inclusions import add_parallels

            self.hadith_index.use(lambda snapshot: add_parallels(snapshot, found))
            self.with_still_loading(found, "hadith")
        if "chain" in given.include:
            from masdar.narrators.inclusion import add_chains

            add_chains(self.narrators_index, found)
            self.with_still_loading(found, "narrators")
        return found

    def get_narrator(self, /, query: str, **options: Any) -> Narrators:
        """The narrators who have a name or an id, with Ibn Hajar's and al-Dhahabi's entries on each."""
        from masdar.narrators.lookup import get_narrator

        given = parse(GetNarrator, {"query": query, **options})
        try:
            return self.narrators_index.use(
                lambda narrators: get_narrator(narrators, given.query, given.limit, given.offset)
            )
        except NotLoaded:
            raise not_loaded(self.db, declared()["narrators"]) from None

    def search_hadith(self, /, query: str, **options: Any) -> HadithResults:
        """Hadith by their meaning or their words."""
        given = parse(SearchHadith, {"query": query, **options})
        slugs = collections_listed(given.collections or "")
        found = self.hadith_search.search(given.query, slugs, given.grade, given.limit, given.language)
        return self.with_still_loading(found, "hadith")

    def trace_hadith(self, /, text: str, **options: Any) -> Trace:
        """Whether a saying is a hadith, and what scholars have said of it."""
        given = parse(TraceHadith, {"text": text, **options})
        return self.with_still_loading(self.tracer.trace(given.text, given.limit), "hadith", "sayings")

    def verify(self, /, text: str, **options: Any) -> Verification:
        """Check each quotation in a text. The result is whole, however large."""
        given = parse(VerifyQuotes, {"text": text, **options})
        return self._verified(given.text, given.scope)

    def verify_document(self, /, document: Document, **options: Any) -> DocumentCheck:
        """Check each quotation in what `masdar.documents.read_document` has read, however long that takes."""
        from masdar.documents.checking import located

        given = parse(VerifyDocument, options)
        return located(document, self._verified(document.text, given.scope, unhurried=True))

    def _verified(self, text: str, scope: str | None, *, unhurried: bool = False) -> Verification:
        found = self.verifier.verify(text, scope, unhurried=unhurried)
        return self.with_still_loading(found, "quran", "readings", "hadith", "sayings")

    def find_phrase(self, /, query: str, scope: str, **options: Any) -> passages.Passages:
        """A phrase in one scope of the library or, failing that, the pages nearest to it."""
        given = parse(passages.SearchLibrary, {"query": query, "scope": scope, **options})
        return passages.find_phrase(self.library, given)

    def search_library(self, /, query: str = "", **options: Any) -> search.SearchResults:
        """The pages of the library that match a query, or with `match="topic"` those most about it."""
        given = parse(search.Search, {"query": query, **options})
        if given.match == "topic":
            return search.search_topic(self.library, given, self.questions.understand)
        return search.search_pages(self.library, given)

    def find_in_library(self, /, query: str = "", kind: str = "book", **options: Any) -> catalogue.Listings:
        """Books, authors, categories or headings, by name."""
        given = parse(catalogue.Find, {"query": query, "kind": kind, **options})
        return catalogue.find_in_catalogue(self.library, given)

    def read_book(
        self, /, book_id: int, page_id: int | None = None, unit: str = "page", **options: Any
    ) -> reading.Reading:
        """A page of a book or, by `unit`, a range of pages, the table of contents or a section."""
        given = parse(reading.Read, {"book_id": book_id, "page_id": page_id, "unit": unit, **options})
        return reading.read(self.library, given)

    def cite_book(
        self, /, book_id: int, page_id: int | None = None, mode: str = "citation", **options: Any
    ) -> citing.Cited:
        """A citation of a page or, by `mode`, the page ids of a printed page."""
        given = parse(citing.Cite, {"book_id": book_id, "page_id": page_id, "mode": mode, **options})
        return citing.cite(self.library, given)

    def with_still_loading(self, result: N, *corpora: str) -> N:
        """The result, with a notice if data that it would have drawn on is on its way."""
        add_notices(result, [self.arrivals.still_loading(*corpora)])
        return result

    # The parts below are imported and built on first use, for a quick cold start.

    @cached_property
    def arrivals(self) -> Arrivals:
        return Arrivals(self.db)

    @cached_property
    def quran_index(self) -> StoredIndex:
        from masdar.quran.store import STORE

        return self._index_of(STORE, notice("quran_not_loaded"))

    @cached_property
    def hadith_index(self) -> StoredIndex:
        from masdar.hadith.store import STORE

        return self._index_of(STORE, notice("hadith_not_loaded"))

    @cached_property
    def readings_index(self) -> StoredIndex:
        from masdar.quran.readings.store import STORE

        return self._index_of(STORE, notice("quran_not_loaded"))

    @cached_property
    def words_index(self) -> StoredIndex:
        from masdar.quran.morphology.store import STORE

        return self._index_of(STORE, notice("quran_not_loaded"))

    @cached_property
    def narrators_index(self) -> StoredIndex:
        from masdar.narrators.store import STORE

        return self._index_of(STORE, notice("narrators_not_loaded"))

    @cached_property
    def tafsir_index(self) -> StoredIndex:
        from masdar.tafsir.store import STORE

        return self._index_of(STORE, notice("quran_not_loaded"))

    def _index_of(self, store: CorpusStore[Any], not_loaded: Notice) -> StoredIndex:
        from masdar.ranking.stored_index import StoredIndex

        return StoredIndex(self.db, store, not_loaded, self.rebuilds_indexes)

    @cached_property
    def semantic(self) -> Semantic:
        from masdar.ranking.query_vectors import QueryVectors
        from masdar.ranking.semantic import Semantic

        return Semantic(self.db, QueryVectors(self.embedder, self.shared_cache) if self.embedder else None)

    @cached_property
    def quran_search(self) -> QuranSearch:
        from masdar.quran.evidence import VerseEvidence
        from masdar.quran.search import QuranSearch

        return QuranSearch(
            self.quran_index, self.semantic, VerseEvidence(self.words_index, self.tafsir_index)
        )

    @cached_property
    def hadith_search(self) -> HadithSearch:
        from masdar.hadith.search import HadithSearch

        return HadithSearch(self.hadith_index, self.semantic)

    @cached_property
    def library(self) -> Library:
        from masdar.library.library import Library

        return Library(self.db)

    @cached_property
    def questions(self) -> QuestionReader:
        from masdar.library.topics.question import QuestionReader

        return QuestionReader([self.quran_index, self.hadith_index])

    @cached_property
    def sayings(self) -> SayingsBooks:
        from masdar.sayings.books import SayingsBooks
        from masdar.sayings.store import STORE

        return SayingsBooks(self._index_of(STORE, notice("sayings_not_loaded")))

    @cached_property
    def tracer(self) -> Tracer:
        from masdar.sayings.tracer import Tracer

        return Tracer(self.hadith_index, self.sayings, self.library, self.quran_index)

    @cached_property
    def verifier(self) -> Verifier:
        from masdar.verify.verifier import Verifier

        return Verifier(
            self.db,
            self.quran_index,
            self.hadith_index,
            self.library,
            self.readings_index,
            self._rulings_on,
            self.entailment,
        )

    def _rulings_on(self, hadith: Snapshot, words: str, language: Language) -> Ruled | None:
        from masdar.sayings.quotations import rulings_on

        return rulings_on(self.sayings, hadith, words, language)
