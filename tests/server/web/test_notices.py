import re

from playwright.sync_api import expect

from masdar.notices import catalogue, noted, notice, worded


def test_the_page_words_every_notice_in_arabic_as_the_server_would(visit, base):
    def value(form):
        if form in ("", ",") or "|" in form:
            return 1200 if form else "<b>x</b>"
        return ["x", notice("no_headings")]

    notices = [
        notice(
            code,
            **{
                name: value(form)
                for name, form in re.findall(r"\{(\w+):?(.*?)\}", "".join(wordings.values()))
            },
        )
        for code, wordings in catalogue().items()
    ]
    notices.append({"code": "from_a_later_version", "text": "As it came.", "values": {}})
    page = visit(base, locale="ar")
    result = {"results": [], "weak": True, **noted(notices)}
    page.route("**/mcp", lambda route: route.fulfill(json={"result": {"structuredContent": result}}))
    page.goto(f"{base}/#search?q=anything")

    wanted = " ".join([*(worded(said, "ar") for said in notices[:-1]), "As it came."])
    expect(page.locator(".note")).to_have_text(wanted.replace("`", ""))


def test_a_refusal_is_shown_in_the_language_of_the_page(visit, base):
    link = f"{base}/#read?id=library:777:1"

    expect(visit(link, locale="ar").get_by_role("alert")).to_contain_text(
        "ليس على هذا الخادم الكتاب رقم 777."
    )
    expect(visit(link).get_by_role("alert")).to_contain_text("This server does not hold book 777.")


def test_a_page_that_is_shown_whole_does_not_speak_of_its_parts(visit, base):
    page = visit(f"{base}/#read?id=library:1681:12")

    expect(page.locator(".leaf")).to_contain_text("خاتمة الصفحة الطويلة")
    expect(page.locator(".note")).to_have_count(0)
