"""Whether a quotation is on the page of the book that is cited for it."""

from masdar.library.scopes import Scope
from masdar.verify.detect import CitedPage
from masdar.verify.match import Books, Hit
from masdar.verify.reference.finding import Finding
from masdar.verify.reference.named_books import NamedBooks, named_books
from masdar.verify.text.wording import Wording

_MOST_PAGES = 60
_NOT_HELD = Finding("unchecked", "That book, or that edition of it, is not held.")


def check_page(cited: CitedPage, wording: Wording, books: Books) -> Finding:
    named = named_books(cited.title, books)
    if not named.books:
        return _NOT_HELD
    scope = Scope([book.id for book in named.books])
    hits = books.exact(wording, scope, _MOST_PAGES) or books.near(wording, scope)
    for hit in hits:
        if _is_on(hit, cited):
            in_note = hit.match["matchedIn"] == "footnote"
            return Finding("correct", "On that page the words are in a footnote." if in_note else None, hit)
    if not named.begins(named.books[0]):
        return _NOT_HELD
    return _on_other_pages(hits, named) if hits else _absent(wording, named)


def _absent(wording: Wording, named: NamedBooks) -> Finding:
    meant = [book for book in named.books if named.is_whole(book) and not named.may_be_another(book)]
    if not meant:
        return Finding(
            "unchecked",
            f"The words are not in {named.books[0].title}, but another book or edition may be meant.",
        )
    if any(book.missing or book.notes in ("lacking", "unmarked") for book in meant) or not wording.arabic:
        return Finding("unchecked", f"The words are not in the copy of {meant[0].title} that is held.")
    return Finding("wrong", f"These words are not in {meant[0].title}.")


def _on_other_pages(hits: list[Hit], named: NamedBooks) -> Finding:
    hit = min(hits, key=lambda hit: (not hit.match["citable"], hit.match["matchedIn"] == "footnote"))
    assert hit.page
    book = hit.page.book
    if len(hits) == _MOST_PAGES or not all(hit.match["citable"] for hit in hits):
        return Finding("unchecked", "The copy that is held cannot confirm that page.", hit)
    if any(other.page and named.may_be_another(other.page.book) for other in hits):
        return Finding("unchecked", f"No edition is named. The words are at {hit.match['reference']}.", hit)
    if book.missing:
        note = f"The copy that is held is partial ({book.missing})."
        return Finding("wrong", note, hit, hit.match["reference"])
    return Finding("wrong", "Pages are those of the edition that is held.", hit, hit.match["reference"])


def _is_on(hit: Hit, cited: CitedPage) -> bool:
    assert hit.page
    places = (place for place in (hit.page.body, hit.page.foot) if place)
    return any(
        page
        and page.number == cited.page
        and (cited.part in (None, page.part) or not hit.page.book.multi_volume)
        for place in places
        for page in place.printed_pages
    )
