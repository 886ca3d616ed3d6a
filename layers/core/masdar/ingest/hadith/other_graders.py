"""Matching each record to its entry in the other graders' source, whose numbers alone cannot be trusted."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rapidfuzz import fuzz

from masdar.hadith.types import Grading

# Parallel narrations are often nearly the same text, so another number needs a far closer one.
_SAME_NUMBER, _OTHER_NUMBER = 90, 98
_NEIGHBOURS = 3
_LATIN_WORD = re.compile("[a-z0-9]+")


class Entry(NamedTuple):
    number: int
    text: str
    grades: list[Grading]


def comparable(english: str) -> str:
    """The two sources write the blessing on the Prophet differently."""
    return " ".join(_LATIN_WORD.findall(english.lower()))


def read_entries(document: Mapping[str, Any]) -> list[Entry]:
    return [
        Entry(
            int(entry["hadithnumber"]),
            comparable(entry["text"]),
            [{"grader": g["name"], "grade": g["grade"]} for g in entry["grades"] if g["grade"].strip(" -")],
        )
        for entry in document["hadiths"]
    ]


def match_entries(
    records: Sequence[tuple[Sequence[int], str]], entries: Sequence[Entry]
) -> list[Entry | None]:
    """For each record, given as its numbers and its English, the one entry that is surely the same hadith."""
    by_number: dict[int, list[int]] = defaultdict(list)
    by_text: dict[str, list[int]] = defaultdict(list)
    for index, entry in enumerate(entries):
        if entry.text:
            by_number[entry.number].append(index)
            by_text[entry.text].append(index)
    texts = [comparable(english) for _, english in records]
    matched: dict[int, int] = {}
    taken: set[int] = set()

    def pair(candidates: Mapping[int, list[int]], threshold: int) -> None:
        scored = [
            (fuzz.ratio(texts[r], entries[e].text), -r, -e) for r, found in candidates.items() for e in found
        ]
        for score, record, entry in sorted(scored, reverse=True):
            if score >= threshold and -record not in matched and -entry not in taken:
                matched[-record] = -entry
                taken.add(-entry)

    pair(
        {r: [e for n in numbers for e in by_number[n]] for r, (numbers, _) in enumerate(records)},
        _SAME_NUMBER,
    )
    left = [r for r in range(len(records)) if r not in matched]
    pair({r: found for r in left if len(found := by_text[texts[r]]) == 1}, _OTHER_NUMBER)
    # What is left can only lie just after the entry of the record before it.
    for record in left:
        before = next((matched[r] for r in range(record - 1, -1, -1) if r in matched), -1)
        nearby = range(before + 1, min(before + 1 + _NEIGHBOURS, len(entries)))
        pair({record: [e for e in nearby if entries[e].text]}, _OTHER_NUMBER)
    return [entries[matched[r]] if r in matched else None for r in range(len(records))]


def corrected_numbers(given: Sequence[Sequence[int]], entries: Sequence[Entry | None]) -> dict[int, int]:
    """The true numbers of mistyped records, by index: those on which the order and the second source agree."""
    agreed = [i for i, entry in enumerate(entries) if entry and entry.number in given[i]]
    corrected = {}
    for index, entry in enumerate(entries):
        place = bisect_left(agreed, index)
        if not entry or entry.number in given[index] or not 0 < place < len(agreed):
            continue
        low, high = max(given[agreed[place - 1]]), min(given[agreed[place]])
        in_order = any(low <= number <= high for number in given[index])
        unclaimed = low < entry.number < high
        if unclaimed or (low <= entry.number < high and not in_order):
            corrected[index] = entry.number
    return corrected
