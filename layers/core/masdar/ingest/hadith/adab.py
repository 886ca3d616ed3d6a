"""Al-Adab al-Mufrad: sunnah.com's text, with al-Albani's grades from the edition that prints them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.grading import label_of
from masdar.hadith.types import HadithRecord
from masdar.ingest.hadith import grades
from masdar.ingest.hadith.numbered_entries import NumberedEntry, numbered_entries
from masdar.ingest.hadith.records import Draft, Files, records_of
from masdar.ingest.hadith.sunnah_com import pages, running_draft
from masdar.text.normalise import words

_ADAB = COLLECTIONS["adab"]
# Nothing marks the grade but that a paragraph opens with it. Reasons and references follow it.
_REFERENCES = re.compile(
    r"[«»()\[:\"]|\s[-ـ_](?:\s|$)|[,،](?!\s*و)|\b(?:و?[اأ]ل?نظر|وكذا|المصدر|تخريج|الصحيحة|الضعيفة|الإرواء)\b"
)
_SHARED_WORDS = 0.7  # of the edition's, whose chains are cut


def read(texts: Files, shown: Files, edition: Files) -> Iterator[HadithRecord]:
    [path] = edition.values()
    entries: dict[int, list[NumberedEntry]] = defaultdict(list)
    for entry in numbered_entries(path):
        entries[entry.number].append(entry)
    drafts = [running_draft(_ADAB, page) for page in pages(texts, "Sunnah/adab/", shown)]
    for draft in drafts:
        if grade := _grade(draft, entries[draft.numbers[0]]):
            draft.verdict = grades.by_graders({"grader": "Al-Albani", "grade": grade}, [])
    return records_of(_ADAB.slug, drafts)


def _grade(draft: Draft, entries: Sequence[NumberedEntry]) -> str | None:
    """The grade under the same number, if it is on the same words."""
    held, found = set(words(draft.arabic)), []
    for entry in entries:
        graded = [
            i
            for i, text in enumerate(entry.paragraphs)
            if i and label_of(" ".join(words(text)[:1])) != "Unknown"
        ]
        if graded and (printed := set(words(" ".join(entry.paragraphs[: graded[0]])))):
            found.append((len(printed & held) / len(printed), _own_words(entry.paragraphs[graded[0]])))
    share, grade = max(found, default=(0, None))
    return grade if share >= _SHARED_WORDS else None


def _own_words(paragraph: str) -> str:
    """A grade that excepts some words quotes them, and is kept whole."""
    grade = _REFERENCES.split(paragraph)[0]
    return (paragraph if {"دون", "الا", "لكن", "غير", "بلفظ"} & set(words(grade)) else grade).strip(" ,،.-ـ_")
