"""A host that limits downloads, or fails for a moment."""

import hashlib
import time
from email.utils import formatdate

import pytest
from starlette.responses import Response

from masdar.errors import SourceError
from masdar.ingest import downloads
from masdar.ingest.sources import Sources
from masdar.settings import Settings
from tests.support.serving import serving


@pytest.fixture
def fetch(tmp_path, monkeypatch):
    """Fetch from a host that gives these replies, and then the file. `times` holds when each request came."""
    monkeypatch.setattr(downloads, "_FIRST_WAIT", 0.001)
    monkeypatch.setattr(downloads, "_WAIT_WHEN_LIMITED", 0.001)

    def run(*replies, files=1):
        waiting = iter(replies)

        async def host(scope, receive, send):
            run.times.append(time.monotonic())
            await next(waiting, Response(b"[]"))(scope, receive, send)

        pins = {str(name): hashlib.sha256(b"[]").hexdigest() for name in range(files)}
        with serving(host) as url:
            fetched = Sources(Settings(tmp_path, mirror=url)).github("a/b/c", pins, lambda: None)
        return [path.read_bytes() for path in fetched.values()]

    run.times = []
    return run


def told_to_wait(retry_after, status=429):
    return Response(None, status, {"Retry-After": retry_after})


def test_passing_failures_are_tried_again(fetch):
    cut_short = Response(b"[", headers={"Content-Length": "2"})

    assert fetch(Response(None, 429), Response(None, 502), cut_short, told_to_wait("soon", 503)) == [b"[]"]


def test_every_download_waits_as_long_as_it_is_told(fetch):
    assert fetch(told_to_wait("1", 403), files=200) == [b"[]"] * 200
    assert sum(at - fetch.times[0] < 1 for at in fetch.times) < 100


@pytest.mark.parametrize("as_date", [False, True])
def test_a_long_wait_is_reported_and_not_waited_for(fetch, as_date):
    with pytest.raises(SourceError, match="next 60 minutes"):
        fetch(told_to_wait(formatdate(time.time() + 3600, usegmt=True) if as_date else "3600"))


@pytest.mark.parametrize(("status", "requests"), [(404, 1), (403, 1), (500, 6)])
def test_a_lasting_failure_ends_with_its_status(fetch, status, requests):
    with pytest.raises(SourceError, match=f"HTTP {status}"):
        fetch(*[Response(None, status)] * 10)

    assert len(fetch.times) == requests
