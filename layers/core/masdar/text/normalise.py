"""The one normaliser: text becomes search keys, for the index and the query alike."""

import re
import unicodedata
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

# Stored with every index. Raise it when any key changes, and the indexes are rebuilt.
NORMALISER_VERSION = 1

HONORIFICS = {
    "\ufd40": "رحمه الله",
    "\ufd41": "رضي الله عنه",
    "\ufd42": "رضي الله عنها",
    "\ufd43": "رضي الله عنهم",
    "\ufd44": "رضي الله عنهما",
    "\ufd45": "رضي الله عنهن",
    "\ufd46": "صلى الله عليه وآله",
    "\ufd47": "عليه السلام",
    "\ufd48": "عليهم السلام",
    "\ufd49": "عليهما السلام",
    "\ufd4a": "عليه الصلاة والسلام",
    "\ufd4b": "قدس سره",
    "\ufd4c": "صلى الله عليه وآله وسلم",
    "\ufd4d": "عليها السلام",
    "\ufd4e": "تبارك وتعالى",
    "\ufd4f": "رحمهم الله",
    "\ufdcf": "سلامه علينا",
    "\ufdfa": "صلى الله عليه وسلم",
    "\ufdfb": "جل جلاله",
    "\ufdfd": "بسم الله الرحمن الرحيم",
    "\ufdfe": "سبحانه وتعالى",
    "\ufdff": "عز وجل",
}

_SIGNS = "".join(HONORIFICS)
_MARKS = (
    "\u0300-\u036f\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06dc\u06df-\u06e8\u06ea-\u06ed"
    "\u0898-\u089f\u08ca-\u08e1\u08e3-\u08ff\ufe00-\ufe0f"
)
_INVISIBLE = "\u00ad\u061c\u200c-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
_LETTER = rf"[^\W\d_{_SIGNS}\u00b2\u00b3\u00b9\u00bc-\u00be\u2070-\u2189\u2460-\u24ff]"
_ARABIC = "\u0621-\u065f"
_LATIN = "A-Za-z\u00c0-\u024f\u1e00-\u1eff"

# A word as it is written: letters with their marks, a number, or an honorific sign.
# An apostrophe between Latin letters belongs to the word (Qur'an, Allah's).
WRITTEN_WORD = re.compile(
    rf"{_LETTER}(?>(?:[{_ARABIC}]++|{_LETTER}++|[{_MARKS}]++|[{_INVISIBLE}]++(?={_LETTER}|[{_MARKS}])"
    rf"|(?<=[{_LATIN}])['`\u2018\u2019\u00b4](?=[{_LATIN}]))*)|\d+|[{_SIGNS}]"
)

# Tatweel, the mushaf's small letters, and the half rings of scholarly transliteration are letters to Unicode.
_DROPPED = re.compile(rf"[{_MARKS}{_INVISIBLE}\u0640\u02b9-\u02bf'`\u2018\u2019 ]|[^\w]")

_HAMZA_SPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"^([وفبلك]?(?:ال|ل)?(?:ثلاث|ثلث|[أا]ربع|خمس|ست|سبع|ثمان|تسع)?م)ا(?=ئ[ةهت])", r"\1"),  # مائة, مئة
        (r"(?<=[يتنم]س)ئ(?=ل)", "ا"),  # مسئلة, مسألة
        (r"و?[ءؤئ]و|(?<=ا)ؤ(?=ا$)", "وو"),  # مسئول, مسؤول; جاءوا, جاؤا
        (r"(?<=[يى])[ءئ]$", ""),  # شيء, شىء, شئ
        (r"(?<=[ايى])[ءؤ](?=.)|ء(?=ي)", "ي"),  # جاءت, جائت; أبناؤكم, أبنائكم
        (r"ء(?=[أإ])", "ا"),  # ءأنذرتهم, أأنذرتهم
        (r"ءا", "ا"),  # ءامنوا, آمنوا
    ]
]
_HAS_HAMZA = re.compile("[ءؤئ]").search

_KEYBOARD_FORMS = str.maketrans(
    {"ی": "ي", "ے": "ي", "ې": "ي", "ٮ": "ي", "ۓ": "ئ", "ک": "ك", "ڪ": "ك", "ں": "ن"}
    | dict.fromkeys("ہھەۀۂ", "ه")
    | {"ۃ": "ة"}
)
_LETTER_CLASSES = str.maketrans(dict.fromkeys("أإآٱٲٳ", "ا") | {"ؤ": "و", "ئ": "ي", "ى": "ي", "ة": "ه"})
_ARABIC_LETTER = re.compile("[\u0621-\u064a]")


class Token(NamedTuple):
    """A key, and where its word is written. The words of an honorific sign share the sign's place."""

    key: str
    start: int
    end: int


def bare(written: str) -> str:
    """A written word without its vowels and marks, in standard letters. Hamza, ة and ى stay as typed."""
    return _DROPPED.sub("", unicodedata.normalize("NFKC", written)).translate(_KEYBOARD_FORMS)


def _key(written: str) -> str:
    if written.isdecimal():
        return "".join(str(unicodedata.decimal(digit)) for digit in written)
    word = bare(written)
    if _HAS_HAMZA(word):
        for pattern, replacement in _HAMZA_SPELLINGS:
            word = pattern.sub(replacement, word)
    word = word.translate(_LETTER_CLASSES)
    return _DROPPED.sub("", unicodedata.normalize("NFD", word.casefold()))


@lru_cache(maxsize=1 << 16)
def keys_of(written: str) -> tuple[str, ...]:
    """The keys of one match of `WRITTEN_WORD`: none for a lone mark, several for an honorific sign."""
    return tuple(key for word in HONORIFICS.get(written, written).split() if (key := _key(word)))


def words(text: str) -> list[str]:
    """The keys of a text, in order."""
    return list(chain.from_iterable(map(_keys_between_spaces, text.split())))


@lru_cache(maxsize=1 << 16)
def _keys_between_spaces(run: str) -> tuple[str, ...]:
    """No word has a space in it, and most runs have been seen before."""
    return tuple(chain.from_iterable(map(keys_of, WRITTEN_WORD.findall(run))))


def tokens(text: str) -> list[Token]:
    """The same keys as `words`, with code-point offsets into the text."""
    return [Token(key, *match.span()) for match in WRITTEN_WORD.finditer(text) for key in keys_of(match[0])]


def fold(text: str) -> str:
    """The keys of a text, with a space between them."""
    return " ".join(words(text))


def is_arabic(key: str) -> bool:
    return _ARABIC_LETTER.match(key) is not None


def ascii_digits(text: str) -> str:
    """The text with Arabic-Indic, Persian and any other decimal digits as 0 to 9."""
    return re.sub(r"[^\D0-9]", lambda match: str(unicodedata.decimal(match[0])), text)
