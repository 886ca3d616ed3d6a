"""Each word's root, lemma, part of speech and gloss, from the Quranic Arabic Corpus."""

from masdar.quran.morphology.types import RootResults, Word

__all__ = ["RootResults", "Word"]
