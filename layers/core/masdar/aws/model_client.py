"""The entailment model as the api function reaches it: through a function of its own."""

import json
import logging
import threading
from collections.abc import Callable
from typing import Any

from masdar.aws.account import Account
from masdar.entailment import Likelihoods, ModelMissing
from masdar.errors import Unavailable

# A new instance must first read the model from the bucket.
SECONDS = 10

log = logging.getLogger(__name__)


class HostedEntailment:
    def __init__(self, account: Account, function: str, on_failure: Callable[[], None]) -> None:
        self._account, self._function, self._on_failure = account, function, on_failure
        self._client: Any = None
        self._lock = threading.Lock()

    @property
    def _lambda(self) -> Any:
        with self._lock:  # A client may be shared between threads, but not made by two at once.
            self._client = self._client or self._account.client("lambda", seconds=SECONDS, attempts=1)
            return self._client

    def compare(self, premise: str, hypothesis: str) -> Likelihoods:
        from botocore.exceptions import BotoCoreError, ClientError

        try:
            payload = json.dumps({"premise": premise, "hypothesis": hypothesis})
            reply = self._lambda.invoke(FunctionName=self._function, Payload=payload)
            answer = json.load(reply["Payload"])
        except (BotoCoreError, ClientError) as error:
            raise self._failure(error) from error
        if "FunctionError" in reply:
            raise self._failure(answer.get("errorType"))
        if answer is None:
            raise ModelMissing("The entailment model has not been published.")
        return Likelihoods(**answer)

    def _failure(self, cause: object) -> Unavailable:
        log.warning("The model function: %s", cause)
        self._on_failure()  # Lambda's own count of errors has none of the answers that came too late.
        return Unavailable("The entailment model did not answer.")
