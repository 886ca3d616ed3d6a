"""The two copies of sunnah.com: one has the texts whole, and the other the grades and links shown beside them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from masdar.datasets import Collection
from masdar.ingest.hadith.labels import Label, read_label
from masdar.ingest.hadith.other_numbers import other_number_keys
from masdar.ingest.hadith.records import Draft, Files, read_json
from masdar.notices import notice

_BOOK_TITLE = re.compile(r"(?:\d+b? )?([^\u0600-\u06ff]*)(.*)", re.DOTALL)
# Where the site has not yet given a running number, the Arabic edition's stands after a book's.
_ARABIC_NUMBER = re.compile(r"Arabic(?:/English book)? reference : Book \w+, Hadith (\d+)")


class Page(NamedTuple):
    """One record as the site shows it."""

    fields: Mapping[str, str]
    book: str
    place: int  # in its book, from 1
    shown: Mapping[str, Any]  # empty if the second copy lacks it

    @property
    def grade(self) -> str | None:
        grade: str | None = self.shown.get("grade")
        return grade

    @property
    def link(self) -> str:
        url: str = (self.shown.get("reference") or {}).get("url") or ""
        return "" if url.endswith(":") else url

    @property
    def arabic_number(self) -> int:
        """0 if there is none."""
        found = _ARABIC_NUMBER.search(self.fields["reference"])
        return int(found[1]) if found else 0

    def draft(self, label: Label, url: str) -> Draft:
        english, arabic = _BOOK_TITLE.findall(self.fields["book"])[0]
        keys = [f"place/{self.book}/{self.place}", *re.findall(r"urn/\d+", self.link)]  # as in older links
        keys += other_number_keys(self.fields["reference"])
        texts = self.fields["arabic"], self.fields["english"]
        return Draft(label, *texts, self.book, english.strip(), arabic.strip(), url, keys=keys)


def pages(texts: Files, prefix: str, shown: Files | None = None) -> Iterator[Page]:
    """The records of the files whose paths start with `prefix`. `shown` has the same collection's books."""
    books = _by_book({name: path for name, path in texts.items() if name.startswith(prefix)})
    shown_books = _by_book(shown or {})
    for book in sorted(books, key=lambda book: (int(re.sub(r"\D", "", book) or 0), book)):
        records = read_json(books[book])
        beside = (
            _beside(records, read_json(shown_books[book])["hadiths"])
            if shown is not None
            else [{}] * len(records)
        )
        for place, (fields, extra) in enumerate(zip(records, beside, strict=True), 1):
            yield Page(fields, book, place, extra)


def _by_book(files: Files) -> Files:
    found = ((re.match(r"0*(\d+b?)[_.]", PurePosixPath(name).name), path) for name, path in files.items())
    return {book[1] if book else "introduction": path for book, path in found}


def _beside(records: Sequence[Mapping[str, str]], shown: list[Mapping[str, Any]]) -> list[Mapping[str, Any]]:
    """The copies join on position, or on the reference in a book where one lacks some records."""
    if len(records) == len(shown):
        return shown
    by_reference = {f"Reference : {extra['reference']['text']}": extra for extra in shown}
    return [by_reference.get(fields["reference"].partition(" In-book")[0], {}) for fields in records]


def numbered(collection: Collection, *numbers: int) -> Label:
    names = list(map(str, numbers))
    return Label(f"{collection.name} {', '.join(names)}", names, ",".join(names))


def running_draft(collection: Collection, page: Page) -> Draft:
    """A record under its running number, or else under its place in its book."""
    if page.fields["reference"].startswith("Reference"):
        label = read_label(collection, page.fields["reference"])
    elif page.arabic_number:
        label = numbered(collection, page.arabic_number)
    else:
        reference = f"{collection.name}, Book {page.book}, Hadith {page.place}"
        label = Label(reference, [f"{page.book}-{page.place}"], note=notice("number_only_in_book"))
    return page.draft(label, page.link)
