"""How much must agree before words that nobody claims are taken for a quotation."""

from typing import NamedTuple

from masdar.verify.match import Corpus, Hit, Sources
from masdar.verify.text.stock_phrases import STOCK


class Threshold(NamedTuple):
    words: int
    nats: float  # the sum of the words' rarities


# By source, and whether the words are Arabic.
IN_MARKS = {
    ("quran", True): Threshold(3, 16),
    ("hadith", True): Threshold(2, 19),
    ("quran", False): Threshold(5, 28),
    ("hadith", False): Threshold(5, 30),
}
IN_PROSE = {
    ("quran", True): Threshold(4, 24),
    ("hadith", True): Threshold(4, 40),
    ("quran", False): Threshold(8, 44),
    ("hadith", False): Threshold(8, 50),
}
# Enough to look at the words around a run.
WORTH_EXTENDING = {"quran": Threshold(2, 12), "hadith": Threshold(2, 24)}


def meets_threshold(corpus: Corpus, keys: list[str], place: int, threshold: Threshold) -> bool:
    """Whether words that stand at a place meet the threshold, without their stock phrases and chain of narrators."""
    stock, chain = STOCK.cover(keys), corpus.chain_end(place) - place
    telling = [key for index, key in enumerate(keys) if index not in stock and index >= chain]
    concordance = corpus.concordance
    return (
        len(telling) >= threshold.words
        and sum(concordance.rarities(concordance.symbols(telling))) >= threshold.nats
    )


def is_distinctive(hit: Hit, sources: Sources) -> bool:
    """Whether words in marks, which nobody is said to have spoken, are plainly this source's."""
    comparison, kind = hit.comparison, hit.match["source"]
    wording = comparison.wording
    corpus = sources.quran(wording.language) if kind == "quran" else sources.hadith(wording.language)
    if not corpus or kind == "library":
        return kind == "library" and comparison.similarity >= 0.8 and comparison.matched >= 5
    if comparison.changes:
        return comparison.evidence >= 45 or (
            comparison.similarity >= (0.7 if wording.arabic else 0.9) and comparison.matched >= 3.5
        )
    if hit.whole and len(wording.stock) < len(wording.keys) > 1:
        return True
    return meets_threshold(corpus, wording.keys, comparison.start, IN_MARKS[kind, wording.arabic])
