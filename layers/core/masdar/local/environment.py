"""The database and the embedding model that the settings choose."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import psycopg

from masdar.db.database import connect
from masdar.db.migrate import migrate
from masdar.entailment import NAME
from masdar.entailment.runner import OnnxEntailment
from masdar.errors import Unavailable
from masdar.local.onnx_embedder import OnnxEmbedder
from masdar.ranking.embedder import Embedder
from masdar.ranking.gemini import GeminiEmbedder
from masdar.settings import Settings


@contextmanager
def database_url(settings: Settings) -> Iterator[str]:
    """The URL of a migrated database: MASDAR_DATABASE_URL, or else Masdar's own Postgres."""
    with ExitStack() as stack:
        url = settings.database_url
        if url is None:
            from masdar.local.postgres import LocalPostgres

            url = stack.enter_context(LocalPostgres(settings.home).running())
        try:
            connection = connect(url)
        except psycopg.ProgrammingError as error:  # Its message would repeat the password.
            raise Unavailable(
                "MASDAR_DATABASE_URL should read postgresql://user:password@host/name"
            ) from error
        except psycopg.OperationalError as error:
            raise Unavailable(f"Cannot connect to the database: {error}") from error
        with connection:
            migrate(connection)
        yield url


def embedder_for(settings: Settings) -> Embedder:
    return GeminiEmbedder(settings.gemini_api_key) if settings.gemini_api_key else OnnxEmbedder(settings.home)


def entailment_for(settings: Settings) -> OnnxEntailment:
    return OnnxEntailment(settings.home / "models" / NAME)
