"""Where a text's marks, sentences and references put the edges of a quotation."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from masdar.languages.patterns import keys
from masdar.verify.detect.citations import citation_after
from masdar.verify.detect.claims import claim_before
from masdar.verify.detect.context import ends_sentence, lead_of
from masdar.verify.detect.enclosures import Enclosure, enclosures
from masdar.verify.text.claim import Claim
from masdar.verify.text.diacritics import is_vowelled
from masdar.verify.text.draft import Draft

_STYLES = ("ornate", "quotes", "brackets", "emphasis")
_AROUND = re.compile(r"(?:[\s\ufeff\u200e\u200f\u202a-\u202c*_`>\"«»“”])*")
_LONGEST_REFERENCE = 20  # words
_LONGEST_TITLE = 5


class Outline:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        # By first word and end. Of several marks around the same words, the innermost, in the most telling style.
        self.enclosed: dict[tuple[int, int], Enclosure] = {}
        for enclosure in enclosures(draft.text):
            words = draft.word_from(enclosure.start), draft.word_from(enclosure.end)
            if words[0] < words[1]:
                style = min(enclosure.style, self.enclosed.get(words, enclosure).style, key=_STYLES.index)
                self.enclosed[words] = enclosure._replace(style=style)
        self._openings = sorted(first for (first, _), e in self.enclosed.items() if e.style in _STYLES[:2])
        self.ends = dict(sorted(self.enclosed.keys()))  # of the longest that starts at each word
        self.body_end = self.before_reference(0, draft.size)

    @property
    def has_marks(self) -> bool:
        return bool(self._openings)

    def next_opening(self, word: int) -> int:
        """The first word from this one on that follows a quotation mark."""
        index = bisect_left(self._openings, word)
        return self._openings[index] if index < len(self._openings) else self._draft.size

    def divides(self, word: int) -> bool:
        return ends_sentence(self._draft, word) or ":" in self._draft.gaps[word]

    def is_label(self, first: int, end: int, cited_to: int) -> bool:
        """Whether unvowelled words are a Markdown heading, lead to a colon, or are an English item's title."""
        draft = self._draft
        line = draft.last_break(first, "\n", max(first - _LONGEST_REFERENCE, 0))
        margin = draft.between(line).rpartition("\n")[2]
        is_item = draft.keys[line].isdecimal() if line < first else margin.lstrip().startswith(("- ", "* "))
        title = (
            is_item and first - line <= 1 and end - first <= _LONGEST_TITLE and draft.keys[first].isascii()
        )
        labels = title or "#" in margin or ":" in draft.gaps[cited_to]
        return labels and not is_vowelled(draft.written(first, min(first + 4, end)))

    def inside(self, enclosure: Enclosure) -> tuple[int, int]:
        """The offsets of what the marks hold, less space and Markdown."""
        text = self._draft.text[enclosure.start : enclosure.end]
        before, after = _AROUND.match(text), _AROUND.match(text[::-1])
        assert before and after
        return enclosure.start + before.end(), enclosure.end - after.end()

    def starts_reference(self, word: int) -> bool:
        draft = self._draft
        dash = "-" in draft.gaps[word] and draft.between(word) != "-"  # not the hyphen of "al-Adab"
        likely = "(" in draft.gaps[word] or dash or draft.keys[word] in keys("opens_reference")
        return likely and citation_after(draft, word) is not None

    def before_reference(self, first: int, end: int) -> int:
        """Where a reference begins that runs to the end of these words, or else `end`."""
        for word in range(max(first + 1, end - _LONGEST_REFERENCE), end):
            found = citation_after(self._draft, word) if self.starts_reference(word) else None
            if found and found.end >= end:
                return word
        return end

    def holds_formula(self, first: int, end: int) -> bool:
        """Whether these words are a report, which has the quotation inside it."""
        return any(claim.spoken for claim in self._claims(first, end))

    def holds_claim(self) -> bool:
        return any(claim.kind for claim in self._claims(0, self.body_end))

    def _claims(self, first: int, end: int) -> Iterator[Claim]:
        colons = (word for word in range(first + 1, end) if ":" in self._draft.gaps[word])
        return (claim_before(lead_of(self._draft, word, first), None) for word in colons)
