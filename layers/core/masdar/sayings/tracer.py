"""Tracing a saying: its narrations, the entries on it, and its standing."""

from masdar.datasets.sayings import BOOKS
from masdar.errors import InvalidInput, NotLoaded
from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.index import layout
from masdar.library.library import Library
from masdar.notices import Notice, noted, notice
from masdar.ranking.evidence import foreign_words
from masdar.ranking.query_language import language_of
from masdar.ranking.stored_index import Snapshot, StoredIndex
from masdar.sayings.books import SayingsBooks
from masdar.sayings.entries import to_ruling
from masdar.sayings.library_pages import pages_on
from masdar.sayings.likeness import Comparer
from masdar.sayings.narrations import comparer_for, soundest_first, to_narration, with_parallels
from masdar.sayings.saying import Saying, asked_about, longest_quotation
from masdar.sayings.shortening import shorten
from masdar.sayings.types import Trace
from masdar.sayings.verses import verses_with
from masdar.sayings.weighing import WEIGHED, Weighed, weigh

_MOST_PAGES = 4


class Tracer:
    def __init__(
        self, hadith: StoredIndex, books: SayingsBooks, library: Library, quran: StoredIndex
    ) -> None:
        self._hadith, self._books, self._library, self._quran = hadith, books, library, quran

    def trace(self, text: str, limit: int) -> Trace:
        return self._hadith.use(lambda snapshot: self._trace(snapshot, text, limit))

    def _trace(self, snapshot: Snapshot, text: str, limit: int) -> Trace:
        saying = asked_about(text, language_of(snapshot, longest_quotation(text)))
        if not saying.keys:
            raise InvalidInput(notice("saying_has_no_words"), "text")
        comparer, most = comparer_for(snapshot, saying), max(limit, WEIGHED)
        weighed = weigh(snapshot, comparer, self._books.consult(comparer, mentions=most), most)
        consulted, narrations, conclusion = weighed
        # What holds the saying is kept before what is sounder but only like it.
        kept = sorted(narrations, key=lambda found: not found.holds_saying)[:limit]
        shown = soundest_first(with_parallels(snapshot, kept, limit))
        arabic = consulted.arabic if saying.is_translation else saying
        pages, library_books = (
            pages_on(self._library, arabic.keys, min(limit, _MOST_PAGES))
            if arabic and comparer.size > 1
            else ([], 0)
        )
        unread = (
            None
            if consulted.entries or _can_search_books(snapshot, saying)
            else notice("sayings_not_searched")
        )
        trace: Trace = {
            "saying": saying.text,
            "standing": conclusion.standing,
            "basis": conclusion.basis["text"],
            "basisNotice": conclusion.basis,
            "narrations": [to_narration(found) for found in shown],
            "rulings": [to_ruling(entry) for entry in weighed.entries(limit)],
            "libraryPages": pages,
            "searched": {
                "collections": [COLLECTIONS[slug].name for slug in layout(snapshot).collections],
                "books": [BOOKS[slug].title for slug in consulted.books if not unread],
                "libraryBooks": library_books,
            },
        }
        shortened = shorten(trace, [found.span for found in shown])
        notices = [self._in_the_quran(comparer, weighed), *_caveats(weighed), unread, shortened]
        return {**trace, **noted(notices)}

    def _in_the_quran(self, comparer: Comparer, weighed: Weighed) -> Notice | None:
        # Comparing translations is slow, so they are spared where the saying has been placed.
        is_placed = weighed.consulted.arabic or weighed.conclusion.standing == "accepted"
        if comparer.saying.is_translation and is_placed:
            return None
        try:
            references = self._quran.use(lambda quran: verses_with(quran, comparer))
        except NotLoaded:
            return None
        return notice("saying_is_a_verse", references=references) if references else None


def _can_search_books(snapshot: Snapshot, saying: Saying) -> bool:
    """Their keys are Arabic and English. Arabic in Latin letters is read as English of which little is known."""
    if saying.language.code == "en":
        return len(foreign_words(snapshot, saying.keys)) * 2 < len(saying.keys)
    return not saying.is_translation


def _caveats(weighed: Weighed) -> list[Notice | None]:
    consulted, narrations, conclusion = weighed
    close = (each for each in narrations if each.is_sound_but_only_close)
    sound = next(close, None) if conclusion.standing != "accepted" else None
    return [
        notice("traced_through_heading", saying=consulted.arabic.text) if consulted.arabic else None,
        sound and notice("sound_in_other_words", reference=sound.hadith["reference"]),
        None if consulted.books else notice("sayings_not_loaded"),
    ]
