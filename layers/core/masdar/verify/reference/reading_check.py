"""A verse number in another reading's count. It is excused only for a text that is in that reading."""

from collections.abc import Iterator
from typing import NamedTuple

from masdar.notices import notice
from masdar.quran.readings import OTHER_READINGS, ReadingName, reading_called
from masdar.quran.readings.store import Numbering
from masdar.quran.references import VerseRange
from masdar.verify.detect import CitedVerses
from masdar.verify.judge import Judgement
from masdar.verify.match import Hit, Quran, Sources, VersesInReadings
from masdar.verify.reference.finding import Finding
from masdar.verify.reference.verse_check import check_verses
from masdar.verify.text.named_readings import readings_named
from masdar.verify.text.wording import Wording


class _Count(NamedTuple):
    """A reading in whose count the cited verses hold the quotation."""

    reading: ReadingName
    hit: Hit
    own: VerseRange
    has_the_words: bool = True
    shown: bool = False  # by the words themselves
    distance: int = 0


def check_in_any_count(
    cited: CitedVerses, wording: Wording, judgement: Judgement, sources: Sources
) -> Finding:
    quran = sources.quran(wording.language)
    finding = check_verses(cited, wording, judgement, quran)
    in_hafs = finding.status == "correct" and not (finding.hit and "reading" in finding.hit.match)
    if in_hafs or not (quran and cited.runs and (numbering := sources.readings.numbering)):
        return finding
    counts = list(_counts(cited, wording, judgement, quran, numbering))
    named = readings_named(wording) if counts else frozenset()
    excused = [count for count in counts if count.has_the_words and (count.shown or count.reading in named)]
    if excused:
        count = min(excused, key=lambda count: (count.reading not in named, count.distance))
        [name], hafs = reading_called(count.reading), count.hit.match["id"]
        both = notice("numbered_in_reading", reading=name, own=str(count.own), hafs=hafs)
        return Finding("correct", both if str(count.own) != hafs else None, count.hit)
    if finding.status != "wrong" or not counts:
        return finding
    fitting = [count.reading for count in counts if count.has_the_words]
    return finding._replace(
        note=notice("number_of_another_count", readings=reading_called(*fitting))
        if fitting
        else notice("number_of_other_words", readings=reading_called(*(count.reading for count in counts)))
    )


def _counts(
    cited: CitedVerses, wording: Wording, judgement: Judgement, quran: Quran, numbering: Numbering
) -> Iterator[_Count]:
    found = [quran.verses(hit.records) for hit in judgement.hits if hit.match["source"] == "quran"]
    surah = found[0].surah if cited.surah is None and found else cited.surah or 0
    # A reading may have the words in a verse in which Hafs has others, and Hafs's own verse then hides it.
    in_hafs_alone = not any("reading" in hit.match for hit in judgement.hits) and not readings_named(wording)
    all_found = bool(found) and wording.arabic and judgement.occurrences <= len(found) and in_hafs_alone
    if all_found and all(verses.surah != surah for verses in found):
        return
    checked: dict[tuple[tuple[int, int], ...], Finding] = {}
    for reading in OTHER_READINGS:
        in_hafs = [numbering.in_hafs(reading, VerseRange(surah, *run)) for run in cited.runs]
        runs = tuple((verses.first, verses.last) for verses in in_hafs if verses)
        if len(runs) < len(cited.runs):
            continue
        if all_found and not any(v.first <= last and first <= v.last for v in found for first, last in runs):
            continue
        if runs not in checked:
            checked[runs] = check_verses(cited._replace(surah=surah, runs=runs), wording, judgement, quran)
        if checked[runs].status == "correct" and (hit := checked[runs].hit):
            count = _count(reading, hit, quran, numbering)
            if count and _agree(count.own, cited.runs):
                yield count


def _count(reading: ReadingName, hit: Hit, quran: Quran, numbering: Numbering) -> _Count | None:
    if not isinstance(quran, VersesInReadings):
        own = numbering.own(reading, quran.verses(hit.records))
        return _Count(reading, hit, own) if own else None
    compared = quran.in_readings(hit).get(reading)
    if not compared or not compared.verses:
        return None
    has_the_words = compared.hit.exact or len(compared.hit.differences) <= len(hit.differences)
    return _Count(reading, compared.hit, compared.verses, has_the_words, compared.shown, compared.distance)


def _agree(own: VerseRange, runs: tuple[tuple[int, int], ...]) -> bool:
    """As in Hafs's count, the words may be within the cited verses, or run over them."""
    return any(
        first <= own.first <= own.last <= last or own.first <= first <= last <= own.last
        for first, last in runs
    )
