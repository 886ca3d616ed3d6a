"""The library as a source of quotations."""

from collections.abc import Callable, Sequence
from functools import cached_property

from masdar.library.hits import Hit as PageHit
from masdar.library.index.layout import BODY, WHOLE_PAGE
from masdar.library.library import Library
from masdar.library.model import Book
from masdar.library.scopes import HADITH_PRIMARY, Scope
from masdar.library.words import without_turns
from masdar.text.normalise import Token
from masdar.text.phrasing import joined_tokens
from masdar.verify.match.alignment import Window, align
from masdar.verify.match.comparison import Hit, measure
from masdar.verify.match.excerpt import Excerpt
from masdar.verify.match.narrations import is_close_in_prose
from masdar.verify.text.spelling import usual
from masdar.verify.text.wording import Wording
from masdar.verify.types import Match

_SHOWN = 3
CONTEXT_WORDS = 45  # enough to show whether the author accepts the words or is rejecting them
_LONGEST = 2000  # words
_LONGEST_WORD = 16  # characters, with vowels


class Books:
    """One request's view of the books in a scope."""

    def __init__(self, library: Library, scope: str | None) -> None:
        self.library, self._scope = library, scope

    @cached_property
    def held(self) -> list[Book]:
        return self.library.books(self._scope)

    @cached_property
    def collections(self) -> Scope | None:
        """The hadith collections among them, which rank first."""
        ids = [book.id for book in self.held[: len(HADITH_PRIMARY)] if book.id in HADITH_PRIMARY]
        return Scope(ids) if ids else None

    def exact(self, wording: Wording, scope: Scope | None = None, count: int = _SHOWN) -> list[Hit]:
        """The pages with these letters. A hit may still differ in a hamza."""
        if not self._can_search(wording, scope):
            return []
        within = scope or self._scope
        pages = _past_footnotes(
            lambda kinds: self.library.phrase(wording.keys, within, count, count=False, kinds=kinds).hits,
            count,
        )
        return [hit for page in pages[:count] if (hit := _hit(wording, page, margin=0))]

    def near(self, wording: Wording, scope: Scope | None = None) -> list[Hit]:
        """The pages that are close, best first."""
        if len(wording.keys) < 3 or not self._can_search(wording, scope):
            return []
        margin = (len(wording.keys) + (200 if wording.ellipses else 10)) * _LONGEST_WORD
        within = scope or self._scope
        pages = _past_footnotes(
            lambda kinds: self.library.similar(wording.keys, within, _SHOWN, kinds=kinds), _SHOWN
        )
        hits = [
            hit
            for page in pages
            if (hit := _hit(wording, page, margin)) and is_close_in_prose(hit.comparison)
        ]
        return sorted(hits, key=lambda hit: -hit.comparison.similarity)

    def _can_search(self, wording: Wording, scope: Scope | None) -> bool:
        return wording.arabic and len(wording.keys) <= _LONGEST and bool(scope or self.held)


def counts_as_hadith(hit: Hit) -> bool:
    return hit.page is not None and hit.page.is_hadith_primary and hit.page.section != "footnote"


def _past_footnotes(search: Callable[[Sequence[int]], list[PageHit]], count: int) -> list[PageHit]:
    """Editors quote a text again and again, so a search that is filled by their notes may have missed it."""
    pages = search(WHOLE_PAGE)
    if len(pages) == count and all(page.section == "footnote" for page in pages):
        return search((BODY,)) + pages
    return pages


def excerpt_of(wording: Wording, text: str, words: list[Token], start: int, end: int) -> Excerpt | None:
    """The quotation compared with those of a book's words that lie between two offsets."""
    inside = [i for i, word in enumerate(words) if start < word.end and word.start < end]
    if not inside:
        return None
    keys = [usual(word.key) for word in words]
    window = Window(inside[0], keys[inside[0] : inside[-1] + 1], lambda index: (keys[index],))
    steps = align(wording, wording.usual_keys, window)
    if not steps or steps[0].start == steps[-1].stop:
        return None
    # The library keeps no counts of words in memory, and a longer word is a rarer one.
    comparison = measure(wording, steps, window, [min(1.8 * len(key), 11.0) for key in wording.keys])
    return Excerpt(comparison, text, words, 0)


def _hit(wording: Wording, page: PageHit, margin: int) -> Hit | None:
    place = page.place
    numbers = {key for key in wording.keys if key.isdecimal()}
    words = _words_about(place.text, place.start - margin, place.end + margin, numbers)
    if not (excerpt := excerpt_of(wording, place.text, words, place.start - margin, place.end + margin)):
        return None
    match: Match = {
        "source": "library",
        "id": f"{page.book.id}:{page.page_id}",
        "reference": "، ".join(filter(None, [page.book.title, page.printed_page])),
        "text": excerpt.in_context(CONTEXT_WORDS),
        "matchedText": excerpt.matched,
        "exact": False,
        "sourceUrl": page.url,
        "speaker": "unknown",
        "printedPage": page.printed_page,
        "citable": page.citable,
        "matchedIn": page.section,
    }
    return Hit(excerpt.comparison, match, excerpt.differences(), range(0), page=page)


def _words_about(text: str, start: int, end: int, numbers: set[str]) -> list[Token]:
    """The words between two offsets, with enough on each side for context. Other numbers mark footnotes."""
    context = (CONTEXT_WORDS + 2) * _LONGEST_WORD
    low = max(start - context, 0)
    found = joined_tokens(without_turns(text)[low : end + context])
    return [Token(key, low + a, low + b) for key, a, b in found if key in numbers or not key.isdecimal()]
