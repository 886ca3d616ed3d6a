"""The books of sayings, as a trace and the checker consult them."""

from typing import NamedTuple

from masdar.errors import NotLoaded
from masdar.ranking.stored_index import Snapshot, StoredIndex
from masdar.sayings import index
from masdar.sayings.entries import Entry, entries_on
from masdar.sayings.likeness import Comparer
from masdar.sayings.saying import Saying


class Consulted(NamedTuple):
    entries: list[Entry]
    books: list[str]  # those held
    # For a translation: the heading that it renders, by which the entries were found, and the entry that has it.
    arabic: Saying | None = None
    rendered: Entry | None = None


class SayingsBooks:
    def __init__(self, stored: StoredIndex) -> None:
        self._stored = stored

    def consult(self, comparer: Comparer, *, mentions: int = 0) -> Consulted:
        try:
            return self._stored.use(lambda snapshot: _consult(snapshot, comparer, mentions))
        except NotLoaded:
            return Consulted([], [])


def _consult(snapshot: Snapshot, comparer: Comparer, mentions: int) -> Consulted:
    entries, books = entries_on(snapshot, comparer, mentions=mentions), index.books(snapshot).held
    if not comparer.saying.is_translation or not entries:
        return Consulted(entries, books)
    rendered = entries[0]
    if not rendered.is_same_saying:
        return Consulted(entries, books)
    arabic = rendered.heading
    found = entries_on(snapshot, Comparer(arabic), mentions=mentions)
    return Consulted([_through(rendered, entry) for entry in found], books, arabic, rendered)


def _through(rendered: Entry, entry: Entry) -> Entry:
    """What is reached through a rendering is no surer than the rendering."""
    wording = "close" if entry.wording == "same" else entry.wording
    return entry._replace(wording=wording, holds_saying=entry.holds_saying and rendered.holds_saying)
