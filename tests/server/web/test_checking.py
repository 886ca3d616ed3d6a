"""Check and "Is this authentic?", in a browser."""

import random
import re

from playwright.sync_api import expect

from tests.support.browsing import PHONE, SERMON, address, copied, follow, press
from tests.support.documents import paragraph, run, word_file

HEADINGS = [
    "Exact words",
    "The words differ",
    "The reference is wrong",
    "Exact words, disputed grade",
    "Only quoted in a book",
    "Held to be fabricated or baseless",
    "Not found in these books",
]
FAULTY = "😀 ﴿قل هو الله واحد الله الصمد﴾ (112:3)، ﴿ريب فيه هدى للمتقين﴾"
MENDED = "😀 ﴿قل هو الله أحد الله الصمد﴾ (112:1-2)، ﴿لا ريب فيه هدى للمتقين﴾"


def field(page):
    return page.get_by_role("textbox", name="Your text")


def checked(page, text):
    field(page).fill(text)
    press(page, "Check")
    expect(page.locator(".report")).to_be_visible()
    return page


def test_each_quotation_is_marked_in_place_explained_and_taken_away(visit, base):
    page = checked(visit(base), SERMON)
    cards = page.locator(".finding")
    expect(cards.locator("h2 > :nth-child(2)")).to_have_text(HEADINGS)
    assert page.locator(".manuscript").text_content() == SERMON
    assert page.locator(".quoted .words").all_text_contents() == re.findall("[﴿«](.+?)[﴾»]", SERMON)
    assert page.locator("main img, main b").count() == 0
    assert page.locator(".finding.good").count() == 1
    expect(page.locator("#announcer")).to_have_text("4 to correct, 1 not found, 1 to read with care, 1 exact")
    expect(cards.nth(1).locator(".differences")).to_have_text("Missingلَا")
    expect(cards.nth(2).locator(".citation ins")).to_have_text("Al-Ikhlas 112:1")
    expect(cards.nth(3).locator(".grading").first).to_contain_text(re.compile("Al-Albani: Daif.*Darussalam"))
    expect(cards.nth(4).locator(".source .text").first).to_have_text(re.compile("… .*فلا أصل له …"))

    sources = copied(page, "Copy the sources").split("\n\n")
    assert len(sources) == len(HEADINGS)
    assert re.search(r"«أَبْغَضُ[^»]+»\nSunan Ibn Majah 2018 — Disputed", sources[3])
    assert "fabricated or baseless\nal-Ajluni, Kashf al-Khafa" in sources[5]
    assert copied(page, "Copy link") == page.url
    expect(visit(page.url).locator(".finding")).to_have_count(len(HEADINGS))


def test_words_that_were_cut_are_never_cited_without_what_changes_their_sense(visit, base):
    page = checked(visit(base), "قال النبي ﷺ: «يعزل عن الحرة إلا بإذنها»")
    expect(page.locator(".finding h2")).to_contain_text("Cut short")
    for control in ("Copy citation", "Copy the sources"):
        assert "لا يعزل" in re.sub("[\u064b-\u0652]", "", copied(page, control))


def test_nothing_typed_is_lost(visit, base):
    page = visit(base)
    field(page).fill(FAULTY)
    page.reload()
    press(page, "Try an example")
    expect(page.locator(".report")).to_be_visible()
    page.go_back()
    expect(field(page)).to_have_value(FAULTY)

    press(page, "Check")
    press(page, "Edit the text")
    field(page).fill(f"{FAULTY} وبعد")
    expect(page.locator(".finding")).to_have_count(2)
    expect(page.get_by_text("before your changes")).to_be_visible()
    page.reload()
    expect(field(page)).to_have_value(f"{FAULTY} وبعد")
    page.get_by_label("Language").select_option("ar")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.locator("textarea")).to_have_value(f"{FAULTY} وبعد")
    page.locator("#choose-language").select_option("en")
    follow(page, "Check")

    field(page).fill("another text")
    page.reload()
    page.get_by_text("1 earlier text").click()
    press(page, f"{FAULTY} وبعد")
    expect(field(page)).to_have_value(f"{FAULTY} وبعد")
    page.get_by_text("1 earlier text").click()
    press(page, "Clear my texts from this browser")
    assert "another" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_a_mend_takes_one_tap_and_can_be_undone(visit, base):
    page = checked(visit(base), FAULTY)
    assert copied(page, "Copy the corrected text") == MENDED
    press(page.locator(".finding").last, "Correct it")
    expect(page.locator(".manuscript")).to_have_text(FAULTY.replace("ريب", "لا ريب"))
    expect(page.locator(".finding.good")).to_be_focused()
    press(page, "Undo")
    press(page, "Correct 2 quotations")
    expect(page.locator(".finding.good")).to_have_count(2)
    expect(page.locator(".manuscript")).to_have_text(MENDED)


def test_a_text_too_long_for_a_link_gives_a_summary_and_its_address_says_why(visit, base):
    chance = random.Random(1)
    filler = " ".join("".join(chance.choices("bcdfghjklmnpqrstvwxz", k=7)) for _ in range(900))
    page = checked(visit(base), f"{filler}\n\n{FAULTY}")
    summary = copied(page, "Copy link")
    assert summary.startswith("Masdar: 2 to correct\n1. «قل هو الله واحد الله الصمد» — The words differ")
    page.reload()
    expect(page.locator(".finding")).to_have_count(2)

    other = visit(page.url)
    expect(other.get_by_role("alert")).to_contain_text("too long for a link")
    other.goto(f"{base}/#check?z=eJx1kM1Kw0AUhfd9")
    expect(other.get_by_role("alert")).to_contain_text("This link names no text")
    follow(other, "Back to the text")
    field(other).fill("a" * 200_001)
    expect(other.locator("#counter")).to_contain_text("200,001 characters, of 200,000 at most")
    expect(other.get_by_role("button", name="Check")).to_be_disabled()


def test_a_file_is_opened_or_dropped(visit, base):
    page = visit(base)

    def choose(name, data):
        page.locator("#file").set_input_files({"name": name, "mimeType": "", "buffer": data})

    choose("<b>خطبة.rtf", rb"{\rtf1 text}")
    expect(page.get_by_role("alert")).to_contain_text("<b>خطبة.rtf was not checked")
    choose("sermon.docx", word_file(paragraph(run(FAULTY))))
    expect(page.locator(".finding")).to_have_count(2)
    page.go_back()
    dropped = page.evaluate_handle(
        "(text) => { const data = new DataTransfer(); data.items.add(new File([text], 'a.txt')); return data }",
        MENDED,
    )
    field(page).dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.locator(".finding.good")).to_have_count(2)


def test_on_a_phone_a_mark_opens_its_finding_over_the_text(visit, base):
    page = visit(address(base, "check", text=SERMON), viewport=PHONE)
    mark = page.locator(".quoted").last
    mark.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    mark.locator(".tag").click()
    expect(page.get_by_role("dialog").locator("h2")).to_contain_text(HEADINGS[-1])
    press(page, "Back to the text")
    expect(mark).to_be_focused()
    assert page.evaluate("scrollY") == place


def test_the_keyboard_alone_checks_a_text_and_reaches_its_finding(visit, base):
    page = visit(base)
    expect(field(page)).to_be_visible()
    for key in ("Tab", "Enter", "Tab"):  # past the masthead
        page.keyboard.press(key)
    page.keyboard.insert_text("﴿قل هو الله أحد﴾")
    page.keyboard.press("Control+Enter")
    expect(page.locator(".quoted")).to_be_visible()
    expect(page.locator("h1")).to_be_focused()
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".finding")).to_be_focused()


def test_a_forwarded_saying_gets_its_standing_and_an_answer_to_send_back(visit, base):
    page = visit(f"{base}/#trace", viewport=PHONE)
    page.get_by_label("The saying").fill("هل صح حديث حب الوطن من الإيمان؟")
    page.reload()
    press(page, "Look it up")
    expect(page.locator(".standing h2")).to_have_text("Held to be fabricated or baseless")
    expect(page.locator(".standing h2")).to_be_in_viewport()
    expect(page.locator(".ruling mark")).to_have_text("موضوع")
    saying, answer = copied(page, "Copy a short answer").splitlines()
    assert saying == "«حب الوطن من الإيمان»"
    assert answer.startswith(
        "Held to be fabricated or baseless. On the word of al-Saghani, «موضوع» (Kashf al-Khafa"
    )
