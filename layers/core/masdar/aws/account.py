"""A function's way to AWS and to its database. Nothing is imported or opened until it is used."""

import json
import logging
import os
import random
import time
from contextlib import nullcontext
from functools import cached_property
from typing import Any

from masdar.aws.quick_client import SECRETS_MANAGER, QuickClient, Refused, Service, Trace
from masdar.db.database import Connection, connect
from masdar.errors import Unavailable

_SECRET_SECONDS = 300
_SECRET_ATTEMPTS = 2

log = logging.getLogger(__name__)


class Account:
    def __init__(self, trace: Trace = lambda _service, _operation: nullcontext()) -> None:
        self._trace = trace
        self._secrets = self.quick_client(SECRETS_MANAGER, seconds=2)
        self._kept: dict[str, tuple[str, float]] = {}  # each secret, and when to read it again

    @cached_property
    def _session(self) -> Any:
        import boto3

        return boto3.Session()

    def client(self, service: str, *, seconds: float = 20, attempts: int = 3) -> Any:
        from botocore.config import Config

        config = Config(
            connect_timeout=seconds,
            read_timeout=seconds,
            retries={"mode": "standard", "total_max_attempts": attempts},
            # With no NAT gateway, S3 is reached through the VPC's own endpoint, and the rest over IPv6.
            use_dualstack_endpoint=os.environ.get("MASDAR_EGRESS") == "ipv6" and service != "s3",
        )
        return self._session.client(service, config=config)

    def quick_client(self, service: Service, seconds: float) -> QuickClient:
        return QuickClient(service, seconds, self._trace)

    def secret(self, arn: str) -> str:
        if arn not in self._kept or time.time() > self._kept[arn][1]:
            self._kept[arn] = self._read_secret(arn), time.time() + _SECRET_SECONDS
        return self._kept[arn][0]

    def _read_secret(self, arn: str) -> str:
        for _ in range(_SECRET_ATTEMPTS):
            try:
                return str(self._secrets.call("GetSecretValue", SecretId=arn)["SecretString"])
            except Refused as error:
                log.warning("Secrets Manager: %s", error)
        raise Unavailable("The server cannot read its credentials. Try again shortly.")

    def login(self, arn: str) -> tuple[str, str]:
        """The role and password in a database secret."""
        secret = json.loads(self.secret(arn))
        return secret["username"], secret["password"]

    def connect(self, secret: str | None = None) -> Connection:
        """A connection as this function's role, or as another secret's. With neither, the URL has the login."""
        options: dict[str, Any] = {}
        if secret := secret or os.environ.get("MASDAR_DATABASE_SECRET"):
            options["user"], options["password"] = self.login(secret)
        if os.environ.get("MASDAR_DATABASE_PROXY") == "true":
            options["prepare_threshold"] = None  # A prepared statement would pin the proxy's connection.
        random.seed()  # Instances restored from one snapshot would all choose the same host.
        return connect(os.environ["MASDAR_DATABASE_URL"], **options)
