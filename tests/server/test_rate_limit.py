import json
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest
from mcp import MCPError
from starlette.middleware import Middleware

from masdar.api import Masdar
from masdar.errors import InvalidInput
from masdar.server.app import create_app
from masdar.server.mcp_endpoint import MAX_BODY_BYTES
from masdar.server.rate_limit import Allowance, MemoryCounter, RateLimit
from tests.support.clock import stop_clock
from tests.support.serving import connected, serving

CALL = {"jsonrpc": "2.0", "id": "call-7", "method": "tools/call", "params": {"name": "get_verse"}}


@pytest.fixture
def clock(monkeypatch):
    return stop_clock(monkeypatch, second=15)


@pytest.fixture
def client(db, clock):
    app = create_app(Masdar(db), [Middleware(RateLimit, MemoryCounter(), Allowance(3))])
    with serving(app) as base, httpx2.Client(base_url=base) as client:
        yield client


def test_a_call_over_the_limit_is_refused_with_its_id_and_the_wait(client):
    replies = [client.post("/mcp", json=CALL, headers={"Origin": "http://localhost"}) for _ in range(4)]
    assert [reply.status_code for reply in replies] == [200, 200, 200, 429]
    assert [reply.headers["RateLimit-Remaining"] for reply in replies] == ["2", "1", "0", "0"]
    refusal = replies[-1]
    assert refusal.headers["Retry-After"] == refusal.headers["RateLimit-Reset"] == "45"
    assert refusal.headers["RateLimit-Limit"] == "3"
    assert refusal.headers["Access-Control-Allow-Origin"] == "*"
    assert refusal.json() == {
        "jsonrpc": "2.0",
        "id": "call-7",
        "error": {
            "code": -32004,
            "message": "This address may make 3 calls a minute. Try again in 45 s.",
            "data": {"retryAfter": 45},
        },
    }


def test_the_next_minute_starts_afresh(client, clock):
    assert [client.post("/mcp", json=CALL).status_code for _ in range(9)].count(200) == 3
    clock.now += 44.5
    assert client.post("/mcp", json=CALL).headers["Retry-After"] == "1"
    clock.now += 0.5
    assert client.post("/mcp", json=CALL).headers["RateLimit-Remaining"] == "2"


def test_concurrent_calls_share_the_limit(client):
    with ThreadPoolExecutor(12) as pool:
        statuses = list(pool.map(lambda _: client.post("/mcp", json=CALL).status_code, range(24)))
    assert statuses.count(200) == 3


def test_every_route_draws_on_one_allowance(client):
    for path in ("/mcp/", "/api/mcp", "/mcp/shamela"):
        client.post(path, json=CALL)
    for refusal in (client.get("/api/v1/quran/search?q=mercy"), client.post("/api/v1/verify", json={})):
        assert refusal.status_code == 429
        assert refusal.json().keys() == {"error", "message", "retryAfter"}
    for path in ("/health", "/api/v1", "/api/v1/", "/openapi.json", "/"):
        assert "RateLimit-Limit" not in client.get(path).headers


@pytest.mark.parametrize("mode", ["legacy", "auto"])
def test_handshakes_and_lists_are_free_and_a_client_shows_the_refusal(client, mode):
    for _ in range(4):
        with connected(f"{client.base_url}/mcp", mode) as assistant:
            assistant.request("list_tools")
    assert [client.post("/mcp", json=CALL).status_code for _ in range(3)] == [200] * 3
    with connected(f"{client.base_url}/mcp", mode) as assistant:
        with pytest.raises(MCPError, match="Try again in 45 s"):
            assistant.request("call_tool", "get_verse", {})
        assistant.request("list_tools")


@pytest.mark.parametrize("mode", ["legacy", "auto"])
def test_as_a_result_the_wait_reaches_the_model_and_rest_keeps_its_status(db, clock, mode):
    app = create_app(Masdar(db), [Middleware(RateLimit, MemoryCounter(), Allowance(1), as_result=True)])
    with serving(app) as base, connected(f"{base}/mcp", mode) as assistant:
        _, refusal = (assistant.request("call_tool", "get_verse", {}) for _ in range(2))
        assert httpx2.post(f"{base}/mcp", json=CALL).headers["Retry-After"] == "45"
        assert httpx2.get(f"{base}/api/v1/quran/search?q=mercy").status_code == 429
    assert (refusal.is_error, refusal.meta["masdar/retryAfter"]) == (True, 45)
    assert "Try again in 45 s" in refusal.content[0].text


@pytest.mark.parametrize(
    "body",
    [
        json.dumps(CALL).replace("tools/call", r"tools\/\u0063all"),
        '{"method": "ping", ' + json.dumps(CALL)[1:],
        " " * 100_000 + json.dumps(CALL),
    ],
    ids=["escaped", "method twice", "padded"],
)
def test_a_call_is_counted_however_it_is_written(client, body):
    pieces = (body[start : start + 7000].encode() for start in range(0, len(body), 7000))
    reply = client.post("/mcp", content=pieces, headers={"X-Forwarded-Host": "x", "Mcp-Method": "ping"})
    assert (reply.headers["RateLimit-Remaining"], reply.json()["id"]) == ("2", "call-7")


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"", 400), (b"\xff{", 400), (json.dumps([CALL] * 5).encode(), 400), (b"[" * (MAX_BODY_BYTES + 1), 413)],
    ids=["empty", "not JSON", "batch", "too long"],
)
def test_what_is_not_a_call_is_neither_run_nor_counted(client, body, status):
    reply = client.post("/mcp", content=body)
    assert reply.status_code == status
    assert "RateLimit-Limit" not in reply.headers


@pytest.mark.parametrize(
    ("host", "expected"),
    [
        ("203.0.113.7", ("203.0.113.7", 10)),
        ("192.0.2.9", ("192.0.2.9", 300)),
        ("192.0.2.200", ("192.0.2.200", 50)),
        ("::ffff:192.0.2.9", ("192.0.2.9", 300)),
        ("2001:db8:0:1:aaaa::1", ("2001:db8:0:1::/64", 10)),
        ("2001:db8:0:1:bbbb::2", ("2001:db8:0:1::/64", 10)),
        ("2001:db8:f:2::1", ("2001:db8:f:2::/64", 99)),
        ("test-invoke-source-ip", ("test-invoke-source-ip", 10)),
    ],
)
def test_who_is_counted_and_how_much_they_may_ask(host, expected):
    assert Allowance.parse(10, "192.0.2.128/25=50, 192.0.2.1/24=300,2001:db8:f::/48=99").of(host) == expected


@pytest.mark.parametrize(
    "ranges", ["192.0.2.0/24", "192.0.2.0/33=5", "everyone=5", "192.0.2.0/24=many", "::/0=0"]
)
def test_a_mistyped_range_is_refused(ranges):
    with pytest.raises(InvalidInput, match="Ranges should read"):
        Allowance.parse(10, ranges)
