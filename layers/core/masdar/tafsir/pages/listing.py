"""The pages on which the library's books treat a run of verses."""

from collections.abc import Sequence

from masdar.db.database import Database
from masdar.quran.references import VerseRange
from masdar.tafsir.types import TafsirPage

MOST_BOOKS = 12

# The book's digest keeps out the pages of a copy that has since been replaced.
_PAGES = """
    SELECT book_id, tafsir, died, title, author, real_page_ids, ayah, page_id, last_page_id, printed_page,
           last_printed_page, found_by
    FROM tafsir_pages JOIN tafsir_books USING (book_id) JOIN books ON id = book_id AND books.digest = tafsir_books.digest
    WHERE surah = %s AND ayah BETWEEN %s AND %s ORDER BY ayah"""


def library_pages(db: Database, verses: VerseRange, slugs: Sequence[str]) -> list[TafsirPage]:
    """One for each book: the editions of these commentaries first, and then the earliest authors."""
    pages: dict[int, TafsirPage] = {}
    ranks, firsts = {}, {}
    for book, slug, died, title, author, linked, ayah, page, last_page, printed, last_printed, how in db.rows(
        _PAGES, verses
    ):
        if book not in pages:
            ranks[book], firsts[book] = (slug not in slugs, slug is None, died or 9999, book), ayah
            pages[book] = {
                "tafsir": slug,
                "book": title,
                "author": author,
                "bookId": book,
                "covers": "",
                "pageId": page,
                "lastPageId": page,
                "printedPage": printed,
                "lastPrintedPage": printed,
                "foundBy": how,
                "sourceUrl": f"https://shamela.ws/book/{book}/{page}" if linked else None,
            }
        pages[book]["covers"] = str(VerseRange(verses.surah, firsts[book], ayah))
        if last_page >= pages[book]["lastPageId"]:
            pages[book]["lastPageId"], pages[book]["lastPrintedPage"] = last_page, last_printed
    return [pages[book] for book in sorted(pages, key=ranks.__getitem__)]
