"""Saying what a copy of a collection lacks."""

from masdar.datasets import Collection
from masdar.notices import Notice, notice

_STRETCH = 50  # numbers; a shorter gap is not named by itself


def names_of(collection: Collection) -> dict[str, str]:
    return {"name": collection.name, "name_arabic": collection.arabic or collection.name}


def in_gap(collection: Collection, label: str) -> Notice | None:
    """For a reference to a number that the copy lacks."""
    if gap := collection.gap_at(label):
        return notice("hadith_in_gap", **names_of(collection), numbers=_numbers(*gap), label=label[:20])
    return None


def incomplete(collection: Collection) -> Notice:
    numbers = [_numbers(first, last) for first, last in collection.gaps if last - first >= _STRETCH]
    if rest := sum(last - first + 1 for first, last in collection.gaps if last - first < _STRETCH):
        numbers.append(notice("scattered_numbers", count=rest))
    return notice("copy_has_gaps", **names_of(collection), numbers=numbers)


def lacks_a_stretch(collection: Collection) -> bool:
    return any(last - first >= _STRETCH for first, last in collection.gaps)


def _numbers(first: int, last: int) -> Notice:
    return (
        notice("single_number", number=first)
        if first == last
        else notice("number_range", first=first, last=last)
    )
