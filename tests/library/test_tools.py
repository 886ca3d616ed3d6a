"""The shamela tools, through a real MCP client, on a small library."""

import json
import subprocess
import sys

import pytest

from masdar.library.model import Heading, Page
from masdar.library.scopes import SCOPES
from tests.support.library_books import shelve
from tests.support.serving import assistant_for

SAYING = "العلم صيد والكتابة قيده"
LONG_BODY = " ".join(f"كلمة{'ا' * (n % 5)}" for n in range(1_500))


@pytest.fixture(scope="module")
def assistant(databases):
    url = databases.create()
    pages = [
        Page(9, "1", 6, "كتاب العلم\nمقدمة الكتاب", "", (Heading(1, "كتاب العلم"),)),
        Page(
            10, "1", 6, "باب التقييد\nقَالَ: «الْعِلْمُ صَيْدٌ، وَالْكِتَابَةُ قَيْدُهُ».", "", (Heading(2, "باب التقييد", 1),)
        ),
        Page(
            11,
            "1",
            6,
            "وتم الباب\n⦗ص: ٧⦘\nباب الحفظ\nومن حفظ ساد",
            "تعليق المحقق",
            (Heading(3, "باب الحفظ", 1),),
        ),
        Page(12, "2", 1, f"كتاب الأدب {LONG_BODY}", "", (Heading(4, "كتاب الأدب"),)),
    ]
    card = {"edition": "الأولى، ١٩٩٩ م", "editor": "سعيد_الناسخ", "publisher": "دار الورق"}
    author = {"author": "أبو عبد الله الجامع", "author_id": 3, "died": 256, "category_id": 6}
    shelve(url, 1681, pages, title="الجامع - ط الأولى", real_page_ids=True, **card, **author)
    shelve(url, 40, ["نص آخر"], title="الجامع - ت الناسخ", **author)
    shelve(url, 117359, [Page(5, "3", 526, "متن الباب", f"قال الشارح: {SAYING}")], missing="it has 1 page")
    shelve(url, 98138, [Page(1, None, None, f"وقيل {SAYING}")], notes="unmarked")
    shelve(url, 1339, [Page(1, "2", 59, "العلم صيد (¬١)", "(¬١) زاد: قيده والكتابة")])
    shelve(url, 50, [Page(1, None, 83, SAYING)], category_id=31, died=900)
    shelve(url, 51, [f"{SAYING} {'ثم شرح ' * 100}"] * 1_200, category_id=1, follows_print=False)
    with assistant_for(url, path="/mcp/shamela") as assistant:
        yield assistant


def test_the_route_offers_the_tools_and_prompts(assistant):
    names = {tool.name.removeprefix("shamela_") for tool in assistant.request("list_tools").tools}
    assert {"search_library", "search", "read", "find", "cite", "check_health"} <= names
    for prompt in ("trace_hadith", "cite_passage"):
        assert SAYING in assistant.request("get_prompt", prompt, {"text": SAYING}).messages[0].content.text


def test_importing_the_tools_does_not_import_the_index():
    code = (
        "import sys; from masdar.server.tools import shamela;sys.exit('masdar.library.index' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_search_library_cites_each_kind_of_copy(assistant):
    result = assistant.call("shamela_search_library", query=SAYING, scope="hadith-primary")
    fields = ("bookId", "printedPage", "citable", "matchedIn", "matchQuality", "sourceUrl")
    assert [tuple(passage[name] for name in fields) for passage in result["passages"]] == [
        (1681, "1/ 6", True, "body", "exact_phrase", "https://shamela.ws/book/1681/10"),
        (98138, None, False, "unknown", "exact_phrase", None),
        (117359, "3/ 526", True, "footnote", "exact_phrase", None),
        (1339, "2/ 59", True, "both", "all_terms", None),
    ]
    first = result["passages"][0]
    assert (first["publisher"], first["authorDied"]) == ("دار الورق", 256)
    assert "«الْعِلْمُ صَيْدٌ، وَالْكِتَابَةُ قَيْدُهُ»" in first["arabic"]
    assert (result["booksSearched"], result["totalMatches"], result["relaxedToTokens"]) == (4, 3, False)
    assert "(117359) is partial" in result["note"] and "do not mark them: كتاب 98138" in result["note"]


def test_not_in_these_books_is_not_the_same_as_no_books(assistant):
    result = assistant.call("shamela_search_library", query="ظظظ غغغ", scope="lugha")
    assert (result["passages"], result["totalMatches"], result["relaxedToTokens"]) == ([], None, True)
    assert "1 book of lugha" in result["note"]
    assert "holds none" in assistant.error("shamela_search_library", query=SAYING, scope="seerah")
    assert "holds no book" in assistant.error("shamela_search", query=SAYING, scope={"book_ids": [999]})
    assert "999" in assistant.call("shamela_search", query=SAYING, scope={"book_ids": [50, 999]})["note"]


def test_a_relaxed_result_says_that_it_is_not_the_sentence(assistant):
    result = assistant.call("shamela_search_library", query="العلم بحر", scope="lugha")
    assert [(p["matchQuality"], p["printedPage"]) for p in result["passages"]] == [("relaxed", "83")]
    assert "not the sentence" in result["note"]


@pytest.mark.parametrize(
    ("tool", "arguments", "advice"),
    [
        ("search_library", {"query": "intentions", "scope": "lugha"}, "Arabic script"),
        ("search_library", {"query": "& | ! : * ' \\ \0", "scope": "lugha"}, "Arabic script"),
        ("search_library", {"query": SAYING}, ", ".join(SCOPES)),
        ("search_library", {"query": SAYING, "scope": "fiqh"}, "fiqh-hanbali"),
        ("search", {"query": "؟!"}, "needs words"),
        ("search", {"match": "boolean", "none_of": ["علم"]}, "`all_of` or `any_of`"),
        ("search", {"query": SAYING, "none_of": ["علم"]}, "boolean"),
        ("search", {"match": "near", "query": "علم"}, "two different words"),
        ("search", {"query": SAYING, "scope": {"books": [1]}}, "scope.books"),
        ("search", {"query": SAYING, "scope": {"period_from": 9, "period_to": 1}}, "period_to"),
        ("read", {"unit": "page", "book_id": 7, "page_id": 1}, "does not hold book 7"),
        ("read", {"unit": "page", "book_id": 1681}, "`page_id` is required"),
        ("read", {"unit": "page", "book_id": 1681, "page_id": 6}, "from 9 to 12"),
        ("read", {"unit": "page", "book_id": 1681, "page_id": 10**30}, "page_id"),
        ("read", {"unit": "page", "book_id": 1681, "page_id": 10, "body_part": 2}, "from 1 to 1"),
        ("read", {"unit": "section", "book_id": 1681, "title_id": 99}, "no heading 99"),
        ("cite", {"mode": "citation", "book_id": 1681, "page_id": 9, "text": SAYING}, "do not begin"),
        ("cite", {"mode": "printed_page", "book_id": 1681, "page": 6}, "one of: 1, 2"),
        ("find", {"kind": "heading"}, "needs words of the name"),
    ],
)
def test_a_mistake_is_an_error_that_says_what_to_send(assistant, tool, arguments, advice):
    assert advice in assistant.error(f"shamela_{tool}", **arguments)


@pytest.mark.parametrize(
    ("arguments", "books"),
    [
        ({"query": "كتابة صيد"}, [1681, 117359, 1339, 98138, 50]),
        ({"query": SAYING, "match": "phrase", "search_in": ["foot"]}, [117359]),
        ({"query": SAYING, "match": "phrase", "search_in": ["body"]}, [1681, 98138, 50]),
        ({"query": "قيده العلم", "match": "near", "distance": 3}, [1681, 98138, 50, 117359]),
        ({"query": "قيده العلم", "match": "near", "distance": 2}, []),
        ({"query": "الْعِلْمُ صَيْدٌ", "match": "exact"}, [1681]),
        (
            {"match": "boolean", "all_of": ["العلم صيد"], "any_of": ["قال", "وقيل"], "none_of": ["الشارح"]},
            [1681, 98138],
        ),
        ({"query": SAYING, "scope": {"author_ids": [3]}}, [1681]),
        ({"query": SAYING, "scope": {"period_from": "٣٠٠"}}, [50]),
        ({"query": SAYING, "scope": {"category_ids": [6, 31], "period_to": 300, "book_ids": []}}, [1681]),
        ({"query": SAYING, "scope": "lugha"}, [50]),
    ],
)
def test_search_modes_and_scopes(assistant, arguments, books):
    scope = {"scope": {"book_ids": [1681, 117359, 1339, 98138, 50]}}
    assert [
        hit["book_id"] for hit in assistant.call("shamela_search", **scope | arguments)["results"]
    ] == books


def test_long_results_are_paged_without_gaps(assistant):
    arguments = {"query": SAYING, "scope": {"book_ids": [51]}, "limit": 100}
    first = assistant.call("shamela_search", **arguments)
    second = assistant.call("shamela_search", **arguments, offset=first["next_offset"])
    assert len(json.dumps(first, ensure_ascii=False).encode()) < 42_000 and "Cut to fit" in first["note"]
    assert (first["total_verified"], first["has_more"]) == (1_200, True)
    ids = [hit["page_id"] for hit in first["results"] + second["results"]]
    assert ids == list(range(1, len(ids) + 1))
    assert (first["results"][0]["printed_page"], first["results"][0]["citable"]) == (None, False)


def test_read_a_page(assistant):
    page = assistant.call("shamela_read", unit="page", book_id="١٦٨١", page_id=11)
    assert (page["printed_page"], page["printed_pages"], page["foot"]) == (
        "1/ 6",
        ["1/ 6", "1/ 7"],
        "تعليق المحقق",
    )
    assert (page["prev_page_id"], page["next_page_id"]) == (10, 12)
    assert [title["title_text"] for title in page["containing_titles"]] == ["كتاب العلم", "باب الحفظ"]


def test_the_parts_of_a_long_page_make_it_whole(assistant):
    parts = [
        assistant.call("shamela_read", unit="page", book_id=1681, page_id=12, body_part=n) for n in (1, 2, 3)
    ]
    assert "".join(part["body"] for part in parts) == f"كتاب الأدب {LONG_BODY}"
    assert all(part["body_total_parts"] == 3 and len(part["body"]) <= 4_000 for part in parts)


def test_read_a_range_a_toc_and_a_section(assistant):
    def read(**arguments):
        return assistant.call("shamela_read", book_id=1681, **arguments)

    run = read(unit="range", start_page_id=9, count=2)
    assert ([page["page_id"] for page in run["pages"]], run["next_start_page_id"]) == ([9, 10], 11)
    assert [(t["title_id"], t["has_children"]) for t in read(unit="toc")["titles"]] == [(1, True), (4, False)]
    assert [t["level"] for t in read(unit="toc", depth=2)["titles"]] == [1, 2, 2, 1]
    assert [t["title_id"] for t in read(unit="toc", parent_id=1)["titles"]] == [2, 3]
    for title_id, page_ids in {1: [9, 10, 11], 2: [10, 11], 4: [12]}.items():
        assert [page["page_id"] for page in read(unit="section", title_id=title_id)["pages"]] == page_ids


def test_find(assistant):
    def find(kind, query):
        return assistant.call("shamela_find", kind=kind, query=query)["results"]

    [book] = find("book", "جامع، طبعة الاولى")
    assert (book["book_id"], book["other_editions"]) == (
        1681,
        [{"book_id": 40, "book_name": "الجامع - ت الناسخ"}],
    )
    assert [book["book_id"] for book in find("book", "117359")] == [117359]
    assert [(author["author_id"], author["book_count"]) for author in find("author", "أبي عبدالله")] == [
        (3, 2)
    ]
    assert [(c["category_id"], c["book_count"], c["scopes"]) for c in find("category", "نحو")] == [
        (31, 1, ["lugha"])
    ]
    assert [(h["title_id"], h["printed_page"]) for h in find("heading", "حفظ")] == [(3, "1/ 7")]
    assert "7 books held" in assistant.call("shamela_find", kind="book", query="المفقود")["note"]


@pytest.mark.parametrize(
    ("style", "expected"),
    [
        ("shamela", "«الجامع - ط الأولى» (1/ 7)"),
        ("short", "أبو عبد الله الجامع، الجامع - ط الأولى، 1/ 7."),
        (
            "full",
            "أبو عبد الله الجامع (ت 256 هـ)، الجامع - ط الأولى، تحقيق: سعيد_الناسخ، دار الورق،"
            " الطبعة: الأولى، ١٩٩٩ م، 1/ 7.",
        ),
        ("bibtex", "  editor = {{سعيد\\_الناسخ}},\n"),
        ("ris", "PY  - 1999\nVL  - 1\nSP  - 7\nUR  - https://shamela.ws/book/1681/11\nER  - "),
    ],
)
def test_citation_styles(assistant, style, expected):
    arguments = {"book_id": 1681, "page_id": 11, "text": "ومن حفظ ساد", "style": style}
    assert expected in assistant.call("shamela_cite", mode="citation", **arguments)["citation"]


def test_a_citation_leaves_out_what_is_unknown_and_marks_a_footnote(assistant):
    def cite(book_id, page_id, **arguments):
        return assistant.call("shamela_cite", mode="citation", book_id=book_id, page_id=page_id, **arguments)

    assert cite(51, 4, style="full")["citation"] == "كتاب 51."
    assert "follow no printed edition" in cite(51, 4)["note"]
    assert cite(117359, 5, text=SAYING)["citation"] == "«كتاب 117359» (3/ 526، الحاشية)"
    assert cite(50, 1)["citation"] == "«كتاب 50» (ص83)"
    assert cite(1681, 11)["printed_page"] == "1/ 6-7"


@pytest.mark.parametrize(
    ("book_id", "part", "page", "page_ids", "why"),
    [
        (1681, 1, 6, [9, 10, 11], None),
        (1681, "جـ ٠١", "٧", [11], None),
        (50, None, 83, [1], None),
        (1681, 1, 8, [], "No record"),
        (1681, 5, 1, [], "volume 5"),
        (51, 1, 1, [], "follow no printed edition"),
        (98138, 1, 1, [], "does not give"),
    ],
)
def test_from_a_printed_page_to_its_records(assistant, book_id, part, page, page_ids, why):
    result = assistant.call("shamela_cite", mode="printed_page", book_id=book_id, part=part, page=page)
    assert (result["page_ids"], result["citable"]) == (page_ids, why is None)
    assert why in result["note"] if why else result["note"] is None


def test_health(assistant, database_url):
    health = assistant.call("shamela_check_health")
    assert (health["status"], health["books"], health["scopes"]["hadith-primary"]) == ("ok", 7, 4)
    assert health["probe"]["found"]
    with assistant_for(database_url) as empty:
        assert empty.call("shamela_check_health")["status"] == "empty"
