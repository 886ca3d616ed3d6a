"""Reading the memorisers' list of verses that are easily taken for one another."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

from masdar.errors import SourceError
from masdar.quran.additions import SimilarRecord
from masdar.quran.references import VerseRange
from masdar.quran.surahs import verse_at


def read_similar_verses(files: Mapping[str, Path]) -> Iterator[SimilarRecord]:
    """The source gives many a likeness from one side only. Here each is given from both."""
    [file] = files.values()
    similar: dict[tuple[int, int], set[VerseRange]] = {}
    try:
        for juz in json.loads(file.read_text(encoding="utf-8-sig")).values():
            for entry in juz:
                for other in entry["muts"]:
                    pair = _verses(entry["src"]["ayah"]), _verses(other["ayah"])
                    for these, those in (pair, pair[::-1]):
                        for verse in set(these) - set(those):
                            similar.setdefault(verse, set()).update(_runs(those))
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise SourceError(f"The list of similar verses cannot be read: {error!r}") from error
    for (surah, ayah), runs in sorted(similar.items()):
        widest = [run for run in sorted(runs) if not any(_is_within(run, other) for other in runs - {run})]
        yield {"surah": surah, "ayah": ayah, "passages": [list(run) for run in widest]}


def _verses(numbers: int | list[int]) -> list[tuple[int, int]]:
    return [verse_at(number) for number in sorted(numbers if isinstance(numbers, list) else [numbers])]


def _runs(verses: list[tuple[int, int]]) -> list[VerseRange]:
    runs: list[VerseRange] = []
    for surah, ayah in verses:
        if runs and (runs[-1].surah, runs[-1].last + 1) == (surah, ayah):
            runs[-1] = runs[-1]._replace(last=ayah)
        else:
            runs.append(VerseRange(surah, ayah, ayah))
    return runs


def _is_within(run: VerseRange, other: VerseRange) -> bool:
    return run.surah == other.surah and other.first <= run.first <= run.last <= other.last
