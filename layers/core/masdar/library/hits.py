"""From occurrences in the index to words on a page."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from masdar.db.database import Connection, int_array
from masdar.library import printed
from masdar.library.index.layout import BODY, FOOT
from masdar.library.index.occurrences import Occurrence, split_page
from masdar.library.index.patterns import Pattern
from masdar.library.model import Book, Page, Quality, Section
from masdar.library.printed import PrintedPage
from masdar.library.scopes import HADITH_PRIMARY
from masdar.library.snapshot import LibrarySnapshot
from masdar.library.words import span
from masdar.text.excerpts import excerpt

_CLUSTER_WORDS = 50


class Place(NamedTuple):
    """Matched words in a body or in footnotes. If they run over a turn, `text` goes on into the next record."""

    text: str
    start: int
    end: int
    printed_pages: list[PrintedPage | None]
    last_page_id: int

    def excerpt(self, length: int) -> str:
        """At most `length` characters of whole words, verbatim, centred on the match."""
        return excerpt(self.text, length, self.start, self.end)

    def snippet(self, length: int) -> str:
        """An excerpt that grows, if it must, to show all the matched words."""
        return self.excerpt(max(length, self.end - self.start + length // 4))


@dataclass(frozen=True)
class Hit:
    book: Book
    page_id: int
    quality: Quality
    place: Place  # in the body if any of the words are there, or else in the footnotes
    body: Place | None
    foot: Place | None

    @property
    def section(self) -> Section:
        if self.book.notes == "unmarked":
            return "unknown"
        return "both" if self.body and self.foot else "body" if self.body else "footnote"

    @property
    def printed_page(self) -> str | None:
        return printed.label(self.place.printed_pages)

    @property
    def citable(self) -> bool:
        return self.printed_page is not None

    @property
    def url(self) -> str | None:
        return self.book.url(self.page_id)

    @property
    def is_hadith_primary(self) -> bool:
        return self.book.id in HADITH_PRIMARY


def locate(
    connection: Connection,
    snapshot: LibrarySnapshot,
    occurrences: Mapping[int, list[Occurrence]],
    patterns: Sequence[Pattern],
    quality: Quality,
    weights: Sequence[float] | None = None,
) -> list[Hit]:
    """A hit for each page that has occurrences, in the same order."""
    if not occurrences:
        return []
    wanted = [(snapshot.books[rank], page_id) for rank, page_id in map(split_page, occurrences)]
    rows = connection.execute(
        "SELECT * FROM pages_at(%s, %s)",
        [int_array(book.id for book, _ in wanted), int_array(page_id for _, page_id in wanted)],
        binary=True,
    ).fetchall()
    pages = {(row[0], row[1]): Page.unpacked(*row[1:]) for row in rows}
    hits = []
    for (book, page_id), found in zip(wanted, occurrences.values(), strict=True):
        sections = {
            kind: sorted(occurrence for occurrence in found if occurrence.kind == kind)
            for kind in (BODY, FOOT)
        }
        clusters = {
            k: _best_cluster(here, weights or [1] * len(patterns)) for k, here in sections.items() if here
        }
        # A stray word of a relaxed query in the body must not make a footnote's text the author's.
        least = max(weight for weight, _ in clusters.values()) / 2 if weights else 0
        places = {
            kind: _place(connection, book, pages[book.id, page_id], cluster, patterns)
            for kind, (weight, cluster) in clusters.items()
            if weight >= least
        }
        body, foot = places.get(BODY), places.get(FOOT)
        hits.append(Hit(book, page_id, quality, body or places[FOOT], body, foot))
    return hits


def _best_cluster(occurrences: list[Occurrence], weights: Sequence[float]) -> tuple[float, list[Occurrence]]:
    """The shortest run of nearby occurrences with the greatest weight of different patterns, and that weight."""
    if len(weights) == 1:
        return weights[0], occurrences[:1]
    best, best_run = (0.0, 0), slice(0, 1)
    inside: Counter[int] = Counter()
    first = 0
    for last, occurrence in enumerate(occurrences):
        inside[occurrence.pattern] += 1
        while (
            occurrence.word - occurrences[first].word > _CLUSTER_WORDS
            or inside[occurrences[first].pattern] > 1
        ):
            inside[occurrences[first].pattern] -= 1
            first += 1
        weight = round(sum(weights[pattern] for pattern, count in inside.items() if count), 6)
        if (score := (weight, occurrences[first].word - occurrence.word)) > best:
            best, best_run = score, slice(first, last + 1)
    return best[0], occurrences[best_run]


def _place(
    connection: Connection, book: Book, page: Page, cluster: list[Occurrence], patterns: Sequence[Pattern]
) -> Place:
    in_foot = cluster[0].kind == FOOT
    printed_in = printed.in_foot if in_foot else printed.in_body
    last = max(cluster, key=lambda occurrence: occurrence.word + patterns[occurrence.pattern].length)
    text = page.foot if in_foot else page.body
    first = cluster[0].word
    start, end, beyond = span(text, first, last.word + patterns[last.pattern].length - first)
    printed_pages = printed_in(book, page, start, end)
    while beyond and patterns[last.pattern].runs_on and (following := _next_page(connection, book, page)):
        page = following
        if more := page.foot if in_foot else page.body:
            more_start, more_end, beyond = span(more, 0, beyond)
            printed_pages += printed_in(book, page, more_start, more_end)
            end = len(text) + 1 + more_end
            text += "\n" + more
    return Place(text, start, end, printed_pages, page.id)


def _next_page(connection: Connection, book: Book, page: Page) -> Page | None:
    row = connection.execute(
        "SELECT id, number, part, content FROM pages WHERE book_id = %s AND id > %s ORDER BY id LIMIT 1",
        [book.id, page.id],
        binary=True,
    ).fetchone()
    return Page.unpacked(*row) if row else None
