"""True and falsified renderings in English, for measuring the checker.

quotations/reworded_hadith.tsv is model-written. Its records were drawn at random from Riyad and Nawawi; those with
no saying or short report to quote were passed over. In a text, `{true|changed}` gives a rewording and its twin.
"""

import csv
import hashlib
import re
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from masdar.languages.en import LANGUAGE as ENGLISH

_CHOICE = re.compile(r"\{(.*?)\|(.*?)\}")


class Twins(NamedTuple):
    record: str
    change: str
    true: str
    changed: str


def half_of(name):
    """Which half a record belongs to. Thresholds are chosen on the tuning half alone."""
    return ("tuning", "held aside")[hashlib.sha256(f"11 {name}".encode()).digest()[0] % 2]


def reworded_hadith(half):
    with (Path(__file__).parent / "quotations/reworded_hadith.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [
        Twins(row["record"], row["change"], _CHOICE.sub(r"\1", row["text"]), _CHOICE.sub(r"\2", row["text"]))
        for row in rows
        if half_of(row["record"]) == half
    ]


# Model-written, like the two lists below. None of them is in the Quran.
_FALSE_CLAUSES = re.split(
    "[|\n]",
    """\
and whoever recites this will never be poor|and He loves those who rise before dawn to trade
so give a tenth of your gold to the scholars|and the one who doubts it shall lose his children
and the angels weep for him forty nights|so do not travel on a Friday
and Paradise lies in the service of the king|and cleanliness is the key to wealth
for every soul returns to earth in another body|and women shall have no share in it
so build shrines over your righteous dead|and the stars decide the fate of men
and music hardens the heart|and he who laughs much will be forgotten
but the Arabs are the best of all peoples|so kiss the hands of your elders
and their prayers will be accepted without ablution|and God helps those who help themselves
and the sick are cured by these words|so wear white and eat no meat
and love of the homeland is part of faith|and no sin can harm them after that
unless they pay a ransom of seven camels|and the moon will testify against them""",
)
_OPPOSITES = """
believers disbelievers;believe disbelieve;heavens mountains;night morning;mercy wrath;forgiving vengeful;reward punishment
Moses Jesus;Abraham Solomon;Noah Joseph;Pharaoh Caesar;truth falsehood;good evil;guides misleads;fire garden;life death
men women;angels devils;patient wealthy;prayer pilgrimage;love hate;near far;first last;light darkness;righteous wicked
grateful ungrateful;remember forget;forbidden permitted;seven nine;two five;father uncle;water milk;earth moon;fear mock
"""
_OPPOSITE_OF = {
    one: other
    for pair in re.split("[;\n]", _OPPOSITES.strip())
    for one, other in (pair.split(), pair.split()[::-1])
}
_BEFORE_NOUNS = ("the", "a", "their", "your", "his", "His", "Our")
_EVERYDAY_NOUNS = """
cat medicine music coffee teacher doctor government science dancing tourists president internet holiday sport shrine
saints poetry beard television lawyers banks tea philosophy astrology rice tiger army festival
"""


class Falsifier:
    """Changes the sense of verses in one translation."""

    def __init__(self, texts):
        self._counts = Counter(word for text in texts for word in re.findall(r"[A-Za-z]+", text))
        self._after = defaultdict(list)
        for text in texts:
            for before, word in pairwise(text.split()):
                if word.isalpha() and len(word) > 3 and 8 <= self._counts[word] <= 150:
                    self._after[before].append(word)

    def with_clause(self, text, draw):
        """At the end, or at a comma."""
        text = text.rstrip(".,;:!? ")
        place = draw.choice(
            [len(text), draw.choice([len(text), *(m.start() for m in re.finditer(",", text))])]
        )
        return f"{text[:place]}, {draw.choice(_FALSE_CLAUSES)}{text[place:]}."

    def with_other_noun(self, text, draw):
        """The rarest noun for one from another verse. None if it has no noun."""
        nouns = [m for m in _words_in(text) if len(m[2]) > 3 and m[1] in _BEFORE_NOUNS]
        if not nouns:
            return None
        chosen = min(nouns, key=lambda m: self._counts[m[2]])
        return _replaced(
            text, chosen, draw.choice([word for word in self._after[chosen[1]] if word[:4] not in text])
        )

    def with_other_word(self, text, draw):
        """Any long word for one that follows the same word in another verse."""
        found = [m for m in _words_in(text) if _is_long(m[2]) and len(set(self._after[m[1]])) > 20]
        if not found:
            return None
        chosen = draw.choice(found)
        others = [word for word in self._after[chosen[1]] if word[:4] not in text and _is_long(word)]
        return _replaced(text, chosen, draw.choice(others))


def with_everyday_noun(text, draw):
    """A noun for one that translations seldom have. None if it has no noun."""
    nouns = [m for m in _words_in(text) if _is_long(m[2]) and m[1] in _BEFORE_NOUNS]
    return _replaced(text, draw.choice(nouns), draw.choice(_EVERYDAY_NOUNS.split())) if nouns else None


def _is_long(word):
    return len(word) > 3 and not ENGLISH.is_function_word(word.lower())


def with_opposite(text, draw):
    """A word for its opposite, or a name or a number for another. None if it has no such word."""
    opposed = [m for m in _words_in(text) if m[2] in _OPPOSITE_OF]
    chosen = draw.choice(opposed) if opposed else None
    return chosen and _replaced(text, chosen, _OPPOSITE_OF[chosen[2]])


def _words_in(text):
    """Each with the word before it. A translator's brackets are passed over."""
    found = re.finditer(r"(\S+) (?=([A-Za-z]+)\b)", text)
    return [m for m in found if not re.match(r"[^(\[]*[)\]]", text[m.end() :])]


def _replaced(text, found, word):
    return text[: found.end()] + word + text[found.end(2) :]
