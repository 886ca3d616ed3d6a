"""How writers of a language state a hadith's grade."""

from typing import NamedTuple


class GradeWords(NamedTuple):
    """Phrases are as they are written, with "|" between them."""

    sahih: str = ""
    hasan: str = ""
    weak: str = ""
    fabricated: str = ""
    # Verbs that hold the grade: "authenticated".
    called_sahih: str = ""
    called_hasan: str = ""
    called_weak: str = ""
    qualifiers: str = ""  # may follow a grade, and leave it as it is
    after_a_name: str = ""  # words that end a grader's name
    disclaimers: str = ""  # Anywhere near a hadith, these show that the writer does not rely on it.

    # Patterns over a text's keys and punctuation, each followed by a space. {grade} and {verb} stand for the
    # phrases above, and {by} for the grader's name.
    after: tuple[str, ...] = ()  # the quotation
    before: tuple[str, ...] = ()
