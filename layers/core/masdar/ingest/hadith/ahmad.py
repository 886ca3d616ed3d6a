"""The Musnad of Ahmad: the Risala edition's Arabic, and sunnah.com's records for the opening that it translates."""

import re
from collections.abc import Iterator

from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.grading import label_of, weakest
from masdar.hadith.types import HadithRecord
from masdar.ingest.hadith import grades
from masdar.ingest.hadith.labels import Label
from masdar.ingest.hadith.records import Draft, Files, read_json, records_of
from masdar.ingest.hadith.sunnah_com import numbered, pages, running_draft
from masdar.notices import notice
from masdar.text.normalise import ascii_digits, words

_AHMAD = COLLECTIONS["ahmad"]

# The copy joins printed lines with a comma. A line may open with an entry's number: «٨٢ -», «٣٢٧٦ م -» for one
# inserted after it, «٢٤٠٠٩ /١ -» for the first of a series, and «. . . / ٢ -» for the rest.
_PRINTED_NUMBER = re.compile(
    r"(?:^|(?<=،))[\s•°*]*(?:(?P<number>\d+) ?(?P<again>م)?|[. ]+(?=/))\s*(?:/ ?(?P<part>\d+) ?)?-\s"
)
_NOTE_MARK = re.compile(r" ?\((?:\d+|\*)\)|[•°]")
_EMPTY_PAGE = re.compile(r"(?:\. ?){6,}")
# A volume's title page, which gives the author's dates, or its list of corrections.
_END_MATTER = re.compile(r"،[^،]*(?:، ?\(| )١٦٤ ?[-ـ] ?٢٤١.*|\bاستدراك\b.*", re.DOTALL)
_SHORTEST = 3  # words; less is what a damaged entry has left
_PUBLISHER = re.compile(r"\s*\(Darussalam\)")


def read(edition: Files, texts: Files, shown: Files) -> Iterator[HadithRecord]:
    drafts = list(_translated(texts, shown))
    translated = {number for draft in drafts for number in draft.numbers}
    drafts += [d for d in _printed(edition) if d.numbers[0] not in translated or d.label.note]
    return records_of(
        _AHMAD.slug, sorted(drafts, key=lambda draft: draft.numbers[0]), notice("numberer_edition")
    )


def _translated(texts: Files, shown: Files) -> Iterator[Draft]:
    for page in pages(texts, "Sunnah/ahmad/", shown):
        if page.fields["english"].strip():
            draft = running_draft(_AHMAD, page)
            if page.grade:
                draft.verdict = _verdict(page.grade, len(draft.numbers) > 1)
            yield draft


def _verdict(shown: str, merged: bool) -> grades.Verdict:
    """The site's grades here are strewn with half brackets and its publisher's name, which end each of them."""
    said = (
        " ".join(re.sub(r"[\[\]{}]", " ", _PUBLISHER.sub("", shown)).split()).replace(" ,", ",").strip(" ,:")
    )
    labels = [
        label
        for part in re.split(rf"\]|{_PUBLISHER.pattern}", shown)
        if (label := label_of(part)) != "Unknown"
    ]
    if merged and len(labels) > 1:
        return grades.by_parts({"grader": "Darussalam", "grade": said}, weakest(labels))
    return grades.by_graders({"grader": "Darussalam", "grade": said}, []) if said else grades.UNGRADED


def _printed(edition: Files) -> Iterator[Draft]:
    """The copy's own numbering goes astray in places, so a number printed in the text overrules it."""
    rows = [row for path in edition.values() for row in read_json(path)]
    series = 0
    for row in sorted(rows, key=lambda row: int(row["hadithNumber"])):
        text, own = _END_MATTER.sub("", row["arabicText"]), int(row["hadithNumber"])
        marks = [m for m in _PRINTED_NUMBER.finditer(text) if abs(int(m["number"] or own) - own) < 100]
        ends = [mark.start() for mark in marks] + [len(text)]
        pieces = []
        if not marks or _follows_an_entry(marks[0], text, own):
            pieces.append((numbered(_AHMAD, own), text[: ends[0]]))
        for mark, end in zip(marks, ends[1:], strict=True):
            series = int(mark["number"] or series)
            pieces.append((_label(series, mark), text[mark.end() : end]))
        for label, piece in pieces:
            if len(words(arabic := _as_printed(piece))) >= _SHORTEST and not arabic.isascii():
                yield Draft(
                    label, arabic, book_number=row["bookNumber"], book_arabic=row["chapterTitleArabic"]
                )


def _follows_an_entry(mark: re.Match[str], text: str, own: int) -> bool:
    """Whether what stands before the mark is the row's own entry, and not a heading."""
    opens_own = int(mark["number"] or 0) == own and not (mark["again"] or mark["part"])
    return not opens_own and not {"حدثنا", "حدثني", "قال"}.isdisjoint(words(text[: mark.start()]))


def _label(number: int, mark: re.Match[str]) -> Label:
    if not (mark["again"] or mark["part"]):
        return numbered(_AHMAD, number)
    suffix = f"/{ascii_digits(mark['part'])}" if mark["part"] else " م"
    note = notice("number_inserted", number=number)
    return Label(f"{_AHMAD.name} {number}{suffix}", [str(number)], f"{number}{suffix}", note)


def _as_printed(text: str) -> str:
    """Without the marks of notes that the copy lacks, and the commas that it put at the ends of lines and pages."""
    text = _EMPTY_PAGE.sub("", _NOTE_MARK.sub("", text)).replace("، ،", " ")
    return " ".join(re.sub(r"(?<=[:،.؟])(?:\s*،)+", "", text).split()).strip(" ،*")
