"""The facts about a hadith collection. Code asks for one of these, and never tests a slug."""

import re
from typing import Literal, NamedTuple, TypeAlias

SUNNAH_COM = "sunnah.com"

# What a copy's marks enclose: the Prophet's words, anyone's, or each report in braces. A bare text has no narrator.
Marking: TypeAlias = Literal["his_words", "any_words", "reports", "bare_texts"]


class Collection(NamedTuple):
    slug: str
    name: str
    other_names: str  # as people write them, with semicolons between
    arabic: str = ""
    # Where its records' grades come from: the book's own standard, its compiler's notes, or later graders.
    graded_by: Literal["standard", "compiler", "graders"] = "graders"
    widely_taught: bool = False  # an anthology that people learn from, and so ask about
    numbered_by_book: bool = False  # it has no running numbers
    distinct_name: bool = False  # its name alone, in a sentence, can mean nothing else
    sifted: bool = False  # al-Albani divided it into a «صحيح» and a «ضعيف», and numbered them anew
    shamela_id: int | None = None  # of its usual printed edition
    is_compilation: bool = False  # it takes its hadith from other books, without their chains
    numbers_from: str = SUNNAH_COM
    gaps: tuple[tuple[int, int], ...] = ()  # the first and last number of each stretch that the copy lacks
    headings_run_in: bool = False  # the copy does not part a hadith from the next chapter's heading
    marking: Marking = "his_words"
    translated_to: int | None = None  # the last number that has a translation, if not all have

    def gap_at(self, label: str) -> tuple[int, int] | None:
        """The gap that holds the number with which a label opens."""
        number = _number(label)
        return next((gap for gap in self.gaps if gap[0] <= number <= gap[1]), None)

    def translates(self, label: str | None) -> bool:
        """Whether there is a translation under this number or, without one, of the whole."""
        return self.translated_to is None or 0 < _number(label or "") <= self.translated_to

    @property
    def agreed(self) -> bool:
        """Whether it is one of the two Sahihs."""
        return self.graded_by == "standard"


def _number(label: str) -> int:
    """0 for a label that is no running number."""
    found = re.match(r"\d{1,9}(?![\d-])", label)
    return int(found[0]) if found else 0
