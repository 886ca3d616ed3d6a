"""What this server has, so that the page offers nothing else."""

from typing import Any

from masdar.api import Masdar
from masdar.datasets import declared
from masdar.db import data_sets
from masdar.hadith.collections import COLLECTIONS
from masdar.library.scopes import SCOPES
from masdar.quran.types import TRANSLATOR
from masdar.server.credits import credits_of
from masdar.server.web.answers.checking import most_bytes, most_characters
from masdar.server.web.answers.connecting import set_ups

# Every translation of the Quran is taken to have its first verse.
_TRANSLATORS = """
SELECT language, translator FROM translations WHERE corpus = 'quran' AND record = '1:1'
ORDER BY language, translator <> %s, translator
"""


def holdings(services: Masdar) -> dict[str, Any]:
    names = services.db.read(data_sets.held)
    held = [each for each in declared().values() if each.name in names]
    slugs = {collection.slug for each in held for collection in each.collections}
    books = services.library.books()
    return {
        "dataSets": credits_of(services.db),
        "corpora": sorted({each.corpus for each in held}),
        "collections": [slug for slug in COLLECTIONS if slug in slugs],
        "translators": services.db.rows(_TRANSLATORS, [TRANSLATOR]),
        "bookSources": sorted({"openiti" if book.source == "openiti" else "shamela" for book in books}),
        "scopes": [name for name, scope in SCOPES.items() if any(book in scope for book in books)],
        "mostBytes": most_bytes(services),
        "mostCharacters": most_characters(services),
        "hosted": services.hosted,
        "setUps": set_ups(services),
    }
