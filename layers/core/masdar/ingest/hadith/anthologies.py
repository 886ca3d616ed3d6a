"""The shorter books that are read from sunnah.com alone."""

import re
from collections.abc import Iterator, Sequence

from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.grading import label_of, weakest
from masdar.hadith.types import HadithRecord
from masdar.ingest.hadith import grades
from masdar.ingest.hadith.labels import Label
from masdar.ingest.hadith.records import Draft, Files, read_json, records_of
from masdar.ingest.hadith.sunnah_com import numbered, pages, running_draft
from masdar.notices import notice
from masdar.text.normalise import fold

_NOT_STUDIED = re.compile("لم تتم ?دراسته")
_BULUGH_EDITOR = "The editor of Bulugh al-Maram"  # the source does not name him
# The source runs the editor's footnotes into the text, each after its number and a dash.
_NOTE_NUMBER = re.compile(r"(?<![\d/])\d[\u200f\s]*-(?![\u200f\s]*\d)")
_NOTE_GRADE = re.compile(r"[^.(]*")
_GRADE_ENDS = re.compile(r"\b(?:و?رواه|أخرجه|و?انظر|وقد)\b")


def read_shamail(texts: Files, shown: Files) -> Iterator[HadithRecord]:
    drafts = []
    for page in pages(texts, "Sunnah/shamail/", shown):
        drafts.append(draft := running_draft(COLLECTIONS["shamail"], page))
        draft.verdict = grades.by_graders(grades.shown_grading(page.grade), [])
    return records_of("shamail", drafts)


def read_qudsi(texts: Files) -> Iterator[HadithRecord]:
    drafts = []
    for page in pages(texts, "Sunnah/forty/"):
        number = int(re.findall(r"Hadith (\d+)", page.fields["reference"])[0])
        draft = page.draft(numbered(COLLECTIONS["qudsi40"], number), f"https://sunnah.com/qudsi40:{number}")
        draft.verdict = grades.by_compilers_note(draft.arabic, "the compiler")
        drafts.append(draft)
    return records_of("qudsi40", drafts)


def read_hisn(shown: Files) -> Iterator[HadithRecord]:
    [path] = shown.values()
    book, drafts = read_json(path), []
    titles = book["chapter"]["english"], book["chapter"]["arabic"]
    for row in book["hadiths"]:
        name = row["reference"]["text"].split()[-1]
        english = "\n".join(filter(None, [row["english"]["narrator"], row["english"]["text"]]))
        label = Label(f"{COLLECTIONS['hisn'].name} {name}", [name])
        drafts.append(Draft(label, row["arabic"], english, "", *titles, row["reference"]["url"]))
    return records_of("hisn", drafts)


def read_mishkat(texts: Files, shown: Files) -> Iterator[HadithRecord]:
    drafts = []
    for page in pages(texts, "Sunnah/mishkat/", shown):
        drafts.append(draft := running_draft(COLLECTIONS["mishkat"], page))
        draft.verdict = _mishkat_verdict(page.grade, len(draft.numbers) != 1)
    _number_by_order(drafts)
    return records_of("mishkat", drafts)


def _mishkat_verdict(shown: str | None, merged: bool) -> grades.Verdict:
    """A record that merges several numbers has a grade for each. "Not studied" is none."""
    grading = grades.shown_grading(shown)
    if not grading or not _NOT_STUDIED.sub("", fold(grading["grade"])).strip():
        return grades.UNGRADED
    if merged and len(parts := grading["grade"].split(",")) > 1:
        return grades.by_parts(grading, weakest(map(label_of, parts)))
    return grades.by_graders(grading, [])


def _number_by_order(drafts: Sequence[Draft]) -> None:
    """A lone record without a number has the few that its neighbours leave between them."""
    for before, draft, after in zip(drafts, drafts[1:], drafts[2:], strict=False):
        if not draft.numbers and before.numbers and after.numbers:
            between = range(before.numbers[-1] + 1, after.numbers[0])
            if 0 < len(between) <= 3:
                draft.label = numbered(COLLECTIONS["mishkat"], *between)
                draft.notes.append(notice("number_not_given"))


def read_bulugh(texts: Files, shown: Files) -> Iterator[HadithRecord]:
    drafts = []
    for page in pages(texts, "Sunnah/bulugh/", shown):
        drafts.append(draft := running_draft(COLLECTIONS["bulugh"], page))
        if first := _NOTE_NUMBER.search(draft.arabic):
            draft.arabic, draft.editor_notes = (
                draft.arabic[: first.start()].rstrip(),
                draft.arabic[first.start() :].strip(),
            )
            draft.verdict = _editors_verdict(draft.editor_notes)
    return records_of("bulugh", drafts)


def _editors_verdict(notes: str) -> grades.Verdict:
    """A note that grades opens with the grade. The others give variants and meanings."""
    said = []
    for note in _NOTE_NUMBER.split(notes)[1:]:
        opening = _GRADE_ENDS.split(_NOTE_GRADE.findall(note)[0])[0].strip(' \u200f,،:"')
        if label_of(" ".join(opening.split()[:2])) != "Unknown":
            said.append(opening)
    return grades.by_notes(_BULUGH_EDITOR, list(dict.fromkeys(said))) if said else grades.UNGRADED
