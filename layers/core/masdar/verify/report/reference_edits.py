"""Replacements in the input that mend a wrong reference, in the writer's own style."""

import re
import unicodedata

from masdar.hadith.collections import COLLECTIONS, Collection
from masdar.languages import patterns
from masdar.quran.surahs import SURAHS, surah_named
from masdar.text.normalise import is_arabic
from masdar.verify.detect import Citation, CitedHadith, CitedVerses, Quotation
from masdar.verify.match import Hit, Soundness, soundness
from masdar.verify.text.draft import Draft
from masdar.verify.types import CitationCheck, Edit

_RUN = r"\d+(?:\s*[-–—]\s*\d+)?"
_VERSES = re.compile(rf"(?:(?P<surah>\d+)\s*[:/.]\s*)?(?P<verses>{_RUN})")
_NUMBER = re.compile(r"\d+(?:[a-z]\b)?")
_LONGEST_NAME = 4  # words


def reference_edits(quotation: Quotation, check: CitationCheck | None, draft: Draft) -> list[Edit]:
    citation, place = quotation.citation, check and check.get("shouldBe")
    if (
        not citation
        or not place
        or len(citation.cited) != 1
        or quotation.judgement.verdict == "misattributed"
    ):
        return []
    hit = next(
        (hit for hit in quotation.judgement.best if place in (hit.match["id"], hit.match["reference"])), None
    )
    # A reference in two parts, on either side of the words, is not all at `first`.
    if not hit or quotation.judgement.unconfirmed or "…" in citation.text:
        return []
    match citation.cited[0], hit.match["source"]:
        case CitedVerses() as verses, "quran":
            return _Mender(citation, draft).verses(verses, hit, quotation)
        case CitedHadith() as record, "hadith":
            return _Mender(citation, draft).hadith(record, hit, quotation)
    return []


class _Mender:
    def __init__(self, citation: Citation, draft: Draft) -> None:
        self._draft, self._words = draft, range(citation.first, citation.end)
        self._span = draft.tokens[citation.first].start, draft.tokens[citation.end - 1].end

    def verses(self, cited: CitedVerses, hit: Hit, quotation: Quotation) -> list[Edit]:
        surah, verses = hit.match["id"].split(":")
        places = [other.match["id"] for other in quotation.judgement.best]
        in_that_surah = [id_ for id_ in places if id_.startswith(f"{cited.surah}:")]
        is_unique = len(places) >= quotation.judgement.occurrences and len(in_that_surah or places) == 1
        numbers = list(_VERSES.finditer(self._draft.text, *self._span))
        if not is_unique or len(numbers) != bool(cited.runs):
            return []
        edits = [self._number(found, "verses", verses) for found in numbers]
        edits += [self._number(found, "surah", surah) for found in numbers if found["surah"]]
        name = self._surah_name(cited.named or cited.surah, int(surah))
        if (
            not name
            and cited.surah not in (None, int(surah))
            and not any(found["surah"] for found in numbers)
        ):
            return []
        return self._changes([*name, *edits])

    def hadith(self, cited: CitedHadith, hit: Hit, quotation: Quotation) -> list[Edit]:
        slug, _, label = hit.match["id"].partition(":")
        numbers = list(_NUMBER.finditer(self._draft.text, *self._span))
        if (
            cited.page
            or cited.other_numbering
            or len(numbers) != bool(cited.label)
            or not _NUMBER.fullmatch(label)
        ):
            return []
        is_arabic_style = any(is_arabic(self._draft.keys[word]) for word in self._words)
        # The letters that tell Muslim's narrations apart are not used in Arabic.
        edits = [
            self._number(found, 0, re.sub(r"\D", "", label) if is_arabic_style else label)
            for found in numbers
        ]
        if slug == cited.slug:
            return self._changes(edits)
        # Where several graded collections have the words, the writer must choose.
        graded = (
            other.match for other in quotation.judgement.best if soundness(other.match) != Soundness.UNGRADED
        )
        others = {other["id"].partition(":")[0] for other in graded} - {slug}
        if any(not COLLECTIONS[other].is_compilation for other in others):
            return []
        if "/" in self._draft.text[slice(*self._span)]:  # a link
            return []
        number = f" {edits[0]['text']}" if edits else ""
        name = self._in_arabic(COLLECTIONS[slug]) if is_arabic_style else COLLECTIONS[slug].name
        whole = self._draft.text[slice(*self._span)]
        closed = ")" * (whole.count("(") - whole.count(")"))  # Its bracket closes after the last word.
        return [
            {
                "start": self._span[0],
                "end": self._span[1],
                "text": name + (f" ({number[1:]}" if closed else number),
            }
        ]

    def _in_arabic(self, collection: Collection) -> str:
        """«رواه» takes the compiler's name, where the book is called after him. Otherwise its title stands alone."""
        first = self._words[0]
        name = next(filter(is_arabic, collection.other_names.split(";")), "")
        is_his = not collection.is_compilation and collection.arabic.split()[-1:] == name.split()[-1:]
        if is_his and name != collection.arabic and self._draft.keys[first] in patterns.keys("reported_it"):
            return f"{self._draft.written(first, first + 1)} {name}"
        return collection.arabic

    def _surah_name(self, written: int | None, right: int) -> list[Edit]:
        """The longest run of words that names the surah cited, replaced by the name of the right one."""
        draft = self._draft
        for size in range(_LONGEST_NAME, 0, -1):
            for first in self._words[: max(len(self._words) - size + 1, 0)]:
                keys = draft.keys[first : first + size]
                if any(key.isdecimal() or _is_a_title(key) for key in keys):
                    continue
                if (surah := surah_named(" ".join(keys), allow_slip=False)) and surah.number == written:
                    start, end = draft.tokens[first].start, draft.tokens[first + size - 1].end
                    name = SURAHS[right].arabic if is_arabic(keys[0]) else SURAHS[right].name
                    return [
                        {
                            "start": start,
                            "end": end,
                            "text": draft.text[start:end] if written == right else name,
                        }
                    ]
        return []

    def _number(self, found: re.Match[str], group: str | int, number: str) -> Edit:
        zero = ord(found[group][0]) - unicodedata.decimal(found[group][0])
        in_their_digits = re.sub("[0-9]", lambda digit: chr(zero + int(digit[0])), number)
        return {"start": found.start(group), "end": found.end(group), "text": in_their_digits}

    def _changes(self, edits: list[Edit]) -> list[Edit]:
        return [edit for edit in edits if self._draft.text[edit["start"] : edit["end"]] != edit["text"]]


def _is_a_title(key: str) -> bool:
    """Whether a name is as whole without this word, as it is without "surah"."""
    first = SURAHS[1]
    return (
        key not in ("al", "an", "ar", "as", "at", "az", "ash", "ad", "adh")
        and surah_named(f"{key} {first.arabic if is_arabic(key) else first.name}", allow_slip=False)
        is not None
    )
