"""Numberings that are not held: what records a number may mean in them."""

import re
from collections.abc import Sequence
from itertools import takewhile

from masdar.languages.patterns import meanings
from masdar.verify.detect import CitedHadith
from masdar.verify.match import Hadith

_LONGEST_INTRODUCTION = 100  # records, which such a count passes over
_FAR, _LONGEST_REPEAT = 20, 3  # numbers; records
_DRIFT = 0.025  # the most, as a share of the collection, by which two counts part from their proportion


def records_in_other_count(cited: CitedHadith, hadith: Hadith) -> range:
    """In a count that writers of a language use, of which only the total is known.

    Such a count keeps the order, and passes over repeated chains.
    """
    total = int(dict(meanings("other_count")).get(cited.slug or "", 0))
    number = int(cited.label) if cited.label and cited.label.isdecimal() else 0
    if not cited.slug or not 0 < number <= total:
        return range(0)
    whole = hadith.collections[cited.slug]
    front = [p for p in whole[:_LONGEST_INTRODUCTION] if ":intro-" in hadith.layout.mention(p)["id"]]
    body = front[-1] + 1 if front else whole.start
    size = whole.stop - body
    offset = round(number * size / total)
    slack = round(min(_DRIFT * size, abs(offset - number))) + 2
    return range(max(body + offset - 1 - slack, whole.start), min(body + offset + slack, whole.stop))


def repeats_beside(places: Sequence[range], hadith: Hadith) -> list[range]:
    """The records on each side that bear a far number, as a repeat of an earlier hadith does in Muslim.

    Editions disagree about where such a repeat ends and the next number begins.
    """

    def number(position: int) -> int:
        found = re.fullmatch(r".*:(\d+)[a-z]*", hadith.layout.mention(position)["id"])
        return int(found[1]) if found else 0

    if not places or not (own := number(places[0].start)):
        return []
    whole = next(records for records in hadith.collections.values() if places[0].start in records)
    sides = range(places[0].start - 1, whole.start - 1, -1), range(places[-1].stop, whole.stop)
    if not any(number(p) >= own - _FAR for p in sides[0][:_FAR]):  # The copy lacks the numbers between.
        sides = range(0), sides[1]
    runs = (list(takewhile(lambda p: 0 < number(p) < own - _FAR, side[:_LONGEST_REPEAT])) for side in sides)
    return [range(min(run), max(run) + 1) for run in runs if run]
