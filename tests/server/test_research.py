from contextlib import closing

import pytest

from masdar.aws.api import Api
from masdar.server.tools import catalogue
from tests.support.gateway import CONTEXT, HOST, STAGE, json_of, tool_event
from tests.support.sample_sources import VERSES
from tests.support.serving import assistant_for, connected
from tests.support.small_site import BODY, FOOT, served, site_database


@pytest.fixture(scope="module")
def url(databases, sample_template):
    with site_database(databases, sample_template) as url:
        yield url


@pytest.fixture(scope="module")
def base(url):
    with served(url) as base:
        yield base


@pytest.fixture(scope="module")
def everything(base):
    with connected(f"{base}/mcp") as assistant:
        yield assistant


@pytest.fixture(scope="module")
def library(base):
    with connected(f"{base}/mcp/shamela") as assistant:
        yield assistant


def ids(found):
    return [result["id"] for result in found["results"]]


@pytest.mark.parametrize("door", ["everything", "library"])
def test_the_pair_has_the_shape_that_chatgpt_requires(door, request):
    tools = {tool.name: tool for tool in request.getfixturevalue(door).request("list_tools").tools}
    for name, argument in (("search", "query"), ("fetch", "id")):
        schema = tools[name].input_schema
        assert list(schema["properties"]) == schema["required"] == [argument]
        assert schema["properties"][argument]["type"] == "string"
        assert tools[name].annotations.read_only_hint
    result = tools["search"].output_schema["properties"]["results"]["items"]
    for schema, fields in ((result, "id title url"), (tools["fetch"].output_schema, "id title text url")):
        assert {schema["properties"][field]["type"] for field in fields.split()} == {"string"}
        assert set(fields.split()) <= set(schema["required"])


def test_every_result_of_all_three_corpora_can_be_fetched_and_cited(everything):
    searches = [everything.call("search", query=query) for query in ("الله الصمد", "إنما الأعمال")]
    results = [result for found in searches for result in found["results"]]
    assert {result["id"].partition(":")[0] for result in results} == {"quran", "hadith", "library"}
    for result in results:
        document = everything.call("fetch", id=result["id"])
        assert (document["id"], document["url"]) == (result["id"], result["url"])
        assert result["text"].removesuffix(" …") in document["text"]
        assert result["url"].startswith("http")


def test_the_very_words_come_first_and_other_titles_warn(everything):
    results = everything.call("search", query="أبغض الحلال إلى الله الطلاق")["results"]
    assert (results[0]["id"], results[0]["matchQuality"]) == ("hadith:ibnmajah:2018", "exact_phrase")
    assert results[0]["title"].startswith("Sunan Ibn Majah 2018, grade Sahih or Da'if (Disputed: rejected by")
    assert results[1]["title"].startswith("Sunan Abi Dawud 2178, grade Hasan or Da'if (Disputed: rejected by")
    assert results[1]["title"].endswith("[has the words, not the phrase]")


def test_the_librarys_door_has_the_library_alone(library):
    assert ids(library.call("search", query="إنما الأعمال بالنيات")) == ["library:1681:10"]
    assert "No Arabic term is known" in library.error("search", query="quantum chromodynamics")
    assert "library:1681:10" in library.error("fetch", id="hadith:bukhari:1")


def test_a_footnote_and_a_relaxed_match_say_so_in_their_titles(library):
    [note] = library.call("search", query="افتتح به المصنف")["results"]
    assert note["title"] == "البخاري, صحيح البخاري - ط السلطانية, 1/ 6 [in an editor's footnote]"
    found = library.call("search", query="اختلاف أمتي نقمة")
    assert found["results"][0]["title"].endswith("no printed page [has only some of the words]")
    assert "The exact phrase is not in them" in found["note"]


def test_a_page_comes_with_its_footnotes_apart(library):
    page = library.call("fetch", id="library:1681:10")
    assert page["text"] == f"{BODY}\n\n--- Footnotes: the editor's words, not the author's ---\n{FOOT}"
    assert page["url"] == "https://shamela.ws/book/1681/10"
    assert (page["metadata"]["printedPage"], page["metadata"]["next"]) == ("1/ 6", "library:1681:11")
    assert library.call("fetch", id="library:1681:12")["text"].endswith("خاتمة الصفحة الطويلة")


def test_a_hadith_comes_with_every_grader(everything):
    text = everything.call("fetch", id="hadith:ibnmajah:2018")["text"]
    assert text.endswith("- Al-Albani: Daif\n- Shuaib Al Arnaut: Daif\nThe graders disagree.")


def test_references_and_other_tools_ids_work_too(everything):
    assert ids(everything.call("search", query="Muslim 2564"))[:2] == [
        "hadith:muslim:2564a",
        "hadith:muslim:2564b",
    ]
    assert everything.call("search", query="112:1")["results"][0]["title"] == "Quran 112:1 (Al-Ikhlas)"
    assert VERSES["112:1"][0] in everything.call("fetch", id="112:1")["text"]
    assert everything.call("fetch", id="muslim:55a")["id"] == "hadith:muslim:55a"
    assert everything.call("fetch", id="1681:10")["id"] == "library:1681:10"


@pytest.mark.parametrize(
    ("id_", "advice"),
    [
        ("94:5", '"quran:94:5" or "library:94:5"'),
        ("hadith:muslim:2564", "hadith:muslim:2564a, hadith:muslim:2564b"),
        ("library:1681:9999999999", "library:1681:10"),
        ("library:7:1", "7"),
        ("quran:1:8", "7 verses"),
    ],
)
def test_an_id_that_names_no_one_text_is_refused(everything, id_, advice):
    assert advice in everything.error("fetch", id=id_)


def test_a_page_with_no_link_of_its_own_is_cited_to_this_server(base, library):
    page = library.call("fetch", id="library:94:1")
    assert page["url"] == f"{base}/#read?id=library:94:1"
    assert page["metadata"]["citable"] is False


def test_that_link_keeps_a_gateways_stage_and_is_empty_over_stdio(url, monkeypatch):
    monkeypatch.setenv("MASDAR_DATABASE_URL", url)
    event = tool_event("fetch", {"id": "library:94:1"})
    with closing(Api()) as api:
        staged = json_of(api(event, CONTEXT))["result"]["structuredContent"]
        event["requestContext"]["path"] = "/mcp"  # as under a custom domain
        custom = json_of(api(event, CONTEXT))["result"]["structuredContent"]
        assert catalogue().tools["fetch"](api.services, {"id": "library:94:1"})["url"] == ""
    assert staged["url"] == f"https://{HOST}/{STAGE}/#read?id=library:94:1"
    assert custom["url"] == f"https://{HOST}/#read?id=library:94:1"


def test_what_was_not_searched_is_said(everything, assistant):
    assert "the library was not searched" in everything.call("search", query="chromodynamics")["note"]
    found = assistant.call("search", query="الدين النصيحة")
    assert ids(found)[0] == "hadith:muslim:55a"
    assert "The classical library is not loaded" in found["note"]
    nothing = everything.call("search", query="زرافة")
    assert nothing["results"] == []
    assert "Searched 2 library books" in nothing["note"]


def test_each_corpus_has_a_notice_that_holds_its_own_remarks(everything):
    found = everything.call("search", query="112:1")
    quran, _, library = found["notices"]

    assert found["note"] == " ".join(said["text"] for said in found["notices"])
    assert [said["code"] for said in quran["values"]["remarks"]] == ["read_as_reference"]
    assert library["code"] == "topic_not_understood"


def test_a_fetched_page_has_the_notices_of_its_note(library):
    page = library.call("fetch", id="library:94:1")

    assert [(said["code"], said["text"]) for said in page["notices"]] == [
        ("pages_follow_no_print", page["metadata"]["note"])
    ]


def test_a_server_with_nothing_loaded_gives_an_error(database_url):
    with assistant_for(database_url) as assistant:
        assert assistant.error("search", query="الصبر").count("not loaded") == 3
