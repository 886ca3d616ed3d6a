import json

import httpx2
import pytest

from masdar.db.database import connect
from tests.support.serving import assistant_for, connected

CALL = {
    "jsonrpc": "2.0",
    "id": 7,
    "method": "tools/call",
    "params": {"name": "get_verse", "arguments": {"reference": "112:1"}},
}


@pytest.fixture
def http(assistant):
    with httpx2.Client(base_url=assistant.url.removesuffix("/mcp")) as client:
        del client.headers["accept"]
        yield client


@pytest.mark.parametrize(("mode", "year"), [("legacy", "2025"), ("auto", "2026"), ("2026-07-28", "2026")])
def test_the_official_client_works_on_both_revisions(assistant, mode, year):
    with connected(assistant.url, mode) as client:
        assert client.client.protocol_version.startswith(year)
        assert client.call("get_verse", reference="112:1")["surah"] == "Al-Ikhlas"
        assert client.call("search_hadith", query="sincere counsel")["results"][0]["id"] == "muslim:55a"


def test_the_handshake_tells_an_assistant_how_to_cite(assistant):
    with connected(assistant.url, "legacy") as client:
        assert "not found in these books" in client.client.instructions


@pytest.mark.parametrize("path", ["/mcp", "/mcp/", "/api/mcp"])
@pytest.mark.parametrize(
    "headers",
    [{}, {"accept": "text/html"}, {"accept": "*/*", "content-type": "application/x-www-form-urlencoded"}],
)
def test_a_bare_call_works_whatever_its_headers(http, path, headers):
    reply = http.post(path, content=json.dumps(CALL), headers=headers)
    assert reply.headers["content-type"] == "application/json"
    assert reply.json()["result"]["structuredContent"]["reference"] == "112:1"


@pytest.mark.parametrize("method", ["GET", "DELETE"])
def test_there_is_no_stream_to_open(http, method):
    reply = http.request(method, "/mcp", headers={"accept": "text/event-stream"})
    assert (reply.status_code, reply.headers["allow"]) == (405, "POST")


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b" " * 300_000, 413),
        (b"[" * 100_000, 400),
        (b"{", 400),
        (b"", 400),
        (b"\xff", 400),
        (b'"\\ud800"', 400),
    ],
    ids=["oversized", "nested", "cut", "empty", "not UTF-8", "half a character"],
)
def test_a_bad_body_is_refused(http, body, status):
    assert http.post("/mcp", content=body).status_code == status


@pytest.mark.parametrize(
    ("headers", "status"), [({"host": "evil.example"}, 421), ({"origin": "https://evil.example"}, 403)]
)
def test_a_local_server_refuses_other_sites(http, headers, status):
    assert http.post("/mcp", json=CALL, headers=headers).status_code == status


def test_health_counts_what_is_held(http, samples):
    held = http.get("/health").json()
    assert held | {"version": ""} == {
        "status": "ok",
        "version": "",
        "verses": len(samples[0]),
        "hadith": len(samples[1]),
        "books": 0,
        "semantic": "off",
        "loading": [],
        "languages": ["ar", "en", "sk"],
    }


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({}, "`query` is required"),
        ({"query": "x", "grade": "good"}, "'sahih-only', 'sahih-and-hasan' or 'all'"),
        ({"query": "x", "limit": 99}, "less than or equal to 15"),
        ({"query": "x" * 501}, "at most 500 characters"),
        (
            {"query": "x", "collection": "muslim"},
            "no argument `collection`. The arguments are: query, collections",
        ),
    ],
)
def test_a_bad_argument_says_what_to_send(assistant, arguments, message):
    assert message in assistant.error("search_hadith", **arguments)


def test_null_and_a_number_in_quotes_are_taken_as_meant(assistant):
    assert assistant.call("search_hadith", query="Allah", collections=None, limit="2")["count"] == 2


@pytest.mark.parametrize(
    ("tool", "arguments", "advice"),
    [
        ("get_verse", {"reference": "2:255"}, "masdar load quran"),
        ("search_quran", {"query": "mercy"}, "masdar load quran"),
        ("get_hadith", {"reference": "Bukhari 1"}, "masdar load hadith"),
        ("search_hadith", {"query": "mercy"}, "masdar load hadith"),
    ],
)
def test_a_missing_corpus_is_an_error_that_says_how_to_get_it(database_url, tool, arguments, advice):
    with assistant_for(database_url) as assistant:
        assert advice in assistant.error(tool, **arguments)


def test_a_fault_shows_no_sql_to_the_client_and_no_query_to_the_log(sample_url, caplog):
    with connect(sample_url) as connection:
        connection.execute("ALTER TABLE verses RENAME uthmani TO other")
    with assistant_for(sample_url) as assistant:
        message = assistant.error("search_quran", query="private olive")
    assert message.startswith("Masdar met an internal error")
    assert "uthmani" not in message
    assert "UndefinedColumn" in caplog.text
    assert "private" not in caplog.text


def test_a_restart_of_postgres_costs_only_the_calls_made_while_it_is_down(postgres, sample_url):
    port = postgres.port
    with assistant_for(sample_url) as assistant:
        before = assistant.call("search_quran", query="olive")
        postgres.stop()
        try:
            assert "Try again" in assistant.error("get_verse", reference="1:1")
        finally:
            postgres.start(port)
        assert assistant.call("search_quran", query="olive") == before
