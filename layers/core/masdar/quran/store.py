"""How the Quran is stored, indexed and embedded."""

from masdar.quran.flaws import flaws_in
from masdar.quran.index import build_index, build_translation_index
from masdar.quran.lookup import TRANSLATED
from masdar.quran.types import VerseRecord
from masdar.ranking.corpus_store import CorpusStore, Translated

# Three translations in different styles. Their mean is nearer than any one to how people put a verse.
_ALSO_EMBEDDED = ["Talal Itani", "Muhammad Sarwar", "Muhammad Taqi-ud-Din al-Hilali and Muhammad Muhsin Khan"]


def _texts_to_embed(verse: VerseRecord, multilingual: bool) -> list[str]:
    if multilingual:
        return [f"{verse['keyboard']}\n{verse['english']}"]
    others = verse["other_english"]
    return [verse["english"], *(others[name] for name in _ALSO_EMBEDDED if name in others)]


STORE = CorpusStore[VerseRecord](
    name="quran",
    table="verses",
    columns=["surah", "ayah", "uthmani", "keyboard", "transliteration", "commentary"],
    index_revision=3,
    build_index=build_index,
    translated=Translated(
        TRANSLATED,
        lambda verse: f"{verse['surah']}:{verse['ayah']}",
        build_translation_index,
        has_other_english=True,
        find_flaws=flaws_in,
    ),
    texts_to_embed=_texts_to_embed,
)
