"""The nine collections, from three sources: their texts, the grades that sunnah.com shows, and other graders'."""

from collections.abc import Iterator, Sequence

from masdar.datasets import Collection
from masdar.datasets.hadith import NINE
from masdar.errors import SourceError
from masdar.hadith.types import HadithRecord
from masdar.ingest.hadith import grades
from masdar.ingest.hadith.labels import Label, read_label
from masdar.ingest.hadith.opinions import attributed
from masdar.ingest.hadith.other_graders import Entry, corrected_numbers, match_entries, read_entries
from masdar.ingest.hadith.other_numbers import other_number_keys, read_serials
from masdar.ingest.hadith.records import Draft, Files, ids_of, read_json, records_of
from masdar.ingest.hadith.sunnah_com import Page, pages
from masdar.notices import notice


def read_hadith(texts: Files, shown: Files, graders: Files) -> Iterator[HadithRecord]:
    for collection in NINE:
        try:
            yield from _read_collection(collection, texts, shown, graders)
        except (ValueError, KeyError, TypeError) as error:
            raise SourceError(f"The files of {collection.name} cannot be read: {error!r}") from error


def _read_collection(
    collection: Collection, texts: Files, shown: Files, graders: Files
) -> Iterator[HadithRecord]:
    slug, graded = collection.slug, collection.graded_by == "graders"
    beside = {name: path for name, path in shown.items() if graded and f"/{slug}/" in name}
    site = list(
        pages(texts, f"Sunnah/{'forty' if slug == 'nawawi40' else slug}/", beside if graded else None)
    )
    drafts = [page.draft(read_label(collection, page.fields["reference"]), "") for page in site]
    entries: list[Entry | None] = [None] * len(site)
    listing = f"db/editions/files/eng-{slug}.min.json"
    if site and graded:
        source = read_entries(read_json(graders[listing]))
        entries = match_entries([(draft.numbers, draft.english) for draft in drafts], source)
    elif site and listing in graders:
        serials = read_serials(read_json(graders[listing]))
        for draft, page in zip(drafts, site, strict=True):
            draft.keys += other_number_keys(page.fields["reference"], draft.numbers, serials)
    for draft, page, entry in zip(drafts, site, entries, strict=True):
        draft.url, draft.verdict = _url(collection, draft, page), _verdict(collection, page, entry)
    if not collection.numbered_by_book:
        _correct_numbers(collection, drafts, entries)
    return records_of(slug, drafts)


def _correct_numbers(
    collection: Collection, drafts: Sequence[Draft], entries: Sequence[Entry | None]
) -> None:
    """Cite a record by its true number. It is still found by the one that sunnah.com shows, and by its id there."""
    given = [draft.numbers for draft in drafts]
    corrected, held = corrected_numbers(given, entries), {number for numbers in given for number in numbers}
    for index, (draft, entry, id_) in enumerate(zip(drafts, entries, ids_of(drafts), strict=True)):
        if "~" in id_:  # It may lose its suffix, if the first with this number is the mistyped one.
            draft.keys.append(id_)
        if index in corrected:
            old = draft.label
            name = f"{corrected[index]}{old.names[0].lstrip('0123456789') if draft.numbers else ''}"
            draft.keys += [*old.names, *map(str, draft.numbers)]
            draft.label = Label(f"{collection.name} {name}", [name])
            draft.notes.append(notice("number_mistyped", reference=old.reference, number=name))
        elif entry and entry.number not in draft.numbers:
            draft.notes.append(notice("number_of_other_graders", number=entry.number))
            if entry.number not in held:
                draft.keys.append(str(entry.number))


def _verdict(collection: Collection, page: Page, entry: Entry | None) -> grades.Verdict:
    others, arabic = entry.grades if entry else [], page.fields["arabic"]
    match collection.graded_by:
        case "standard":
            return grades.by_standing(collection.name, page.book == "introduction")
        case "compiler":
            return grades.by_compilers_note(arabic)
        case _ if collection.numbered_by_book:  # sunnah.com shows no grades for the Muwatta.
            return grades.by_graders(others[0] if others else None, others)
        case _:
            if (shown := grades.shown_grading(page.grade)) is None:
                return grades.by_graders(None, attributed(others, arabic))
            first, *rest = attributed([shown, *others], arabic)
            return grades.by_graders(first, rest)


def _url(collection: Collection, draft: Draft, page: Page) -> str:
    """A record with no running number links to its book, unless a source gives its own link."""
    site = f"https://sunnah.com/{collection.slug}"
    if draft.numbers:
        return f"{site}:{draft.label.names[0]}"
    return (collection.numbered_by_book and page.link) or f"{site}/{page.book}"
