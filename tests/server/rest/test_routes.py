import codecs
import json

import httpx2
import pytest

from masdar import __version__
from masdar.quran.search import QuranSearch
from masdar.server.mcp_endpoint import MAX_BODY_BYTES
from tests.support.clock import stop_clock
from tests.support.serving import connected
from tests.support.small_site import served

QURAN, HADITH, VERIFY = "/api/v1/quran/search", "/api/v1/hadith/search", "/api/v1/verify"
WRONGLY_CITED = "﴿قل هو الله أحد﴾ [الفلق: ١]"


def test_a_verse_has_criterions_names(client):
    found = client.get(QURAN, params={"q": "الله الصمد", "limit": 1, "language": "sk"}).json()
    assert (found["query"], found["count"], found["weak"]) == ("الله الصمد", 1, False)
    [verse] = found["results"]
    expected = {
        "verseId": "112:2",
        "surahNumber": 112,
        "ayahNumber": 2,
        "surahNameEnglish": "Al-Ikhlas",
        "surahNameArabic": "الإخلاص",
        "textEnglish": "Allah, on whom all rely.",
        "translation": "Verš 112:2",
        "similarity": 1,
        "hasContext": True,
    }
    assert {name: verse[name] for name in expected} == expected
    assert [near["ayahNumber"] for near in verse["contextBefore"] + verse["contextAfter"]] == [1, 3, 4]


def test_a_hadith_is_the_tools_under_criterions_names(client, base):
    arguments = {"collections": "ibnmajah", "grade": "all", "limit": 1}
    found = client.get(HADITH, params={"q": "أبغض الحلال"} | arguments).json()
    with connected(f"{base}/mcp") as assistant:
        [hit] = assistant.call("search_hadith", query="أبغض الحلال", **arguments)["results"]
    hit["english"], hit["arabic"] = hit.pop("textEnglish"), hit.pop("textArabic")
    assert found["results"] == [hit]
    assert (hit["reference"], hit["disputed"]) == ("Sunan Ibn Majah 2018", True)
    assert found["filters"] == {"collections": ["ibnmajah"], "gradeFilter": "all"}


def test_verify_answers_as_the_tool_does(client, base):
    reply = client.post(VERIFY, json={"text": WRONGLY_CITED})
    with connected(f"{base}/mcp") as assistant:
        assert reply.json() == assistant.call("verify_quotes", text=WRONGLY_CITED)
    assert "112:1" in reply.json()["quotes"][0]["citation"]["shouldBe"]
    assert reply.headers["Cache-Control"] == "no-store"


def test_a_full_check_is_not_cut_to_an_assistants_size(client):
    text = "قال رسول الله ﷺ: «إنما الأعمال بالنيات».\n" * 150
    cut, full = (client.post(VERIFY, json={"text": text, "full": full}).json() for full in (False, True))
    assert cut["truncated"]
    assert "truncated" not in full
    assert [len(quote["matches"]) > 1 for quote in full["quotes"]] == [True] * 150


def test_a_body_is_read_whatever_its_label_or_byte_order_mark(client):
    body = codecs.BOM_UTF8 + json.dumps({"text": WRONGLY_CITED}, ensure_ascii=False).encode()
    reply = client.post(VERIFY, content=body, headers={"Content-Type": "application/x-www-form-urlencoded"})
    assert reply.json()["quotes"][0]["verdict"] == "exact"


@pytest.mark.parametrize(
    ("url", "field", "advice"),
    [
        (QURAN, "q", "`q` is required"),
        (f"{QURAN}?query=patience", "q", "`q` is required"),
        (f"{QURAN}?q=%21%00", "q", "word"),
        (f"{QURAN}?q={'a' * 501}", "q", "500"),
        (f"{QURAN}?q=a&q=b", "q", "more than once"),
        (f"{QURAN}?q=patience&limit=21", "limit", "20"),
        (f"{QURAN}?q=patience&language=xx", "language", "sk"),
        (f"{QURAN}?q=patience&language=fr", "language", "masdar load quran-fr"),
        (f"{HADITH}?q=deeds&collections=ahmad", "collections", "masdar load ahmad"),
        (f"{HADITH}?q=deeds&limit=many", "limit", "integer"),
        (f"{HADITH}?q=deeds&grade=good", "grade", "sahih-and-hasan"),
        (f"{HADITH}?q=deeds&collections=nowhere", "collections", "riyadussalihin"),
    ],
)
def test_a_bad_parameter_is_named(client, url, field, advice):
    reply = client.get(url)
    assert (reply.status_code, reply.headers["Cache-Control"]) == (400, "no-store")
    assert (reply.json()["error"], reply.json()["field"]) == ("invalid_request", field)
    assert advice in reply.json()["message"]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        (b"", "body"),
        (b"text=x", "body"),
        (b'["x"]', "body"),
        (b"[" * 100_000, "body"),
        (b'{"text": "\xff"}', "body"),
        (b'{"text": "\\ud800"}', "body"),
        (b"{}", "text"),
        (json.dumps({"text": "x" * 20_001}).encode(), "text"),
        (b'{"text": "x", "scope": "poetry"}', "scope"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_body_is_refused(client, body, field):
    reply = client.post(VERIFY, content=body)
    assert (reply.status_code, reply.json()["field"]) == (400, field)


def test_parameters_as_forms_and_libraries_send_them(client):
    found = client.get(f"{HADITH}/?q=intentions&limit=&collections=bukhari&collections=muslim&key=abc").json()
    assert found["filters"] == {"collections": ["bukhari", "muslim"], "gradeFilter": "sahih-only"}
    assert "Ignored" not in found.get("note", "")


def test_an_unknown_parameter_is_ignored_but_not_in_silence(client):
    found = client.get(f"{HADITH}?q=intentions&collection=muslim").json()
    assert found["count"] > 0
    assert found["note"].startswith(
        "Ignored: collection. The parameters are: q, collections, grade, limit, language."
    )
    assert found["notices"][0]["values"]["ignored"] == ["collection"]
    assert found["note"] == " ".join(said["text"] for said in found["notices"])


def test_every_refusal_is_json_that_another_page_may_read(client):
    origin = {"Origin": "http://localhost:3000"}
    replies = [
        client.get("/api/v1/tafsir", headers=origin),
        client.get(VERIFY, headers=origin),
        client.post(VERIFY, content=b" " * (MAX_BODY_BYTES + 1), headers=origin),
    ]
    errors = [(reply.status_code, reply.json()["error"]) for reply in replies]
    assert errors == [(404, "not_found"), (405, "method_not_allowed"), (413, "too_large")]
    assert {reply.headers["Access-Control-Allow-Origin"] for reply in replies} == {"*"}
    assert replies[1].headers["Allow"] == "POST"


def test_a_fault_shows_and_logs_nothing_of_its_text(client, monkeypatch, caplog):
    monkeypatch.setattr(QuranSearch, "search", lambda _self, query, *_: int(query))
    reply = client.get(QURAN, params={"q": "private"}, headers={"Origin": "http://localhost"})
    assert (reply.status_code, reply.json()["error"]) == (500, "internal_error")
    assert reply.headers["Access-Control-Allow-Origin"] == "*"
    logged = "".join(record.getMessage() for record in caplog.records if record.name.startswith("masdar"))
    assert "ValueError" in logged
    assert "private" not in reply.text + logged


def test_a_corpus_that_is_not_loaded_is_no_empty_result(database_url):
    with served(database_url) as base:
        reply = httpx2.get(f"{base}{HADITH}?q=intentions")
    assert (reply.status_code, reply.json()["error"]) == (503, "not_loaded")


def test_an_error_carries_its_notice(database_url):
    with served(database_url) as base:
        problem = httpx2.get(f"{base}/api/v1/quran/search?q=patience").json()
    assert (problem["notice"]["code"], problem["notice"]["text"]) == ("quran_not_loaded", problem["message"])


def test_a_search_may_be_kept_and_revalidated(client):
    first = client.get(f"{QURAN}?q=patience")
    assert first.headers["Cache-Control"] == "public, max-age=300"
    assert first.headers["Access-Control-Allow-Origin"] == "*"
    held = {"If-None-Match": f"W/{first.headers['ETag']}"}
    again = client.get(f"{QURAN}?q=patience", headers=held)
    assert (again.status_code, again.content) == (304, b"")
    assert client.get(f"{QURAN}?q=hardship", headers=held).status_code == 200


def test_the_index_lists_the_routes_of_the_openapi_document(client):
    index = client.get("/api/v1").json()
    assert (index["status"], index["version"], index["rateLimit"]["requests"]) == ("ok", __version__, None)
    described = client.get(index["endpoints"].pop("openapi")).json()["paths"]
    assert {"/api/v1", *index["endpoints"].values()} == set(described)


def test_searches_and_checks_share_the_limit_and_nothing_else_counts(sample_url, monkeypatch):
    stop_clock(monkeypatch, second=20)
    with served(sample_url, per_minute=3) as base, httpx2.Client(base_url=base) as client:
        free = [client.get(path) for path in ("/api/v1", "/api/v1/", "/openapi.json", "/health")]
        counted = [
            client.get(f"{QURAN}?q=patience"),
            client.get(f"{HADITH}?q=intentions"),
            client.post(VERIFY, json={"text": WRONGLY_CITED}),
        ]
        refused = client.get(f"{QURAN}/?q=patience")
    assert {reply.status_code for reply in free + counted} == {200}
    assert free[0].json()["rateLimit"] == {"requests": 3, "windowSeconds": 60}
    assert [reply.headers["RateLimit-Remaining"] for reply in counted] == ["2", "1", "0"]
    assert (refused.status_code, refused.json()["retryAfter"]) == (429, 40)
