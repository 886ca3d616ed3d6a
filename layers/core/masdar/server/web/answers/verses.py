"""Verses among their neighbours, and one verse in each translation and reading."""

import math
from collections.abc import Mapping
from typing import Any

from pydantic import Field

from masdar import telemetry
from masdar.api import Masdar
from masdar.operations.arguments import Arguments, parse
from masdar.quran.lookup import get_passage, verse_url
from masdar.quran.readings import READINGS, ReadingName
from masdar.quran.references import Span, VerseRange, parse_span
from masdar.quran.surahs import SURAHS
from masdar.quran.types import Passage

_AROUND = 3
# Remarks on where one call happened to end.
_OF_A_PART = {"verses_continue", "part_of_readings_verse"}


class _Verses(Arguments):
    reference: str = Field(max_length=300)
    language: str = "en"
    translator: str = ""
    reading: ReadingName = "hafs"


def passage(services: Masdar, given: Mapping[str, Any]) -> dict[str, Any]:
    """All the verses asked for that are in one surah. `next` goes on from the last, to the end of the Quran."""
    telemetry.record_tool("get_verse")
    asked = parse(_Verses, given)
    wanted = parse_span(asked.reference)
    (surah, first), count = wanted.first, SURAHS[wanted.first[0]].verses
    chosen = VerseRange(surah, first, wanted.last[1] if wanted.last[0] == surah else count)
    around = VerseRange(surah, max(1, first - _AROUND), min(count, chosen.last + _AROUND))
    parts: list[Passage] = []
    rest: str | None = str(around)
    while rest:
        parts.append(
            get_passage(
                services.db,
                rest,
                asked.language,
                asked.reading,
                translator=asked.translator,
                most_bytes=math.inf,
            )
        )
        rest = parts[-1].get("next")
    verses = [verse for part in parts for verse in part.get("verses", [part])]
    goes_on = wanted.last[0] != surah
    return {
        "reference": str(chosen),
        "sourceUrl": verse_url(chosen),
        "verses": [{**verse, "chosen": first <= verse["ayah"] <= chosen.last} for verse in verses],
        "wholeSurah": None if _is_whole(chosen) else str(VerseRange(surah, 1, count)),
        "previous": _before(chosen),
        "next": str(wanted.after((surah, count))) if goes_on else _after(chosen),
        "notices": [
            said for part in parts for said in part.get("notices", []) if said["code"] not in _OF_A_PART
        ],
    }


def _is_whole(run: VerseRange) -> bool:
    return (run.first, run.last) == (1, SURAHS[run.surah].verses)


def _after(run: VerseRange) -> str | None:
    """As many verses again or, after a whole surah, the next."""
    surah, first = (run.surah, run.last + 1) if run.last < SURAHS[run.surah].verses else (run.surah + 1, 1)
    if surah not in SURAHS:
        return None
    count = SURAHS[surah].verses
    return str(
        VerseRange(surah, first, count if _is_whole(run) else min(count, first + run.last - run.first))
    )


def _before(run: VerseRange) -> str | None:
    surah = run.surah - (run.first == 1)
    if surah not in SURAHS:
        return None
    last = run.first - 1 or SURAHS[surah].verses
    return str(VerseRange(surah, 1 if _is_whole(run) else max(1, last - (run.last - run.first)), last))


def _one_verse(given: Mapping[str, Any]) -> str:
    first = parse_span(parse(_Verses, given).reference).first
    return str(Span(first, first))


def translations(services: Masdar, given: Mapping[str, Any]) -> dict[str, Any]:
    query = (
        "SELECT language, translator, text, flaw IS NOT NULL FROM translations"
        " WHERE corpus = 'quran' AND record = %s ORDER BY 1, 2"
    )
    names, rows = ("language", "translator", "text", "flawed"), services.db.rows(query, [_one_verse(given)])
    return {"translations": [dict(zip(names, row, strict=True)) for row in rows]}


def readings(services: Masdar, given: Mapping[str, Any]) -> dict[str, Any]:
    verse = _one_verse(given)
    return {"readings": [{"reading": name, **services.get_verse(verse, reading=name)} for name in READINGS]}
