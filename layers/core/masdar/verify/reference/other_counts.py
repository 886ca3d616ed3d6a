"""Numberings that writers of a language use, and of which only the total is known."""

from masdar.languages.patterns import meanings
from masdar.verify.detect import CitedHadith
from masdar.verify.match import Hadith

_LONGEST_INTRODUCTION = 100  # records, which such a count passes over
_DRIFT = 0.025  # the most, as a share of the collection, by which two counts part from their proportion


def records_in_other_count(cited: CitedHadith, hadith: Hadith) -> range:
    """The records that the number may mean. Such a count keeps the order, and passes over repeated chains."""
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
