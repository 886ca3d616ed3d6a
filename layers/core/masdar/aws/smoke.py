"""Checks of a deployed URL, for what only the real gateway, network and database can show."""

import re
import time
from collections.abc import Iterator
from typing import Any

import httpx2

from masdar.aws.authorizer import KEY_PREFIX
from masdar.errors import InvalidInput
from masdar.server.rate_limit import RATE_LIMITED

_MOST_CALLS = 60  # No more are spent on reaching a limit.
_VERSE = {"name": "get_verse", "arguments": {"reference": "1:1"}}

_WORDS_ALONE = ("vectors_not_built", "embedding_failed", "no_embedding_model")


class _Failed(Exception):
    pass


def _expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise _Failed(otherwise)


def _status(reply: httpx2.Response, expected: int) -> httpx2.Response:
    _expect(reply.status_code == expected, f"HTTP {reply.status_code}, not {expected}: {reply.text[:200]}")
    return reply


class SmokeTest:
    def __init__(self, client: httpx2.Client, url: str, key: str | None) -> None:
        if not url.startswith(("http://", "https://")) or "?" in url:
            raise InvalidInput("Give the stack's McpUrl, which starts with https://, and any key with --key.")
        self._client, self._key = client, key
        self._base = url.rstrip("/").removesuffix("/mcp")
        self._semantic = False

    def run(self) -> Iterator[tuple[str, str | None]]:
        """Each check's description, and None or what went wrong."""
        served = [self._health, self._handshake, self._verse, self._search, self._page, self._preflight]
        refused = [self._refusals, self._wrong_key, self._limit]
        for check in served + refused + ([self._keyed] if self._key else []):
            problem = None
            try:
                check()
            except _Failed as failure:
                problem = str(failure)
            except (httpx2.HTTPError, httpx2.InvalidURL, ValueError, KeyError, TypeError) as error:
                problem = f"{type(error).__name__}: {error}"
            yield str(check.__doc__), problem

    def _rpc(self, method: str, params: dict[str, Any], key: str | None = None) -> httpx2.Response:
        message = {"jsonrpc": "2.0", "id": 7, "method": method, "params": params}
        return self._client.post(f"{self._base}/mcp", json=message, headers={"x-api-key": key} if key else {})

    def _tool(self, call: dict[str, Any]) -> Any:
        reply = self._rpc("tools/call", call)
        if "Retry-After" in reply.headers:  # An earlier run has used up this minute.
            time.sleep(min(int(reply.headers["Retry-After"]), 60))
            reply = self._rpc("tools/call", call)
        result = _status(reply, 200).json()["result"]
        _expect(not result.get("isError"), result["content"][0]["text"])
        return result["structuredContent"]

    def _health(self) -> None:
        """The database answers, and holds the Quran and hadith"""
        health = _status(self._client.get(f"{self._base}/health"), 200).json()
        self._semantic = health["semantic"] == "ready"
        _expect(health["verses"] and health["hadith"], "Some are missing. Run `masdar publish`.")
        _expect(
            health["semantic"] != "building", "The stack has a Gemini key, but no vectors were published."
        )

    def _handshake(self) -> None:
        """A client can connect and list the tools, uncounted"""
        client = {"name": "masdar smoke", "version": "1"}
        hello = self._rpc(
            "initialize", {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client}
        )
        listed = self._rpc("tools/list", {})
        for reply in (hello, listed):
            _expect("RateLimit-Limit" not in _status(reply, 200).headers, "It was counted.")
        _expect(listed.json()["result"]["tools"], "There are none.")

    def _verse(self) -> None:
        """A verse comes back, in Arabic"""
        text = self._tool(_VERSE)["textArabic"]
        _expect(text.startswith("ب"), f"Verse 1:1 reads {text!r}.")

    def _search(self) -> None:
        """A new query is answered, through Gemini if the stack has a key"""
        found = self._tool({"name": "search_quran", "arguments": {"query": f"merciful {time.time_ns()}"}})
        _expect(found["results"], "Nothing was found.")
        _expect(
            not (self._semantic and any(said["code"] in _WORDS_ALONE for said in found.get("notices", []))),
            "It was answered from words alone.",
        )

    def _page(self) -> None:
        """The web page, its styles and a font are served"""
        found = _status(self._client.get(self._base, follow_redirects=True), 200)
        for link in (r'href="([^"]+\.css)"', r'url\("([^"]+\.woff2)"\)'):
            links = re.findall(link, found.text)
            _expect(links, f"{found.url} is not what Masdar sent.")
            found = _status(self._client.get(found.url.join(links[0])), 200)
        _expect(found.content.startswith(b"wOF2"), "The font did not come through as binary.")

    def _preflight(self) -> None:
        """A browser's preflight passes"""
        headers = {
            "Origin": "https://example.org",
            "Access-Control-Request-Method": "POST",
            "Access-Control-Request-Headers": "x-api-key, mcp-protocol-version",
        }
        reply = _status(self._client.options(f"{self._base}/mcp", headers=headers), 200)
        _expect(reply.headers.get("Access-Control-Allow-Origin"), "It has no CORS headers.")

    def _refusals(self) -> None:
        """GET /mcp is 405, and an unknown route 404"""
        _status(self._client.get(f"{self._base}/mcp"), 405)
        _status(self._client.get(f"{self._base}/.well-known/oauth-protected-resource"), 404)

    def _wrong_key(self) -> None:
        """A malformed key and an unknown one are refused"""
        for key in ("not-a-key", KEY_PREFIX + "0" * 40):
            _expect("key" in _status(self._rpc("tools/call", _VERSE, key), 400).text, "It does not say why.")

    def _limit(self) -> None:
        """Calls without a key are counted, and refused at the limit"""
        for _ in range(_MOST_CALLS):
            reply = self._rpc("tools/call", _VERSE)
            _expect("RateLimit-Limit" in reply.headers, f"A call was not counted (HTTP {reply.status_code}).")
            if "Retry-After" in reply.headers:
                refusal = reply.json()
                _expect(refusal["id"] == 7, reply.text)
                if reply.status_code == 429:
                    _expect(refusal["error"]["code"] == RATE_LIMITED, reply.text)
                else:
                    _expect(refusal["result"]["isError"], reply.text)
                return
            if 2 * int(reply.headers["RateLimit-Limit"]) >= _MOST_CALLS:  # Two minutes' calls may be needed.
                return
        raise _Failed(f"{_MOST_CALLS} calls were all answered.")

    def _keyed(self) -> None:
        """The key works, outside the limit on addresses"""
        reply = _status(self._rpc("tools/call", _VERSE, self._key), 200)
        _expect("RateLimit-Limit" not in reply.headers, "The call was counted against this address.")
