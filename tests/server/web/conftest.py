import shutil
from urllib.parse import urlsplit

import httpx2
import pytest
from playwright.sync_api import expect, sync_playwright

from masdar.library.model import Page
from tests.support.library_books import shelve
from tests.support.small_site import served, site_database

TURNING = [
    Page(1, "6", 81, "وأما الربا فهو بيع للحنطة بجنسها", "(١) قال المحقق: استفز الناس ابن القيم بقوله"),
    Page(2, "6", 82, "متفاضلا فحرم كبيع مكيلة"),
    Page(3, "6", None, "تمهيد بلا رقم ⦗ص: ٨٤⦘ أخبرنا الشيخ أبو نعيم"),
    *(Page(n, "7", n, f"باب الوضوء رقم {n}") for n in range(4, 27)),
]


@pytest.fixture(scope="package")
def site_url(databases, sample_template):
    with site_database(databases, sample_template) as url:
        shelve(url, 500, TURNING, title="المغني", author="ابن قدامة", multi_volume=True, notes="held")
        yield url


@pytest.fixture(scope="package")
def base(site_url):
    with served(site_url) as base:
        yield base


@pytest.fixture(scope="package")
def ask(base):
    """What the server answers the page."""
    with httpx2.Client(base_url=f"{base}/api/v1/page/", timeout=60) as client:
        yield lambda name, **given: client.post(name, json=given).json()


# Not for the session: Playwright keeps an event loop running in this thread.
@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or pytest.skip("No Chromium on PATH.")
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser):
    """Open a URL as a new visitor. A script error, a breach of the policy or a request elsewhere fails the test."""
    contexts, faults = [], []

    def visit(url, before=None, **options):
        contexts.append(browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Failed to load resource" in said.text or faults.append(said.text))
        page.on(
            "request",
            lambda sent: urlsplit(sent.url).netloc == urlsplit(url).netloc or faults.append(sent.url),
        )
        if before:
            before(page)
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
