"""The loader function: the only way into a database that nothing outside its network can reach."""

import json
import os
import shutil
import tempfile
from contextlib import closing, suppress
from typing import Any
from urllib.parse import unquote_plus

import psycopg
from botocore.exceptions import BotoCoreError, ClientError

from masdar.aws.account import Account
from masdar.aws.bundles import WHOLE, bundle_name, failure_key, load_bundle
from masdar.aws.corpus_copies import load_copy
from masdar.aws.deadline import deadline
from masdar.aws.holdings import BOOK, holdings
from masdar.aws.index_building import can_build, finish, index_versions, unfinished
from masdar.aws.observability import start_logging
from masdar.db import data_sets
from masdar.db.database import Connection
from masdar.errors import MasdarError, SourceError, Unavailable
from masdar.library.index.merge import merge_segments
from masdar.ranking.gemini import GeminiEmbedder
from masdar.tafsir.pages.mapping import map_books

ATTEMPTS = 5  # maxReceiveCount in infra/bundles.yaml
_RETRY_SECONDS = 60
_SECONDS_TO_REPORT = 30
_SECONDS_TO_MERGE, _SECONDS_TO_MAP = 420, 180  # What is left waits for the next call, which is daily.
_PASSING = (psycopg.OperationalError, Unavailable, BotoCoreError, ClientError)


class Loader:
    def __init__(self) -> None:
        self._account, self._logger = Account(), start_logging()
        self._s3 = self._account.client("s3")

    def __call__(self, event: dict[str, Any], context: Any) -> dict[str, Any]:
        if event.get("action") == "wake":
            self._tidy()
            return {}
        if event.get("action") == "inventory":
            with self._account.connect() as connection:
                return _inventory(connection)
        if event.get("action") == "expect":
            with self._account.connect() as connection:
                data_sets.expect(connection, event["corpora"])
            return {}
        failed = [message for message in event["Records"] if not self._handle(message, context)]
        for message in failed:
            self._retry_soon(message)
        return {"batchItemFailures": [{"itemIdentifier": message["messageId"]} for message in failed]}

    def _handle(self, message: dict[str, Any], context: Any) -> bool:
        last_attempt = int(message["attributes"]["ApproximateReceiveCount"]) >= ATTEMPTS
        # S3's first message to a queue is a test, with no records.
        for record in json.loads(message["body"]).get("Records", []):
            bucket, upload = record["s3"]["bucket"]["name"], record["s3"]["object"]
            key = unquote_plus(upload["key"])
            name = bundle_name(key)
            seconds = context.get_remaining_time_in_millis() / 1000 - _SECONDS_TO_REPORT
            try:
                with deadline(seconds, MasdarError("It did not load in time. Try a larger DatabaseClass.")):
                    self._load(bucket, key, name)
            except Exception as error:
                self._logger.exception("not loaded", extra={"bundle": name})
                if last_attempt or not isinstance(error, _PASSING):
                    reason = (
                        str(error) if isinstance(error, MasdarError) else f"{type(error).__name__}: {error}"
                    )
                    report = failure_key(name, upload.get("versionId", "null"))
                    self._s3.put_object(Bucket=bucket, Key=report, Body=reason.encode())
                    self._stop_expecting(name)
                return False
            self._logger.info("loaded", extra={"bundle": name})
        return True

    def _load(self, bucket: str, key: str, name: str) -> None:
        with closing(self._account.connect()) as connection, tempfile.TemporaryFile() as file:
            # Messages come twice, and out of order. Whoever holds this lock fetches the newest version,
            # so an old one can never replace it.
            connection.execute("SELECT pg_advisory_lock(hashtext('masdar bundle ' || %s))", [name])
            shutil.copyfileobj(self._s3.get_object(Bucket=bucket, Key=key)["Body"], file)
            file.seek(0)
            if name.startswith(WHOLE):
                load_copy(connection, name.removeprefix(WHOLE), file, GeminiEmbedder.model)
                if can_build():  # There is nothing to do, unless another version wrote the bundle.
                    finish(connection, name.removeprefix(WHOLE))
            elif name.startswith(BOOK) or can_build():
                load_bundle(connection, name, file, GeminiEmbedder.model, GeminiEmbedder.dimensions)
            else:
                raise SourceError("This stack has too little memory to index a data set. Publish its corpus.")
            map_books(connection, _SECONDS_TO_MAP)

    def _tidy(self) -> None:
        """Books that came one at a time leave many small segments, and a search pays for each."""
        with suppress(*_PASSING), self._account.connect() as connection:
            merge_segments(connection, at_least=1, seconds=_SECONDS_TO_MERGE)
            map_books(connection, _SECONDS_TO_MAP)

    def _stop_expecting(self, name: str) -> None:
        with suppress(*_PASSING), self._account.connect() as connection:  # Then it lapses by itself.
            awaited = connection.execute(data_sets.AWAITED).fetchall()
            data_sets.stop_expecting(
                connection, [each for each, corpus in awaited if name in (each, WHOLE + corpus)]
            )

    def _retry_soon(self, message: dict[str, Any]) -> None:
        with suppress(BotoCoreError, ClientError):  # Then it comes back after the queue's own 16 minutes.
            self._account.client("sqs").change_message_visibility(
                QueueUrl=os.environ["MASDAR_QUEUE_URL"],
                ReceiptHandle=message["receiptHandle"],
                VisibilityTimeout=_RETRY_SECONDS,
            )


def _inventory(connection: Connection) -> dict[str, Any]:
    """The fields of `publishing_plan.Inventory`."""
    with connection.transaction():
        connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        held = holdings(connection, searchable_only=True)
        corpora: dict[str, list[str]] = {}
        for name, data_set in data_sets.held(connection).items():
            corpora.setdefault(data_set.corpus, []).append(name)
        return {
            "model": GeminiEmbedder.model,
            # Spelt out, since Lambda's JSON writer and the standard one disagree about a named tuple.
            "holdings": {name: holding._asdict() for name, holding in held.items()},
            "corpora": corpora,
            "unfinished": sorted(unfinished(connection)),
            "index_versions": index_versions(),
            "can_build": can_build(),
        }
