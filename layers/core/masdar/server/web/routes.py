"""The page and its files, which are read on the first request."""

from functools import cache
from importlib.resources import files
from string import Template
from typing import NamedTuple

from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from masdar.server.caching import cacheable, digest
from masdar.server.web.bundle import facts, folder, in_script, script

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
    "json": "application/json",
}


class _Site(NamedTuple):
    page: bytes
    version: str
    assets: dict[str, bytes]


@cache
def _site() -> _Site:
    from masdar.notices.languages import interface_languages, wordings

    words = {f"words-{code}.json": to_json(wordings(code)) for code in interface_languages()}
    assets = folder("assets") | words
    assets |= {"page.js": script("parts", "screens"), "page.css": b"\n".join(folder("style").values())}
    version = digest(b"".join(assets.values()))
    template = Template((files(__package__) / "index.html").read_text(encoding="utf-8"))
    page = template.substitute(static=f"static/{version}", facts=in_script(facts()))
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
    return cacheable(
        request, site.assets[name], _MEDIA_TYPES[name.rpartition(".")[2]], {"Cache-Control": keep}
    )


def web_routes() -> list[Route]:
    return [Route("/", _page), Route("/static/{version}/{name}", _asset)]
