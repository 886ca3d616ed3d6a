"""How the words are stored."""

from masdar.quran.morphology.index import build_index
from masdar.quran.morphology.types import WordsRecord
from masdar.ranking.corpus_store import CorpusStore

STORE = CorpusStore[WordsRecord](
    name="words",
    table="verse_words",
    columns=["surah", "ayah", "uthmani", "words", "spellings"],
    json_columns=["words", "spellings"],
    index_revision=2,
    build_index=build_index,
)
