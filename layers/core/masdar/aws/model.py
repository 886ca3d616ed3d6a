"""The function that runs the entailment model. It has a layer of its own, with little else of Masdar in it."""

import os
import tempfile
from pathlib import Path
from typing import Any

import boto3

from masdar.entailment.model import FILES, NAME
from masdar.entailment.runner import OnnxEntailment

PREFIX = f"models/{NAME}/"


class ModelFunction:
    """Answers `{premise, hypothesis}` with its `Likelihoods`, or with null until the model is published."""

    def __init__(self) -> None:
        self._model = OnnxEntailment(Path(tempfile.gettempdir(), NAME))
        self._bucket, self._s3 = os.environ["MASDAR_BUCKET"], boto3.client("s3")

    def __call__(self, event: dict[str, str], _context: Any) -> dict[str, Any] | None:
        if not self._model.is_present:
            if unpublished(self._s3, self._bucket):
                return None
            self._model.folder.mkdir(exist_ok=True)
            for name in FILES:  # Each takes its name only when it is whole.
                self._s3.download_file(self._bucket, PREFIX + name, str(self._model.folder / name))
        return self._model.compare(event["premise"], event["hypothesis"])._asdict()


def unpublished(s3: Any, bucket: str) -> list[str]:
    """The model's files that the bucket lacks."""
    held = {item["Key"] for item in s3.list_objects_v2(Bucket=bucket, Prefix=PREFIX).get("Contents", [])}
    return [name for name in FILES if PREFIX + name not in held]
