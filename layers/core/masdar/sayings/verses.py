"""The verses that a saying really is. A verse is often taken for a hadith."""

from masdar.quran import index
from masdar.quran.lookup import TRANSLATED
from masdar.ranking.arrays import best
from masdar.ranking.evidence import documents_with, translation_evidence
from masdar.ranking.stored_index import Snapshot
from masdar.sayings.likeness import Comparer
from masdar.sayings.saying import keys_in
from masdar.text.prefixes import with_conjunctions

_MOST_VERSES = 3
_FEWEST_WORDS = 3
_CANDIDATES = 6


def verses_with(quran: Snapshot, comparer: Comparer) -> list[str]:
    saying = comparer.saying
    if len(saying.keys) < _FEWEST_WORDS:
        return []
    if saying.is_translation:
        return _translated(quran, comparer)
    found = documents_with(index.arabic_phrases(quran), saying.keys, list(with_conjunctions(saying.keys[:1])))
    return index.layout(quran).references(found[:_MOST_VERSES])


def _translated(quran: Snapshot, comparer: Comparer) -> list[str]:
    saying, language = comparer.saying, comparer.saying.language
    if comparer.size < _FEWEST_WORDS or language.code not in quran.languages:
        return []
    evidence = translation_evidence(quran, language, saying.text, saying.keys)
    candidates = [*evidence.nearly[:_MOST_VERSES].tolist(), *best(evidence.scores, _CANDIDATES).tolist()]
    columns = f"surah || ':' || ayah, keyboard, {TRANSLATED.texts(language.code)}"
    return [
        reference
        for reference, arabic, texts in quran.rows(columns, list(dict.fromkeys(candidates))).values()
        if any(_has_saying(text, arabic, comparer) for text in texts.values())
    ][:_MOST_VERSES]


def _has_saying(text: str, arabic: str, comparer: Comparer) -> bool:
    """A few words are near one another in some verse by chance."""
    likeness = comparer.compare(keys_in(text, comparer.saying.language))
    return likeness.exact or (likeness.size > _FEWEST_WORDS and comparer.is_held(likeness, arabic))
