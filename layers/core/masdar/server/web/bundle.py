"""The page's scripts as one file, and the fixed facts that they need."""

import json
import re
from importlib.resources import files
from typing import Any

from masdar.hadith.collections import COLLECTIONS
from masdar.quran.readings import READINGS
from masdar.quran.surahs import SURAHS

_IMPORT = re.compile(rb'^import [^;]+ from "[./\w]+\.js";\n', re.MULTILINE)


def folder(*path: str) -> dict[str, bytes]:
    found = sorted(files(__package__).joinpath(*path).iterdir(), key=lambda file: file.name)
    return {file.name: file.read_bytes() for file in found if not file.name.startswith(".")}


def script(*folders: str) -> bytes:
    """Each request behind a gateway may start a Lambda, so the modules are sent as one, with main.js last.

    They then share one scope: a name may be declared in only one of them.
    """
    modules = [module for name in folders for module in folder("script", name).items()]
    modules.sort(key=lambda module: module[0] == "main.js")
    return _IMPORT.sub(b"", b"\n".join(source for _, source in modules))


def in_script(data: object) -> str:
    """JSON that cannot close the <script> that holds it."""
    return json.dumps(data, ensure_ascii=False).replace("<", "\\u003c")


def facts() -> dict[str, Any]:
    from masdar.datasets.tafsir import COMMENTARIES
    from masdar.notices.languages import interface_languages, wordings

    return {
        "surahs": {number: [surah.name, surah.arabic] for number, surah in SURAHS.items()},
        "collections": {slug: collection.name for slug, collection in COLLECTIONS.items()},
        "numbersFrom": {slug: collection.numbers_from for slug, collection in COLLECTIONS.items()},
        "readings": {slug: [reading.name, reading.arabic] for slug, reading in READINGS.items()},
        "commentaries": {
            slug: {"title": [each.title, each.title_arabic], "author": [each.author, each.author_arabic]}
            for slug, each in COMMENTARIES.items()
        },
        "languages": {code: wordings(code)["page"]["language.name"] for code in interface_languages()},
    }
