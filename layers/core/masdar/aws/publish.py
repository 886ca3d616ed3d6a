"""Bring a stack's database up to date with a local one, through the bucket and the loader."""

import json
import tempfile
import time
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

from botocore.exceptions import ClientError

from masdar.aws.bundles import FAILURES, WHOLE, bundle_key, failure_key, write_bundle
from masdar.aws.corpus_copies import write_copy
from masdar.aws.holdings import Holding
from masdar.aws.index_building import finish
from masdar.aws.model import PREFIX, unpublished
from masdar.aws.publishing_plan import Inventory, Plan, chosen, plan_for
from masdar.aws.stack import Stack
from masdar.db import data_sets
from masdar.db.database import Connection
from masdar.errors import Unavailable

__all__ = ["Plan", "Publisher"]

_POLL_SECONDS = (0.5, 10)  # at first, and at most
_WAKING = (
    "ResourceNotReadyException",
    "ENINotReadyException",
    "ResourceConflictException",
    "TooManyRequestsException",  # A new account runs only ten functions at once.
)
_WAKING_SECONDS = 300


class Publisher:
    def __init__(self, stack: Stack, connection: Connection) -> None:
        self._connection = connection
        self._bucket, self._loader = stack.outputs["Bucket"], stack.outputs["Loader"]
        self._runs_model = stack.outputs.get("RunsModel") != "false"
        self._s3, self._lambda = stack.client("s3"), stack.client("lambda")
        self._waiting: dict[
            str, tuple[Holding, str]
        ] = {}  # what was uploaded, and where its failure would be

    def plan(self, only: Collection[str], *, vectors: bool) -> Plan:
        """What to upload, of the names in `only` or else of everything. Nothing is changed yet."""
        local = chosen(self._connection, only)
        return plan_for(self._connection, local, self._inventory(), vectors)

    def announce(self, plan: Plan) -> None:
        """Have the stack say that the data sets are on their way."""
        data = data_sets.held(self._connection)
        if corpora := {name: data[name].corpus for name in plan.changed if name in data}:
            self._invoke_loader({"action": "expect", "corpora": corpora})

    def bundles(self, plan: Plan) -> dict[str, str | None]:
        """The name of each bundle that carries out the plan, and the model of its vectors."""
        data = data_sets.held(self._connection)
        return {WHOLE + corpus: model for corpus, model in plan.whole.items()} | {
            name: model
            for name, model in plan.changed.items()
            if name not in data or data[name].corpus not in plan.whole
        }

    def upload(self, name: str, model: str | None) -> None:
        with tempfile.TemporaryFile() as file:
            if name.startswith(WHOLE):
                corpus = name.removeprefix(WHOLE)
                finish(self._connection, corpus)
                sent = write_copy(self._connection, corpus, model, file)
            else:
                sent = {name: write_bundle(self._connection, name, model, file)}
            file.seek(0)
            stored = self._s3.put_object(Bucket=self._bucket, Key=bundle_key(name), Body=file)
        report = failure_key(name, stored["VersionId"])
        self._waiting |= {each: (holding, report) for each, holding in sent.items()}

    def lacks_model(self) -> bool:
        return self._runs_model and bool(unpublished(self._s3, self._bucket))

    def upload_model(self, folder: Path) -> None:
        for name in unpublished(self._s3, self._bucket):
            with (folder / name).open("rb") as file:
                self._s3.put_object(Bucket=self._bucket, Key=PREFIX + name, Body=file)

    def wait(self, patience: float, on_live: Callable[[str], None]) -> dict[str, str]:
        """Wait for the uploads, until none has finished for `patience` seconds. Return why each one failed."""
        failures: dict[str, str] = {}
        pause, gives_up = _POLL_SECONDS[0], time.monotonic() + patience
        while self._waiting and time.monotonic() < gives_up:
            time.sleep(pause)
            pause = min(pause * 1.3, _POLL_SECONDS[1])
            reports = self._failure_reports()
            try:
                hosted = self._inventory()
            except Unavailable:  # The loader tries again too.
                hosted = None
            for name, (holding, report) in list(self._waiting.items()):
                if hosted and hosted.has(name, holding):
                    on_live(name)
                elif report in reports:
                    failures[name] = (
                        self._s3.get_object(Bucket=self._bucket, Key=report)["Body"].read().decode()
                    )
                else:
                    continue
                del self._waiting[name]
                gives_up = time.monotonic() + patience
        late = "It is not live yet. The loader's log says why; run this again to check."
        return failures | dict.fromkeys(self._waiting, late)

    def tidy(self) -> None:
        """Have the loader merge the library's index, without waiting for it."""
        self._invoke_loader({"action": "wake"}, "Event")

    def _inventory(self) -> Inventory:
        """The stack's model and holdings, from its database: no record beside it could go out of date."""
        reply = self._invoke_loader({"action": "inventory"})
        answer = json.load(reply["Payload"])
        if "FunctionError" in reply:
            raise Unavailable(f"The stack's loader cannot read its database: {answer.get('errorMessage')}")
        return Inventory.read(answer)

    def _invoke_loader(self, event: dict[str, Any], kind: str = "RequestResponse") -> Any:
        """A function left idle for weeks loses its place in the VPC. A call fails, and starts to restore it."""
        gives_up = time.monotonic() + _WAKING_SECONDS
        while True:
            try:
                return self._lambda.invoke(
                    FunctionName=self._loader, InvocationType=kind, Payload=json.dumps(event)
                )
            except ClientError as error:
                if error.response["Error"]["Code"] not in _WAKING or time.monotonic() > gives_up:
                    raise
                time.sleep(2)

    def _failure_reports(self) -> set[str]:
        pages = self._s3.get_paginator("list_objects_v2").paginate(Bucket=self._bucket, Prefix=FAILURES)
        return {item["Key"] for page in pages for item in page.get("Contents", [])}
