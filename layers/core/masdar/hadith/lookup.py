"""Hadith by reference."""

from itertools import accumulate

from masdar.datasets import holder_of
from masdar.datasets.absence import not_loaded
from masdar.db.database import Database, Row
from masdar.db.translations import TranslatedTable
from masdar.errors import NotFound, NotLoaded
from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.references import parse_reference
from masdar.hadith.types import NUMBERING, Hadith, HadithLookup
from masdar.limits import MAX_RESULT_BYTES, json_size
from masdar.notices import add_notices, notice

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


def get_hadith(db: Database, reference: str) -> HadithLookup:
    wanted = parse_reference(reference)
    query = f"SELECT {HADITH_COLUMNS} FROM hadith WHERE lookup_keys @> ARRAY[%s::text] ORDER BY position + 0"
    found = [to_hadith(row) for row in db.rows(query, [wanted.key])]
    if not found:
        if not db.rows("SELECT FROM corpora WHERE name = 'hadith'"):
            raise NotLoaded(notice("hadith_not_loaded"))
        if not db.rows("SELECT FROM data_sets WHERE name = %s", [holder_of(wanted.collection.slug).name]):
            raise not_loaded(db, holder_of(wanted.collection.slug))
        raise NotFound(
            f'No one record of {wanted.collection.name} is held under "{wanted.label}". {NUMBERING}'
            " Send a single number, leave out its letter, or search for the words."
        )
    fitting = max(1, sum(size <= MAX_RESULT_BYTES for size in accumulate(map(json_size, found))))
    result: HadithLookup = {"hadith": found[:fitting], "numbering": NUMBERING}
    if rest := found[fitting:]:
        add_notices(result, [notice("narrations_cut", ids=[hadith["id"] for hadith in rest])])
    return result
