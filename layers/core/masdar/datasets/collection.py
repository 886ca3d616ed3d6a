"""The facts about a hadith collection. Code asks for one of these, and never tests a slug."""

from typing import Literal, NamedTuple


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

    @property
    def agreed(self) -> bool:
        """Whether it is one of the two Sahihs."""
        return self.graded_by == "standard"
