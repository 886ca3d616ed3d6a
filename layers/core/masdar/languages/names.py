"""What languages are called, and the scripts in which they are written. Reading this imports none of them."""

import re
from typing import NamedTuple

from masdar.notices import Notice, notice


class Name(NamedTuple):
    english: str
    arabic: str
    own: str
    script: str = "Latn"  # ISO 15924


NAMES = {
    "ar": Name("Arabic", "العربية", "العربية", "Arab"),
    "bn": Name("Bengali", "البنغالية", "বাংলা", "Beng"),
    "de": Name("German", "الألمانية", "Deutsch"),
    "en": Name("English", "الإنجليزية", "English"),
    "es": Name("Spanish", "الإسبانية", "Español"),
    "fa": Name("Persian", "الفارسية", "فارسی", "Arab"),
    "fr": Name("French", "الفرنسية", "Français"),
    "id": Name("Indonesian", "الإندونيسية", "Bahasa Indonesia"),
    "ms": Name("Malay", "الملايوية", "Bahasa Melayu"),
    "ru": Name("Russian", "الروسية", "Русский", "Cyrl"),
    "sk": Name("Slovak", "السلوفاكية", "Slovenčina"),
    "tr": Name("Turkish", "التركية", "Türkçe"),
    "ur": Name("Urdu", "الأردية", "اردو", "Arab"),
    "zh": Name("Chinese", "الصينية", "中文", "Hani"),
}


def called(code: str) -> Notice:
    """A language that is not listed is called by its code."""
    name = NAMES.get(code) or Name(code, code, code)
    return notice("language_name", code=code, name=name.english, name_arabic=name.arabic)


def code_of(given: str) -> str:
    """The code of "UR", "ur-PK", "Urdu" or «اردو» is "ur". Anything else is returned in lower case."""
    given = given.strip().lower()
    named = (
        code for code, name in NAMES.items() if given in (name.english.lower(), name.arabic, name.own.lower())
    )
    return next(named, None) or re.sub("(?<=^[a-z]{2})(?:[-_][a-z0-9]{2,8})+$", "", given)
