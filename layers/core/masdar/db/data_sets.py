"""Which data sets a database holds, and which are on their way."""

from collections.abc import Iterable, Mapping
from datetime import timedelta
from typing import NamedTuple

from masdar.db.database import Connection

AWAITED = "SELECT name, corpus FROM awaited WHERE until > now() ORDER BY until, name"
_LONGEST_WAIT = timedelta(hours=2)


class Held(NamedTuple):
    name: str
    corpus: str
    version: int | None
    digest: str
    records: int
    first: int | None
    embeddable: int
    language: str | None
    translator: str | None

    @property
    def positions(self) -> range:
        return range(0) if self.first is None else range(self.first, self.first + self.records)


def held(connection: Connection, corpus: str | None = None) -> dict[str, Held]:
    """In the order of their records: a corpus's own data set, and then the others by name."""
    rows = connection.execute(
        f"SELECT {', '.join(Held._fields)} FROM data_sets WHERE corpus = coalesce(%s, corpus)"
        ' ORDER BY name <> corpus, CASE WHEN name = corpus THEN name END DESC, name COLLATE "C"',
        [corpus],
    )
    return {row[0]: Held(*row) for row in rows}


def record(connection: Connection, data_set: Held) -> None:
    """Enter a data set in place of any of its name, whose vectors then no longer count as complete."""
    connection.execute("DELETE FROM data_sets WHERE name = %s", [data_set.name])
    places = ", ".join(["%s"] * len(data_set))
    connection.execute(f"INSERT INTO data_sets ({', '.join(Held._fields)}) VALUES ({places})", data_set)


def expect(connection: Connection, corpora: Mapping[str, str]) -> None:
    """Say that these are on their way. Each name is given with the corpus whose answers lack it meanwhile."""
    for name, corpus in corpora.items():
        connection.execute(
            "INSERT INTO awaited VALUES (%s, %s, clock_timestamp() + %s)"
            " ON CONFLICT (name) DO UPDATE SET until = excluded.until",
            [name, corpus, _LONGEST_WAIT],
        )


def stop_expecting(connection: Connection, names: Iterable[str]) -> None:
    connection.execute("DELETE FROM awaited WHERE name = ANY (%s)", [list(names)])
