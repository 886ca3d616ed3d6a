"""The view as one HTML document, put together from the page's files. A host's sandbox lets it fetch nothing."""

import re
from base64 import b64encode
from functools import cache
from importlib.resources import files
from string import Template

from masdar import __version__
from masdar.notices.languages import interface_languages, wordings
from masdar.server.web.bundle import facts, folder, in_script, script

_FONT_FACE = re.compile(r"@font-face \{(.+?)\}", re.DOTALL)
_DESCRIPTOR = re.compile(r"([\w-]+): ([^;]+);")
_INTERFACE_FONT = "Vazirmatn"  # The system's takes its place, as in the assistant around the view.


@cache
def document() -> str:
    page_style = b"\n".join(folder("style").values()).decode()
    given = {
        "version": __version__,
        "facts": facts(),
        "wordings": {code: wordings(code) for code in interface_languages()},
        "fonts": _fonts(page_style),
    }
    return Template(_own("view.html")).substitute(
        style=_FONT_FACE.sub("", page_style) + _own("view.css"),
        given=in_script(given),
        script=script("parts", "view").decode(),
    )


def _own(name: str) -> str:
    return (files(__package__) / name).read_text(encoding="utf-8")


def _fonts(style: str) -> list[dict[str, str | None]]:
    """The extension's policy allows no font by URL, not even by `data:`, so the script is given their bytes."""
    assets = folder("assets")
    return [
        {
            "family": face["font-family"].strip('"'),
            "unicodeRange": face.get("unicode-range"),
            "base64": b64encode(assets[face["src"].split('"')[1]]).decode(),
        }
        for face in (dict(_DESCRIPTOR.findall(rule)) for rule in _FONT_FACE.findall(style))
        if face["font-family"] != _INTERFACE_FONT
    ]
