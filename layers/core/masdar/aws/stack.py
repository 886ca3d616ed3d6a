"""A deployed stack, as an operator's commands see it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from masdar.errors import InvalidInput, MasdarError


@dataclass(frozen=True)
class Stack:
    name: str
    session: Any
    outputs: dict[str, str]

    def client(self, service: str) -> Any:
        return self.session.client(service, config=Config(retries={"mode": "standard", "max_attempts": 5}))


@contextmanager
def open_stack(name: str, region: str | None = None, profile: str | None = None) -> Iterator[Stack]:
    with open_session(region, profile) as session:
        yield Stack(name, session, _outputs(session, name))


@contextmanager
def open_session(region: str | None, profile: str | None) -> Iterator[Any]:
    """Whatever AWS refuses inside the block becomes one of Masdar's errors."""
    try:
        session = boto3.Session(region_name=region, profile_name=profile)
        if not session.region_name:
            raise InvalidInput("No AWS region is set. Give the stack's with --region.")
        yield session
    except (BotoCoreError, ClientError) as error:
        raise MasdarError(f"AWS: {error}") from error


def _outputs(session: Any, name: str) -> dict[str, str]:
    try:
        [stack] = session.client("cloudformation").describe_stacks(StackName=name)["Stacks"]
    except ClientError as error:
        if error.response["Error"]["Code"] != "ValidationError":
            raise
        raise InvalidInput(f"There is no stack {name!r} in {session.region_name}. Check --region.") from error
    outputs = {output["OutputKey"]: output["OutputValue"] for output in stack.get("Outputs", [])}
    if not {"McpUrl", "Loader"} <= outputs.keys():
        raise InvalidInput(f"{name!r} ({stack['StackStatus']}) is not a finished Masdar stack.")
    return outputs
