"""Arabic names as people spell them, in Arabic or Latin letters."""

import re

from masdar.text.normalise import is_arabic, words
from masdar.text.prefixes import without_article

_ARTICLE = re.compile(r"the|of|a+l|[eu]l|a[dnrstz]|a[cdst]h|asy|adz|ats")
_LATIN_SPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"^tho", "ta"),  # Thoha, Thoriq
        (r"[dt]h(?!$)", "z"),  # Dhariyat, Thariyat, Zariyat
        (r"q", "k"),
        (r"[ow]", "u"),  # Noor, Nur; Tawbah, Taubah
        (r"[eyı]", "i"),  # Yaseen, Yasin; Layl, Lail
        (r"(.)\1+", r"\1"),
        (r"(?<=a)h$", ""),  # Baqarah, Baqara
    ]
]
_ATTACHED_ARTICLE = re.compile(r"^(?:[ae]l|a([dnrstz]h?)(?=\1))(?=...)")


def name_key(name: str) -> str:
    """One key for the usual spellings of a name, with or without its article."""
    parts = words(name)
    if parts and is_arabic(parts[0]):
        return "".join(without_article(part) for part in parts)
    parts = [part for part in parts[:-1] if not _ARTICLE.fullmatch(part)] + parts[-1:]
    key = _ATTACHED_ARTICLE.sub("", "".join(parts))
    for pattern, replacement in _LATIN_SPELLINGS:
        key = pattern.sub(replacement, key)
    return key
