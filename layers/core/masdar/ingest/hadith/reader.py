"""Reading the three hadith sources into records."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from masdar.datasets import Collection
from masdar.datasets.hadith import NINE
from masdar.errors import SourceError
from masdar.hadith.types import HadithRecord
from masdar.hadith.wording import narrator
from masdar.ingest.hadith import grades
from masdar.ingest.hadith.labels import Label, read_label
from masdar.ingest.hadith.other_graders import Entry, match_entries, read_entries
from masdar.ingest.hadith.other_numbers import other_number_keys, read_serials

# Each maps a path in its repository to the file.
Files = Mapping[str, Path]

_BOOK_TITLE = re.compile(r"(?:\d+b? )?([^\u0600-\u06ff]*)(.*)", re.DOTALL)


@dataclass
class _Raw:
    """One record of the text source, with what sunnah.com shows beside it."""

    fields: Mapping[str, str]
    book: str
    place: int  # in its book, from 1
    label: Label
    shown: Mapping[str, Any]

    @property
    def numbers(self) -> list[int]:
        return [int(found[1]) for name in self.label.names if (found := re.fullmatch(r"(\d+)[a-z]*", name))]


def read_hadith(texts: Files, shown: Files, graders: Files) -> Iterator[HadithRecord]:
    for collection in NINE:
        try:
            yield from _read_collection(collection, texts, shown, graders)
        except (ValueError, KeyError, TypeError) as error:
            raise SourceError(f"The files of {collection.name} cannot be read: {error!r}") from error


def _json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8-sig"))


def _read_collection(
    collection: Collection, texts: Files, shown: Files, graders: Files
) -> Iterator[HadithRecord]:
    raws = list(_raw_records(collection, texts, shown))
    entries: list[Entry | None] = [None] * len(raws)
    if raws and collection.graded_by == "graders":
        source = read_entries(_json(graders[f"db/editions/files/eng-{collection.slug}.min.json"]))
        entries = match_entries([(raw.numbers, raw.fields["english"]) for raw in raws], source)
    listing = graders.get(f"db/editions/files/eng-{collection.slug}.min.json")
    serials = read_serials(_json(listing)) if raws and listing and collection.graded_by != "graders" else None
    uses = Counter(raw.label.names[0] for raw in raws)
    numbers = {number for raw in raws for number in raw.numbers}
    seen: Counter[str] = Counter()
    for raw, entry in zip(raws, entries, strict=True):
        name = raw.label.names[0]
        seen[name] += 1
        id_ = name if seen[name] == 1 else f"{name}~{seen[name]}"
        keys = [id_, *_names_for(raw), *other_number_keys(raw.fields["reference"], raw.numbers, serials)]
        notes = [raw.label.note] if raw.label.note else []
        if uses[name] > 1:
            notes.append(
                f"sunnah.com gives this number to {uses[name]} records; this is number {seen[name]} of them."
            )
        if entry and not collection.numbered_by_book and entry.number not in raw.numbers:
            notes.append(f"The source of the other graders numbers this record {entry.number}.")
            if entry.number not in numbers:
                keys.append(str(entry.number))
        yield _record(collection, raw, keys, _verdict(collection, raw, entry), " ".join(notes) or None)


def _names_for(raw: _Raw) -> Iterator[str]:
    yield from raw.label.names
    yield from map(str, raw.numbers)
    yield f"place/{raw.book}/{raw.place}"  # as in sunnah.com's older links
    if raw.label.whole:
        yield raw.label.whole
    if urn := re.search(r"urn/\d+", _shown_url(raw) or ""):
        yield urn[0]


def _raw_records(collection: Collection, texts: Files, shown: Files) -> Iterator[_Raw]:
    folder = "forty" if collection.slug == "nawawi40" else collection.slug
    books = {_book_of(name): path for name, path in texts.items() if name.startswith(f"Sunnah/{folder}/")}
    for book in sorted(books, key=lambda book: (int(re.sub(r"\D", "", book) or 0), book)):
        records = _json(books[book])
        beside: list[Mapping[str, Any]] = [{}] * len(records)
        if collection.graded_by == "graders":
            beside = _json(shown[f"db/by_chapter/the_9_books/{collection.slug}/{book}.json"])["hadiths"]
        for place, (fields, extra) in enumerate(zip(records, beside, strict=True), 1):
            yield _Raw(fields, book, place, read_label(collection, fields["reference"]), extra)


def _book_of(file_name: str) -> str:
    found = re.match(r"0*(\d+b?)_", PurePosixPath(file_name).name)
    return found[1] if found else "introduction"


def _verdict(collection: Collection, raw: _Raw, entry: Entry | None) -> grades.Verdict:
    others = entry.grades if entry else []
    match collection.graded_by:
        case "standard":
            return grades.by_standing(collection.name, raw.book == "introduction")
        case "compiler":
            return grades.by_compilers_note(raw.fields["arabic"])
        case _ if collection.numbered_by_book:  # sunnah.com shows no grades for the Muwatta.
            return grades.by_graders(others[0] if others else None, others)
        case _:
            return grades.by_graders(grades.shown_grading(raw.shown.get("grade")), others)


def _shown_url(raw: _Raw) -> str | None:
    url: str | None = (raw.shown.get("reference") or {}).get("url")
    return url


def _url(collection: Collection, raw: _Raw) -> str:
    """A record with no running number links to its book, unless a source gives its own link."""
    site = f"https://sunnah.com/{collection.slug}"
    if raw.numbers:
        return f"{site}:{raw.label.names[0]}"
    return (collection.numbered_by_book and _shown_url(raw)) or f"{site}/{raw.book}"


def _record(
    collection: Collection, raw: _Raw, keys: list[str], verdict: grades.Verdict, note: str | None
) -> HadithRecord:
    english, arabic = _BOOK_TITLE.findall(raw.fields["book"])[0]
    return {
        "id": f"{collection.slug}:{keys[0]}",
        "lookup_keys": [f"{collection.slug}:{key}" for key in dict.fromkeys(keys)],
        "collection": collection.slug,
        "reference": raw.label.reference,
        "book_number": raw.book,
        "book_english": english.strip(),
        "book_arabic": arabic.strip(),
        "arabic": raw.fields["arabic"],
        "english": raw.fields["english"],
        "narrator": narrator(raw.fields["english"]),
        "url": _url(collection, raw),
        "grade": verdict.label,
        "grade_basis": verdict.basis,
        "grades": verdict.grades,
        "disputed": verdict.disputed,
        "numbering_note": note,
    }
