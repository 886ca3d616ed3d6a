"""What the server decides for the page."""

import json
import shlex
import subprocess
from contextlib import closing

import httpx2
import pytest
from mcp import StdioServerParameters

from masdar.api import Masdar
from masdar.db.database import Database
from masdar.quran.references import VerseRange
from masdar.ranking.gemini import GeminiEmbedder
from masdar.server.web.answers import checking, searching, verses
from masdar.server.web.answers.connecting import set_ups
from masdar.server.web.findings import finding_on
from tests.support.sample_translations import HADITH, add_translations
from tests.support.serving import connected


@pytest.mark.parametrize("corpus", ["all", "quran", "hadith", "library"])
@pytest.mark.parametrize(
    ("query", "view", "given"),
    [
        ("Bukhari 1.", "read", "hadith:Bukhari 1."),
        ("رواه مسلم ٥٥", "read", "hadith:رواه مسلم ٥٥"),
        ("2:255", "read", "quran:2:255"),
        ("2:1-20", "read", "quran:2:1-20"),
        ("Surah Yasin", "read", "quran:36:1-83"),
        ("سورة الكهف", "read", "quran:18:1-110"),
        ("Sourate Yassine", "read", "quran:36:1-83"),
        ("Yasin suresi", "read", "quran:36:1-83"),
        ("ayatul kursi", "read", "quran:2:255"),
        ("ص ب ر", "root", "ص ب ر"),
        ("s-b-r", "root", "s-b-r"),
    ],
)
def test_a_reference_or_a_root_leads_to_its_text_from_any_tab(ask, corpus, query, view, given):
    destination = ask("find", q=query, corpus=corpus)["destination"]
    assert (destination["view"], *destination["given"].values()) == (view, given)


@pytest.mark.parametrize(
    ("query", "view"),
    [
        ("حب الوطن من الإيمان", "trace"),
        ("ما صحة حديث من زرع نخلة طار؟", "trace"),
        ('Did the Prophet say "plant a palm and fly"?', "trace"),
        ("كلام " * 150, "trace"),
        ("كلام " * 300, "check"),
        ("الحمد لله رب العالمين", None),
        ("hadith about intentions", None),
        ("what are the 5 pillars", None),
        ("Muslim dress in 3 schools", None),
        ("What did the Prophet say about anger?", None),
        ("النساء", None),
    ],
    ids=lambda value: value and value[:30],
)
def test_a_saying_is_traced_and_a_subject_is_searched(ask, query, view):
    assert ask("find", q=query).get("destination", {}).get("view") == view


@pytest.mark.parametrize(
    ("query", "code"),
    [("2:300", "no_such_verse"), ("Muwatta 3", "book_needed"), ("?!", "query_has_no_words")],
)
def test_a_faulty_reference_gets_its_reason(ask, query, code):
    assert ask("find", q=query)["notice"]["code"] == code


def test_a_search_names_what_else_its_words_may_be_and_can_be_forced(ask):
    assert {"view": "read", "given": {"id": "quran:112:1-4"}} in ask("find", q="الإخلاص")["also"]
    assert ask("find", q="الصابرين")["also"] == [{"view": "root", "given": {"q": "الصابرين"}}]
    assert len(ask("find", q="2:300", literal=True)["sections"]) == 3


def test_the_library_is_searched_by_topic_when_it_lacks_the_phrase(ask):
    [section] = ask("find", q="ما حكم الربا في الحنطة", corpus="library")["sections"]
    hit = section["results"][0]
    page = ask("book", book=500, page=hit["page_id"], q=hit["opens"]["q"])

    assert (hit["quality"], hit["printed_page"], page["printedPage"]) == ("topic", "6/ 81", "6/ 81")
    assert page["marked"]["body"]


def test_with_vectors_the_first_page_is_the_tools_ranking(site_url, gemini):
    with closing(Database.from_url(site_url)) as db:
        services = Masdar(db, GeminiEmbedder("test-key"))
        [section] = searching.find(services, {"q": "deeds and intentions", "corpus": "hadith"})["sections"]
        found = services.search_hadith("deeds and intentions", grade="all", limit=10)

    assert [hit["id"] for hit in section["results"]] == [hit["id"] for hit in found["results"]] != []
    assert {"vectors_not_built", "no_embedding_model", "embedding_failed"}.isdisjoint(
        said["code"] for said in section["notices"]
    )


def test_pages_of_a_ranking_that_changes_with_its_length_neither_repeat_nor_skip():
    def search(limit):
        order = range(min(limit, 25))
        hits = [{"reference": n, "matchQuality": "related"} for n in (order if limit == 10 else order[::-1])]
        return {"results": hits, "weak": False}

    pages = [searching._paged(search, offset, 10) for offset in (0, 10, 20)]
    assert sorted(hit["reference"] for page in pages for hit in page["results"]) == list(range(25))
    assert [page["has_more"] for page in pages] == [True, True, False]


@pytest.mark.parametrize(
    ("query", "match", "printed", "section"),
    [
        ("بيع للحنطة بجنسها متفاضلا فحرم", "phrase", "6/ 81-82", "body"),
        ("أخبرنا الشيخ أبو نعيم", "phrase", "6/ 84", "body"),
        ("استفز القيم", "words", "6/ 81", "footnote"),
    ],
)
def test_the_reader_says_of_a_hit_what_the_search_said(ask, query, match, printed, section):
    [hit] = ask("find", q=query, corpus="library", match=match)["sections"][0]["results"]
    page = ask("book", book=500, page=hit["page_id"], q=hit["opens"]["q"], match=hit["opens"]["match"])

    assert (hit["printed_page"], hit["matched_in_section"]) == (printed, section)
    assert (page["printedPage"], page["section"]) == (printed, section)
    assert printed in page["citations"]["full"]
    assert all(("الحاشية" in cited) == (section == "footnote") for cited in page["citations"].values())


@pytest.mark.parametrize(
    ("run", "before", "after"),
    [
        ((18, 10, 10), "18:9", "18:11"),
        ((18, 110, 110), "18:109", "19:1"),
        ((18, 1, 110), "17:1-111", "19:1-98"),
        ((2, 1, 20), "1:1-7", "2:21-40"),
        ((1, 1, 1), None, "1:2"),
        ((114, 6, 6), "114:5", None),
    ],
)
def test_verses_go_on_through_the_whole_quran(run, before, after):
    assert (verses._before(VerseRange(*run)), verses._after(VerseRange(*run))) == (before, after)


@pytest.mark.parametrize(
    ("text", "tone", "heading"),
    [
        ("قال تعالى: ﴿قل هو الله أحد﴾", "good", "exact"),
        ("قال رسول الله ﷺ: «لا يعزل عن الحرة إلا بإذنها»", "weak", "rejected"),
        ("قال رسول الله ﷺ: «حب الوطن من الإيمان»", "bad", "fabricated"),
        ("قال رسول الله ﷺ: «كان فلان يكذب في الحديث»", "bad", "speaker"),
        ("﴿ريب فيه هدى للمتقين﴾ (2:2)", "bad", "cut_short"),
        ("«كان فلان يكذب في الحديث» رواه مسلم", "caution", "ungraded"),
        ("اختلاف أمتي رحمة واسعة", "caution", "in_book"),
        ("«افتتح به المصنف كتابه»", "caution", "footnote"),
        ("قال تعالى: ﴿إنما الأعمال بالنيات﴾", "bad", "misattributed"),
    ],
)
def test_a_finding_is_headed_by_its_gravest_reason(ask, text, tone, heading):
    [quote] = ask("check", text=text)["quotes"]
    assert (quote["finding"]["tone"], quote["finding"]["headings"][0]) == (tone, heading)


def test_a_hadith_graded_fabricated_is_told_from_a_weak_one(ask):
    [quote] = ask("check", text="قال رسول الله ﷺ: «لا يعزل عن الحرة إلا بإذنها»")["quotes"]
    quote["matches"][0]["grade"] = "Mawdu'"
    assert finding_on(quote) == {"tone": "bad", "headings": ["fabricated"]}


def test_a_hadiths_translation_is_shown_whole_or_marked_where_it_is_cut(sample_url, monkeypatch):
    long = "Agama itu adalah nasihat" + ", bagi para pemimpin dan bagi orang banyak" * 30
    monkeypatch.setitem(HADITH["id", "Pertama"], "muslim:55a", long)
    monkeypatch.setattr("masdar.hadith.search.MAX_RESULT_BYTES", 1000)
    with closing(Database.from_url(add_translations(sample_url))) as db:
        asked = {"q": "الدين النصيحة", "corpus": "hadith", "language": "id"}
        [section] = searching.find(Masdar(db), asked)["sections"]
        checked = checking.check(Masdar(db), {"text": 'Rasulullah bersabda: "Agama itu adalah nasihat"'})
    [hit] = [hit for hit in section["results"] if hit["id"] == "muslim:55a"]
    assert (hit["truncated"], hit["translation"]) == (True, long)
    assert checked["quotes"][0]["matches"][0]["cut"] == [False, True]


def test_a_local_server_checks_a_long_text_whole(ask):
    text = "كلام عام.\n\n" * 2500 + "قال تعالى: ﴿قل هو الله أحد﴾ (112:3)"
    assert ask("check", text=text)["corrected"] == text.replace("112:3", "112:1")
    assert ask("check", text="ab " * 70_000)["notice"]["code"] == "text_too_long"


def test_a_hosted_server_offers_no_entry_for_a_desktop(site_url):
    with closing(Database.from_url(site_url)) as db:
        assert {"Claude", "Claude Desktop"} & set(set_ups(Masdar(db, hosted=True))) == {"Claude"}


def test_only_what_is_held_is_offered(base):
    held = httpx2.get(f"{base}/page/holdings").json()
    assert held["scopes"] == ["hadith-primary"]
    assert "bukhari" in held["collections"]
    assert "darimi" not in held["collections"]


def test_each_entry_that_names_this_server_reaches_it(base):
    entries = httpx2.get(f"{base}/page/holdings").json()["setUps"]
    entries = {name: text.replace("{base}", base) for name, text in entries.items()}
    servers = [json.loads(entries["Cursor"])["mcpServers"], json.loads(entries["VS Code"])["servers"]]
    url = shlex.split(entries["Claude Code"])[-1]

    assert servers == [{"masdar": {"type": "http", "url": url}}] * 2
    with connected(url) as assistant:
        assert assistant.call("get_verse", reference="112:1")["surah"] == "Al-Ikhlas"
    printed = subprocess.run(shlex.split(entries["REST"]), capture_output=True, check=True).stdout
    assert json.loads(printed)["query"] == "patience"


def test_the_desktop_entry_starts_without_a_shell_and_shows_no_secret(
    sample_url, gemini, tmp_path, monkeypatch
):
    def entry():
        with closing(Database.from_url(sample_url)) as db:
            return json.loads(set_ups(Masdar(db))["Claude Desktop"])["mcpServers"]["masdar"]

    monkeypatch.setenv("MASDAR_DATABASE_URL", sample_url)
    assert entry() == {"command": "npx", "args": ["-y", "mcp-remote", "{base}/mcp"]}

    for name in ("MASDAR_DATABASE_URL", "GEMINI_API_KEY", "MASDAR_WITHOUT"):
        monkeypatch.delenv(name, raising=False)
    for name in ("MASDAR_HOME", "MASDAR_MIRROR"):
        monkeypatch.setenv(name, str(tmp_path))
    own = entry()
    assert own["env"] == {"MASDAR_HOME": str(tmp_path), "MASDAR_MIRROR": str(tmp_path)}
    # The samples stand in for that home's data. tests/release runs the entry with nothing added.
    offline = {"PIP_NO_INDEX": "1", "HF_HUB_OFFLINE": "1", "PATH": "/usr/bin:/bin"}
    stand_ins = {
        "MASDAR_DATABASE_URL": sample_url,
        "GEMINI_API_KEY": "test-key",
        "GOOGLE_GEMINI_BASE_URL": gemini.url,
    }
    own["env"] |= offline | stand_ins
    with connected(StdioServerParameters(**own, cwd="/"), "legacy") as assistant:
        assert assistant.call("get_verse", reference="112:1")["surah"] == "Al-Ikhlas"
