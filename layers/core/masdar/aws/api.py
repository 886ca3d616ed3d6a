"""The app behind API Gateway."""

import asyncio
import importlib
import json
import os
import pkgutil
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from mangum import Mangum
from starlette.middleware import Middleware

from masdar import telemetry
from masdar.api import Masdar
from masdar.aws.account import Account
from masdar.aws.authorizer import has_key
from masdar.aws.deadline import deadline
from masdar.aws.model_client import HostedEntailment
from masdar.aws.observability import Observer
from masdar.aws.range_files import with_files
from masdar.aws.table import Table
from masdar.db.database import Database
from masdar.errors import Unavailable
from masdar.ranking.embedder import Embedder
from masdar.ranking.gemini import GeminiEmbedder
from masdar.server.app import create_app
from masdar.server.rate_limit import Allowance, RateLimit

_SECONDS_TO_REPLY = 5


class Api:
    """Only MASDAR_DATABASE_URL is required. Without MASDAR_TABLE there is no limit and no shared cache."""

    def __init__(self) -> None:
        self._observer = Observer()
        account = Account(self._observer.calling)
        table, middleware = None, []
        if name := os.environ.get("MASDAR_TABLE"):
            table = Table(account, name, self._observer.table_failed)
            per_minute = int(os.environ["MASDAR_CALLS_PER_MINUTE"])
            allowance = Allowance.parse(per_minute, with_files(os.environ["MASDAR_SHARED_RANGES"]))
            as_result = os.environ.get("MASDAR_REFUSALS") == "result"
            middleware = [
                Middleware(RateLimit, table, allowance, lambda scope: has_key(scope["aws.event"]), as_result)
            ]
        self.services = Masdar(
            Database(account.connect),
            _embedder(account),
            hosted=True,
            shared_cache=table,
            entailment=_entailment(account, self._observer),
        )
        self._loop = asyncio.new_event_loop()
        asyncio.set_event_loop(self._loop)
        self._mangum = Mangum(create_app(self.services, middleware), lifespan="off")
        if os.environ.get("AWS_LAMBDA_INITIALIZATION_TYPE") == "snap-start":
            _import_everything()

    def __call__(self, event: dict[str, Any], context: Any) -> dict[str, Any]:
        if event.get("action") == "wake":
            return {}
        request_id = event["requestContext"]["requestId"]
        return self._observer.observe(lambda: self._answer(event, context), request_id, has_key(event))

    def close(self) -> None:
        self.services.db.close()
        self._loop.close()

    def _answer(self, event: dict[str, Any], context: Any) -> dict[str, Any]:
        request = event["requestContext"]
        if event["path"] == "/" and request["path"] == f"/{request['stage']}":
            # The page's links are relative, and from here they would lead out of the stage.
            return {"statusCode": 302, "headers": {"Location": f"{request['path']}/"}}
        asyncio.set_event_loop(self._loop)  # Any `asyncio.run` in this thread would have unset it.
        seconds = context.get_remaining_time_in_millis() / 1000 - _SECONDS_TO_REPLY
        try:
            with deadline(seconds, Unavailable("The server ran out of time. Try again in a few seconds.")):
                return self._mangum(event, context)
        except Unavailable as error:  # It stopped the event loop, which was waiting for a route's thread.
            telemetry.record("fault")
            headers = {"Content-Type": "application/json", "Access-Control-Allow-Origin": "*"}
            body = json.dumps({"error": "unavailable", "message": str(error)})
            return {"statusCode": 503, "headers": headers, "body": body}


class _GeminiWithSecretKey:
    """Reads the key when a query needs it, and so follows a change of key."""

    model = GeminiEmbedder.model
    dimensions = GeminiEmbedder.dimensions
    multilingual = GeminiEmbedder.multilingual

    def __init__(self, account: Account, secret: str) -> None:
        self._account, self._secret = account, secret
        self._for_key = lru_cache(maxsize=1)(GeminiEmbedder)

    def _current(self) -> GeminiEmbedder:
        return self._for_key(self._account.secret(self._secret).strip())

    def warm_up(self) -> None:
        self._current().warm_up()

    def embed_query(self, query: str) -> Sequence[float]:
        return self._current().embed_query(query)

    def embed_documents(self, texts: Sequence[str]) -> Sequence[Sequence[float]]:
        return self._current().embed_documents(texts)


def _embedder(account: Account) -> Embedder | None:
    if secret := os.environ.get("MASDAR_GEMINI_SECRET"):
        return _GeminiWithSecretKey(account, secret)
    key = os.environ.get("GEMINI_API_KEY", "").strip()
    return GeminiEmbedder(key) if key else None


def _entailment(account: Account, observer: Observer) -> HostedEntailment | None:
    function = os.environ.get("MASDAR_MODEL_FUNCTION")
    return HostedEntailment(account, function, observer.model_failed) if function else None


def _import_everything() -> None:
    """What is imported before a snapshot costs nothing after it. Connections would not survive, so none is made."""
    corpora = ("hadith", "library", "narrators", "quran", "sayings", "tafsir")
    for name in (*corpora, "languages", "ranking", "server", "verify"):
        package = importlib.import_module(f"masdar.{name}")
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
    for library in ("boto3", "aws_xray_sdk.core", "google.genai.client"):
        importlib.import_module(library)
