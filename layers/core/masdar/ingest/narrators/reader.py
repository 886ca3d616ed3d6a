"""The two books, as one record for each narrator."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from masdar.datasets.narrators import KASHIF, TAQRIB
from masdar.ingest.narrators.dates import death_in_figures, death_in_words, generation_of
from masdar.ingest.narrators.entries import Entry, read_entries
from masdar.ingest.narrators.headings import read_heading, teachers_and_students
from masdar.ingest.narrators.joining import Described, joined
from masdar.library.printed import PrintedPage
from masdar.narrators.types import Judgement, NarratorRecord

_BY_GRANDFATHER = re.compile(r"نسب (?:الي |ل)جد")


def read_narrators(
    taqrib_files: Mapping[str, Path], kashif_files: Mapping[str, Path]
) -> Iterator[NarratorRecord]:
    taqrib = list(map(_of_taqrib, read_entries(taqrib_files[TAQRIB])))
    kashif = [
        Described(entry, read_heading(entry.text), None, death_in_figures(entry.keys))
        for entry in read_entries(kashif_files[KASHIF])
    ]
    pairs = joined(taqrib, kashif)
    taken = set(pairs.values())
    records = [
        *(_record(each, each, kashif[pairs[at]] if at in pairs else None) for at, each in enumerate(taqrib)),
        *(_record(each, None, each) for at, each in enumerate(kashif) if at not in taken),
    ]
    seen = Counter[str]()
    for record in records:
        seen[id_ := record["id"]] += 1
        yield record | {"id": id_ if seen[id_] == 1 else f"{id_}.{seen[id_]}"}  # A number may be typed twice.


def _of_taqrib(entry: Entry) -> Described:
    generation = generation_of(entry.keys)
    return Described(entry, read_heading(entry.text), generation, death_in_words(entry.keys, generation))


def _record(main: Described, taqrib: Described | None, kashif: Described | None) -> NarratorRecord:
    both = [each for each in (taqrib, kashif) if each]
    deaths = [each.death for each in both if each.death]
    lineage = main.heading.lineage
    fathers = [father for each in both for father in each.heading.other_fathers]
    teachers, students = teachers_and_students(kashif.entry.keys, lineage[0]) if kashif else ([], [])
    judgements = [_judgement("Ibn Hajar", "Taqrib al-Tahdhib", taqrib.entry, 1)] if taqrib else []
    judgements += [_judgement("al-Dhahabi", "al-Kashif", kashif.entry, 2)] if kashif else []
    return {
        "id": f"{'taqrib' if taqrib else 'kashif'}:{main.entry.number}",
        "name": main.heading.name,
        "died": deaths[0].year if deaths else None,
        "died_uncertain": any(death.uncertain or death.year != deaths[0].year for death in deaths),
        "generation": main.generation,
        "collections": main.entry.collections,
        "judgements": judgements,
        "identity": {
            "lineage": lineage,
            "other_fathers": list(dict.fromkeys(fathers)),
            "marks": list(dict.fromkeys(mark for each in both for mark in each.heading.marks)),
            "by_grandfather": bool(_BY_GRANDFATHER.search(" ".join(main.entry.keys))),
            "teachers": list(teachers),
            "students": list(students),
        },
    }


def _judgement(scholar: str, book: str, entry: Entry, volumes: int) -> Judgement:
    page = entry.page and PrintedPage(str(entry.page.volume) if volumes > 1 else None, entry.page.number)
    return {
        "scholar": scholar,
        "book": book,
        "entry": entry.number,
        "words": entry.text,
        "printedPage": str(page) if page else None,
    }
