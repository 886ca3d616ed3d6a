"""A small pool of connections that remakes the ones that drop.

It has no background threads, unlike psycopg_pool: a frozen Lambda would stall them, and their
back-off would outlast a database restart.
"""

import logging
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeAlias, TypeVar

import psycopg
from psycopg.abc import QueryNoTemplate

from masdar.errors import InvalidInput, NotLoaded, Unavailable
from masdar.notices import notice

Row: TypeAlias = tuple[Any, ...]
Connection: TypeAlias = psycopg.Connection[Row]
Parameters: TypeAlias = Sequence[Any] | Mapping[str, Any]
T = TypeVar("T")

CONNECT_SECONDS = 3
_WAIT_SECONDS = 15

log = logging.getLogger(__name__)


class _Dropped(Unavailable):
    """An open connection was found dead."""


def connect(url: str = "", **options: Any) -> Connection:
    """An autocommit connection that notices a dead peer within seconds."""
    defaults: dict[str, Any] = {
        "connect_timeout": CONNECT_SECONDS,
        "keepalives_idle": 5,
        "keepalives_interval": 2,
        "keepalives_count": 2,
        "tcp_user_timeout": 8000,
        "client_encoding": "UTF8",
    }
    return psycopg.connect(url, autocommit=True, **defaults | options)


def int_array(numbers: Iterable[int]) -> str:
    """For an `int[]` parameter. psycopg takes several times as long over a list."""
    return f"{{{','.join(map(str, numbers))}}}"


class Database:
    def __init__(self, open_connection: Callable[[], Connection], size: int = 8) -> None:
        self._open_connection = open_connection
        self._slots = threading.BoundedSemaphore(size)
        self._idle: list[Connection] = []

    @classmethod
    def from_url(cls, url: str, size: int = 8) -> "Database":
        return cls(lambda: connect(url), size)

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        """Lend a connection, and turn the database's failures into Masdar's errors."""
        if not self._slots.acquire(timeout=_WAIT_SECONDS):
            raise Unavailable("The server is busy. Try again in a few seconds.")
        connection = None
        try:
            connection = self._take()
            yield connection
        except psycopg.errors.QueryCanceled as error:
            raise InvalidInput(notice("took_too_long")) from error
        except psycopg.errors.UndefinedTable as error:
            raise NotLoaded("This database is not set up yet. Its operator can run `masdar load`.") from error
        except psycopg.OperationalError as error:
            log.warning("Database failure: %s %s", type(error).__name__, error.sqlstate or "")
            dropped = connection is not None and connection.closed
            if dropped:
                self.close()  # What ended this connection has most likely ended the idle ones too.
            kind = _Dropped if dropped else Unavailable
            raise kind("The database is not answering. Try again in a few seconds.") from error
        finally:
            if connection is not None:
                self._give_back(connection)
            self._slots.release()

    def read(self, work: Callable[[Connection], T]) -> T:
        """Run read-only `work`, again on a new connection if the old one has dropped."""
        try:
            with self.connection() as connection:
                return work(connection)
        except _Dropped:
            with self.connection() as connection:
                return work(connection)

    def rows(self, query: QueryNoTemplate, parameters: Parameters | None = None) -> list[Row]:
        """The rows of one read-only statement, in one round trip."""
        return self.read(lambda connection: connection.execute(query, parameters, binary=True).fetchall())

    def close(self) -> None:
        """Close the idle connections. The next call opens a new one."""
        while connection := self._take_idle():
            connection.close()

    def _take_idle(self) -> Connection | None:
        try:
            return self._idle.pop()
        except IndexError:
            return None

    def _take(self) -> Connection:
        return self._take_idle() or self._open_connection()

    def _give_back(self, connection: Connection) -> None:
        if connection.pgconn.transaction_status == psycopg.pq.TransactionStatus.IDLE:
            self._idle.append(connection)
        else:
            connection.close()
