"""Tracing a saying: its narrations, the entries on it, and its standing."""

from collections.abc import Sequence

from masdar import languages
from masdar.datasets.sayings import BOOKS
from masdar.errors import InvalidInput
from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.index import layout
from masdar.languages import Language
from masdar.library.library import Library
from masdar.notices import Notice, noted, notice
from masdar.ranking.evidence import is_arabic_query, language_of
from masdar.ranking.stored_index import Snapshot, StoredIndex
from masdar.sayings.books import Consulted, SayingsBooks
from masdar.sayings.entries import Entry, to_ruling
from masdar.sayings.library_pages import pages_on
from masdar.sayings.likeness import Comparer
from masdar.sayings.narrations import Found, narrations_of, soundest_first, to_narration, with_parallels
from masdar.sayings.saying import asked_about, longest_quotation
from masdar.sayings.shortening import shorten
from masdar.sayings.standing import Conclusion, conclude
from masdar.sayings.types import Trace

_MOST_PAGES = 4


class Tracer:
    def __init__(self, hadith: StoredIndex, books: SayingsBooks, library: Library) -> None:
        self._hadith, self._books, self._library = hadith, books, library

    def trace(self, text: str, limit: int) -> Trace:
        return self._hadith.use(lambda snapshot: self._trace(snapshot, text, limit))

    def _trace(self, snapshot: Snapshot, text: str, limit: int) -> Trace:
        saying = asked_about(text, _language(snapshot, longest_quotation(text)))
        if not saying.keys:
            raise InvalidInput(notice("saying_has_no_words"), "text")
        comparer = Comparer(saying)
        consulted = self._books.consult(comparer, mentions=limit)
        narrations = narrations_of(snapshot, comparer, limit)
        if _is_only_like_heading(consulted, narrations):
            consulted = Consulted([], consulted.books)
        narrations = soundest_first(_with_narrations_of_heading(snapshot, consulted, narrations, limit))
        conclusion = conclude(narrations, consulted.entries)
        if comparer.size < 2:
            conclusion = Conclusion(
                "see_rulings" if consulted.entries else "not_found", notice("basis_too_short")
            )
        # What holds the saying is kept before what is sounder but only like it.
        kept = sorted(narrations, key=lambda found: not found.holds_saying)[:limit]
        shown = soundest_first(with_parallels(snapshot, kept, limit))
        arabic = saying if saying.language.code == "ar" else consulted.arabic
        pages, library_books = (
            pages_on(self._library, arabic.keys, min(limit, _MOST_PAGES))
            if arabic and comparer.size > 1
            else ([], 0)
        )
        trace: Trace = {
            "saying": saying.text,
            "standing": conclusion.standing,
            "basis": conclusion.basis["text"],
            "basisNotice": conclusion.basis,
            "narrations": [to_narration(found) for found in shown],
            "rulings": [to_ruling(entry) for entry in _shown(consulted.entries, conclusion.entries, limit)],
            "libraryPages": pages,
            "searched": {
                "collections": [COLLECTIONS[slug].name for slug in layout(snapshot).collections],
                "books": [BOOKS[slug].title for slug in consulted.books],
                "libraryBooks": library_books,
            },
        }
        shortened = shorten(trace, [found.span for found in shown])
        return {**trace, **noted([*_caveats(consulted, narrations, conclusion), shortened])}


def _language(snapshot: Snapshot, text: str) -> Language:
    return languages.get("ar") if is_arabic_query(text) else language_of(snapshot, text)


def _is_only_like_heading(consulted: Consulted, narrations: Sequence[Found]) -> bool:
    """Whether a translation is some narration's own words, and less surely the heading that it was taken for."""
    rendered = consulted.rendered
    if rendered is None or (rendered.holds_saying and rendered.likeness and rendered.likeness.is_whole):
        return False
    return any(found.holds_saying for found in narrations)


def _with_narrations_of_heading(
    snapshot: Snapshot, consulted: Consulted, narrations: list[Found], limit: int
) -> list[Found]:
    if consulted.arabic is None or consulted.rendered is None:
        return narrations
    by_position = {found.position: found for found in narrations}
    for found in narrations_of(snapshot, Comparer(consulted.arabic), limit):
        # Words that the rendering lacks are not vouched for by a sound narration of the heading.
        holds = found.holds_saying and (consulted.rendered.holds_saying or not found.is_sound)
        if found.position not in by_position or holds > by_position[found.position].holds_saying:
            wording = "close" if found.wording == "same" else found.wording
            by_position[found.position] = found._replace(wording=wording, holds_saying=holds)
    return list(by_position.values())


def _shown(entries: Sequence[Entry], cited: Sequence[int], limit: int) -> list[Entry]:
    """The likest entry, and then those that the basis cites, are the last to be left out."""
    kept = sorted(entries, key=lambda entry: (entry is not entries[0], entry.position not in cited))[:limit]
    return [entry for entry in entries if entry in kept]


def _caveats(
    consulted: Consulted, narrations: Sequence[Found], conclusion: Conclusion
) -> list[Notice | None]:
    close = (
        each for each in narrations if each.is_sound and each.wording == "close" and not each.holds_saying
    )
    sound = next(close, None) if conclusion.standing != "accepted" else None
    return [
        notice("traced_through_heading", saying=consulted.arabic.text) if consulted.arabic else None,
        sound and notice("sound_in_other_words", reference=sound.hadith["reference"]),
        None if consulted.books else notice("sayings_not_loaded"),
    ]
