"""What this server holds."""

from typing import Literal

from typing_extensions import TypedDict

from masdar import __version__
from masdar.api import Masdar

_COUNTS = """
SELECT (SELECT records FROM corpora WHERE name = 'quran'), (SELECT records FROM corpora WHERE name = 'hadith'),
       (SELECT count(*) FROM books), (SELECT count(*) FROM vector_sets WHERE model = %s)
"""


class Health(TypedDict):
    status: Literal["ok"]
    version: str
    verses: int
    hadith: int
    books: int
    semantic: Literal["ready", "building", "off"]


def health(services: Masdar) -> Health:
    model = services.embedder.model if services.embedder else None
    [(verses, hadith, books, embedded)] = services.db.rows(_COUNTS, [model])
    loaded = bool(verses) + bool(hadith)
    ready = loaded > 0 and embedded == loaded
    building = bool(model and loaded) and not services.vectors_stalled
    return {
        "status": "ok",
        "version": __version__,
        "verses": verses or 0,
        "hadith": hadith or 0,
        "books": books,
        "semantic": "ready" if ready else "building" if building else "off",
    }
