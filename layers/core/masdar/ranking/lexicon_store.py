"""A lexicon is a part of a corpus's index that is learned after the rest, so that the first answer need not wait."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from masdar import languages
from masdar.db.database import Connection
from masdar.languages import Language
from masdar.ranking import vector_store
from masdar.ranking.arrays import Arrays, pack, unpack
from masdar.ranking.corpus_store import CorpusStore
from masdar.ranking.lexicon import Lexicon, Links
from masdar.ranking.phrases import PhraseIndex
from masdar.ranking.stored_index import Snapshot
from masdar.ranking.word_alignment import learn, texts_of
from masdar.text.stems import arabic_stem

# Raise the number when `learn` gives something else.
_PART = "lexicon 1"

_UNLEARNED = """
SELECT name, code FROM corpora, jsonb_object_keys(languages) AS code
WHERE EXISTS (SELECT FROM corpus_indexes WHERE corpus = name AND part = code || ' phrases')
    AND NOT EXISTS (SELECT FROM corpus_indexes WHERE corpus = name AND part = code || ' ' || %s)
ORDER BY code <> 'en', records
"""


def lexicon(snapshots: Iterable[Snapshot], code: str) -> Lexicon | None:
    """All that these corpora teach of a language. None until each that has the language has taught it."""
    learned = [each.part_if_built(f"{code} {_PART}", Links) for each in snapshots if code in each.languages]
    return _joined(*learned) if all(learned) else None


@lru_cache(maxsize=16)
def _joined(*learned: Links) -> Lexicon:
    return Lexicon(learned)


def unlearned(connection: Connection) -> list[tuple[str, str]]:
    """Each corpus and language that lacks its lexicon."""
    return connection.execute(_UNLEARNED, [_PART]).fetchall()


def learn_missing(connection: Connection, stores: Iterable[CorpusStore[Any]] | None = None) -> None:
    """For these corpora, or else for all."""
    from masdar.ranking.stores import held_stores  # The stores' own modules read a lexicon.

    wanted = {store.name: store for store in stores or held_stores(connection)}
    for corpus, code in [each for each in unlearned(connection) if each[0] in wanted]:
        with connection.transaction():
            vector_store.lock_corpus(connection, corpus)
            if (corpus, code) in unlearned(connection) and not wanted[corpus].is_stale(connection):
                data = pack(_learned(connection, corpus, code))
                connection.execute(
                    "INSERT INTO corpus_indexes VALUES (%s, %s, %b)", [corpus, f"{code} {_PART}", data]
                )


def _learned(connection: Connection, corpus: str, code: str) -> Arrays:
    query = "SELECT data FROM corpus_indexes WHERE corpus = %s AND part = %s"
    layout, arabic, translated = (
        unpack(connection.execute(query, [corpus, part], binary=True).fetchall()[0][0])
        for part in ("layout", "arabic phrases", f"{code} phrases")
    )
    return learned_from(layout, PhraseIndex(arabic), PhraseIndex(translated), languages.get(code))


def learned_from(layout: Arrays, arabic: PhraseIndex, translated: PhraseIndex, language: Language) -> Arrays:
    return learn(
        texts_of(arabic, arabic_stem, skipped=layout.get("chain_lengths")),
        texts_of(
            translated,
            lambda key: None if language.is_function_word(key) else language.stem(key),
        ),
    )
