"""What earlier releases wrote and answered, as tests/compatibility/freeze.py kept it."""

import gzip
import json
from pathlib import Path

from masdar.db.database import connect

RELEASES = sorted((Path(__file__).parents[1] / "compatibility" / "releases").iterdir())
# Wording and scores may improve, and more may be held, without breaking a program.
MAY_CHANGE = frozenset(
    {"note", "tip", "gradeBasis", "numbering", "similarity", "weak", "filters", "searched"}
)

BOOKS = "SELECT id, digest, pages FROM books ORDER BY id"
VECTORS = "SELECT v::text FROM vectors v ORDER BY 1"
# A row that is written again gets a new xmin.
LIBRARY_INDEX = "SELECT book_id, number, segment, start, xmin::text FROM stretches ORDER BY 1, 2"


def lines_of(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]


def restore(release, url, **login):
    with connect(url, **login) as connection:
        connection.execute(gzip.decompress((release / "database.sql.gz").read_bytes()))


def rows(url, *queries):
    with connect(url) as connection:
        return [connection.execute(query).fetchall() for query in queries]


def changed_answers(release, call):
    """How today's answers, from `call(tool, **arguments)`, differ from the release's."""
    return [
        f"{kept['tool']} {kept['arguments']} {difference}"
        for kept in lines_of(release / "answers.jsonl")
        for difference in differences(kept["answer"], call(kept["tool"], **kept["arguments"]), MAY_CHANGE)
    ]


def differences(old, new, ignored=(), path=""):
    """Where `new` lacks or changes something of `old`. A field that was added is no difference."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name in (name for name in old if name not in ignored):
            if name in new:
                yield from differences(old[name], new[name], ignored, f"{path}.{name}")
            else:
                yield f"{path}.{name}: gone"
    elif isinstance(old, list) and isinstance(new, list):
        if len(old) != len(new):
            yield f"{path}: {len(old)} items, now {len(new)}"
        for index, pair in enumerate(zip(old, new, strict=False)):
            yield from differences(*pair, ignored, f"{path}[{index}]")
    elif old != new:
        yield f"{path}: {old!r:.200}, now {new!r:.200}"
