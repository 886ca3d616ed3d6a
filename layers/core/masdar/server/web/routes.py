"""The page and its files, which are read on the first request."""

import json
import re
from functools import cache
from importlib.resources import files
from string import Template
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from masdar.hadith.collections import COLLECTIONS
from masdar.library.scopes import SCOPES
from masdar.notices import catalogue
from masdar.quran.references import MAX_VERSES
from masdar.quran.surahs import SURAHS
from masdar.server.caching import cacheable, digest
from masdar.verify.types import MAX_CHARACTERS

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; connect-src 'self';"
    " base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script';"
    " trusted-types 'none'"
)
_PAGE_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
_MEDIA_TYPES = {
    "js": "text/javascript",
    "css": "text/css",
    "svg": "image/svg+xml",
    "woff2": "font/woff2",
    "txt": "text/plain",
}
_IMPORT = re.compile(rb'^import [^;]+ from "\./\w+\.js";\n', re.MULTILINE)


class _Site(NamedTuple):
    page: bytes
    version: str
    assets: dict[str, bytes]


def _folder(name: str) -> dict[str, bytes]:
    found = (file for file in (files(__package__) / name).iterdir() if _extension(file.name) in _MEDIA_TYPES)
    return {file.name: file.read_bytes() for file in sorted(found, key=lambda file: file.name)}


def _extension(name: str) -> str:
    return name.rpartition(".")[2]


@cache
def _site() -> _Site:
    # Each request behind a gateway may start a Lambda, so the modules are sent as one, with main.js last.
    # They then share one scope: a name may be declared in only one of them.
    modules = _folder("script")
    modules["main.js"] = modules.pop("main.js")
    assets = _folder("assets") | {
        "page.js": _IMPORT.sub(b"", b"\n".join(modules.values())),
        "page.css": b"\n".join(_folder("style").values()),
    }
    version = digest(b"".join(assets.values()))
    facts = {
        "surahs": {number: [s.name, s.arabic, s.verses] for number, s in SURAHS.items()},
        "collections": {slug: collection.name for slug, collection in COLLECTIONS.items()},
        "numbersFrom": {slug: collection.numbers_from for slug, collection in COLLECTIONS.items()},
        "scopes": list(SCOPES),
        "maxCharacters": MAX_CHARACTERS,
        "maxVerses": MAX_VERSES,
        # A notice comes with its English.
        "arabicNotices": {code: wordings["ar"] for code, wordings in catalogue().items()},
    }
    template = Template((files(__package__) / "index.html").read_text(encoding="utf-8"))
    in_script = json.dumps(facts, ensure_ascii=False).replace("<", "\\u003c")
    page = template.substitute(static=f"static/{version}", facts=in_script)
    return _Site(page.encode(), version, assets)


async def _page(request: Request) -> Response:
    return cacheable(request, _site().page, "text/html", _PAGE_HEADERS)


async def _asset(request: Request) -> Response:
    site, name = _site(), request.path_params["name"]
    if name not in site.assets:
        raise HTTPException(404)
    # During a deployment, a page may ask a server of another version.
    keep = (
        "public, max-age=31536000, immutable"
        if request.path_params["version"] == site.version
        else "no-cache"
    )
    return cacheable(request, site.assets[name], _MEDIA_TYPES[_extension(name)], {"Cache-Control": keep})


def web_routes() -> list[Route]:
    return [Route("/", _page), Route("/static/{version}/{name}", _asset)]
