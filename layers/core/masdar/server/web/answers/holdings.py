"""What this server has, so that the page offers nothing else."""

from typing import Any, get_args

from masdar.api import Masdar
from masdar.datasets import declared
from masdar.db import data_sets
from masdar.hadith.collections import COLLECTIONS
from masdar.library.scopes import SCOPES
from masdar.operations.library.search import Search
from masdar.quran.types import TRANSLATOR
from masdar.server.credits import credits_of
from masdar.server.tools import catalogue
from masdar.server.web.answers.checking import file_kinds, most_bytes, most_characters
from masdar.server.web.answers.connecting import set_ups

# Every translation of the Quran is taken to have its first verse.
_TRANSLATORS = """
SELECT language, translator FROM translations WHERE corpus = 'quran' AND record = '1:1'
ORDER BY language, translator <> %s, translator
"""


def library_matches() -> list[str]:
    known = get_args(Search.model_fields["match"].annotation)
    return [match for match in ("phrase", "words", "topic") if match in known]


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
        "matches": library_matches(),
        "tools": list(catalogue(hosted=services.hosted).tools),
        "fileKinds": file_kinds(),
        "mostBytes": most_bytes(services),
        "mostCharacters": most_characters(services),
        "hosted": services.hosted,
        "setUps": set_ups(services),
    }
