"""What holds on every screen, and how the page meets a server that is slow, limited or still starting."""

import re
from contextlib import closing

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from starlette.middleware import Middleware

from masdar.api import Masdar
from masdar.db import data_sets
from masdar.db.database import Database, connect
from masdar.notices import catalogue, notice, worded
from masdar.notices.languages import interface_languages, wordings, written_for
from masdar.server.app import create_app
from masdar.server.starting import Start, WhileStarting
from tests.support.aws.templates import Template
from tests.support.browsing import PHONE, SERMON, WCAG, address, copied, follow, press, search, settled
from tests.support.clock import stop_clock
from tests.support.serving import serving
from tests.support.small_site import MARKUP, served, shelve_books

SCREENS = [
    ("check", {}),
    ("check", {"text": SERMON}),
    ("trace", {}),
    ("trace", {"text": "الدين النصيحة"}),
    ("search", {}),
    ("search", {"q": "الله", "literal": 1}),
    ("search", {"q": MARKUP, "in": "library"}),
    ("search", {"q": "2:300"}),
    *(("read", {"id": "quran:112:1", "show": panel}) for panel in ("translations", "tafsir", "words")),
    ("read", {"id": "hadith:bukhari:1"}),
    ("read", {"id": "library:1681:10", "q": "افتتح به"}),
    ("root", {"q": "ص ب ر"}),
    ("narrator", {"q": "سفيان"}),
    ("connect", {}),
    ("credits", {}),
]
OUTSIDE_LINK = re.compile(
    r"https://(quran\.com/\d+/\d+(-\d+)?|sunnah\.com/[a-z]+\d*(:\d+[a-z]?|(/\w+){2})|shamela\.ws/book/\d+/\d+)"
)


@pytest.mark.parametrize(
    "visitor",
    [{"locale": "en"}, {"locale": "ar", "viewport": PHONE, "color_scheme": "dark"}],
    ids=["english-wide-light", "arabic-phone-dark"],
)
def test_every_screen_is_accessible_fits_and_keeps_text_as_text(visit, base, visitor):
    page, axe, faults, links = settled(visit(base, reduced_motion="reduce", **visitor)), Axe(), [], set()
    page.evaluate(axe.axe_script)
    for view, given in SCREENS:
        page.goto(address(base, view, **given))
        settled(page).evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        found = page.evaluate("(options) => axe.run(options)", WCAG)["violations"]
        faults += [(view, each["id"], each["nodes"][0]["html"][:150]) for each in found]
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], view
        assert page.locator("main img, main b").count() == 0, view
        if view != "credits":
            links |= set(page.locator("main a[target]").evaluate_all("(all) => all.map((each) => each.href)"))
    page.goto(address(base, "check", text=SERMON))
    for control in (".toolbar .action", ".quoted"):  # the editor, and then a finding by itself
        page.locator(control).first.click()
        faults += page.evaluate("(options) => axe.run(options)", WCAG)["violations"]
        page.goto(address(base, "check", text=f"{SERMON} "))
    assert faults == []
    assert {OUTSIDE_LINK.fullmatch(link)[1].partition("/")[0] for link in links} == {
        "quran.com",
        "sunnah.com",
        "shamela.ws",
    }


def test_each_language_fits_a_phone_and_says_if_a_model_wrote_it(visit, base):
    page = settled(visit(address(base, "check", text=SERMON), viewport=PHONE))
    for code in interface_languages():
        page.locator("#choose-language").select_option(code)
        expect(page.locator(".finding h2").first).to_contain_text(wordings(code)["page"]["finding.exact"])
        expect(page.locator("html")).to_have_attribute("dir", "rtl" if code in ("ar", "ur") else "ltr")
        expect(page.locator(".by-model")).to_have_count(0 if code in ("en", "ar") else 1)
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"], code


def test_the_page_words_every_notice_as_the_server_would(visit, base):
    def value(form):
        if form in ("", ",") or "|" in form:
            return 1200 if form else "<b>x</b>"
        return ["x", notice("no_headings")]

    notices = [
        notice(
            code,
            **{name: value(form) for name, form in re.findall(r"\{(\w+):?(.*?)\}", "".join(said.values()))},
        )
        for code, said in catalogue().items()
        if code not in written_for("ar")["notices"]
    ]
    later = {"code": "from_a_later_version", "text": "As it came.", "values": {}}
    result = {"roots": [], "notices": [*notices, later]}
    page = visit(
        address(base, "root", q="x"),
        lambda page: page.route("**/page/search_root", lambda route: route.fulfill(json=result)),
        locale="ar",
    )
    wanted = " ".join([*(worded(said, "ar") for said in notices), "As it came."])
    expect(page.locator(".notice")).to_have_text(wanted.replace("`", ""))


def test_language_and_theme_follow_the_system_until_they_are_chosen(visit, base):
    page = visit(address(base, "read", id="library:777:1"), color_scheme="dark", locale="ar")
    expect(page.locator("html")).to_have_css("background-color", "rgb(18, 24, 22)")
    expect(page.get_by_role("alert")).to_contain_text("ليس على هذا الخادم الكتاب رقم 777.")
    page.locator("#theme").click()
    page.locator("#choose-language").select_option("en")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("This server does not hold book 777.")
    expect(page.locator("html")).to_have_css("background-color", "rgb(247, 244, 236)")


def test_a_first_start_shows_its_progress_and_then_answers_catch_up(visit, sample_url):
    start = Start()
    start.report("quran: fetching", 1, 4)
    with connect(sample_url) as connection:
        data_sets.expect(connection, {"darimi": "hadith"})
    with (
        closing(Database.from_url(sample_url)) as db,
        serving(create_app(Masdar(db), [Middleware(WhileStarting, start)])) as base,
    ):
        try:
            page = visit(search(base, "all", "النيات"), lambda page: page.clock.install())
            expect(page.locator("#progress")).to_contain_text("downloading")
            expect(page.locator("progress")).to_have_attribute("value", "1")
            page.clock.fast_forward(120_000)
        finally:
            start.state = "ready"
        expect(page.locator("main")).to_contain_text(re.compile("still loading.*holds no library books"))
        shelve_books(sample_url)
        with connect(sample_url) as connection:
            data_sets.stop_expecting(connection, ["darimi"])
        page.clock.fast_forward(5000)
        expect(page.locator("main")).not_to_contain_text(re.compile("still loading|holds no library books"))
        expect(page.locator("#counts")).to_contain_text("2 books")
        expect(page.locator("#progress")).to_be_empty()


def test_a_silent_server_times_out_and_a_gateways_refusals_are_explained(visit, base):
    page = settled(visit(base, lambda page: page.clock.install()))
    page.route("**/page/check", lambda route: None)
    with page.expect_request("**/page/check"):
        page.goto(address(base, "check", text="﴿قل هو الله أحد﴾"))
    page.clock.fast_forward(40_000)
    expect(page.get_by_role("alert")).to_contain_text("taking too long")

    gateway = Template().resources["Gateway"]["Properties"]["DefinitionBody"][
        "x-amazon-apigateway-gateway-responses"
    ]
    for kind, said in {
        "THROTTLED": "in 2 s",
        "DEFAULT_5XX": "could not answer",
        "WAF_FILTERED": "Too many",
    }.items():
        refusal = gateway[kind]
        wait = refusal["responseParameters"].get("gatewayresponse.header.Retry-After", "").strip("'")
        reply = {
            "status": int(refusal.get("statusCode", 504)),
            "headers": {"Retry-After": wait},
            "body": str(refusal["responseTemplates"]["application/json"]),
        }
        page.route("**/page/check", lambda route, _request, reply=reply: route.fulfill(**reply))
        press(page, "Try again")
        expect(page.get_by_role("alert")).to_contain_text(said)
        page.clock.fast_forward(301_000)
    page.unroute_all()
    press(page, "Try again")
    expect(page.locator(".finding.good")).to_be_visible()


def test_the_rate_limit_counts_a_search_once_and_is_then_lifted(visit, site_url, monkeypatch):
    clock = stop_clock(monkeypatch, second=58)
    with served(site_url, per_minute=1) as base:
        page = visit(search(base, "all", "intentions"))
        expect(page.locator(".glimpse")).to_have_count(3)
        press(page, "Hadith")
        expect(page.get_by_role("alert")).to_contain_text("Too many requests")
        clock.now += 3
        press(page, "Try again")
        expect(page.locator(".hit").first).to_contain_text("Sahih al-Bukhari 1")
    press(page, "Quran")
    expect(page.get_by_role("alert")).to_contain_text("The server did not answer")


def below_stage(app):
    """As a gateway does: take the stage off the path, and let nothing outside it through."""

    async def gateway(scope, receive, send):
        stage, _, path = scope["path"][1:].partition("/")
        await app({**scope, "path": f"/{path}" if stage == "live" else "/outside"}, receive, send)

    return gateway


def test_everything_works_below_a_stage_and_the_credits_are_of_what_is_held(visit, site_url):
    with closing(Database.from_url(site_url)) as db, serving(below_stage(create_app(Masdar(db)))) as host:
        page = visit(search(f"{host}/live", "quran", "الله الصمد"))
        expect(page.locator(".mushaf").first).to_be_visible()
        assert page.evaluate("document.fonts.load('1em \"Amiri Quran\"').then((fonts) => fonts.length)") == 1
        follow(page, "Connect")
        command = copied(page, "Copy", page.locator("section", has_text="Claude Code"))
        assert command == f"claude mcp add --transport http masdar {host}/live/mcp"
        follow(page, "Credits")
        licence = page.get_by_role("link", name="Open Font License").get_attribute("href")
        assert "SIL OPEN FONT LICENSE" in page.request.get(licence).text()
        held = page.request.get(f"{host}/live/credits").json()["dataSets"]
        assert sorted(page.locator(".held").all_text_contents()) == sorted(each["title"] for each in held)


def test_what_the_server_holds_or_says_in_english_is_in_the_readers_language(visit, base):
    page = visit(address(base, "read", id="hadith:Ibn Majah 1929"), locale="ar")
    expect(page.locator("[data-code=number_mistyped]")).to_contain_text("على أنه سنن ابن ماجه")
    assert not re.search("Vol|Book|Hadith", page.locator(".leaf").text_content())
    page.goto(search(base, "all", "2:300"))
    expect(page.get_by_role("alert")).to_contain_text("(البقرة)")
    page.goto(address(base, "check", text="قال رسول الله ﷺ: «لا يعزل عن الحرة إلا بإذنها»"))
    expect(page.locator("[data-code=rejected_by_graders]")).to_contain_text("الألباني: ضعيف")
    page.goto(search(base, "hadith", "النيات", grade="best"))
    assert wordings("ar")["page"]["refused.why"] in settled(page).get_by_role("alert").inner_text()
    assert not re.search("[a-z]", page.get_by_role("alert").inner_text())


def test_a_hosted_page_shows_how_to_give_a_key_without_a_header(visit, site_url):
    with closing(Database.from_url(site_url)) as db, serving(create_app(Masdar(db, hosted=True))) as base:
        page = visit(address(base, "connect"))
        expect(page.locator(".address pre")).to_have_text([f"{base}/mcp", f"{base}/mcp?key=YOUR_KEY"])
