"""What is held beside a verse and has no index: its IndoPak text, and the verses that are like it."""

from typing_extensions import TypedDict

from masdar.ranking.corpus_store import CorpusStore


class ScriptRecord(TypedDict):
    surah: int
    ayah: int
    text: str


class SimilarRecord(TypedDict):
    surah: int
    ayah: int
    passages: list[list[int]]  # [surah, first verse, last verse]


INDOPAK = CorpusStore[ScriptRecord](name="indopak", table="indopak_verses", columns=["surah", "ayah", "text"])
SIMILAR = CorpusStore[SimilarRecord](
    name="similar-verses",
    table="similar_verses",
    columns=["surah", "ayah", "passages"],
    json_columns=["passages"],
)
