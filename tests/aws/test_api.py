"""The api function, called many times in one process."""

import json
import re
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import get_args

import httpx2
import pytest
from mcp import MCPError

from masdar.aws.observability import METRICS
from masdar.aws.table import VECTOR_SECONDS
from masdar.telemetry import Event
from tests.support.aws.lambdas import layer_folder
from tests.support.aws.templates import Template
from tests.support.clock import early_in_a_minute
from tests.support.documents import drawn, paragraph, pdf_file, run, word_file
from tests.support.gateway import KEYED, body_of, http_event, json_of, result_of, rpc_event, tool_event
from tests.support.serving import connected

VERSE = ("get_verse", {"reference": "112:1"})


def test_one_process_answers_many_events(api):
    for number in range(30):
        assert json_of(api.invoke(rpc_event("ping", id=number))) == {
            "jsonrpc": "2.0",
            "id": number,
            "result": {},
        }
        for path in ("/mcp", "/api/mcp", "/mcp/"):
            assert (
                result_of(api.invoke(tool_event(*VERSE, path=path, authorizer=KEYED)))["reference"] == "112:1"
            )
        assert api.invoke(http_event("GET", "/mcp"))["statusCode"] == 405
    health = json_of(api.invoke(http_event("GET", "/health")))
    assert (health["status"], health["books"], health["semantic"]) == ("ok", 1, "ready")


def test_a_bare_curl_call_works(api, ip):
    call = {
        "jsonrpc": "2.0",
        "id": 1,
        "method": "tools/call",
        "params": {"name": VERSE[0], "arguments": VERSE[1]},
    }
    for headers in ({}, {"Accept": "text/html", "Content-Type": "application/x-www-form-urlencoded"}):
        event = http_event("POST", "/mcp", json.dumps(call).encode(), headers=headers, ip=ip)
        assert result_of(api.invoke(event))["textArabic"].startswith("قُلْ")


@pytest.mark.parametrize("mode", ["legacy", "auto"])
def test_the_official_client_through_the_gateway(live, ip, mode):
    live.gateway.source_ip = ip
    with connected(f"{live.url}/mcp", mode) as assistant:
        names = {tool.name for tool in assistant.request("list_tools").tools}
        assert "get_hadith" in names
        assert "shamela_check_health" not in names
        assert assistant.call("get_hadith", reference="Bukhari 1")["hadith"][0]["id"] == "bukhari:1"


def test_the_page_and_its_files_work_under_the_stage(live):
    page = httpx2.get(live.url, follow_redirects=True)
    assert (str(page.url), page.headers["Content-Type"]) == (f"{live.url}/", "text/html; charset=utf-8")
    style = page.url.join(re.search(r'href="([^"]+\.css)"', page.text)[1])
    font = layer_folder() / "masdar/server/web/assets/amiri.woff2"
    assert httpx2.get(style.join(font.name)).content == font.read_bytes()


def test_rest_is_answered_and_limited(live, ip):
    live.gateway.source_ip = ip
    found = httpx2.get(f"{live.url}/api/v1/quran/search", params={"q": "مع العسر يسرا"})
    assert (found.json()["results"][0]["surahNumber"], found.headers["RateLimit-Limit"]) == (94, "10")
    checked = httpx2.post(f"{live.url}/api/v1/verify", json={"text": "قل هو الله أحد"})
    assert (checked.json()["quotes"][0]["verdict"], checked.headers["RateLimit-Limit"]) == ("exact", "10")


def test_the_eleventh_keyless_call_is_refused_and_handshakes_never_count(api, ip):
    early_in_a_minute()
    replies = []
    for number in range(12):
        for method in ("ping", "tools/list", "prompts/list"):
            assert api.invoke(rpc_event(method, ip=ip))["statusCode"] == 200
        # Neither the address nor a key can be claimed in a header.
        claims = {"X-Forwarded-For": f"192.0.2.{number}", "x-api-key": "masdar" + "a" * 40, "caller": "keyed"}
        replies.append(api.invoke(tool_event(*VERSE, id=number, ip=ip, headers=claims)))
    assert [reply["statusCode"] for reply in replies] == [200] * 10 + [429] * 2
    refusal = json_of(replies[10])
    assert (refusal["id"], refusal["error"]["code"]) == (10, -32004)
    assert replies[10]["headers"]["retry-after"] == str(refusal["error"]["data"]["retryAfter"])
    assert result_of(api.invoke(tool_event(*VERSE, ip=ip, authorizer=KEYED)))["ayah"] == 1


def test_instances_racing_for_one_address_admit_exactly_ten(live, api, ip):
    with ExitStack() as stack, ThreadPoolExecutor(3) as pool:
        instances = [api, *(stack.enter_context(live.fresh("ApiFunction")) for _ in range(2))]
        for instance in instances:
            instance.invoke(tool_event(*VERSE, ip="192.0.2.250"))
        early_in_a_minute()
        runs = pool.map(lambda one: [one.invoke(tool_event(*VERSE, ip=ip)) for _ in range(8)], instances)
        admitted = [reply for run in runs for reply in run if reply["statusCode"] == 200]
    assert sorted(int(reply["headers"]["ratelimit-remaining"]) for reply in admitted) == list(range(10))
    [counter] = [item for item in live.table_items() if item["id"]["S"].startswith(f"calls#{ip}#")]
    assert counter["calls"]["N"] == "10"
    assert 0 < int(counter["expires"]["N"]) - time.time() <= 120


def test_a_shared_range_has_its_own_limit(api):
    assert api.invoke(tool_event(*VERSE, ip="192.0.2.77"))["headers"]["ratelimit-limit"] == "12"


def test_claude_has_a_larger_limit_by_default_and_a_file_may_list_more_ranges(live, tmp_path):
    listed = tmp_path / "chatgpt.json"
    listed.write_text(json.dumps({"prefixes": [{"ipv4Prefix": f"198.19.{n}.0/28"} for n in range(250)]}))
    ranges = f"{Template().values['SharedRanges']},{listed}=200"
    with live.fresh("ApiFunction", MASDAR_SHARED_RANGES=ranges) as fresh:
        replies = [
            fresh.invoke(tool_event(*VERSE, ip=ip))
            for ip in ("160.79.111.9", "198.19.249.3", "198.19.249.30")
        ]
    assert [reply["headers"]["ratelimit-limit"] for reply in replies] == ["300", "200", "10"]


def test_each_function_in_the_vpc_takes_its_daily_call(live):
    wanted = [name for name, each in live.template.resources.items() if "VpcConfig" in each["Properties"]]
    waking = Template("infra/waking.yaml", {name.removesuffix("Function"): name for name in wanted})
    woken = {each["Arn"]: json.loads(each["Input"]) for each in waking.property("Daily", "Targets")}
    assert woken.keys() == set(wanted)
    for function, event in woken.items():
        assert not live.warm(function).invoke(event)


def test_a_client_shows_the_refusal(live, api, ip):
    live.gateway.source_ip = ip
    with connected(f"{live.url}/mcp") as assistant:
        early_in_a_minute()
        for _ in range(10):
            api.invoke(tool_event(*VERSE, ip=ip))
        with pytest.raises(MCPError, match=r"10 calls a minute\. Try again in \d+ s\..*API key"):
            assistant.call("get_verse", reference="1:1")


def test_a_repeated_query_on_a_fresh_instance_makes_no_gemini_call(live, api):
    event = tool_event("search_quran", {"query": "xylocarp grove"}, authorizer=KEYED)
    before = len(live.gemini.calls)
    first = result_of(api.invoke(event))
    assert first["results"][0]["reference"] == "95:1"  # which only the vector can find
    assert (len(live.gemini.calls), live.gemini.keys[-1]) == (before + 1, live.values["GeminiApiKey"])
    with live.fresh("ApiFunction") as fresh:
        assert result_of(fresh.invoke(event)) == first
        reads = len(live.aws.calls)
        assert result_of(fresh.invoke(event)) == first
        assert len(live.aws.calls) == reads
        assert [fresh.metric(name) for name in ("SharedCacheHits", "MemoryCacheHits", "CacheMisses")] == [
            1,
            1,
            0,
        ]
    assert len(live.gemini.calls) == before + 1
    cached = [
        item for item in live.table_items() if item["id"]["S"].startswith("vector#gemini-embedding-2#768#")
    ]
    assert "xylocarp" not in str(cached)
    assert int(cached[-1]["expires"]["N"]) == pytest.approx(time.time() + VECTOR_SECONDS, abs=3600)


def test_logs_and_traces_say_what_happened_but_hold_no_key_address_or_text(live, ip):
    key, text = "masdar" + "5" * 40, "zyzzyva"
    private = {"path": f"/mcp?key={key}", "headers": {"x-api-key": key}, "ip": ip}
    events = [
        tool_event("search_hadith", {"query": f"{text} intentions"}, **private),
        tool_event("get_verse", {"reference": text}, **private),
        tool_event(text, {text: text}, **private),
        rpc_event("tools/call", {"name": [text]}, **private),
        rpc_event("initialize", {"protocolVersion": [text]}, **private),
        rpc_event(text, **private),
        http_event(
            "POST", "/mcp", json.dumps({"jsonrpc": "2.0", "method": text, "params": text}).encode(), ip=ip
        ),
        http_event("GET", f"/{text}?q={text}&key={key}", ip=ip),
    ]
    with socket.socket(type=socket.SOCK_DGRAM) as xray:
        xray.bind(("127.0.0.1", 0))
        xray.settimeout(1)
        with live.fresh("ApiFunction", AWS_XRAY_DAEMON_ADDRESS="{}:{}".format(*xray.getsockname())) as fresh:
            for event in events:
                fresh.invoke(event, sampled=True)
            log, records = fresh.log, fresh.log_records()
        traces = ""
        while traces.count('"request"') < len(events):
            traces += xray.recv(65536).decode()
    for secret in (key, text, ip, live.values["GeminiApiKey"], "password-of"):
        assert secret not in log + traces
    assert '"tool": "search_hadith"' in traces
    assert '"operation": "UpdateItem"' in traces
    requests = [record for record in records if record.get("message") == "request"]
    assert [request.get("tool") for request in requests[:3]] == ["search_hadith", "get_verse", None]
    assert [request["cold_start"] for request in requests] == [True] + [False] * (len(events) - 1)
    metrics = {
        (metric["Name"], *sorted(group["Dimensions"][0]))
        for record in records
        for group in record.get("_aws", {}).get("CloudWatchMetrics", [])
        for metric in group["Metrics"]
    }
    assert metrics == {("Latency", "service", "tool"), ("CacheMisses", "service"), ("ToolErrors", "service")}


def test_every_event_has_a_metric():
    assert set(METRICS) == set(get_args(Event))


def test_a_snapshot_is_taken_before_anything_is_opened(live):
    calls = len(live.aws.calls)
    with live.fresh(
        "ApiFunction", AWS_LAMBDA_INITIALIZATION_TYPE="snap-start", PGAPPNAME="restored"
    ) as fresh:
        assert body_of(fresh.invoke(rpc_event("ping")))
        assert len(live.aws.calls) == calls
        assert live.sql("SELECT FROM pg_stat_activity WHERE application_name = 'restored'") == []
        assert result_of(fresh.invoke(tool_event(*VERSE, authorizer=KEYED)))["ayah"] == 1
        assert live.sql("SELECT FROM pg_stat_activity WHERE application_name = 'restored'") == [()]


def file_event(name, data):
    return http_event("POST", "/api/v1/page/file", data, headers={"X-File-Name": name}, authorizer=KEYED)


def test_the_page_opens_every_kind_of_file(api):
    words = "Deeds are by intentions"
    files = {
        "a.txt": words.encode("utf-16"),
        "a.docx": word_file(paragraph(run(words))),
        "a.pdf": pdf_file(drawn(words)),
        "a.html": f"<p>{words}</p>".encode(),
        "a.srt": f"1\n00:00:01,000 --> 00:00:02,000\n{words}\n".encode(),
        "a.vtt": f"WEBVTT\n\n00:01.000 --> 00:02.000\n{words}\n".encode(),
    }
    for name, data in files.items():
        assert json_of(api.invoke(file_event(name, data)))["text"].strip() == words, name


def test_a_file_that_is_too_much_for_one_request_is_refused_with_the_true_cause(api):
    def refusal(name, data, **options):
        return json_of(api.invoke(file_event(name, data), **options))

    assert refusal("a.txt", b"a" * 4_000_001)["notice"]["code"] == "document_too_large"
    assert refusal("a.docx", word_file(paragraph(run("word " * 50_000))))["notice"]["code"] == "text_too_long"
    slow = pdf_file(*[drawn(*["many words " * 8] * 45)] * 2000)
    assert refusal("a.pdf", slow, timeout=5.5)["notice"]["code"] == "document_too_slow"
