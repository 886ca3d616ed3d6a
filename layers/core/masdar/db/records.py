"""A table of records, which `position` counts from 0 with no gaps."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from psycopg import sql
from psycopg.rows import dict_row
from psycopg.types.json import Jsonb

from masdar.db.database import Connection


class RecordTable(NamedTuple):
    name: str
    columns: Sequence[str]
    json_columns: Sequence[str]

    def read(self, connection: Connection, positions: range) -> list[dict[str, Any]]:
        query = self._sql(
            "SELECT {columns} FROM {table} WHERE position >= %s AND position < %s ORDER BY position"
        )
        cursor = connection.cursor(row_factory=dict_row)
        return cursor.execute(query, [positions.start, positions.stop]).fetchall()

    def replace(self, connection: Connection, old: range, records: Sequence[Mapping[str, Any]]) -> None:
        """Put the records in place of those at `old`, and move the later ones along."""
        connection.execute(  # TRUNCATE would block readers.
            self._sql("DELETE FROM {table} WHERE position >= %s AND position < %s"), [old.start, old.stop]
        )
        if shift := len(records) - len(old):
            # By way of negative numbers, since a key must be unique after every row of an update.
            connection.execute(
                self._sql("UPDATE {table} SET position = -1 - position WHERE position >= %s"), [old.stop]
            )
            connection.execute(
                self._sql("UPDATE {table} SET position = %s - 1 - position WHERE position < 0"), [shift]
            )
        with connection.cursor().copy(self._sql("COPY {table} (position, {columns}) FROM STDIN")) as copy:
            for position, record in enumerate(records, old.start):
                values = (Jsonb(record[c]) if c in self.json_columns else record[c] for c in self.columns)
                copy.write_row((position, *values))
        connection.execute(self._sql("ANALYZE {table}"))

    def set_only(self, connection: Connection, values: Mapping[int, Any]) -> None:
        """Give the table's one JSON column these values by position, and none in the other rows."""
        connection.execute(self._sql("UPDATE {table} SET {columns} = NULL WHERE {columns} IS NOT NULL"))
        given = "FROM jsonb_each(%s) given WHERE position = given.key::int"
        connection.execute(self._sql("UPDATE {table} SET {columns} = given.value " + given), [Jsonb(values)])

    def _sql(self, template: str) -> sql.Composed:
        columns = sql.SQL(", ").join(map(sql.Identifier, self.columns))
        return sql.SQL(template).format(table=sql.Identifier(self.name), columns=columns)
