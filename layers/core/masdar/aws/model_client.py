"""The entailment model as the api function reaches it: through a function of its own."""

import json
import logging
from functools import cached_property
from typing import Any

from masdar.aws.account import Account
from masdar.entailment import Likelihoods, ModelMissing
from masdar.errors import Unavailable

# A new instance must first read the model from the bucket.
SECONDS = 10

log = logging.getLogger(__name__)


class HostedEntailment:
    def __init__(self, account: Account, function: str) -> None:
        self._account, self._function = account, function

    @cached_property
    def _lambda(self) -> Any:
        return self._account.client("lambda", seconds=SECONDS, attempts=1)

    def compare(self, premise: str, hypothesis: str) -> Likelihoods:
        from botocore.exceptions import BotoCoreError, ClientError

        try:
            payload = json.dumps({"premise": premise, "hypothesis": hypothesis})
            reply = self._lambda.invoke(FunctionName=self._function, Payload=payload)
            answer = json.load(reply["Payload"])
        except (BotoCoreError, ClientError) as error:
            raise _failure(error) from error
        if "FunctionError" in reply:
            raise _failure(answer.get("errorType"))
        if answer is None:
            raise ModelMissing("The entailment model has not been published.")
        return Likelihoods(**answer)


def _failure(cause: object) -> Unavailable:
    log.warning("The model function: %s", cause)
    return Unavailable("The entailment model did not answer.")
