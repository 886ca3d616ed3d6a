"""Stage 1: finding the quotations in a text, with what is claimed and cited for each.

Where no marks show its extent, a quotation is found by asking `match` and `judge` about each candidate.
"""

from masdar.hadith.grammar import CitedHadith
from masdar.hadith.places import CitedPage
from masdar.quran.grammar import CitedVerses
from masdar.verify.detect.citations import Citation
from masdar.verify.detect.finder import Finder
from masdar.verify.detect.plain import PlainText
from masdar.verify.detect.quotation import Quotation
from masdar.verify.detect.reading import Cited
from masdar.verify.detect.stated_grade import Statement, Surroundings

__all__ = [
    "Citation",
    "Cited",
    "CitedHadith",
    "CitedPage",
    "CitedVerses",
    "Finder",
    "PlainText",
    "Quotation",
    "Statement",
    "Surroundings",
]
