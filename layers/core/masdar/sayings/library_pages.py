"""The pages of loaded library books that discuss a saying."""

from collections.abc import Sequence

from masdar.library.hits import Hit
from masdar.library.library import Library
from masdar.library.scopes import Scope
from masdar.sayings.types import LibraryPage

# By Shamela's ids: al-Albani's two Silsilas, and his Sahih and Da'if al-Jami.
_AL_ALBANI = Scope(book_ids=(12762, 9442, 10757, 1663))
_TRACING_BOOKS = Scope(category_ids=(8, 9))  # takhrij, and the defects of hadith
_LONGEST_PHRASE = 8  # words; a longer saying is seldom printed twice alike
# A verdict follows the saying that it is on.
_BEFORE, _AFTER = 80, 700


def pages_on(library: Library, keys: Sequence[str], limit: int) -> tuple[list[LibraryPage], int]:
    """The books that rule on hadith come first. Also how many books were searched."""
    phrase = keys[:_LONGEST_PHRASE]
    anywhere = library.phrase(phrase, None, limit + 1, count=False)
    hits = anywhere.hits
    if len(hits) > limit:
        hits = library.phrase(phrase, _AL_ALBANI, limit, count=False).hits
        if len(hits) < limit:
            hits += library.phrase(phrase, _TRACING_BOOKS, limit, count=False).hits + anywhere.hits
    distinct = {(hit.book.id, hit.page_id): hit for hit in hits}.values()
    ordered = sorted(distinct, key=lambda hit: (hit.book not in _AL_ALBANI, hit.book not in _TRACING_BOOKS))
    return [_page(hit) for hit in ordered[:limit]], len(anywhere.view.books)


def _page(hit: Hit) -> LibraryPage:
    place = hit.place
    shown = place._replace(start=max(place.start - _BEFORE, 0), end=min(place.end + _AFTER, len(place.text)))
    return {
        "book": hit.book.title,
        "author": hit.book.author,
        "bookId": hit.book.id,
        "pageId": hit.page_id,
        "printedPage": hit.printed_page,
        "text": shown.excerpt(shown.end - shown.start + 40),
        "matchedIn": hit.section,
        "sourceUrl": hit.url,
    }
