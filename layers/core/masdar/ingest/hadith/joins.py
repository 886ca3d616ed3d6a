"""Joining a translation's texts to the records, whose Arabic must bear out each join."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import median
from typing import NamedTuple

import numpy as np

from masdar import languages
from masdar.db.database import Connection
from masdar.errors import SourceError
from masdar.hadith.collections import COLLECTIONS
from masdar.ingest.hadith.translations import Numbered
from masdar.ingest.resemblance import Resemblance
from masdar.ranking.arrays import Floats

_REACH = 10  # records on either side of its number to which a text may truly belong
_LEAST, _NUMBER_COUNTS_FOR = 0.12, 0.04  # cosines
_LEAST_OF_BEST = 0.5
# A text whose number is not ours has only its words to place it. One much longer than usual holds several hadith.
_LEAST_UNNUMBERED, _LEAST_OF_BEST_UNNUMBERED, _LONGEST_UNNUMBERED = 0.25, 0.9, 1.8


class Record(NamedTuple):
    id: str
    collection: str
    book: str
    arabic: str


class _Claim(NamedTuple):
    text: int
    record: int | None  # the one with its number
    near: range


def join_to_records(connection: Connection, code: str, texts: Sequence[Numbered]) -> list[dict[str, str]]:
    """The texts that pass, each with its record's id."""
    records = records_for(connection, texts)
    if not records:
        raise SourceError("The hadith that it translates are not loaded: run `masdar load hadith` first.")
    return [
        {"record": records[at].id, "text": texts[text]["text"]} for text, at in joins(records, texts, code)
    ]


def records_for(connection: Connection, texts: Sequence[Numbered]) -> list[Record]:
    query = (
        "SELECT id, collection, book_number, arabic FROM hadith WHERE collection = ANY (%s) ORDER BY position"
    )
    return [Record(*row) for row in connection.execute(query, [list({text["collection"] for text in texts})])]


def joins(records: Sequence[Record], texts: Sequence[Numbered], code: str) -> Iterator[tuple[int, int]]:
    """Each text that passes, and its record, by their places in these lists."""
    claims = sorted(_claims(records, texts), key=lambda claim: (claim.near.start, claim.record or 0))
    resemblance = Resemblance(
        [record.arabic for record in records],
        [text["text"] for text in texts],
        languages.get(code),
        [(claim.text, claim.record) for claim in claims if claim.record is not None],
    )
    fits = [resemblance.of(claim.text, claim.near) for claim in claims]
    places = _in_order(claims, fits, len(records))
    lengths = {
        n: len(texts[claims[n].text]["text"]) / len(records[at].arabic or " ") for n, at in places.items()
    }
    usual = median([length for n, length in lengths.items() if claims[n].record is None] or [1])
    for number, at in sorted(places.items()):
        claim, best = claims[number], fits[number].max()
        fit = fits[number][at - claim.near.start]
        if claim.record is None:
            least = max(_LEAST_UNNUMBERED, _LEAST_OF_BEST_UNNUMBERED * best)
            passes = fit >= least and lengths[number] <= _LONGEST_UNNUMBERED * usual
        else:
            passes = at == claim.record and fit >= max(_LEAST, _LEAST_OF_BEST * best)
        if passes:
            yield claim.text, at


def _claims(records: Sequence[Record], texts: Sequence[Numbered]) -> Iterator[_Claim]:
    by_id, books = {record.id: at for at, record in enumerate(records)}, {}
    for book, run in groupby(range(len(records)), lambda at: (records[at].collection, records[at].book)):
        places = list(run)
        books[book] = range(places[0], places[-1] + 1)
    for number, text in enumerate(texts):
        slug = text["collection"]
        if COLLECTIONS[slug].numbered_by_book:  # The source counts straight through, by another edition.
            if near := books.get((slug, str(text["book"]))):
                yield _Claim(number, None, near)
        elif (at := by_id.get(f"{slug}:{text['number']}")) is not None:
            yield _Claim(number, at, range(max(at - _REACH, 0), min(at + _REACH + 1, len(records))))


def _in_order(claims: Sequence[_Claim], fits: Sequence[Floats], size: int) -> dict[int, int]:
    """The record of each claim, in the best fit that keeps the texts' order and gives no record two.

    Neighbouring narrations are often alike, so one text alone seldom shows that it has slipped. A run of them does.
    """
    # For the records before each place: the best total, and the claim and record that it ends with.
    totals, ends = np.zeros(size + 1), np.full((size + 1, 2), -1)
    earlier, filled = [], 0
    for number, (claim, fit) in enumerate(zip(claims, fits, strict=True)):
        start, stop = claim.near.start, claim.near.stop
        totals[filled : stop + 1], ends[filled : stop + 1] = totals[filled], ends[filled]
        filled = max(filled, stop)
        earlier.append(ends[start:stop].copy())
        gains = totals[start:stop] + fit - _LEAST / 2
        if claim.record is not None:
            gains[claim.record - start] += _NUMBER_COUNTS_FOR
        for at in (start + np.flatnonzero(gains > totals[start + 1 : stop + 1])).tolist():
            bettered = at + 1 + np.flatnonzero(totals[at + 1 : filled + 1] < gains[at - start])
            totals[bettered], ends[bettered] = gains[at - start], (number, at)
    places, (number, at) = {}, ends[filled].tolist()
    while number >= 0:
        places[number] = at
        number, at = earlier[number][at - claims[number].near.start].tolist()
    return places
