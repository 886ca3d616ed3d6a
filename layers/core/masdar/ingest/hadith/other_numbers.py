"""A record's numbers in the other schemes: from sunnah.com's reference string, and Muslim's serial numbers."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from masdar.hadith.numbers import Number
from masdar.hadith.places import InBook
from masdar.hadith.types import Scheme

_SCHEMES: dict[str, Scheme] = {
    "In-book reference": "in-book",
    "Sunnah.com reference": "in-book",
    "USC-MSA web (English) reference": "usc-msa",
    "English translation": "english",
    "Arabic/English book reference": "arabic",
    "Arabic reference": "arabic",
}
_NUMBER = re.compile(
    rf"({'|'.join(map(re.escape, _SCHEMES))}) : (?:Vol\. (\d+), )?(?:Book (\w+)|Introduction), \w+ ([1-9]\d*)"
)
# By book and place in it: the serial number, and the running number that the source gives beside it.
Serials = Mapping[tuple[str, int | None], tuple[int, int | None]]


def read_serials(document: Mapping[str, Any]) -> Serials:
    return {
        (str(entry["reference"]["book"]), entry["reference"]["hadith"]): (
            int(entry["hadithnumber"]),
            int(float(entry["arabicnumber"])),
        )
        for entry in document["hadiths"]
        if entry.get("arabicnumber")
    }


def other_number_keys(reference: str, own: Sequence[int] = (), serials: Serials | None = None) -> list[str]:
    """A serial number is taken only where its source agrees on the record's `own` running number."""
    numbers = [
        Number(_SCHEMES[name], InBook(int(volume or 0) or None, book or "introduction", int(number)))
        for name, volume, book, number in _NUMBER.findall(reference)
    ]
    in_book = next((number.place for number in numbers if number.scheme == "in-book"), None)
    serial, running = (serials or {}).get((in_book.book, in_book.number), (0, 0)) if in_book else (0, 0)
    if running in own:
        numbers.append(Number("serial", InBook(None, "", serial)))
    # Where a collection is cited by serial numbers, it is cited by the older ones alone too.
    return [key for n in numbers for key in n.keys(also_alone=bool(serials) and n.scheme != "in-book")]
