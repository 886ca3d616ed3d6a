"""A fragment that starts just after a negation: «يدخل الجنة قاطع» from «لا يدخل الجنة قاطع»."""

from masdar.text.normalise import words
from masdar.text.prefixes import with_conjunctions
from masdar.verify.detect import Quotation
from masdar.verify.match import Hit, Sources

# «ما» is as often "that which", so it is not here.
_NEGATIONS = frozenset(with_conjunctions(words("لا لم لن ليس")) + words("not never"))
# Before these, «لا» is the answer "no": «قال لا إنما ذلك عرق».
_FRESH_CLAUSE = frozenset(
    words("إنما إن إني إنه إنها ولكن لكن ولكنه ولكني بل والله والذي قال فقال قلت حتى إلا")
)
_OWN_WORDS = 40  # characters before the quotation in which the writer may have supplied it


def negation_left_off(quotation: Quotation, text: str, sources: Sources) -> str | None:
    """The negation, if every match has one before it and the writer has none."""
    judgement, start = quotation.judgement, quotation.offsets[0]
    if judgement.verdict != "exact" or len(quotation.wording.keys) < 2:
        return None
    if not all(_word_before(hit, sources) in _NEGATIONS for hit in judgement.hits if hit.exact):
        return None
    if not _NEGATIONS.isdisjoint(words(text[max(start - _OWN_WORDS, 0) : start])[-2:]):
        return None
    return _word_before(judgement.hits[0], sources)


def _word_before(hit: Hit, sources: Sources) -> str | None:
    kind, arabic, start = hit.match["source"], hit.comparison.wording.arabic, hit.comparison.start
    corpus = (
        sources.quran(arabic) if kind == "quran" else sources.hadith(arabic) if kind == "hadith" else None
    )
    if not corpus or corpus.is_boundary(start):
        return None
    before, first = corpus.concordance.keys(range(start - 1, start + 1))
    return None if first in _FRESH_CLAUSE else before
