"""Al-Darimi: the numbers and grades of Husayn Asad's edition, with sunnah.com's vowelled text where it agrees."""

from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz

from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.types import HadithRecord
from masdar.ingest.hadith import grades
from masdar.ingest.hadith.numbered_entries import NumberedEntry, numbered_entries
from masdar.ingest.hadith.records import Draft, Files, records_of
from masdar.ingest.hadith.sunnah_com import Page, numbered, pages
from masdar.notices import notice
from masdar.text.normalise import fold

_DARIMI = COLLECTIONS["darimi"]
_GRADER = "Husayn Salim Asad"
_NO_VERDICT = "لم يحكم عليه"
_SAME_TEXT = 92
_AHEAD = 12  # the copies are in one order, but each splits or joins some of the other's entries


def read(edition: Files, texts: Files, shown: Files) -> Iterator[HadithRecord]:
    [path] = edition.values()
    entries = [entry for entry in numbered_entries(path) if entry.paragraphs]
    for before, entry, after in zip(entries, entries[1:], entries[2:], strict=False):
        if after.number == before.number + 2 and not before.number <= entry.number <= after.number:
            entry.number = before.number + 1  # mistyped
    same = _same_pages(entries, list(pages(texts, "Sunnah/darimi/", shown)))
    drafts = [_draft(entry, page) for entry, page in zip(entries, same, strict=True)]
    return records_of(_DARIMI.slug, drafts, notice("numberer_edition"))


def _same_pages(entries: Sequence[NumberedEntry], site: Sequence[Page]) -> Iterator[Page | None]:
    texts, start = [fold(page.fields["arabic"]) for page in site], 0
    for entry in entries:
        text = fold(" ".join(entry.paragraphs))
        ahead = range(start, min(start + _AHEAD, len(site)))
        scores = [fuzz.ratio(text, texts[index], score_cutoff=_SAME_TEXT) for index in ahead]
        if any(scores):
            start += scores.index(max(scores)) + 1
        yield site[start - 1] if any(scores) else None


def _draft(entry: NumberedEntry, page: Page | None) -> Draft:
    draft = Draft(numbered(_DARIMI, entry.number), " ".join(entry.paragraphs))
    draft.book_number, draft.book_arabic = entry.book_number or "introduction", entry.book or "المقدمة"
    if page:
        draft.arabic, draft.url = page.fields["arabic"], page.link
        draft.keys += [*page.draft(draft.label, "").keys, f"{entry.book_number or 0}-{page.arabic_number}"]
        draft.notes.append(notice("number_is_asads", number=str(page.arabic_number)))
    if said := list(dict.fromkeys(note for note in entry.comment if not note.startswith(_NO_VERDICT))):
        draft.verdict = grades.by_notes(_GRADER, said)
    return draft
