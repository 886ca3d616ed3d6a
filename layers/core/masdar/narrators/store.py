"""How the narrators are stored."""

from masdar.narrators.people import build_index
from masdar.narrators.types import NarratorRecord
from masdar.ranking.corpus_store import CorpusStore

STORE = CorpusStore[NarratorRecord](
    name="narrators",
    table="narrators",
    columns=("id", "name", "died", "died_uncertain", "generation", "collections", "judgements", "identity"),
    json_columns=("collections", "judgements", "identity"),
    build_index=build_index,
)
