"""Whom a name in one of the books stands for."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from masdar.ingest.sayings.formulas import plain_letters

# What only one book means by a name, as its preface or its author's life tells.
_OWN_NAMES = {
    "maqasid": {"شيخنا": "Ibn Hajar", "أبو حاتم": "Abu Hatim"},
    "kashf": {"في الأصل": "al-Sakhawi", "أبو حاتم": "Abu Hatim"},
    "fawaid": {
        "في المختصر": "al-Fayruzabadi",
        "في التذكرة": "al-Fattani",
        "في اللآلىء": "al-Suyuti",
        "في اللآلئ": "al-Suyuti",
    },
    "ibnjawzi": dict.fromkeys(("المصنف", "المؤلف", "مؤلفه", "مؤلف الكتاب", "المؤلف للكتاب"), "Ibn al-Jawzi"),
    "laali": {"المؤلف": "Ibn al-Jawzi"},
}
_TITLES = "(?:(?:الحافظ|الامام|الشيخ|العلامه|شيخ الاسلام|شيخ مشايخنا|شيخنا) )*"


class Scholar(NamedTuple):
    name: str
    arabic: str


class Names:
    """The names of one book. `pattern` finds one in plain letters, and its group `name` is what `of` takes."""

    def __init__(self, book: str) -> None:
        scholars, by_form = _table()
        own = {plain_letters(form): scholars[name] for form, name in _OWN_NAMES.get(book, {}).items()}
        self._by_form = {**by_form, **own}
        forms = "|".join(
            form.replace("في ", 'في "?') for form in sorted(self._by_form, key=len, reverse=True)
        )
        # «أحمد بن صالح» is not «أحمد».
        self.pattern = rf"{_TITLES}(?P<name>{forms})\b(?! ا?بن )"
        self.find_all = re.compile(rf"\b[وفل]?{self.pattern}").finditer

    def of(self, form: str) -> Scholar:
        return self._by_form[form.replace('"', "")]


def scholar_named(name: str) -> Scholar:
    return _table()[0][name]


@cache
def _table() -> tuple[Mapping[str, Scholar], Mapping[str, Scholar]]:
    scholars, by_form = dict[str, Scholar](), dict[str, Scholar]()
    for line in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            name, arabic, forms = line.split(" | ")
            scholars[name] = Scholar(name, arabic)
            by_form |= dict.fromkeys(plain_letters(forms).split("; "), scholars[name])
    return scholars, by_form
