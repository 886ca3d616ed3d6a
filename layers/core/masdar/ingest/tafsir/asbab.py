"""Al-Wahidi's Asbab al-Nuzul in mARkdown. Surahs are headings, and a passage opens by quoting its verse."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from masdar.ingest.library.openiti import PAGE_MARK, paragraphs, without_tags
from masdar.ingest.tafsir.placing import Quoting
from masdar.quran.surahs import SURAHS, surah_named
from masdar.tafsir.types import PassageRecord
from masdar.text.normalise import words

_EDITORS_NUMBER = re.compile(r"^(?:\(\d+\) *-|\[\d+\]) *")
_OPENS = re.compile(r"و?قوله\b")
_NUMBERS = re.compile(r"\{(\d+)(?: *[-،] *(\d+))*\}")
_LAST_TWO_SURAHS = "المعوذتان"
_HEADING_LENGTH = 250


@dataclass
class _Section:
    surahs: list[int]
    verses: tuple[int, int] | None  # None for what stands before a surah's first verse
    lines: list[str] = field(default_factory=list)
    page: str | None = None


def read_passages(path: Path, quoting: Quoting) -> Iterator[PassageRecord]:
    for surahs, group in groupby(_sections(path, quoting), lambda section: section.surahs):
        sections = list(group)
        for surah in surahs:
            whole = (1, SURAHS[surah].verses if len(sections) == 1 else 1)
            for section in filter(lambda section: section.lines, sections):
                first, last = section.verses or whole
                yield {
                    "tafsir": "wahidi",
                    "language": "ar",
                    "surah": surah,
                    "first_ayah": first,
                    "last_ayah": last,
                    "complete": True,
                    "opens_with": None,
                    "printed_page": section.page,
                    "text": "\n".join(section.lines),
                }


def _sections(path: Path, quoting: Quoting) -> list[_Section]:
    sections = [_Section([], None)]
    for paragraph in paragraphs(path):
        line = _EDITORS_NUMBER.sub("", without_tags(PAGE_MARK.sub("", paragraph).lstrip("#| ")))
        surahs = sections[-1].surahs
        headed = _surahs_headed(line) if len(line) < 30 else []  # Some headings have lost their mark.
        if headed or (paragraph.startswith("###") and words(line)):
            sections.append(_Section(headed, None))
        elif words(line[:50]):
            if line.startswith(_LAST_TWO_SURAHS):
                sections.append(_Section([113, 114], None))
            elif len(surahs) == 1 and _OPENS.match(line) and (verses := _verses_of(line, surahs[0], quoting)):
                sections.append(_Section(surahs, verses))
            sections[-1].lines.append(line)
        if mark := PAGE_MARK.search(paragraph):  # A mark ends its page.
            for section in sections:
                if section.lines and not section.page:
                    section.page = str(int(mark[2]))
    return sections


def _surahs_headed(heading: str) -> list[int]:
    name = " ".join(words(heading))
    surah = surah_named(name.removeprefix("سوره ")) if name.startswith("سوره ") else None
    return [surah.number] if surah else []


def _verses_of(line: str, surah: int, quoting: Quoting) -> tuple[int, int] | None:
    """By the editor's numbers, unless the words quoted are clearly another verse's."""
    counts = quoting.counts(surah, line[:_HEADING_LENGTH].partition("}")[0])
    quoted = max(counts, key=lambda ayah: (counts[ayah], -ayah), default=0)
    if numbers := _NUMBERS.search(line, 0, _HEADING_LENGTH):
        first, last = sorted([int(numbers[1]), int(numbers[2] or numbers[1])])
        numbered = max(counts.get(ayah, 0) for ayah in range(first, last + 1))
        if last <= SURAHS[surah].verses and 2 * numbered >= counts.get(quoted, 0):
            return first, last
    return (quoted, quoted) if quoted and counts[quoted] >= min(4, quoting.size(surah, quoted)) else None
