import re
from contextlib import closing
from importlib.resources import files

import httpx2

from masdar.aws.api import Api
from masdar.server.web.bundle import folder, script
from tests.support.gateway import CONTEXT, body_of, http_event

WEB = files("masdar.server.web")


def static_folder(html):
    return re.search(r'src="(static/\w+)/page.js"', html)[1]


def test_the_page_allows_nothing_inline_and_nothing_from_elsewhere(base):
    policy = httpx2.get(base).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none';")
    assert {word for rule in policy.split(";") for word in rule.split()[1:]} == {
        "'none'",
        "'self'",
        "'script'",
    }


def test_files_are_kept_for_good_under_their_version_and_the_page_is_not(base):
    page = httpx2.get(base)
    assert page.headers["Cache-Control"] == "no-cache"
    assert httpx2.get(base, headers={"If-None-Match": page.headers["ETag"]}).status_code == 304
    assert "immutable" in httpx2.get(f"{base}/{static_folder(page.text)}/page.css").headers["Cache-Control"]
    assert httpx2.get(f"{base}/static/older/page.css").headers["Cache-Control"] == "no-cache"
    assert httpx2.get(f"{base}/static/older/routes.py").status_code == 404


def test_fonts_come_through_lambda_intact(database_url, monkeypatch):
    monkeypatch.setenv("MASDAR_DATABASE_URL", database_url)
    with closing(Api()) as api:
        static = static_folder(body_of(api(http_event("GET", "/"), CONTEXT)).decode())
        style = body_of(api(http_event("GET", f"/{static}/page.css"), CONTEXT)).decode()
        fonts = {
            n: api(http_event("GET", f"/{static}/{n}"), CONTEXT) for n in re.findall(r'url\("(.+?)"', style)
        }
    assert "amiri-quran.woff2" in fonts
    for name, reply in fonts.items():
        assert body_of(reply) == (WEB / "assets" / name).read_bytes()


def test_no_name_is_declared_in_two_modules_and_the_parts_stand_alone():
    declared = re.findall(
        rb"^(?:export )?(?:async )?(?:function|const|let|class) (\w+)",
        script("parts", "screens"),
        re.MULTILINE,
    )
    assert len(declared) == len(set(declared)) > 100
    parts = b"".join(folder("script", "parts").values())
    assert re.findall(rb"screens/|fetch\(|location\.|history\.|Storage|getElementById", parts) == []
