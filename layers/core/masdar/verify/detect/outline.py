"""Where a text's marks, sentences and references put the edges of a quotation."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from masdar.languages.patterns import Pattern, keys
from masdar.verify.detect.attribution import attribution_after
from masdar.verify.detect.citations import citation_after, citation_in_notes, is_citation
from masdar.verify.detect.claims import OPENS_SPEECH, claim_before
from masdar.verify.detect.commentators import named_after
from masdar.verify.detect.context import ends_sentence, lead_of
from masdar.verify.detect.enclosures import Enclosure, enclosures
from masdar.verify.detect.vowels import is_set_off
from masdar.verify.text.claim import Claim
from masdar.verify.text.diacritics import is_vowelled
from masdar.verify.text.draft import Draft

_STYLES = ("ornate", "quotes", "brackets", "emphasis")
_AROUND = re.compile(r"(?:[\s\ufeff\u200e\u200f\u202a-\u202c*_`>\"«»“”])*")
_LONGEST_REFERENCE = 20  # words
_LONGEST_TITLE = 5
_LONGEST_SAYING = 60
# Emoji and other pictures, a table's rule, and a hashtag.
_PICTURE = re.compile(r"[\U0001f000-\U0001faff\u2190-\u21ff\u25a0-\u27bf\u2b00-\u2bff|]|(?<!\S)#(?=[^\W\d])")
_NEW_BLOCK = re.compile(r"\n[ \t]*(?:[#|•]|[-*] )")
_SPEAKS_OF_A_TEXT = Pattern(" [وف]?[بلك]?(?:@of_a_hadith|@of_the_quran|@which) ")
_WRITERS_OWN = Pattern(
    r"[وف]?(?:@comment|@comment_after_pause|@new_point|@says_again|@on_the_authority_of|@points_back) "
)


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
        self._openings = sorted(
            words[0]
            for words, enclosure in self.enclosed.items()
            if enclosure.style in _STYLES[:2] or (enclosure.style == "brackets" and is_set_off(draft, *words))
        )
        self.ends = dict(sorted(self.enclosed.keys()))  # of the longest that starts at each word
        self._after_pictures = {draft.word_from(found.end()) for found in _PICTURE.finditer(draft.text)}
        self._attributed: dict[int, bool] = {}
        self.body_end = self.before_reference(0, min(map(min, draft.notes.values()), default=draft.size))

    @property
    def has_marks(self) -> bool:
        return bool(self._openings)

    def next_opening(self, word: int) -> int:
        """The first word from this one on that follows a quotation mark."""
        index = bisect_left(self._openings, word)
        return self._openings[index] if index < len(self._openings) else self._draft.size

    def within_brackets(self, low: int, word: int, high: int) -> tuple[int, int]:
        """The words from `low` to `high`, less any outside the brackets that hold this one."""
        first = self._draft.last_break(word, "(", low)
        end = self.ends.get(first, 0)
        return (first, min(end, high)) if end > word and "(" in self._draft.gaps[first] else (low, high)

    def divides(self, word: int) -> bool:
        return (
            ends_sentence(self._draft, word) or ":" in self._draft.gaps[word] or word in self._after_pictures
        )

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
        """Whether a reference, a note's marker or an attribution comes before this word, or begins with it."""
        if word not in self._attributed:
            self._attributed[word] = self._end_of_reference(word) is not None
        return self._attributed[word]

    def _end_of_reference(self, word: int) -> int | None:
        draft, gap = self._draft, self._draft.gaps[word]
        if word in draft.notes and citation_in_notes(draft, word, word):
            return word
        dash = "-" in gap and draft.between(word) != "-"  # not the hyphen of "al-Adab"
        set_off = "(" in gap or dash or "\n" in gap or word in self._after_pictures
        if word == draft.size or not (set_off or draft.keys[word] in keys("opens_reference")):
            return None
        found = citation_after(draft, word)
        if not found and (attribution := attribution_after(draft, word)):
            found = citation_after(draft, attribution.end)
            return found.end if found else attribution.end
        return found.end if found else None

    def before_reference(self, first: int, end: int) -> int:
        """Where a reference begins that runs to the end of these words, or else `end`."""
        for word in range(max(first + 1, end - _LONGEST_REFERENCE), end):
            if self.starts_reference(word) and (self._end_of_reference(word) or 0) >= end:
                return word
            if "\n - " in self._draft.gaps[word] and named_after(
                self._draft.flat, self._draft.flat_end(word)
            ):
                return word
        return end

    def reference_inside(self, first: int, end: int) -> tuple[int, int] | None:
        """The first word and the end of the first reference in brackets that has words on both sides of it."""
        bracketed = (word for word in range(first + 1, end) if "(" in self._draft.gaps[word])
        found = next(((word, stop) for word in bracketed if (stop := self._end_of_reference(word))), None)
        return found if found and found[0] < found[1] < end else None

    def holds_a_verse(self, first: int, end: int) -> bool:
        """Whether the marks of a verse open among these words."""
        inner = (word for word in range(first + 1, end) if word in self.ends)
        return any("{" in (written := self._draft.between(word)) or "﴿" in written for word in inner)

    def reference_ahead(self, end: int) -> int | None:
        """Where a reference begins, if all that stands between it and `end` may be more of the same quotation."""
        draft = self._draft
        limit = min(self.next_opening(end), end + _LONGEST_SAYING)
        for word in range(end, limit + 1):
            gap = draft.gaps[word]
            if word > end and self.starts_reference(word):
                return word
            if (
                word == limit
                or ":" in gap
                or gap.count("\n") > 1
                or (word in self._after_pictures and "\n" not in gap)
            ):
                return None
            if "\n" in gap and (draft.keys[word].isdecimal() or _NEW_BLOCK.search(draft.between(word))):
                return None
            if (word == end or gap) and _WRITERS_OWN.match(draft.flat, draft.flat_starts[word]):
                return None
        return None

    def signed_line(self, first: int) -> int | None:
        """The end of the line that starts here, if its source is given below it or as its last words."""
        draft = self._draft
        limit = min(self.next_opening(first), first + _LONGEST_SAYING)
        line_end = draft.next_break(first, "\n", limit)
        end = next((word for word in range(first + 3, line_end + 1) if self.starts_reference(word)), None)
        if end is None or "#" in draft.between(first) or is_citation(draft, first, end):
            return None
        if (
            draft.next_break(first, ":", end) < end
            or sum(ends_sentence(draft, w) for w in range(first + 1, end)) > 2
        ):
            return None
        if OPENS_SPEECH.search(draft.flat, draft.flat_starts[first], draft.flat_end(end)):
            return None
        stop = self._end_of_reference(end) or end
        if "\n" not in draft.gaps[end] and not self._closes_its_line(end, stop):
            return None
        if _SPEAKS_OF_A_TEXT.search(draft.flat, draft.flat_starts[end - 3] - 1, draft.flat_end(end)):
            return None
        heads_the_next = (
            stop < draft.size and self.next_opening(stop) == stop and draft.gaps[stop].count("\n") < 2
        )
        return None if heads_the_next and "\n" in draft.gaps[end] else end

    def _closes_its_line(self, end: int, stop: int) -> bool:
        """Whether a source is added to a line, and is no part of its sentence, as in «حديث رواه مسلم عن أنس»."""
        draft = self._draft
        stop = max(stop, self.ends.get(end, stop))  # Its brackets may also hold a grade or a narrator.
        is_last = stop == draft.size or ends_sentence(draft, stop)
        return is_last and (ends_sentence(draft, end) or citation_after(draft, end) is not None)

    def holds_formula(self, first: int, end: int) -> bool:
        """Whether these words are a report, which has the quotation inside it."""
        return any(claim.spoken for claim in self._claims(first, end))

    def holds_claim(self) -> bool:
        claims = self._claims(0, self.body_end)
        return any(claim.kind for claim in claims) or OPENS_SPEECH.search(self._draft.flat) is not None

    def _claims(self, first: int, end: int) -> Iterator[Claim]:
        colons = (word for word in range(first + 1, end) if ":" in self._draft.gaps[word])
        return (claim_before(lead_of(self._draft, word, first), None) for word in colons)
