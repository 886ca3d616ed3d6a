"""Search and Read, in a browser."""

import re

from playwright.sync_api import expect

from tests.support.browsing import address, copied, follow, press, search
from tests.support.sample_sources import VERSES
from tests.support.small_site import BODY, FOOT, MARKUP


def ask_box(page, words):
    page.get_by_role("searchbox").fill(words)
    page.keyboard.press("Enter")


def test_the_box_goes_to_the_right_place_and_back(visit, base):
    page = visit(base)
    ask_box(page, "Bukhari 1.")
    expect(page.locator("h1")).to_have_text("Sahih al-Bukhari 1")
    expect(page.locator("h1")).to_be_focused()
    expect(page.locator(".records")).to_contain_text("Sunan Abi Dawud 2201")
    assert re.match(r"«حَدَّثَنَا.+»\n«.+»\nSahih al-Bukhari 1 — Sahih", copied(page, "Copy citation"), re.DOTALL)
    page.go_back()
    expect(page.locator("textarea")).to_be_visible()

    ask_box(page, "ص ب ر")
    expect(page.locator(".hit mark")).to_have_count(2)
    ask_box(page, "Bukhari 99999")
    expect(page.get_by_role("alert")).to_contain_text("No one record of Sahih al-Bukhari")
    ask_box(page, "2:300")
    expect(page.get_by_role("alert")).to_contain_text("has 286 verses")
    expect(page.get_by_role("button", name="Try again")).to_have_count(0)
    ask_box(page, "lam yalid wa lam yulad")
    expect(page.locator(".hit header").first).to_have_text("Al-Ikhlas 112:3Sounds alike")
    for id_ in ("library:x", "constructor"):
        page.goto(address(base, "read", id=id_))
        expect(page.get_by_role("alert")).to_contain_text("This link names no text")


def test_a_verse_is_found_cited_and_studied(visit, base):
    page = visit(search(base, "quran", "الله الصمد"))
    hit = page.locator(".hit").first
    expect(hit.locator("mark")).to_have_text(VERSES["112:2"][0])
    assert copied(page, "Copy citation", hit).splitlines() == [
        f"﴿{VERSES['112:2'][0]}﴾ [Al-Ikhlas 112:2]",
        "“Allah, on whom all rely.” (Saheeh International)",
        "https://quran.com/112/2",
    ]
    follow(hit, "In context")
    follow(page, "Next")
    expect(page.locator(".mushaf mark")).to_have_text(VERSES["112:3"][0])
    expect(page.get_by_role("link", name="Next")).to_be_focused()
    page.locator(".verse").first.click()
    expect(page.locator("h1")).to_have_text("Al-Ikhlas 112:1")

    press(page, "Translations")
    expect(page.locator(".panels h2")).to_contain_text(["English", "Slovak"])
    press(page, "Tafsir")
    page.get_by_label("Commentary").select_option("ibn-kathir")
    expect(page.locator(".panels h2")).to_contain_text(["Ibn Kathir"])
    expect(page.get_by_role("button", name="Readings")).to_have_count(0)
    press(page, "Words")
    follow(page, "أ ح د")
    expect(page.locator(".hit h2").first).to_have_text("Al-Ikhlas 112:1")


def test_a_hadith_is_shown_and_cited_with_whose_grade_it_has(visit, base):
    page = visit(search(base, "hadith", "أبغض الحلال إلى الله الطلاق"))
    hit = page.locator(".hit", has=page.get_by_role("heading", name="Sunan Abi Dawud 2178"))
    assert "\nSunan Abi Dawud 2178 — Disputed (Disputed: rejected by Al-Albani" in copied(
        page, "Copy citation", hit
    )
    page.get_by_label("Grade").select_option("sahih-only")
    expect(hit).to_have_count(0)


def test_a_footnote_stays_the_editors_in_the_reader_and_in_every_citation(visit, base):
    page = visit(search(base, "library", "المصنف افتتح", match="phrase"))
    follow(page, "Look for the words in any order")
    cited = ["البخاري، صحيح البخاري - ط السلطانية، تحقيق: جماعة من العلماء، المطبعة الأميرية، 1/ 6"]
    url, warning = "https://shamela.ws/book/1681/10", "(In the editor’s footnote)"
    assert copied(page, "Copy citation").splitlines() == [f"{cited[0]} {warning}", url]
    follow(page, "Open the page")
    body = page.locator(".leaf > .text")
    expect(body).to_have_text(BODY)
    expect(page.locator(".leaf .footnotes .text")).to_have_text(FOOT)
    expect(page.locator(".leaf .footnotes mark")).to_have_text(["افتتح", "المصنف"])
    assert copied(page, "Copy citation").splitlines() == [f"{cited[0]}، الحاشية. {warning}", url]
    page.get_by_label("Citation style").select_option("bibtex")
    assert "note = {الحاشية}" in copied(page, "Copy citation")
    follow(page, "Next")
    expect(body).to_contain_text(MARKUP)
    follow(page, "Next")
    expect(body).to_contain_text(re.compile("فاتحة الصفحة الطويلة.*خاتمة الصفحة الطويلة"))


def test_results_go_on_and_a_reload_keeps_the_place(visit, base):
    page = visit(search(base, "library", "باب الوضوء"))
    expect(page.get_by_label("Books").locator("option")).to_have_text(["Every book", "Primary hadith books"])
    follow(page, "Next")
    expect(page.locator(".range")).to_have_text("11-20 of 23")
    expect(page.locator("#announcer")).to_have_text("Library: 11-20 of 23")
    page.evaluate("scrollTo(0, 900)")
    while page.evaluate("history.state?.top") != 900:
        page.wait_for_timeout(50)
    page.reload()
    expect(page.locator(".hit")).to_have_count(10)
    assert page.evaluate("scrollY") == 900


def test_a_chain_leads_only_to_a_narrator_who_is_certain(visit, base, ask):
    chain = ask("hadith", reference="Bukhari 1")["hadith"][0]["chain"]
    certain = [each for each in chain if each["narratorId"]]
    [narrator] = ask("get_narrator", query=certain[0]["narratorId"])["narrators"]

    page = visit(address(base, "read", id="hadith:bukhari:1"))
    expect(page.locator(".chain li")).to_have_text([f"{each['after']} {each['name']}" for each in chain])
    expect(page.locator(".chain a")).to_have_text([each["name"] for each in certain])
    page.locator(".chain a").first.click()
    expect(page.locator(".narrator .source .text")).to_have_text(
        [each["words"] for each in narrator["judgements"]]
    )
