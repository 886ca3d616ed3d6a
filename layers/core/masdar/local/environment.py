"""The database and the embedding model that the settings choose."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

import psycopg

from masdar.db.database import Connection, connect
from masdar.db.migrate import migrate
from masdar.entailment import NAME
from masdar.entailment.runner import OnnxEntailment
from masdar.errors import MasdarError, Unavailable
from masdar.local.onnx_embedder import OnnxEmbedder
from masdar.ranking.embedder import Embedder
from masdar.ranking.gemini import GeminiEmbedder
from masdar.settings import Settings

log = logging.getLogger(__name__)


class DatabaseServer:
    """MASDAR_DATABASE_URL, or else Masdar's own Postgres, which is started again whenever it is found dead."""

    def __init__(self, settings: Settings) -> None:
        from masdar.local.postgres import LocalPostgres

        self.url = settings.database_url or ""
        self._own = None if self.url else LocalPostgres(settings.home)

    @property
    def is_installed(self) -> bool:
        return self._own is None or self._own.is_installed

    @contextmanager
    def running(self) -> Iterator[None]:
        """With its database migrated."""
        with self._own.running() if self._own else nullcontext(self.url) as self.url:
            with self._first_connection() as connection:
                migrate(connection)
            yield

    def connect(self) -> Connection:
        try:
            return connect(self.url)
        except psycopg.OperationalError as failure:
            if self._own is None:
                raise
            try:
                self.url = self._own.revived()
            except (MasdarError, OSError) as error:
                log.warning("Postgres could not be started again. %s", error)
                raise failure from error
        return connect(self.url)

    def _first_connection(self) -> Connection:
        try:
            return connect(self.url)
        except psycopg.ProgrammingError as error:  # Its message would repeat the password.
            raise Unavailable(
                "MASDAR_DATABASE_URL should read postgresql://user:password@host/name"
            ) from error
        except psycopg.OperationalError as error:
            raise Unavailable(f"Cannot connect to the database: {error}") from error


@contextmanager
def database_url(settings: Settings) -> Iterator[str]:
    """The URL of a migrated database."""
    server = DatabaseServer(settings)
    with server.running():
        yield server.url


def embedder_for(settings: Settings) -> Embedder:
    return GeminiEmbedder(settings.gemini_api_key) if settings.gemini_api_key else OnnxEmbedder(settings.home)


def entailment_for(settings: Settings) -> OnnxEntailment:
    return OnnxEntailment(settings.home / "models" / NAME)
