"""The commentaries, by the names that people give them."""

import re
from functools import cache

from masdar.datasets.tafsir import COMMENTARIES
from masdar.errors import InvalidInput
from masdar.notices import notice
from masdar.text.names import name_key

_COMMON_WORDS = re.compile(
    r"(?i)\b(?:(?:al|at)\W)?(?:tafs(?:ir|eer|īr)|imam|shaykh|sheikh)\b|\b(?:ال)?(?:تفسير|[إا]مام|شيخ)\b"
)


def _key(name: str) -> str:
    return name_key(_COMMON_WORDS.sub(" ", name.replace("_", " ")))


@cache
def _by_key() -> dict[str, str]:
    return {
        _key(name): slug
        for slug, each in COMMENTARIES.items()
        for name in (slug, each.title, each.title_arabic, each.author, *each.names)
    }


def commentaries_listed(names: str) -> list[str]:
    """The slugs of a comma-separated list, each once."""
    slugs = []
    for name in filter(None, map(str.strip, re.split(r"[,،;&+]|\s(?:and|و)\s", names))):
        if name.lower() == "all":
            slugs += list(COMMENTARIES)
        elif slug := name if name in COMMENTARIES else _by_key().get(_key(name)):
            slugs.append(slug)
        else:
            raise InvalidInput(notice("no_such_tafsir", name=name[:40], slugs=list(COMMENTARIES)), "tafsir")
    return list(dict.fromkeys(slugs))


def commentary_titled(title: str) -> str | None:
    """The commentary whose name a book's title begins with. An abridgement or a gloss has a word before it."""
    parts = title.split()
    return next(filter(None, (_by_key().get(_key(" ".join(parts[:end]))) for end in range(1, 6))), None)
