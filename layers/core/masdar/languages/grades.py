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
    # Words that hold it only beside a grader or a word of judging: «حكم عليه بالصحة», «ضعّف الألباني».
    soundness: str = ""
    weakness: str = ""
    fabrication: str = ""
    qualifiers: str = ""  # may follow a grade, and leave it as it is
    after_a_name: str = ""  # words that end a grader's name
    unasserting: str = ""  # Just before a grade, these deny it or ask about it.
    disclaimers: str = ""  # Anywhere near a hadith, these show that the writer does not rely on it.

    # Patterns over a text's keys and punctuation, each followed by a space. {grade}, {verb} and {judged} stand
    # for the phrases above, {by} for any name, and {grader} for that of a grader who is held.
    after: tuple[str, ...] = ()  # the quotation
    before: tuple[str, ...] = ()
