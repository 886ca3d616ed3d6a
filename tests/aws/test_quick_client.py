import json
import time
from contextlib import nullcontext

import boto3
import botocore.auth
import pytest
from werkzeug.wrappers import Response

from masdar.aws.quick_client import DYNAMODB, SECRETS_MANAGER, QuickClient, Refused
from tests.support.aws.loopback import on_loopback

ROLE = {"AWS_ACCESS_KEY_ID": "role", "AWS_SECRET_ACCESS_KEY": "secret", "AWS_SESSION_TOKEN": "token"}


@pytest.fixture
def service(monkeypatch):
    """Records each request's headers, and waits if the request says to."""
    seen = []

    def answer(request):
        seen.append(dict(request.headers))
        asked = json.loads(request.data)
        time.sleep(asked.get("wait", 0))
        return Response(json.dumps(asked))

    with on_loopback(answer) as url:
        for name, value in (ROLE | {"AWS_ENDPOINT_URL": url, "AWS_REGION": "us-east-1"}).items():
            monkeypatch.setenv(name, value)
        yield seen


@pytest.mark.parametrize(
    ("kind", "method", "operation", "request_"),
    [
        (DYNAMODB, "get_item", "GetItem", {"TableName": "calls", "Key": {"id": {"S": "ص"}}}),
        (SECRETS_MANAGER, "get_secret_value", "GetSecretValue", {"SecretId": "arn"}),
    ],
)
def test_a_call_is_signed_as_boto3_signs_it(service, monkeypatch, kind, method, operation, request_):
    now = botocore.auth.get_current_datetime()
    monkeypatch.setattr(botocore.auth, "get_current_datetime", lambda: now)
    QuickClient(kind, 5, lambda *_: nullcontext()).call(operation, **request_)
    getattr(boto3.Session().client(kind.name, "us-east-1"), method)(**request_)
    ours, theirs = service
    assert ours["Authorization"] == theirs["Authorization"]
    assert ours["X-Amz-Security-Token"] == "token"


def test_a_late_reply_is_never_taken_for_the_next_calls(service):
    client = QuickClient(DYNAMODB, 0.4, lambda *_: nullcontext())
    with pytest.raises(Refused, match="Timeout"):
        client.call("GetItem", wait=0.6)
    assert client.call("GetItem", second=True) == {"second": True}
