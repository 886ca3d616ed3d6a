"""Whether the library on a local server is in working order."""

from typing import TYPE_CHECKING, Literal, NotRequired

from typing_extensions import TypedDict

from masdar import __version__
from masdar.api import Masdar
from masdar.db.database import Connection
from masdar.library import reading
from masdar.library.scopes import SCOPES
from masdar.library.words import query_keys
from masdar.operations.arguments import Arguments
from masdar.server.tool import tool

if TYPE_CHECKING:
    from masdar.library.snapshot import LibrarySnapshot


class Probe(TypedDict):
    query: str
    book_id: int
    page_id: int
    found: bool


class Health(TypedDict):
    status: Literal["ok", "empty", "degraded"]
    version: str
    books: int
    pages: int
    partial_books: int
    books_to_reindex: int
    scopes: dict[str, int]
    probe: NotRequired[Probe]


@tool("Check the classical library", local_only=True)
def shamela_check_health(services: Masdar, arguments: Arguments) -> Health:
    """Report what this server's library holds, scope by scope, and test that a search finds words taken from one
    of its pages."""

    def counts_and_probe(connection: Connection, snapshot: "LibrarySnapshot") -> Health:
        health: Health = {
            "status": "degraded" if snapshot.stale else "ok" if snapshot.books else "empty",
            "version": __version__,
            "books": len(snapshot.books),
            "pages": sum(book.pages for book in snapshot.books),
            "partial_books": sum(book.missing is not None for book in snapshot.books),
            "books_to_reindex": len(snapshot.stale),
            "scopes": {name: len(snapshot.view(name).books) for name in SCOPES},
        }
        for book in snapshot.books:
            for page in reading.pages_from(connection, book, 0, 5):
                if keys := query_keys(page.body[:200])[:4]:
                    probe: Probe = {
                        "query": " ".join(keys),
                        "book_id": book.id,
                        "page_id": page.id,
                        "found": False,
                    }
                    return {**health, "probe": probe}
        return health

    health = services.library.with_snapshot(counts_and_probe)
    if probe := health.get("probe"):
        hit = services.library.placed(probe["book_id"], probe["page_id"], probe["query"].split())
        probe["found"] = hit is not None
        health["status"] = health["status"] if hit else "degraded"
    return health
