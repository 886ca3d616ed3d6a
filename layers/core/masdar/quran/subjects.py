"""Subject headings for every passage of the Quran. A model wrote them, so they are search keys and are never shown."""

from collections.abc import Iterator, Sequence
from functools import partial
from importlib.resources import files

from masdar import languages
from masdar.quran.types import VerseRecord
from masdar.ranking.arabic import stem_and_root
from masdar.ranking.arrays import Arrays
from masdar.ranking.bm25 import WordBag

_LANGUAGES = ("ar", "en")  # of the table's columns


def headings_part(language: str) -> str:
    return f"headings in {language}"


def commentary_part(language: str) -> str:
    """Of the commentaries' index."""
    return f"subjects in {language}"


def subject_terms(code: str, key: str) -> list[str]:
    return stem_and_root(key) if code == "ar" else [languages.get(code).stem(key)]


def build(verses: Sequence[VerseRecord]) -> Iterator[tuple[str, Arrays]]:
    positions = {(verse["surah"], verse["ayah"]): position for position, verse in enumerate(verses)}
    bags = {code: WordBag(len(verses)) for code in _LANGUAGES}
    for line in files("masdar.quran").joinpath("subjects.tsv").read_text(encoding="utf-8").splitlines():
        reference, *headings = line.split("\t")
        surah, *ends = map(int, reference.replace(":", "-").split("-"))
        for code, text in zip(_LANGUAGES, headings, strict=True):
            keys = languages.get(code).words(text)
            for ayah in range(ends[0], ends[-1] + 1):
                if (position := positions.get((surah, ayah))) is not None:
                    bags[code].add(position, keys, shown=False)
    for code, bag in bags.items():
        yield headings_part(code), bag.index(partial(subject_terms, code), k1=0.4, b=0.3)
