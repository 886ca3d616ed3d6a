"""What this server holds."""

from typing import Literal

from typing_extensions import TypedDict

from masdar import __version__
from masdar.api import Masdar
from masdar.db.data_sets import AWAITED

_COUNTS = f"""
SELECT (SELECT records FROM corpora WHERE name = 'quran'), (SELECT records FROM corpora WHERE name = 'hadith'),
       (SELECT count(*) FROM books),
       (SELECT bool_and(EXISTS (SELECT FROM vector_sets WHERE data_set = name AND model = %s))
        FROM data_sets WHERE embeddable > 0),
       ARRAY(SELECT name FROM ({AWAITED}) awaited),
       ARRAY(SELECT DISTINCT jsonb_object_keys(languages) FROM corpora ORDER BY 1)
"""


class Health(TypedDict):
    status: Literal["ok"]
    version: str
    verses: int
    hadith: int
    books: int
    semantic: Literal["ready", "building", "off"]
    loading: list[str]  # the data sets that are on their way
    languages: list[str]


def health(services: Masdar) -> Health:
    model = services.embedder.model if services.embedder else None
    [(verses, hadith, books, ready, loading, translated)] = services.db.rows(_COUNTS, [model])
    building = bool(model and (verses or hadith)) and not services.vectors_stalled
    return {
        "status": "ok",
        "version": __version__,
        "verses": verses or 0,
        "hadith": hadith or 0,
        "books": books,
        "semantic": "ready" if ready else "building" if building else "off",
        "loading": loading,
        "languages": ["ar", *translated] if translated else [],
    }
