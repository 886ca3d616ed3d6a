"""Steps that the browser's tests share."""

from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.support.small_site import MARKUP

PHONE = {"width": 320, "height": 640}
WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], "resultTypes": ["violations"]}
# The emoji is two units to JavaScript and one to the server.
SERMON = f"""😀 {MARKUP} قال تعالى: ﴿الحمد لله رب العالمين﴾ [الفاتحة: ٢].
وقال تعالى: ﴿ذلك الكتاب ريب فيه هدى للمتقين﴾.
وقال تعالى: ﴿قل هو الله أحد﴾ [الفلق: ١].
وقال رسول الله ﷺ: «أبغض الحلال إلى الله الطلاق».
وقال رسول الله ﷺ: «اختلاف أمتي رحمة واسعة».
وقال رسول الله ﷺ: «حب الوطن من الإيمان».
وقال رسول الله ﷺ: «من زرع نخلة طار فوق السحاب»."""


def address(base, view, **parameters):
    return f"{base}/#{view}?{urlencode(parameters)}"


def search(base, corpus, query, **parameters):
    return address(base, "search", q=query, **{"in": corpus}, **parameters)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).first.click()


def follow(within, name):
    within.get_by_role("link", name=name, exact=True).first.click()


def copied(page, name, within=None):
    page.evaluate("document.getElementById('toast').replaceChildren()")
    press(within or page, name)
    expect(page.locator("#toast")).not_to_be_empty()
    return page.evaluate("navigator.clipboard.readText()")


def settled(page):
    expect(page.locator("main h1, main [role=alert]").first).to_be_attached()
    expect(page.locator(".waiting")).to_have_count(0)
    return page
