"""Reading the Quranic Arabic Corpus, whose lines have no keys: there is one for each word, in order."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from masdar.errors import SourceError
from masdar.ingest.quran import read_arabic
from masdar.quran.morphology.buckwalter import in_arabic, root_in_arabic
from masdar.quran.morphology.types import Word, WordsRecord
from masdar.quran.spelling import align, mushaf_spellings
from masdar.text.normalise import fold, tokens

# The Corpus follows an earlier edition of Tanzil's text, in which each of these was one word.
_JOINED = {(2, 181): "بعد ما", (8, 6): "بعد ما", (13, 37): "بعد ما", (37, 130): "ال ياسين"}
_PARTS_OF_SPEECH = {
    "N": "noun", "PN": "proper noun", "ADJ": "adjective", "IMPN": "imperative verbal noun", "V": "verb",
    "PRON": "personal pronoun", "DEM": "demonstrative pronoun", "REL": "relative pronoun", "T": "time adverb",
    "LOC": "location adverb", "P": "preposition", "CONJ": "coordinating conjunction",
    "SUB": "subordinating conjunction", "ACC": "accusative particle", "AMD": "amendment particle",
    "ANS": "answer particle", "AVR": "aversion particle", "CERT": "particle of certainty",
    "COND": "conditional particle", "EXH": "exhortation particle", "EXL": "explanation particle",
    "EXP": "exceptive particle", "FUT": "future particle", "INC": "inceptive particle",
    "INT": "particle of interpretation", "INTG": "interrogative particle", "NEG": "negative particle",
    "PREV": "preventive particle", "PRO": "prohibition particle", "RES": "restriction particle",
    "RET": "retraction particle", "SUP": "supplemental particle", "SUR": "surprise particle", "INL": "Quranic initials",
}  # fmt: skip
_PARTICIPLES = {" ACT PCPL": "active participle", " PASS PCPL": "passive participle", " VN": "verbal noun"}


def read_words(arabic_wheel: Path, corpus: Mapping[str, Path]) -> Iterator[WordsRecord]:
    by_name = {path.name: path.read_text(encoding="utf-8-sig").splitlines() for path in corpus.values()}
    uthmani, keyboard = read_arabic(arabic_wheel)
    verses = {place: _written_words(place, text, keyboard[place]) for place, text in sorted(uthmani.items())}
    analyses, glosses = by_name["morphology.txt"], by_name["word-by-word.txt"]
    if not len(analyses) == len(glosses) == sum(map(len, verses.values())):
        raise SourceError("The Corpus's files do not have one line for each word of the Quran.")
    lines = zip(analyses, glosses, strict=True)
    for (surah, ayah), written in verses.items():
        yield {
            "surah": surah,
            "ayah": ayah,
            "uthmani": uthmani[surah, ayah],
            "words": [_word(text, *next(lines)) for text, _ in written],
            "spellings": [sorted(keys) for _, keys in written],
        }


def _written_words(place: tuple[int, int], uthmani: str, keyboard: str) -> list[tuple[str, set[str]]]:
    """Each word as the mushaf has it, with the keys of the ways to type it."""
    typed = {
        unit.uthmani[0].start: [token.key for token in unit.keyboard]
        for unit in align(uthmani, keyboard)
        if len(unit.uthmani) == 1
    }
    written: list[tuple[str, set[str]]] = []
    for token in tokens(uthmani):
        text, everyday = uthmani[token.start : token.end], typed.get(token.start, [token.key])
        # Of «يا قوم», which the mushaf joins, the root is that of the last word.
        keys = {*mushaf_spellings(text), "".join(everyday), everyday[-1]}
        if written and fold(f"{written[-1][0]} {text}") == _JOINED.get(place):
            first, first_keys = written.pop()
            text, keys = (
                f"{first} {text}",
                {*first_keys, *(one + other for one in first_keys for other in keys)},
            )
        written.append((text, keys))
    return written


def _word(text: str, analysis: str, gloss: str) -> Word:
    """A word may have two stems: «مِمَّا» is «من» and «ما»."""
    first, *rest = analysis.split("POS:")[1:]
    part = _PARTS_OF_SPEECH[first.split()[0]]
    form = next((name for tag, name in _PARTICIPLES.items() if tag in first), None)
    root, lemma = _root_and_lemma(first)
    word: Word = {
        "text": text,
        "root": root,
        "lemma": lemma,
        "partOfSpeech": f"{part} ({form})" if form else part,
        "gloss": gloss.strip(),
    }
    for root, lemma in map(_root_and_lemma, rest):
        if root and lemma:
            word["secondRoot"], word["secondLemma"] = root, lemma
    return word


def _root_and_lemma(stem: str) -> tuple[str | None, str | None]:
    root, lemma = (re.search(rf"{name}:([^\s\d]+)", stem) for name in ("ROOT", "LEM"))
    # A lemma keeps the shadda that its first letter takes from the article or the word before.
    return root and root_in_arabic(root[1]), lemma and in_arabic(re.sub("(?<=^.)~", "", lemma[1]))
