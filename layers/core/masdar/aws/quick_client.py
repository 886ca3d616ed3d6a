"""Calls to an AWS service that speaks JSON, for a request's hot path.

A boto3 client takes longer to make than a cold look-up takes, and longer to call than a warm one. botocore still
finds the credentials and signs.
"""

import json
import os
import select
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cached_property
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Any, NamedTuple, TypeAlias
from urllib.parse import urlsplit

# AWS's network forgets an idle connection without a word, as it may while an instance is frozen.
_IDLE_SECONDS = 50

Trace: TypeAlias = Callable[[str, str], AbstractContextManager[object]]  # given a service and an operation


class Service(NamedTuple):
    name: str
    target: str
    json_version: str
    url_variable: str


DYNAMODB = Service("dynamodb", "DynamoDB_20120810", "1.0", "AWS_ENDPOINT_URL_DYNAMODB")
SECRETS_MANAGER = Service("secretsmanager", "secretsmanager", "1.1", "AWS_ENDPOINT_URL_SECRETS_MANAGER")


class Refused(Exception):
    """`code` is the service's name for the error, or else that of the fault in reaching it."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


class QuickClient:
    """Makes one attempt at each call, on a connection that it keeps."""

    def __init__(self, service: Service, seconds: float, trace: Trace) -> None:
        self._service, self._seconds, self._trace = service, seconds, trace
        self._lock, self._last_used = threading.Lock(), 0.0
        self._found: Any = None

    def call(self, operation: str, **request: Any) -> dict[str, Any]:
        with self._lock, self._trace(self._service.name, operation):
            try:
                status, content = self._post(operation, json.dumps(request).encode())
                answer: dict[str, Any] = json.loads(content)
            except BaseException as error:  # The next call must not read this one's reply.
                self._connection.close()
                if isinstance(error, OSError | HTTPException | ValueError):
                    raise Refused(type(error).__name__) from error
                raise
        if status != 200:
            raise Refused(answer.get("__type", f"HTTP {status}").rpartition("#")[2])
        return answer

    def _post(self, operation: str, body: bytes) -> tuple[int, bytes]:
        from botocore.auth import SigV4Auth
        from botocore.awsrequest import AWSRequest

        headers = {
            "Content-Type": f"application/x-amz-json-{self._service.json_version}",
            "Host": urlsplit(self._url).netloc,
            "X-Amz-Target": f"{self._service.target}.{operation}",
        }
        request = AWSRequest("POST", self._url, headers, body)
        SigV4Auth(self._credentials(), self._service.name, self._region).add_auth(request)
        connection = self._connection
        # An idle connection has something to read only if its other end has closed it.
        if connection.sock and (
            time.time() - self._last_used > _IDLE_SECONDS or select.select([connection.sock], [], [], 0)[0]
        ):
            connection.close()
        self._last_used = time.time()
        connection.request("POST", "/", body, dict(request.headers.items()))
        reply = connection.getresponse()
        return reply.status, reply.read()

    @cached_property
    def _region(self) -> str:
        return os.environ["AWS_REGION"]

    @cached_property
    def _url(self) -> str:
        given = os.environ.get(self._service.url_variable) or os.environ.get("AWS_ENDPOINT_URL")
        return given or f"https://{self._service.name}.{self._region}.amazonaws.com"

    @cached_property
    def _connection(self) -> HTTPConnection:
        url = urlsplit(self._url)
        return (HTTPSConnection if url.scheme == "https" else HTTPConnection)(
            url.netloc, timeout=self._seconds
        )

    def _credentials(self) -> Any:
        """Lambda puts them in the environment or, with SnapStart, serves them as it would to a container."""
        from botocore.credentials import ContainerProvider, EnvProvider
        from botocore.exceptions import BotoCoreError

        try:
            self._found = self._found or EnvProvider().load() or ContainerProvider().load()
            return self._found.get_frozen_credentials()
        except BotoCoreError as error:
            raise Refused(type(error).__name__) from error
