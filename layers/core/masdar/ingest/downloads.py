"""Downloads that wait and try again when a host is limiting them, or fails for a moment."""

import logging
import math
import threading
import time
from email.utils import parsedate_to_datetime
from http import HTTPStatus

import httpx2

from masdar.errors import SourceError

_ATTEMPTS = 6
_FIRST_WAIT = 1.0  # seconds, doubled each time
_WAIT_WHEN_LIMITED = 60.0  # GitHub asks for a minute, where it gives no time.
_LONGEST_WAIT = 300
_PASSING_STATUSES = {429, 500, 502, 503, 504}
# A connection that cannot be made at all is not among them: a machine with no network should hear so at once.
_PASSING_ERRORS = (httpx2.ReadError, httpx2.ReadTimeout, httpx2.RemoteProtocolError)

log = logging.getLogger(__name__)


class Downloads:
    """Any number of threads may share it. When one is told to wait, they all do."""

    def __init__(self, client: httpx2.Client) -> None:
        self._client = client
        self._not_before = 0.0
        self._cancelled = threading.Event()

    def get(self, url: str) -> bytes:
        attempt = 0
        while not self._cancelled.wait(max(self._not_before - time.monotonic(), 0)):
            if self._not_before > time.monotonic():
                continue
            try:
                return self._client.get(url).raise_for_status().content
            except httpx2.HTTPError as error:
                wait, attempt = _wait_after(error, attempt), attempt + 1
                if wait is None or attempt == _ATTEMPTS:
                    raise
                self._pause(wait, httpx2.URL(url).host)
        raise SourceError("The download was cancelled.")

    def cancel(self) -> None:
        self._cancelled.set()

    def _pause(self, seconds: float, host: str) -> None:
        if seconds > _LONGEST_WAIT:
            raise SourceError(
                f"{host} is limiting downloads for the next {math.ceil(seconds / 60)} minutes."
                " What has been fetched is kept. Wait that long, or set MASDAR_MIRROR."
            )
        now = time.monotonic()
        if seconds >= 5 and self._not_before <= now:
            log.warning("%s is busy. Downloads go on in %d seconds.", host, seconds)
        self._not_before = max(self._not_before, now + seconds)


def _wait_after(error: httpx2.HTTPError, attempt: int) -> float | None:
    """None if trying again would not help."""
    backoff = _FIRST_WAIT * 2.0**attempt
    if not isinstance(error, httpx2.HTTPStatusError):
        return backoff if isinstance(error, _PASSING_ERRORS) else None
    status, asked = error.response.status_code, _seconds(error.response.headers.get("Retry-After", ""))
    if asked is not None and status in (*_PASSING_STATUSES, HTTPStatus.FORBIDDEN):
        return max(asked, backoff)
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        return _WAIT_WHEN_LIMITED
    return backoff if status in _PASSING_STATUSES else None


def _seconds(retry_after: str) -> float | None:
    """The header is a count of seconds, or a date."""
    try:
        return (
            int(retry_after)
            if retry_after.isdecimal()
            else parsedate_to_datetime(retry_after).timestamp() - time.time()
        )
    except ValueError:
        return None
