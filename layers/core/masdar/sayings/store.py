"""How the books of sayings are stored."""

from masdar.ranking.corpus_store import CorpusStore
from masdar.sayings.index import build_index
from masdar.sayings.types import EntryRecord

STORE = CorpusStore[EntryRecord](
    name="sayings",
    table="sayings",
    columns=(
        "book",
        "entry",
        "printed_page",
        "saying",
        "text",
        "verdicts",
        "answered",
        "in_favour",
        "against",
        "english_keys",
    ),
    json_columns=("verdicts", "answered"),
    index_revision=2,
    build_index=build_index,
)
