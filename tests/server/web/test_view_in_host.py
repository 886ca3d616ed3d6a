"""The view in a browser, under the MCP Apps host library that `.ci/release` installs."""

from dataclasses import dataclass

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Frame, Page, expect

from masdar.notices.languages import interface_languages, wordings
from tests.support.browsing import PHONE, SERMON, WCAG, press
from tests.support.real_data import folder_from
from tests.support.small_site import MARKUP
from tests.support.view_host import hosting

WIDE = {"width": 720, "height": 900}
ENGLISH = wordings("en")["page"]
VERSE = "قال تعالى: ﴿قل هو الله أحد﴾"
BESIDE_MARKUP = "ثم ذكر الحارث بن هشام"  # on a book's page
MARKED_UP = (
    f"{SERMON}\nقال رسول الله ﷺ: «من غرس شجرة {MARKUP} مشى فوق الماء».\nقال رسول الله ﷺ: «{BESIDE_MARKUP}»."
)


@dataclass
class Host:
    page: Page
    view: Frame | None = None

    def mount(self, name, *, viewport=WIDE, may_copy=True, **context):
        self.page.set_viewport_size(viewport)
        self.page.evaluate("(it) => host.mount(it)", {"name": name, "context": context, "mayCopy": may_copy})
        self.view = self.page.frames[-1]
        return self.view

    def call(self, **arguments):
        result = self.page.evaluate("(it) => host.call(it)", arguments)
        expect(self.view.locator(".waiting")).to_have_count(0)
        return result

    def tell(self, method, given):
        self.page.evaluate("([method, given]) => host.bridge[method](given)", [method, given])

    def fitted_height(self):
        """Waits until the frame is as tall as what it holds."""
        height = "Math.ceil(document.body.getBoundingClientRect().height)"
        return self.view.wait_for_function(f"() => innerHeight === {height} && innerHeight").json_value()


@pytest.fixture(scope="module")
def node_modules():
    return folder_from("MASDAR_TEST_HOST") / "node_modules"


@pytest.fixture(scope="module")
def host_page(node_modules, browser, base):
    with (
        hosting(node_modules) as (host_url, sandbox_url),
        browser.new_context(reduced_motion="reduce") as context,
    ):
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        page = context.new_page()
        page.goto(host_url)
        page.evaluate("(it) => host.connect(it)", {"server": f"{base}/mcp", "sandbox": sandbox_url})
        yield page


@pytest.fixture
def host(host_page):
    """A script error, a breach of the policy, a message that the host rejects or a request by the view fails the test."""
    faults = []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "popup": lambda page: faults.append(page.url),
        "console": lambda said: "Content Security Policy" in said.text and faults.append(said.text),
        "request": lambda sent: sent.frame.url == "about:srcdoc" and faults.append(sent.url),
    }
    for event, listener in listeners.items():
        host_page.on(event, listener)
    yield Host(host_page)
    faults += host_page.evaluate("host.errors.splice(0)")
    for event, listener in listeners.items():
        host_page.remove_listener(event, listener)
    assert faults == []


@pytest.mark.parametrize(
    ("name", "text", "with_markup"),
    [
        ("verify_quotes", MARKED_UP, [".checked", ".as-quoted", ".source"]),
        ("trace_hadith", BESIDE_MARKUP, [".source"]),
    ],
    ids=["check", "trace"],
)
def test_it_is_accessible_fits_a_phone_and_keeps_text_as_text(host, name, text, with_markup):
    view = host.mount(name, viewport=PHONE)
    host.call(text=text)
    view.evaluate(Axe().axe_script)
    for locale, direction, theme in [("en-GB", "ltr", "light"), ("ar-EG", "rtl", "dark")]:
        host.tell("setHostContext", {"locale": locale, "theme": theme})
        expect(view.locator("html")).to_have_attribute("dir", direction)
        expect(view.locator("html")).to_have_css("color-scheme", theme)
        expect(view.locator(".finding").first).to_be_visible()
        view.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        host.fitted_height()

        found = view.evaluate("(options) => axe.run(options)", WCAG)["violations"]
        assert [(each["id"], each["nodes"][0]["html"][:150]) for each in found] == []
        assert view.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        assert view.locator("main img, main b").count() == 0
        for place in with_markup:
            expect(view.locator(place).filter(has_text="<img src=x").first).to_be_visible()


def test_faults_come_first_and_the_frame_follows_the_height(host, ask):
    view = host.mount("verify_quotes")
    expect(view.locator(".waiting")).to_be_visible()
    waiting = host.fitted_height()
    host.call(text=SERMON)
    folded = host.fitted_height()

    quotes = dict(enumerate(ask("check", text=SERMON)["quotes"], 1))
    faulty = [str(number) for number, quote in quotes.items() if quote["needsAttention"]]
    expect(view.locator(".finding .number:visible")).to_have_text(faulty[:3])
    for number, quote in quotes.items():
        heading = ENGLISH[f"finding.{quote['finding']['headings'][0]}"]
        expect(view.locator(".finding h2", has_text=f"{heading}{number}")).to_have_count(1)
    more = view.locator(".findings > details > summary").first
    more.click()
    assert waiting < folded < host.fitted_height()
    host.tell("setHostContext", {"theme": "dark"})
    expect(view.locator("html")).to_have_css("color-scheme", "dark")
    expect(view.locator(".finding:visible")).to_have_count(len(quotes))
    more.click()
    assert host.fitted_height() == folded
    fonts = view.evaluate(
        "[...document.fonts].map((font) => [font.family.replaceAll('\"', ''), font.status])"
    )
    assert dict(fonts) == dict.fromkeys(["Amiri", "Amiri Quran", "Honorifics"], "loaded")


def test_a_link_opens_through_the_host_and_what_is_refused_is_given_to_copy(host):
    view = host.mount("verify_quotes", may_copy=False)
    host.call(text=VERSE)
    link, by_hand = view.get_by_role("link", name="quran.com"), view.get_by_label(ENGLISH["copyByHand"])
    link.click()
    assert host.page.wait_for_function("() => host.opened[0]").json_value() == "https://quran.com/112/1"
    expect(by_hand).to_have_count(0)

    host.page.evaluate("host.refusesLinks = true")
    link.press("Enter")
    expect(by_hand).to_have_value("https://quran.com/112/1")
    press(view, ENGLISH["copyCitation"])
    expect(by_hand).to_contain_text("[Al-Ikhlas 112:1]")


def test_a_trace_gives_an_answer_to_copy_in_each_language(host):
    view = host.mount("trace_hadith", locale="ja")
    result = host.call(text="حب الوطن من الإيمان")
    standing = result["structuredContent"]["standing"]
    press(view, ENGLISH["trace.copy"])
    expect(view.locator(".sharing .outcome")).to_have_text(ENGLISH["copied"])
    assert ENGLISH[f"standing.{standing}"] in host.page.evaluate("navigator.clipboard.readText()")
    expect(view.locator(".ruling").first).to_be_visible()

    for code in interface_languages():
        view.locator("select").select_option(code)
        words = wordings(code)["page"]
        expect(view.locator(".standing h2")).to_have_text(words[f"standing.{standing}"])
        expect(view.locator("main > .aside")).to_have_text(f"{words['promise']} {words['language.note']}")

    result["structuredContent"]["saying"] = MARKUP
    host.tell("sendToolResult", result)
    expect(view.locator(".saying")).to_have_text(MARKUP)


def test_a_result_cut_for_length_says_so_and_keeps_a_translation_apart_from_the_verse(host, ask):
    verse = ask("get_verse", reference="1:2")
    view = host.mount("verify_quotes")
    found = host.call(text=f'Allah says: "{verse["textEnglish"]}" (1:2)\n' * 100)["structuredContent"]

    assert "textArabic" not in found["quotes"][0]["matches"][0]
    expect(view.locator("[data-code=matches_shortened]")).to_be_visible()
    expect(view.get_by_text(ENGLISH["cutShort"])).to_have_count(int("truncated" in found))
    expect(view.locator(".source .credit").first).to_contain_text(
        found["quotes"][0]["matches"][0]["translator"]
    )
    expect(view.locator(".mushaf")).to_have_count(0)


def test_what_is_no_finding_is_never_shown_as_one(host):
    view = host.mount("verify_quotes", locale="ar")
    words, said = wordings("ar")["page"], view.locator(".notice")
    host.tell("sendToolCancelled", {"reason": "user action"})
    expect(said).to_have_text(words["view.cancelled"])
    assert host.call(text="")["isError"]
    expect(said).to_contain_text(words["refused"])
    host.call(text="Good morning to you all.\nWe meet on Friday.\nBring a friend.")
    expect(said).to_contain_text(words["noQuotes"])
    result = host.call(text=VERSE)
    expect(view.locator(".finding.good")).to_be_visible()
    host.tell("sendToolResult", result | {"_meta": {}})
    expect(said).to_have_text(words["view.incomplete"])
    expect(view.locator(".finding")).to_have_count(0)
