"""Hadith by reference."""

from itertools import accumulate

from masdar.datasets import holder_of
from masdar.datasets.absence import not_loaded
from masdar.db.database import Database, Row
from masdar.db.translations import TranslatedTable
from masdar.errors import NotFound, NotLoaded
from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.numbers import Numbered, numbers_in, records_numbered, scheme_named
from masdar.hadith.references import HadithReference, parse_reference
from masdar.hadith.types import NUMBERING, Hadith, HadithLookup
from masdar.limits import MAX_RESULT_BYTES, json_size
from masdar.notices import Notice, add_notices, notice

TRANSLATED = TranslatedTable("hadith", "id", "sunnah.com")
HADITH_COLUMNS = (
    f"id, reference, collection, {TRANSLATED.english}, arabic, narrator, book_number, book_english, book_arabic, url,"
    " grade, grade_basis, grades, disputed, numbering_note"
)


def to_hadith(row: Row) -> Hadith:
    id_, reference, slug, english, arabic, narrator, book_number, book, book_arabic, url, *grading, note = row
    grade, grade_basis, grades, disputed = grading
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
        "chapter": f"Book {book_number}: {book}" if book_number[0].isdigit() else book,
        "sourceUrl": url,
        "grade": grade,
        "gradeBasis": grade_basis,
        "grades": grades,
        "disputed": disputed,
    }
    if note:
        hadith["numberingNote"] = note
    return hadith


def _with_numbers(row: Row) -> Hadith:
    hadith = to_hadith(row[:-1])
    hadith["otherNumbers"] = [number.shown for number in numbers_in(row[-1])]
    return hadith


def _meant(wanted: HadithReference, records: list[Numbered]) -> list[Numbered]:
    """A number alone is the collection's own if it can be, and one after a book's is not unless it must be."""
    if wanted.collection.numbered_by_book:
        return records
    return [record for record in records if bool(record.number) == bool(records[0].number)]


def _other_numbering(records: list[Numbered], found: list[Hadith]) -> Notice:
    readings = [
        notice("record_by_scheme", reference=hadith["reference"], scheme=scheme_named(record.number))
        for record, hadith in zip(records, found, strict=True)
    ]
    several = len({record.number and record.number.scheme for record in records}) > 1
    return notice("several_numberings" if several else "other_numbering", records=readings)


def get_hadith(db: Database, reference: str) -> HadithLookup:
    wanted = parse_reference(reference)
    records = _meant(wanted, records_numbered(db, wanted, HADITH_COLUMNS))
    found = [_with_numbers(record.row) for record in records]
    if not found:
        if not db.rows("SELECT FROM corpora WHERE name = 'hadith'"):
            raise NotLoaded(notice("hadith_not_loaded"))
        if not db.rows("SELECT FROM data_sets WHERE name = %s", [holder_of(wanted.collection.slug).name]):
            raise not_loaded(db, holder_of(wanted.collection.slug))
        raise NotFound(
            f'No one record of {wanted.collection.name} is held under "{wanted.written}". {NUMBERING}'
            " Send a single number, leave out its letter, or search for the words."
        )
    fitting = max(1, sum(size <= MAX_RESULT_BYTES for size in accumulate(map(json_size, found))))
    result: HadithLookup = {"hadith": found[:fitting], "numbering": NUMBERING}
    if any(record.number for record in records):
        add_notices(result, [_other_numbering(records, found)])
    if rest := found[fitting:]:
        add_notices(result, [notice("narrations_cut", ids=[hadith["id"] for hadith in rest])])
    return result
