"""A book of sayings, as records."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from masdar.datasets.sayings import BOOKS
from masdar.ingest.sayings.entries import read_entries
from masdar.ingest.sayings.layouts import LAYOUTS
from masdar.ingest.sayings.verdicts import CommentReader
from masdar.library.printed import PrintedPage
from masdar.sayings.types import EntryRecord


def read_book(files: Mapping[str, Path]) -> Iterator[EntryRecord]:
    """The file's name tells which book it is."""
    [(name, path)] = files.items()
    [(slug, book)] = [(slug, book) for slug, book in BOOKS.items() if book.path == name]
    comments, english = CommentReader(slug), english_keys(slug)
    for entry in read_entries(path, LAYOUTS[slug]):
        comment = comments.read(entry.text[entry.heading[1] :], entry.saying)
        page = entry.page and PrintedPage(
            str(entry.page.volume) if book.volumes > 1 else None, entry.page.number
        )
        keys = english.get(entry.number or "")
        yield {
            "book": slug,
            "entry": entry.number,
            "printed_page": str(page) if page else None,
            "saying": entry.saying,
            "text": entry.text,
            "verdicts": comment.verdicts,
            "answered": comment.answered,
            "in_favour": comment.in_favour,
            "against": comment.against,
            "english_keys": keys.pop(0) if keys else "",
        }


def english_keys(slug: str) -> dict[str, list[str]]:
    """For each entry number, a line for each entry that has it."""
    path, keys = Path(__file__).with_name(f"{slug}_english.txt"), defaultdict(list)
    for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else ():
        if not line.startswith("#"):
            number, _, english = line.partition(" ")
            keys[number].append(english)
    return keys
