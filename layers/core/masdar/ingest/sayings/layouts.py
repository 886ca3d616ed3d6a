"""How each book's file lays out its entries."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from masdar.ingest.sayings import headings
from masdar.ingest.sayings.paged_text import TITLE

_ANY_TITLE = rf"\n{TITLE}"
_LETTER_TITLE = rf"\n{TITLE}حرف"


@dataclass(frozen=True)
class Layout:
    """The strings are patterns. `marker` opens an entry, and its first group that matches is the number."""

    begins: str
    ends: str
    marker: str
    heading: Callable[[str], headings.Span]
    # What closes an entry before the next one opens.
    divider: str = _ANY_TITLE
    numbers_run_on: bool = True

    def body(self, text: str) -> headings.Span:
        begins = re.search(self.begins, text)
        start = begins.start() if begins else 0
        ends = re.compile(self.ends).search(text, start)
        return start, ends.start() if ends else len(text)


# A typist may leave out the label, or the line break before a number.
_NUMBERED_HADITH = r"\s(\d{1,5}) (?=(?:- )?و?حديث[ \n])|\n(\d{1,4})(?= \D|\n)"
_SOURCE_NAME = r"\( (?!قلت|و?قال|ح |ج |و?به|وله|فصل|و?روى)[^()\n]{2,30} \)"

LAYOUTS = {
    "maqasid": Layout(
        _LETTER_TITLE, r"\nوإذ انتهى ما أوردناه", rf"{_NUMBERED_HADITH}|\n()(?=حديث \()", headings.bracketed
    ),
    "durar": Layout(
        _LETTER_TITLE.replace("حرف", "- حرف"), r"\nخاتمة\.", rf"\n{TITLE}(\d+) ?-", headings.quoted
    ),
    "kashf": Layout(
        _LETTER_TITLE,
        rf"\n{TITLE}خاتمة",
        rf"\n{TITLE}(\d+) ?-|(?:\n|(?<=\. ))(\d{{3,4}})(?:-| (?=[ء-ي]))",
        headings.first_line,
    ),
    "asrar": Layout(_LETTER_TITLE, r"\nفصل\nقال شيخ مشايخنا", _NUMBERED_HADITH, headings.before_comment),
    "masnu": Layout(_LETTER_TITLE, r"\Z", _NUMBERED_HADITH, headings.before_comment),
    # Its first numbers are the sound hadith that its preface quotes.
    "saghani": Layout(r"\s\d+ - فمنها", r"\nأسامي الضعفاء", r"\s(\d+) - ", headings.quoted),
    "fawaid": Layout(
        rf"\n{TITLE}كتاب",
        r"\nوإلى هنا انتهى الكتاب",
        rf"\n{TITLE}?(\d+) ?[-_\u2013]",
        headings.first_line,
        numbers_run_on=False,
    ),
    "ibnjawzi": Layout(
        r"\n1- كتاب",
        r"\n- آخر الكتاب",
        r"\n(\d+)-(?:\(\d\))? (?!باب|كتاب|أبواب|فصل)",
        headings.after_chain,
        divider=r"\n(?:\d*- )?(?:باب|كتاب|أبواب|حديث آخر|و?الحديث ال)",
    ),
    "laali": Layout(
        rf"\n{_SOURCE_NAME}",
        r"\Z",
        rf"\s(?={_SOURCE_NAME}(?:[^\n.]{{0,40}}?(?:حدثنا|حدثني|أنبأنا|أخبرنا))|\( (?:أخبرنا|أنبأنا|حدثت) \))()",
        headings.after_chain_before_comment,
        divider=r"\s= [^=\n]+ =|\n(?:كتاب|مناقب|بقية المناقب|فوائد متفرقة|\( فصل \))[^\n]{0,30}(?=\n)",
        numbers_run_on=False,
    ),
}
