"""How the hadith collections are stored, indexed and embedded."""

from masdar.hadith.index import build_index, build_translation_index
from masdar.hadith.lookup import TRANSLATED
from masdar.hadith.types import HadithRecord
from masdar.hadith.wording import chain_length, english_matn
from masdar.ranking.corpus_store import CorpusStore, Translated
from masdar.text.normalise import tokens


def _texts_to_embed(record: HadithRecord, multilingual: bool) -> list[str]:
    english = english_matn(record["english"])
    if not multilingual:
        return [english]
    found = tokens(record["arabic"])
    matn = found[chain_length([token.key for token in found]) :]
    return [f"{record['arabic'][matn[0].start :] if matn else ''}\n{english}"]


STORE = CorpusStore[HadithRecord](
    name="hadith",
    table="hadith",
    columns=[
        "id",
        "lookup_keys",
        "collection",
        "reference",
        "book_number",
        "book_english",
        "book_arabic",
        "arabic",
        "narrator",
        "url",
        "grade",
        "grade_basis",
        "grades",
        "disputed",
        "numbering_note",
        "editor_notes",
        "grade_notices",
    ],
    json_columns=["grades", "grade_notices"],
    added_columns={"editor_notes": None, "grade_notices": None},
    index_revision=3,
    build_index=build_index,
    translated=Translated(TRANSLATED, lambda record: record["id"], build_translation_index),
    languages_in_memory=2,
    texts_to_embed=_texts_to_embed,
)
