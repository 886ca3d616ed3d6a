"""A Quran that lacks one of a language's translations, without a change to the database."""

from contextlib import contextmanager
from unittest.mock import patch

from masdar import languages
from masdar.db import translations
from masdar.quran.index import build_translation_index
from masdar.quran.store import STORE
from masdar.ranking import lexicon_store
from masdar.ranking.phrases import PhraseIndex
from masdar.ranking.stored_index import Snapshot

LEFT_OUT = [
    ("ur", "Muhammad Junagarhi"),
    ("ur", "Fateh Muhammad Jalandhry"),
    ("tr", "Diyanet İşleri"),
    ("tr", "Diyanet Vakfı"),
]


def reference(verse):
    return f"{verse['surah']}:{verse['ayah']}"


@contextmanager
def without(masdar, code, translator):
    """Gives that translation. While this lasts, the language's index and lexicon are those of the others."""
    with masdar.db.connection() as connection:
        held, verses = translations.in_language(connection, "quran", code), list(STORE.export(connection))
    left_out, language, fetch = held.pop(translator), languages.get(code), Snapshot._fetch
    texts = {name: [text[reference(verse)] for verse in verses] for name, text in held.items()}
    parts = dict(build_translation_index(verses, language, texts))
    layout, arabic = masdar.quran_index.use(
        lambda quran: [fetch(quran, "layout"), fetch(quran, "arabic phrases")]
    )
    parts[f"{code} {lexicon_store._PART}"] = lexicon_store.learned_from(
        layout, PhraseIndex(arabic), PhraseIndex(parts[f"{code} phrases"]), language
    )

    def fetch_ours(snapshot, part):
        return parts[part] if snapshot.corpus == "quran" and part in parts else fetch(snapshot, part)

    masdar.quran_index._snapshot = None
    with patch.object(Snapshot, "_fetch", fetch_ours):
        yield left_out
    masdar.quran_index._snapshot = None
