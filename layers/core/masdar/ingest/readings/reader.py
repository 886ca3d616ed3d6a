"""The Complex's files, cut at the ends of Hafs's verses."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from masdar.errors import SourceError
from masdar.ingest.quran import read_arabic
from masdar.ingest.readings.alignment import paired_words
from masdar.ingest.readings.everyday import everyday_spelling
from masdar.quran.readings.letters import HAMZA, letters
from masdar.quran.readings.names import ReadingName
from masdar.quran.readings.records import ReadingsRecord, ReadingVerse
from masdar.quran.spelling import align, keys_as_one_word
from masdar.text.normalise import fold, tokens

_FOLDERS: dict[str, ReadingName] = {
    "warsh": "warsh",
    "qaloon": "qalun",
    "doori": "duri",
    "shouba": "shuba",
    "soosi": "susi",
    "bazzi": "bazzi",
    "qumbul": "qunbul",
}
_SEATED_HAMZA = re.compile("[ؤئۓ]")
_VERSE_NUMBER = re.compile(r"\s+\d+$")


class _HafsWord(NamedTuple):
    key: str
    ayah: int
    offset: int
    width: int  # in words of everyday spelling
    uthmani: str
    keyboard: str
    starts_with_hamza: bool


class _OwnWord(NamedTuple):
    key: str
    number: int  # of its verse
    written: str
    with_signs: str  # and with the space that follows it


def read_readings(arabic_wheel: Path, files: Mapping[str, Path]) -> Iterator[ReadingsRecord]:
    try:
        uthmani, keyboard = read_arabic(arabic_wheel)
        records: dict[tuple[int, int], dict[ReadingName, ReadingVerse]] = {key: {} for key in sorted(uthmani)}
        hafs = {
            surah: [word for key in keys for word in _hafs_words(key[1], uthmani[key], keyboard[key])]
            for surah, keys in groupby(records, key=lambda key: key[0])
        }
        for path, file in sorted(files.items()):
            entries = json.loads(file.read_text(encoding="utf-8-sig"))
            for surah, verses in groupby(entries, key=lambda entry: int(entry["sura_no"])):
                own = [
                    word for verse in verses for word in _own_words(int(verse["aya_no"]), verse["aya_text"])
                ]
                for ayah, verse in _cut(own, _counted(hafs[surah], own) if surah == 1 else hafs[surah]):
                    records[surah, ayah][_FOLDERS[path.partition("/")[0]]] = verse
    except (ValueError, KeyError, TypeError) as error:
        raise SourceError(f"The files of the readings cannot be read, or lack a verse: {error!r}") from error
    for (surah, ayah), readings in records.items():
        yield {"surah": surah, "ayah": ayah, "readings": readings}


def _hafs_words(ayah: int, uthmani: str, keyboard: str) -> Iterator[_HafsWord]:
    offset = 0
    for left, right in align(uthmani, keyboard):
        width = max(len(left), len(right))
        spelt = uthmani[left[0].start : left[-1].end], keyboard[right[0].start : right[-1].end]
        yield _HafsWord(
            "".join(token.key for token in left),
            ayah,
            offset,
            width,
            *spelt,
            letters(spelt[0])[0].base == HAMZA,
        )
        offset += width


def _own_words(number: int, printed: str) -> Iterator[_OwnWord]:
    text = _VERSE_NUMBER.sub("", printed.strip())
    words = tokens(text)
    # The sign of a new quarter is tied to the word after it by a no-break space.
    cuts = [0, *(max(text.rfind(" ", 0, word.start) + 1, last.end) for last, word in pairwise(words))]
    for word, start, end in zip(words, cuts, [*cuts[1:], None], strict=True):
        yield _OwnWord(word.key, number, text[word.start : word.end], f"{text} "[start:end])


def _counted(fatihah: list[_HafsWord], own: Sequence[_OwnWord]) -> list[_HafsWord]:
    """Without the basmala, for a reading in which it is not a verse."""
    return fatihah if own[0].key == fatihah[0].key else [word for word in fatihah if word.ayah > 1]


def _cut(own: Sequence[_OwnWord], hafs: Sequence[_HafsWord]) -> Iterator[tuple[int, ReadingVerse]]:
    pairs = paired_words([word.key for word in own], [word.key for word in hafs])
    for ayah, group in groupby(pairs, key=lambda pair: hafs[pair[1].start].ayah):
        verse: ReadingVerse = {"text": "", "numbers": [], "joins": [], "everyday": []}
        for ours, theirs in group:
            word, usual = own[ours.start], hafs[theirs.start]
            word = word if len(ours) == 1 else _own_pair(word, own[ours.start + 1])
            usual = usual if len(theirs) == 1 else _hafs_pair(usual, hafs[theirs.start + 1])
            verse["text"] += word.with_signs
            if not verse["numbers"] or verse["numbers"][-1][1] != word.number:
                verse["numbers"].append((usual.offset, word.number))
            if (len(ours), usual.width) != (1, 1):
                verse["joins"].append((usual.offset, len(ours), usual.width))
            before_hamza = theirs.stop < len(hafs) and hafs[theirs.stop].starts_with_hamza
            if everyday := _if_not_hafss(word.written, usual.uthmani, usual.keyboard, before_hamza):
                verse["everyday"].append((usual.offset, everyday))
        verse["text"] = verse["text"].strip()
        yield ayah, verse


def _own_pair(one: _OwnWord, other: _OwnWord) -> _OwnWord:
    if one.number != other.number:
        raise ValueError(f"a word of Hafs runs across the end of verse {one.number}")
    return one._replace(
        written=f"{one.written} {other.written}", with_signs=one.with_signs + other.with_signs
    )


def _hafs_pair(one: _HafsWord, other: _HafsWord) -> _HafsWord:
    if one.ayah != other.ayah:
        raise ValueError(f"a word runs across the end of Hafs's verse {one.ayah}")
    uthmani, keyboard = f"{one.uthmani} {other.uthmani}", f"{one.keyboard} {other.keyboard}"
    return one._replace(width=one.width + other.width, uthmani=uthmani, keyboard=keyboard)


@lru_cache(maxsize=1 << 16)
def _if_not_hafss(printed: str, uthmani: str, keyboard: str, before_hamza: bool) -> str | None:
    """The word's everyday spelling, unless it is Hafs's word and has the letters that Hafs's has."""
    everyday, key = everyday_spelling(printed, uthmani, keyboard, before_hamza=before_hamza), fold(printed)
    respelt = key != fold(uthmani) and (" " in key + uthmani or key not in keys_as_one_word(uthmani))
    eased = len(_SEATED_HAMZA.findall(printed)) < len(_SEATED_HAMZA.findall(uthmani))
    return everyday if everyday != keyboard or respelt or eased else None
