"""Hadith by reference."""

from itertools import accumulate
from typing import cast

from masdar.datasets import Collection, holder_of
from masdar.datasets.absence import no_translation, not_loaded
from masdar.db.database import Database, Row
from masdar.db.translations import TranslatedTable
from masdar.db.translations import languages as languages_held
from masdar.errors import MasdarError, NotFound, NotLoaded
from masdar.hadith import gaps
from masdar.hadith.basis import GRADING_COLUMNS, graded
from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.numbers import Numbered, numbers_in, records_numbered, scheme_named
from masdar.hadith.references import HadithReference, parse_reference
from masdar.hadith.types import FoundHadith, Hadith, HadithLookup
from masdar.limits import MAX_RESULT_BYTES, json_size
from masdar.notices import Notice, add_notices, notice

TRANSLATED = TranslatedTable("hadith", "id", "sunnah.com")
HADITH_COLUMNS = (
    f"id, reference, collection, {TRANSLATED.english}, arabic, narrator, book_number, book_english, book_arabic, url,"
    f" numbering_note, editor_notes, {GRADING_COLUMNS}"
)


def to_hadith(row: Row) -> Hadith:
    id_, reference, slug, english, arabic, narrator, book_number, book, book_arabic, url, *rest = row
    note, editor_notes, *grading = rest
    title = book or book_arabic
    hadith: Hadith = {
        "id": id_,
        "reference": reference,
        "collection": COLLECTIONS[slug].name,
        "textEnglish": english,
        "textArabic": arabic,
        "narrator": narrator,
        "book": book,
        "bookArabic": book_arabic,
        # The sources name no division finer than the book (kitab).
        "chapter": f"Book {book_number}: {title}" if book_number[:1].isdigit() else title,
        "sourceUrl": url,
        **graded(*grading),  # type: ignore[typeddict-item]
    }
    if note:
        hadith["numberingNote"] = note
    if editor_notes:
        hadith["editorNotes"] = editor_notes
    return hadith


def get_hadith(db: Database, reference: str, language: str = "en") -> HadithLookup:
    wanted = parse_reference(reference)
    collection, translations = wanted.collection, "NULL" if language == "en" else TRANSLATED.texts(language)
    records = _meant(wanted, records_numbered(db, wanted, f"{HADITH_COLUMNS}, {translations}"))
    found = [_found(record.row) for record in records]
    if not found:
        raise _absence(db, wanted)
    fitting = max(1, sum(size <= MAX_RESULT_BYTES for size in accumulate(map(json_size, found))))
    result: HadithLookup = {"hadith": found[:fitting], "numbering": numbering_of(collection)["text"]}
    if any(record.number for record in records):
        add_notices(result, [_other_numbering(records, found)])
    if rest := found[fitting:]:
        add_notices(result, [notice("narrations_cut", ids=[hadith["id"] for hadith in rest])])
    if language != "en" and (lacking := [h["reference"] for h in result["hadith"] if "translation" not in h]):
        if language not in db.read(lambda connection: languages_held(connection, "hadith")):
            raise no_translation(db, "hadith", language)
        add_notices(result, [notice("hadith_not_translated", language=language, references=lacking)])
    if collection.headings_run_in:
        add_notices(result, [notice("heading_may_follow", **gaps.names_of(collection))])
    return result


def _found(row: Row) -> FoundHadith:
    translations, keys = row[-2:]
    hadith = cast("FoundHadith", to_hadith(row[:-2]))
    hadith["otherNumbers"] = [number.shown for number in numbers_in(keys)]
    if translations:
        translator = TRANSLATED.in_order(translations)[0]
        hadith["translation"], hadith["translationBy"] = translations[translator], translator
    return hadith


def _meant(wanted: HadithReference, records: list[Numbered]) -> list[Numbered]:
    """A number alone is the collection's own if it can be, and one after a book's is not unless it must be."""
    if wanted.collection.numbered_by_book:
        return records
    return [record for record in records if bool(record.number) == bool(records[0].number)]


def _other_numbering(records: list[Numbered], found: list[FoundHadith]) -> Notice:
    readings = [
        notice("record_by_scheme", reference=hadith["reference"], scheme=scheme_named(record.number))
        for record, hadith in zip(records, found, strict=True)
    ]
    several = len({record.number and record.number.scheme for record in records}) > 1
    return notice("several_numberings" if several else "other_numbering", records=readings)


def numbering_of(collection: Collection) -> Notice:
    return notice("hadith_numbering", source=collection.numbers_from)


def _absence(db: Database, wanted: HadithReference) -> MasdarError:
    collection = wanted.collection
    if not db.rows("SELECT FROM corpora WHERE name = 'hadith'"):
        return NotLoaded(notice("hadith_not_loaded"))
    if not db.rows("SELECT FROM data_sets WHERE name = %s", [holder_of(collection.slug).name]):
        return not_loaded(db, holder_of(collection.slug))
    names = gaps.names_of(collection)
    return NotFound(
        (not wanted.in_book and gaps.in_gap(collection, wanted.label))
        or notice("no_such_hadith", **names, label=wanted.written, numbering=numbering_of(collection))
    )
