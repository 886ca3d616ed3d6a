"""The DynamoDB table: each address's calls, and query vectors. No answer depends on it being up."""

import logging
import struct
import time
from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from masdar.aws.account import Account
from masdar.aws.quick_client import DYNAMODB, Refused
from masdar.errors import Unavailable
from masdar.server.rate_limit import WINDOW_SECONDS

TIMEOUT_SECONDS = 0.5
# After a failure the table is left alone for a moment, so that not every call waits for it.
REST_SECONDS = 5.0
VECTOR_SECONDS = 30 * 24 * 3600

log = logging.getLogger(__name__)


class Table:
    """A `CallCounter` and a `SharedCache`."""

    def __init__(self, account: Account, name: str, on_failure: Callable[[], None]) -> None:
        # One attempt: a second would keep the caller waiting, and might count a call twice.
        self._client = account.quick_client(DYNAMODB, TIMEOUT_SECONDS)
        self._name = name
        self._on_failure = on_failure
        self._resting_until = 0.0

    def admit(self, caller: str, window: int, limit: int) -> int | None:
        reply = self._call(
            "UpdateItem",
            Key={"id": {"S": f"calls#{caller}#{window}"}},
            UpdateExpression="ADD calls :one SET expires = :expires",
            ConditionExpression="attribute_not_exists(calls) OR calls < :limit",
            ExpressionAttributeValues={
                ":one": {"N": "1"},
                ":limit": {"N": str(limit)},
                ":expires": {"N": str(window + 2 * WINDOW_SECONDS)},
            },
            ReturnValues="ALL_NEW",
        )
        return int(reply["Attributes"]["calls"]["N"]) if reply else None

    def get(self, key: str) -> Sequence[float] | None:
        with suppress(Unavailable):
            # An item past its time, which DynamoDB has yet to delete, is still the right vector.
            if item := self._call("GetItem", Key={"id": {"S": f"vector#{key}"}}).get("Item"):
                packed = b64decode(item["float16"]["B"])
                return struct.unpack(f"<{len(packed) // 2}e", packed)
        return None

    def put(self, key: str, vector: Sequence[float]) -> None:
        packed = struct.pack(f"<{len(vector)}e", *vector)  # all that a search uses
        item = {
            "id": {"S": f"vector#{key}"},
            "float16": {"B": b64encode(packed).decode()},
            "expires": {"N": str(int(time.time()) + VECTOR_SECONDS)},
        }
        with suppress(Unavailable):
            self._call("PutItem", Item=item)

    def _call(self, operation: str, **request: Any) -> dict[str, Any]:
        """DynamoDB's reply, which is empty if a condition failed."""
        if time.monotonic() >= self._resting_until:
            try:
                return self._client.call(operation, TableName=self._name, **request)
            except Refused as error:
                if error.code == "ConditionalCheckFailedException":
                    return {}
                log.warning("DynamoDB: %s", error)
                self._resting_until = time.monotonic() + REST_SECONDS
        self._on_failure()
        raise Unavailable("DynamoDB is not answering.")
