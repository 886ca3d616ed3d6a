"""A reader for each form in which a commentary comes."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import median

from masdar.datasets.tafsir import EDITIONS, Edition
from masdar.ingest.quran import Verses, read_arabic, read_xml
from masdar.ingest.tafsir import asbab
from masdar.ingest.tafsir.borrowing import without_borrowed
from masdar.ingest.tafsir.passages import passages
from masdar.ingest.tafsir.placing import Quoting, in_their_places
from masdar.tafsir.types import PassageRecord

# Al-Wahidi's translator opens a passage with its verse and then the verse's number.
_WAHIDIS_OPENING = re.compile(r"[^\[]{0,600}\)\W{0,3}\[\d+: ?\d+|\(")
_LONGEST_RENDERING = 3  # times the usual length for its Arabic


def read_commentary(files: Mapping[str, Path], quran: Path) -> Iterator[PassageRecord]:
    return in_their_places(passages(*_entries(files)), Quoting(read_arabic(quran)[1]))


def read_ibn_kathir(
    files: Mapping[str, Path], quran: Path, qurtubi: Mapping[str, Path]
) -> Iterator[PassageRecord]:
    """The source has filled gaps in his commentary from al-Qurtubi's."""
    return without_borrowed(list(read_commentary(files, quran)), _entries(qurtubi)[1])


def read_jalalayn(files: Mapping[str, Path]) -> Iterator[PassageRecord]:
    return passages(EDITIONS["jalalayn", "ar"], _tanzil(files))


def read_english_jalalayn(files: Mapping[str, Path], original: Mapping[str, Path]) -> Iterator[PassageRecord]:
    """An entry far too long to render its Arabic is another author's."""
    edition, entries = _entries(files)
    arabic = _tanzil(original)
    ratios = {verse: len(text) / (len(arabic[verse]) + 50) for verse, text in entries.items()}
    limit = _LONGEST_RENDERING * median(ratios.values())
    return passages(
        edition, {verse: text if ratios[verse] < limit else "" for verse, text in entries.items()}
    )


def read_asbab(files: Mapping[str, Path], quran: Path) -> Iterator[PassageRecord]:
    [path] = files.values()
    return asbab.read_passages(path, Quoting(read_arabic(quran)[1]))


def read_english_asbab(files: Mapping[str, Path]) -> Iterator[PassageRecord]:
    """The source has mixed other authors' commentaries in with his."""
    edition, entries = _entries(files)
    return passages(edition, {verse: text for verse, text in entries.items() if _WAHIDIS_OPENING.match(text)})


def _entries(files: Mapping[str, Path]) -> tuple[Edition, Verses]:
    """The files of tafsir_api, one for each surah. Their folder tells which commentary it is."""
    [folder] = {name.split("/")[1] for name in files}
    [edition] = [edition for edition in EDITIONS.values() if edition.folder == folder]
    listed = (entry for path in files.values() for entry in json.loads(path.read_bytes())["ayahs"] or ())
    return edition, {(entry["surah"], entry["ayah"]): entry["text"].strip() for entry in listed}


def _tanzil(files: Mapping[str, Path]) -> Verses:
    [path] = files.values()
    return read_xml(path.read_bytes())[1]
