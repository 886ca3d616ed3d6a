"""Whether a quotation is on the page of the book that is cited for it."""

from masdar.library.caveats import how_partial
from masdar.library.scopes import Scope
from masdar.notices import notice
from masdar.verify.detect import CitedPage
from masdar.verify.match import Books, Hit
from masdar.verify.reference.cited_places import page_at, place_of
from masdar.verify.reference.finding import Finding
from masdar.verify.reference.named_books import NamedBooks, named_books
from masdar.verify.text.wording import Wording

_MOST_PAGES = 60


def check_page(cited: CitedPage, wording: Wording, books: Books) -> Finding:
    named = named_books(cited, books)
    if not named.books:
        return Finding("unchecked", notice("edition_not_held"))
    scope = Scope([book.id for book in named.books])
    hits = books.exact(wording, scope, _MOST_PAGES) or books.near(wording, scope)
    for hit in hits:
        if _is_on(hit, cited):
            in_note = hit.match["matchedIn"] == "footnote"
            note = notice("cited_page_footnote") if in_note else None
            return Finding("correct", note, hit, cited=None if hit.exact else place_of(hit))
    if not named.begins(named.books[0]):
        return Finding("unchecked", notice("edition_not_held"))
    finding = _on_other_pages(hits, named) if hits else _absent(wording, named)
    if finding.status != "wrong":
        return finding
    book = finding.hit.page.book if finding.hit and finding.hit.page else named.books[0]
    return finding._replace(cited=page_at(books, book, cited))


def _absent(wording: Wording, named: NamedBooks) -> Finding:
    meant = [book for book in named.books if named.is_whole(book) and not named.may_be_another(book)]
    if not meant:
        return Finding(
            "unchecked",
            notice("other_book_may_be_meant", title=named.books[0].title),
        )
    if any(book.missing or book.notes in ("lacking", "unmarked") for book in meant) or not wording.arabic:
        return Finding("unchecked", notice("not_in_held_copy", title=meant[0].title))
    return Finding("wrong", notice("not_in_cited_book", title=meant[0].title))


def _on_other_pages(hits: list[Hit], named: NamedBooks) -> Finding:
    hit = min(hits, key=lambda hit: (not hit.match["citable"], hit.match["matchedIn"] == "footnote"))
    assert hit.page
    book = hit.page.book
    if len(hits) == _MOST_PAGES or not all(hit.match["citable"] for hit in hits):
        return Finding("unchecked", notice("page_not_confirmable"), hit)
    if any(other.page and named.may_be_another(other.page.book) for other in hits):
        return Finding("unchecked", notice("no_edition_named", reference=hit.match["reference"]), hit)
    if book.missing:
        note = notice("cited_copy_partial", missing=how_partial(book))
        return Finding("wrong", note, hit, hit.match["reference"])
    return Finding("wrong", notice("pages_of_held_edition"), hit, hit.match["reference"])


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
