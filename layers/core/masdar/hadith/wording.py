"""Telling a hadith's own words from its chain of narrators and its stock phrases."""

import re
from collections.abc import Sequence

from masdar.text.normalise import words

_NAME_WORD = r"(?:['`‘’]?(?:(?:[Aa][a-z]{1,2})[-\s]['`‘’]?)?[A-Z][\w'`‘’-]*)"
_NAME_LINK = r"(?:bin|bint|ibn|b\.|abu|abi)"
_NOT_A_NAME = (
    r"(?!(?:The|This|That|It|A|An|I|He|She|We|They|When|Another|Some|Allah|Prophet|Messenger|Yahya said)\b)"
)
_NAME = rf"{_NOT_A_NAME}({_NAME_WORD}(?: (?:{_NAME_LINK} ?)?{_NAME_WORD}){{0,7}})(?: ?\([^()]{{0,60}}\))?"
_TOLD = r"(?:narrated|reported|related|transmitted|said)"
_OPENINGS = [
    re.compile(pattern)
    for pattern in [
        rf"Narrated {_NAME} ?:",
        rf"(?:It (?:was|is|has been) {_TOLD} (?:from|that|by|on the authority of)|On the authority of) {_NAME}"
        r",? ?(?::|(?:that|who said|said)\b ?:?)",
        rf"{_NAME},? {_TOLD}\b(?! to me)(?: that)? ?:?",
        rf"(?:Yahya|Malik|He) related to me (?:from [^,.\"]{{0,200}})?from {_NAME} that\b",
    ]
]
# After these, the opening name is only a link in the chain.
_CHAIN_GOES_ON = re.compile(
    r"[\s:,]*(?:to us|on (?:the )?authority|from |(?:his|her) (?:grand)?(?:father|mother) (?:said|told|narrated|reported))"
)
_OF_THE_PROPHET = re.compile(r"[\s:,]*(?:when )?the (?:Messenger of Allah|Prophet)")
_STOCK_ENGLISH = re.compile(
    r"\((?:[^()]*[\u0600-\u06ff\ufdfa][^()]*|\s*sa[lw][^()]*|s\.a\.w\.?|ra|pbuh|[^()]*(?:pleased with|be upon)[^()]*)\)"
    r"|,? may Allah bless him and grant him peace,?|\[(?:Al-)?(?:Bukhari|Muslim|Abu Dawud|At-)[^\]]*\]",
    re.IGNORECASE,
)

_HANDED_DOWN = frozenset(
    words(
        "حدثنا حدثني أخبرنا أخبرني أنبأنا عن وحدثنا وحدثني وحدثناه وأخبرنا وأخبرني وعن ح حدثه أخبره سمعت سمع"
    )
)
_LINKS = frozenset(words("بن ابن أبي أبو أبا بنت عبد أبيه جده قال قالا قالوا يعني وهو مولى أنه"))
_PROPHET = frozenset(words("رسول النبي لرسول للنبي"))
_LONGEST_NAME = 3  # words in a row that are neither links nor verbs of handing down


def narrator(english: str) -> str | None:
    """The name that the translation opens with, if it plainly opens with the one who tells the report."""
    opening = _opening(english)
    if not opening or _CHAIN_GOES_ON.match(english, opening.end()):
        return None
    # The Muwatta's translation keeps the chain, whose last name may be followed by more links in other words.
    if opening.re is _OPENINGS[-1] and not _OF_THE_PROPHET.match(english, opening.end()):
        return None
    return opening[1]


def english_matn(english: str) -> str:
    """The translation without its narrator and blessings."""
    opening = _opening(english)
    return " ".join(_STOCK_ENGLISH.sub(" ", english[opening.end() if opening else 0 :]).split())


def _opening(english: str) -> re.Match[str] | None:
    return next((match for pattern in _OPENINGS if (match := pattern.match(english))), None)


def chain_length(keys: Sequence[str]) -> int:
    """About how many of the Arabic text's first words are its chain. Good for weighting, not for cutting."""
    end = plain = 0
    for index, key in enumerate(keys):
        if key in _PROPHET:
            return index if plain <= _LONGEST_NAME else end
        if key in _HANDED_DOWN:
            end, plain = index + 1, 0
        elif key in _LINKS:
            end, plain = (
                (index + 1, 0) if key == "قال" and plain <= _LONGEST_NAME else (end, max(plain - 2, -1))
            )
        else:
            plain += 1
            if plain > _LONGEST_NAME + 1:
                break
    return end


# At-Tirmidhi, Abu Dawud and an-Nasa'i open their remarks with their own names.
_REMARKS = re.compile(r"\b(?:قال ابو (?:عيسي|داود|عبد الرحمن)|وفي الباب عن|هذا حديث (?:حسن|صحيح|غريب))\b")


def mentions_the_prophet(keys: Sequence[str]) -> bool:
    return not _PROPHET.isdisjoint(keys) or "وسلم" in keys


def commentary_start(keys: Sequence[str]) -> int:
    """Where a compiler's remarks begin in the words after a chain. Their length, if there are none."""
    text = " ".join(keys)
    found = _REMARKS.search(text, 1)
    return text.count(" ", 0, found.start()) if found else len(keys)
