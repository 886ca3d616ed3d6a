import re
from contextlib import closing
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from masdar.api import Masdar
from masdar.db.database import Database
from masdar.server.app import create_app
from tests.support.clock import stop_clock
from tests.support.sample_sources import VERSES
from tests.support.serving import serving
from tests.support.small_site import BODY, FOOT, MARKUP, served

# The emoji is two units to JavaScript and one to the server.
SERMON = f"""😀 {MARKUP} قال تعالى: ﴿الحمد لله رب العالمين﴾ [الفاتحة: ٢].
وقال تعالى: ﴿ذلك الكتاب ريب فيه هدى للمتقين﴾.
وقال تعالى: ﴿قل هو الله أحد﴾ [الفلق: ١].
وقال رسول الله ﷺ: «أبغض الحلال إلى الله الطلاق».
وقال رسول الله ﷺ: «اختلاف أمتي رحمة واسعة».
وقال رسول الله ﷺ: «حب الوطن من الإيمان»."""
VERDICTS = [
    "Exact words",
    "The words differ",
    "Exact words, wrong reference",
    "Exact words, disputed grade",
    "Only quoted in a book",
    "Not found in these books",
]


def address(base, view, **parameters):
    return f"{base}/#{view}?{urlencode(parameters)}"


def search(base, corpus, query):
    return address(base, "search", q=query, **{"in": corpus})


def copied(page, name, within=None):
    (within or page).get_by_role("button", name=name).first.click()
    expect(page.locator("#toast")).not_to_be_empty()
    return page.evaluate("navigator.clipboard.readText()")


def test_each_quotation_is_marked_in_place_and_explained(visit, base):
    page = visit(base)
    page.get_by_label("Your text").fill(SERMON)
    page.get_by_role("button", name="Check").click()
    cards = page.locator(".finding")
    expect(cards.locator("h2 > :nth-child(2)")).to_have_text(VERDICTS)
    assert page.locator(".manuscript").text_content() == SERMON
    assert page.locator(".quoted .words").all_text_contents() == re.findall("[﴿«](.+?)[﴾»]", SERMON)
    assert page.locator("main img, main b").count() == 0
    assert [tag.get_attribute("aria-label") for tag in page.locator(".tag").all()] == VERDICTS
    assert page.locator(".finding.good").count() == 1

    expect(cards.nth(1).locator(".differences")).to_have_text("Missingلَا")
    expect(cards.nth(1).locator(".mushaf")).to_have_text(VERSES["2:2"][0])
    expect(cards.nth(2).locator(".citation ins")).to_have_text("Al-Ikhlas 112:1")
    expect(cards.nth(2).get_by_role("link", name="quran.com")).to_have_attribute(
        "href", "https://quran.com/112/1"
    )
    expect(cards.nth(3).locator(".grading").first).to_contain_text(
        re.compile("Al-Albani: Daif.*Darussalam: Sahih")
    )
    expect(cards.nth(4)).to_contain_text("فلا أصل له")

    assert "text=" not in page.url
    shared = visit(copied(page, "Copy link"))
    expect(shared.locator(".finding")).to_have_count(len(VERDICTS))
    page.go_back()
    expect(page.get_by_label("Your text")).to_have_value(SERMON)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("قال رسول الله ﷺ: «لا يعزل عن الحرة إلا بإذنها»", "Exact words, graded weak or worse"),
        ("قال رسول الله ﷺ: «كان فلان يكذب في الحديث»", "Not the Prophet’s words"),
        ("«كان فلان يكذب في الحديث» رواه مسلم", "Exact words, no grade held"),
        ("اختلاف أمتي رحمة واسعة", "Exact words in a book: read their context"),
        ("«افتتح به المصنف كتابه»", "Exact words, but in a footnote"),
        ("قال تعالى: ﴿إنما الأعمال بالنيات﴾", "Ascribed to the wrong source"),
    ],
)
def test_exact_words_alone_are_no_confirmation(visit, base, text, verdict):
    page = visit(address(base, "check", text=text))
    expect(page.locator(".finding h2")).to_contain_text(verdict)
    assert page.locator("main .quoted.good, .finding.good, .tally .good").count() == 0


def test_a_stated_grade_is_shown_with_what_the_grader_said(visit, base):
    page = visit(base)
    page.get_by_label("Your text").fill("قال ﷺ: «لا يعزل عن الحرة إلا بإذنها» صححه الألباني")
    page.get_by_role("button", name="Check").click()
    expect(page.locator(".finding .stated")).to_contain_text(re.compile("Wrong grade.*صححه الألباني.*Daif"))


def test_the_corrections_are_made_at_one_press(visit, base):
    page = visit(base)
    page.get_by_label("Your text").fill("😀 ﴿قل هو الله واحد الله الصمد﴾ (112:3)، ﴿ريب فيه هدى للمتقين﴾")
    page.get_by_role("button", name="Check").click()
    expect(page.locator(".finding h2").last).to_contain_text("Cut short")
    page.get_by_role("button", name="Make 3 corrections").click()
    expect(page.locator(".finding.good")).to_have_count(2)
    expect(page.locator(".manuscript")).to_have_text(
        "😀 ﴿قل هو الله أحد الله الصمد﴾ (112:1-2)، ﴿لا ريب فيه هدى للمتقين﴾"
    )


def test_a_text_that_is_too_long_is_kept_and_not_sent(visit, base):
    page = visit(base)
    page.get_by_label("Your text").fill("ab " * 6667)
    expect(page.locator("#counter")).to_contain_text("20,001 characters, of 20,000 at most")
    expect(page.get_by_role("button", name="Check")).to_be_disabled()
    assert len(page.get_by_label("Your text").input_value()) == 20_001


def test_the_keyboard_alone_checks_a_text_and_reaches_its_finding(visit, base):
    page = visit(base)
    expect(page.get_by_label("Your text")).to_be_visible()

    def tab_to(selector):
        for _ in range(15):
            page.keyboard.press("Tab")
            if page.locator(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab does not reach {selector}")

    tab_to("textarea")
    page.keyboard.insert_text("﴿قل هو الله أحد﴾")
    page.keyboard.press("Control+Enter")
    expect(page.locator(".quoted")).to_be_visible()
    tab_to(".quoted")
    page.keyboard.press("Enter")
    expect(page.locator(".finding")).to_be_focused()


def test_a_verse_is_found_opened_in_context_cited_and_shared(visit, base):
    page = visit(base)
    page.get_by_role("link", name="Search").click()
    page.get_by_role("searchbox").fill("الله الصمد")
    page.keyboard.press("Enter")
    hit = page.locator(".hit").first
    expect(hit.locator("mark")).to_have_text(VERSES["112:2"][0])
    expect(page.get_by_role("searchbox")).to_be_focused()
    assert copied(page, "Copy citation", hit).splitlines() == [
        f"﴿{VERSES['112:2'][0]}﴾ [Al-Ikhlas 112:2]",
        "“Allah, on whom all rely.” (Saheeh International)",
        "https://quran.com/112/2",
    ]
    hit.get_by_role("link", name="In context").click()
    shared = visit(copied(page, "Copy link", page.locator(".leaf")))
    expect(shared.locator(".mushaf mark")).to_have_text(VERSES["112:2"][0])
    expect(shared.locator(".leaf li")).to_have_text([VERSES[f"112:{ayah}"][2] for ayah in (1, 2, 3, 4)])


def test_a_hadith_is_shown_and_cited_with_whose_grade_it_has(visit, base):
    page = visit(search(base, "hadith", "أبغض الحلال إلى الله الطلاق"))
    hits = page.locator(".hit")
    expect(hits.locator("header .badge").nth(1)).to_have_text("The words, not the phrase")
    cited = copied(page, "Copy citation", hits.nth(1))
    assert cited.startswith(
        "Sunan Abi Dawud 2178 — Disputed (Disputed: rejected by Al-Albani: Da'if; accepted by Zubair Ali Zai:"
        " Isnaad Hasan; the label rests on Al-Albani: Da'if)\nhttps://sunnah.com/"
    )
    page.get_by_label("Grade").select_option("sahih-only")
    expect(hits.filter(has_text="Sunan Abi Dawud 2178")).to_have_count(0)
    hits.first.get_by_role("link", name="Whole hadith").click()
    expect(page.locator(".leaf .grading")).to_contain_text("Al-Albani: Daif and Shuaib Al Arnaut: Daif")


def test_a_reference_or_a_transliteration_is_labelled_as_such(visit, base):
    page = visit(base)
    for corpus, query, heading in [
        ("hadith", "muslim 55", "Sahih Muslim 55aThe place asked for"),
        ("quran", "112:3", "Al-Ikhlas 112:3The place asked for"),
        ("quran", "lam yalid wa lam yulad", "Al-Ikhlas 112:3Sounds alike"),
    ]:
        page.goto(search(base, corpus, query))
        expect(page.locator(".hit header").first).to_have_text(heading)


def test_a_page_opens_with_its_footnotes_apart_and_its_text_as_text(visit, base):
    page = visit(search(base, "library", "افتتح به المصنف"))
    expect(page.locator(".hit header")).to_contain_text("In the editor’s footnote")
    assert copied(page, "Copy citation").splitlines() == [
        "البخاري، صحيح البخاري - ط السلطانية، 1/ 6 (In the editor’s footnote)",
        "https://shamela.ws/book/1681/10",
    ]
    page.get_by_role("link", name="Open the page").click()
    body = page.locator(".leaf > .text")
    expect(body).to_have_text(BODY)
    expect(page.locator(".leaf .footnotes .text")).to_have_text(FOOT)
    expect(page.locator(".leaf .footnotes mark")).to_have_text("افتتح به المصنف")
    assert "footnote" in copied(page, "Copy citation")
    page.get_by_role("link", name="Next").click()
    expect(body).to_contain_text(MARKUP)
    page.get_by_role("link", name="Next").click()
    expect(body).to_contain_text(re.compile("فاتحة الصفحة الطويلة.*خاتمة الصفحة الطويلة"))


def test_a_missing_phrase_is_not_found_until_its_words_are_asked_for(visit, base):
    page = visit(search(base, "library", "بالنيات الأعمال"))
    expect(page.locator(".notice")).to_contain_text("Not found in these books2 books were searched.")
    page.get_by_role("link", name="Look for the words in any order").click()
    expect(page.locator(".hit header .badge")).to_have_text("Has the words")


@pytest.mark.parametrize("id_", ["quran:1:99", "library:x", "constructor", "hadith:bukhari:99999"])
def test_a_link_to_nothing_says_so(visit, base, id_):
    expect(visit(address(base, "read", id=id_)).get_by_role("alert")).to_contain_text(
        re.compile("no text|No one")
    )


def test_a_server_says_what_it_lacks(visit, sample_url):
    with served(sample_url) as base:
        page = visit(search(base, "library", "الصبر"))
        expect(page.locator(".notice")).to_have_text(
            "This server holds no library books, so none are searched."
        )
        page = visit(address(base, "check", text="﴿قل هو الله أحد﴾"))
        expect(page.locator(".notice")).to_contain_text("no library books")


def test_the_rate_limit_is_explained_and_then_lifted(visit, site_url, monkeypatch):
    clock = stop_clock(monkeypatch, second=57)
    with served(site_url, per_minute=1) as base:
        page = visit(search(base, "quran", "intentions"))
        expect(page.locator(".notice")).to_contain_text("Not found")
        page.get_by_role("button", name="Hadith").click()
        expect(page.get_by_role("alert")).to_contain_text(re.compile(r"Too many requests.*Try again in \d s"))
        clock.now += 3
        page.get_by_role("button", name="Try again", exact=True).click()
        expect(page.locator(".hit").first).to_contain_text("Sahih al-Bukhari 1")
    page.get_by_role("button", name="Library").click()
    page.get_by_role("searchbox").fill("الصبر")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("The server did not answer")


def test_arabic_on_a_phone_reads_right_to_left_and_fits(visit, base):
    page = visit(address(base, "check", text=SERMON), locale="ar", viewport={"width": 320, "height": 640})
    expect(page.locator(".finding").nth(3).locator(".grading").first).to_contain_text("دار السلام: صحيح")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    views = ["#search?in=hadith&q=intentions", "#read?id=library:1681:10", "#connect", "#credits", "#check"]
    for view in [None, *views]:
        if view:
            page.goto(f"{base}/{view}")
            expect(page.locator(".waiting")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") == 320, view


def test_language_and_theme_follow_the_system_until_they_are_chosen(visit, base):
    page = visit(base, color_scheme="dark")
    dark, light = "rgb(18, 24, 22)", "rgb(247, 244, 236)"
    expect(page.locator("html")).to_have_css("background-color", dark)
    page.get_by_label("Your text").fill("a draft")
    page.get_by_label("light and dark").click()
    page.get_by_role("button", name="العربية").click()
    expect(page.locator("textarea")).to_have_value("a draft")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "ar")
    expect(page.locator("html")).to_have_css("background-color", light)


def below_stage(app):
    """As a gateway does: take the stage off the path, and let nothing outside it through."""

    async def gateway(scope, receive, send):
        stage, _, path = scope["path"][1:].partition("/")
        await app({**scope, "path": f"/{path}" if stage == "live" else "/outside"}, receive, send)

    return gateway


def test_everything_works_below_a_stage_and_the_set_up_names_it(visit, site_url):
    with closing(Database.from_url(site_url)) as db, serving(below_stage(create_app(Masdar(db)))) as host:
        page = visit(search(f"{host}/live", "quran", "الله الصمد"))
        expect(page.locator(".mushaf").first).to_be_visible()
        assert page.evaluate("document.fonts.load('1em \"Amiri Quran\"').then((fonts) => fonts.length)") == 1
        page.get_by_role("link", name="Connect").click()
        command = copied(page, "Copy", page.locator("section", has_text="Claude Code"))
        assert command == f"claude mcp add --transport http masdar {host}/live/mcp"
        page.get_by_role("link", name="Credits").click()
        expect(page.get_by_role("link", name="Tanzil Project").first).to_have_attribute(
            "href", "https://tanzil.net"
        )
        licence = page.get_by_role("link", name="Open Font License").get_attribute("href")
        assert "SIL OPEN FONT LICENSE" in page.request.get(licence).text()


def test_the_credits_name_each_data_set_that_is_held(visit, base):
    page = visit(f"{base}/#credits")
    held = page.request.get(f"{base}/credits").json()["dataSets"]
    assert len(held) > 1
    expect(page.locator(".outlet section h2")).to_have_text([each["title"] for each in held])
    expect(page.locator(".outlet section a")).to_have_text([each["source"] for each in held])
