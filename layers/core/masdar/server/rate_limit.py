"""A limit on the calls that one address makes in each minute of the clock."""

import ipaddress
import math
import time
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeAlias

from mcp_types import CallToolResult, TextContent
from pydantic_core import from_json
from starlette.datastructures import MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from masdar import telemetry
from masdar.errors import InvalidInput, Unavailable
from masdar.server.mcp_endpoint import MAX_BODY_BYTES

RATE_LIMITED = -32004
WINDOW_SECONDS = 60

Network: TypeAlias = ipaddress.IPv4Network | ipaddress.IPv6Network


class CallCounter(Protocol):
    def admit(self, caller: str, window: int, limit: int) -> int | None:
        """Count a call, atomically, and return its number; or None, counting nothing, at the limit.

        `window` is when the minute began. A counter that cannot be reached raises `Unavailable`.
        """


class MemoryCounter:
    """For one process. It is called only from the event loop, so it needs no lock."""

    def __init__(self) -> None:
        self._window = 0
        self._calls: Counter[str] = Counter()

    def admit(self, caller: str, window: int, limit: int) -> int | None:
        if window != self._window:
            self._window, self._calls = window, Counter()
        if self._calls[caller] >= limit:
            return None
        self._calls[caller] += 1
        return self._calls[caller]


@dataclass(frozen=True)
class Allowance:
    per_minute: int
    ranges: Mapping[Network, int] = field(default_factory=dict)

    @classmethod
    def parse(cls, per_minute: int, ranges: str) -> "Allowance":
        """`ranges` reads "192.0.2.0/24=300, 2001:db8::/32=100"."""
        pairs = [entry.partition("=") for entry in ranges.replace(",", " ").split()]
        try:
            limits = {ipaddress.ip_network(net, strict=False): int(n) for net, _, n in pairs}
            if min(limits.values(), default=1) < 1:
                raise ValueError("a limit is at least 1")
            return cls(per_minute, limits)
        except ValueError as error:
            raise InvalidInput(
                f"Ranges should read 192.0.2.0/24=300, with commas between: {error}"
            ) from error

    def of(self, host: str) -> tuple[str, int]:
        """Whom a call from `host` is counted against, and their limit. The narrowest range decides."""
        try:
            address = ipaddress.ip_address(host)
        except ValueError:  # The gateway's test console sends a name.
            return host, self.per_minute
        if address.version == 6 and address.ipv4_mapped:
            address = address.ipv4_mapped
        within = [network for network in self.ranges if address in network]
        limit = self.ranges[max(within, key=lambda net: net.prefixlen)] if within else self.per_minute
        # One subscriber holds a whole /64.
        return str(
            address if address.version == 4 else ipaddress.ip_network((address, 64), strict=False)
        ), limit


class RateLimit:
    """Counts each `tools/call` and each REST search or check, unless `has_key` says that a plan does.

    With `as_result`, a refused `tools/call` gets a tool's error under HTTP 200, which is all that most clients
    show to their model.
    """

    def __init__(
        self,
        app: ASGIApp,
        counter: CallCounter,
        allowance: Allowance,
        has_key: Callable[[Scope], bool] | None = None,
        as_result: bool = False,
    ) -> None:
        self._app = app
        self._counter = counter
        self._allowance = allowance
        self._has_key = has_key
        self._as_result = as_result

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (
            scope["type"] != "http"
            or scope["method"] == "OPTIONS"
            or (self._has_key and self._has_key(scope))
        ):
            return await self._app(scope, receive, send)
        call = None
        if not scope["path"].startswith("/api/v1/"):
            if scope["method"] == "POST":
                body, receive = await _peek(receive)
                call = _tool_call(body)
            if call is None:
                return await self._app(scope, receive, send)

        caller, limit = self._allowance.of((scope.get("client") or ["unknown"])[0])
        now = time.time()
        window = int(now // WINDOW_SECONDS * WINDOW_SECONDS)
        try:
            number = self._counter.admit(caller, window, limit)
        except Unavailable:
            return await self._app(scope, receive, send)
        wait = math.ceil(window + WINDOW_SECONDS - now)
        headers = {
            "RateLimit-Limit": str(limit),
            "RateLimit-Remaining": str(limit - (number or limit)),
            "RateLimit-Reset": str(wait),
        }
        if number is None:
            telemetry.record("refused")
            refusal = JSONResponse(*self._refusal(call, limit, wait), headers | {"Retry-After": str(wait)})
            return await refusal(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(headers)
            await send(message)

        return await self._app(scope, receive, send_with_headers)

    def _refusal(self, call: dict[str, Any] | None, limit: int, wait: int) -> tuple[dict[str, Any], int]:
        """Its body and its status."""
        message = f"This address may make {limit} calls a minute. Try again in {wait} s."
        if self._has_key:
            message += " For more, ask this server's operator for an API key."
        if call is None:
            return {"error": "rate_limited", "message": message, "retryAfter": wait}, 429
        reply = {"jsonrpc": "2.0", "id": call["id"] if type(call.get("id")) in (int, str) else None}
        if self._as_result and reply["id"] is not None:
            result = CallToolResult(
                content=[TextContent(text=message)], is_error=True, _meta={"masdar/retryAfter": wait}
            )
            return reply | {"result": result.model_dump(by_alias=True, exclude_none=True)}, 200
        return reply | {
            "error": {"code": RATE_LIMITED, "message": message, "data": {"retryAfter": wait}}
        }, 429


async def _peek(receive: Receive) -> tuple[bytes, Receive]:
    """The body, or as much as shows it to be too long, and a `receive` that gives it again."""
    body = bytearray()
    while True:
        last = await receive()
        body += last.get("body", b"")
        if not last.get("more_body") or len(body) > MAX_BODY_BYTES:
            break
    unread: list[Message] = [{**last, "body": bytes(body)}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return bytes(body), again


def _tool_call(body: bytes) -> dict[str, Any] | None:
    try:
        message = from_json(body)  # The SDK's parser, so that no body is a call to it and not to us.
    except ValueError:
        return None
    return message if isinstance(message, dict) and message.get("method") == "tools/call" else None
