"""How the commentaries are stored."""

from itertools import chain

from masdar.ranking.corpus_store import CorpusStore
from masdar.tafsir import index, subjects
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
    index_revision=3,
    build_index=lambda passages: chain(index.build_index(passages), subjects.build_index(passages)),
)
