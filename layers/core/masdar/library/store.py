"""Put a book in the database, all of it or none."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import astuple, replace

from masdar.db.database import Connection
from masdar.errors import MasdarError, SourceError
from masdar.library.index import INDEX_VERSION
from masdar.library.index.build import stretches, write_stretch
from masdar.library.model import BOOK_COLUMNS, LAST_ID, Book, Copy, Page
from masdar.library.snapshot import mark_changed

_BOOK_LOCKS = 0x626F_6F6B


class WorseCopy(MasdarError):
    """The copy that is held has something that the new one lacks."""


class _PageCheck:
    """Checks pages as they pass, and learns what only the whole book can tell."""

    def __init__(self) -> None:
        self.pages = 0
        self.has_notes = self.has_markers = self.has_volumes = self.has_numbers = False
        self._hash = hashlib.sha256()
        self._heading_ids: set[int] = set()

    def checked(self, pages: Iterable[Page]) -> Iterator[Page]:
        last = -1
        for page in pages:
            if not last < page.id <= LAST_ID:
                raise SourceError(f"page id {page.id} is repeated, out of order or out of range")
            if "\0" in page.body:
                raise SourceError(f"page id {page.id} holds a NUL character")
            for heading in page.headings:
                if heading.id in self._heading_ids or not 0 <= heading.id <= LAST_ID:
                    raise SourceError(f"heading id {heading.id} is repeated or out of range")
                self._heading_ids.add(heading.id)
            last = page.id
            self.pages += 1
            self.has_numbers |= page.number is not None
            self.has_notes |= bool(page.foot)
            self.has_markers = self.has_markers or "(¬" in page.body
            self.has_volumes |= page.part is not None and page.part.isdecimal() and page.part != "1"
            self._hash.update(json.dumps(page, ensure_ascii=False).encode())
            yield page
        if not self.pages:
            raise SourceError("it has no pages")

    def completed(self, book: Book) -> Book:
        notes = book.notes
        if notes != "unmarked" and (self.has_notes or self.has_markers):
            notes = "held" if self.has_notes else "lacking"
        return replace(
            book,
            pages=self.pages,
            has_printed_pages=book.follows_print and self.has_numbers,
            notes=notes,
            multi_volume=book.multi_volume or self.has_volumes,
        )

    def digest(self, book: Book, card: str) -> str:
        self._hash.update(json.dumps([astuple(book), card], ensure_ascii=False).encode())
        return self._hash.hexdigest()


def lock_book(connection: Connection, book_id: int) -> None:
    """Wait until no one else is writing this book. The lock lasts until the transaction ends."""
    connection.execute("SELECT pg_advisory_xact_lock(%s, hashint8(%s))", [_BOOK_LOCKS, book_id])


def held_book(connection: Connection, book_id: int) -> Book | None:
    row = connection.execute(
        f"SELECT {', '.join(BOOK_COLUMNS)} FROM books WHERE id = %s", [book_id]
    ).fetchone()
    return Book(*row) if row else None


def store_book(
    connection: Connection, copy: Copy, *, source_digest: str | None = None, allow_worse: bool = False
) -> tuple[Book, str]:
    """Add or replace a book. Return it as stored, with the digest of its content."""
    book_id, check = copy.book.id, _PageCheck()
    with connection.transaction(), connection.cursor() as cursor:
        lock_book(connection, book_id)
        held = held_book(connection, book_id)
        cursor.execute("DELETE FROM pages WHERE book_id = %s", [book_id])
        cursor.execute("DELETE FROM headings WHERE book_id = %s", [book_id])
        segments = []
        for own, borrowed in stretches(check.checked(copy.pages)):
            _write_text(connection, book_id, [tokenised.page for tokenised in own])
            if written := write_stretch(connection, own, borrowed):
                segments.append(written)
        book = check.completed(copy.book)
        if held and not allow_worse and (losses := _losses(held, book)):
            raise WorseCopy(f"this copy has {' and '.join(losses)}")
        digest = check.digest(book, copy.card)
        mark_changed(connection)
        # The old copy's postings stay, unused, until their segment is next merged.
        cursor.execute("DELETE FROM stretches WHERE book_id = %s", [book_id])
        cursor.execute("DELETE FROM books WHERE id = %s", [book_id])
        values = [*astuple(book), copy.card, digest, source_digest, INDEX_VERSION]
        cursor.execute(
            f"INSERT INTO books ({', '.join(BOOK_COLUMNS)}, card, digest, source_digest, index_version)"
            f" VALUES ({', '.join(['%s'] * len(values))})",
            values,
        )
        cursor.executemany(
            "INSERT INTO stretches VALUES (%s, %s, %s, 0, %s)",
            [(book_id, number, *written) for number, written in enumerate(segments)],
        )
    return book, digest


def _losses(held: Book, new: Book) -> list[str]:
    checks = {
        f"{new.pages:,} pages where the one held has {held.pages:,}": new.pages < held.pages,
        "none of the footnotes of the one held": held.notes == "held" and new.notes != "held",
        "no real page ids, which the one held has": held.real_page_ids and not new.real_page_ids,
    }
    return [loss for loss, applies in checks.items() if applies]


def _write_text(connection: Connection, book_id: int, pages: list[Page]) -> None:
    with connection.cursor() as cursor:
        with cursor.copy("COPY pages FROM STDIN (FORMAT binary)") as copy:
            copy.set_types(["int8", "int4", "int4", "text", "bytea"])
            for page in pages:
                copy.write_row((book_id, page.id, page.number, page.part, page.packed()))
        with cursor.copy("COPY headings FROM STDIN") as copy:
            for page in pages:
                for heading in page.headings:
                    copy.write_row((book_id, heading.id, page.id, heading.parent_id, heading.text))
