"""How many texts of a hadith translation pass the test of their joins, and how many wrong joins do.

    python -m benchmarks.hadith_joins [CODE...]

It runs on the loaded database. Wrong joins are planted in the numbered collections: in runs of ten shifted by one
record, and singly, by putting a text from elsewhere in a record's place.
"""

import random
import sys
from collections import Counter

from masdar.api import open_with
from masdar.datasets import declared
from masdar.hadith.collections import COLLECTIONS
from masdar.ingest.hadith.joins import joins, records_for
from masdar.ingest.hadith.translations import read_translations
from masdar.ingest.sources import Sources
from masdar.settings import Settings

EVERY, RUN = 200, 10


def planted(texts):
    """The texts with wrong joins among them, and the kind of each wrong one."""
    chooser, changed, kinds = random.Random(1), list(texts), {}
    for first in range(0, len(texts) - EVERY, EVERY):
        if not COLLECTIONS[texts[first]["collection"]].numbered_by_book:
            sources = {at: ("shifted", at + 1) for at in range(first, first + RUN)}
            sources |= {first + at: ("stray", chooser.randrange(len(texts))) for at in (50, 100, 150)}
            for at, (kind, source) in sources.items():
                changed[at], kinds[at] = texts[at] | {"text": texts[source]["text"]}, kind
    return changed, kinds


def main():
    settings = Settings.from_environment()
    with open_with(settings) as masdar, masdar.db.connection() as connection:
        for code in sys.argv[1:] or ["ur", "id", "tr", "fr"]:
            [files] = Sources(settings).fetch(declared()[f"hadith-{code}"].sources, lambda *_: None)
            texts, kinds = planted(list(read_translations(files)))
            passed = {text for text, _ in joins(records_for(connection, texts), texts, code)}
            groups = [kinds.get(at, text["collection"]) for at, text in enumerate(texts)]
            kept = Counter(groups[at] for at in passed)
            print(
                code,
                *(f"{name} {kept[name] / n:.1%} of {n}" for name, n in Counter(groups).items()),
                sep="; ",
            )


if __name__ == "__main__":
    main()
