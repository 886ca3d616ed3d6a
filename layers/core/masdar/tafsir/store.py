"""How the commentaries are stored."""

from masdar.ranking.corpus_store import CorpusStore
from masdar.tafsir.index import build_index
from masdar.tafsir.types import PassageRecord

STORE = CorpusStore[PassageRecord](
    name="tafsir",
    table="tafsir",
    columns=(
        "tafsir",
        "language",
        "surah",
        "first_ayah",
        "last_ayah",
        "complete",
        "opens_with",
        "printed_page",
        "text",
    ),
    index_revision=2,
    build_index=build_index,
)
