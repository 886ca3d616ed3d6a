"""A fragment that starts just after a negation: «يدخل الجنة قاطع» from «لا يدخل الجنة قاطع»."""

from masdar.text.normalise import words
from masdar.verify.detect import Quotation
from masdar.verify.match import Hit, Sources

_OWN_WORDS = 40  # characters before the quotation in which the writer may have supplied it


def negation_left_off(quotation: Quotation, text: str, sources: Sources) -> str | None:
    """The negation, if every match has one before it and the writer has none."""
    judgement, start = quotation.judgement, quotation.offsets[0]
    negations = quotation.wording.language.leading_negations
    if judgement.verdict != "exact" or len(quotation.wording.keys) < 2:
        return None
    if not all(_word_before(hit, sources) in negations for hit in judgement.hits if hit.exact):
        return None
    if not negations.isdisjoint(words(text[max(start - _OWN_WORDS, 0) : start])[-2:]):
        return None
    return _word_before(judgement.hits[0], sources)


def _word_before(hit: Hit, sources: Sources) -> str | None:
    kind, language, start = hit.match["source"], hit.comparison.wording.language, hit.comparison.start
    corpus = (
        sources.quran(language) if kind == "quran" else sources.hadith(language) if kind == "hadith" else None
    )
    if not corpus or corpus.is_boundary(start):
        return None
    before, first = corpus.concordance.keys(range(start - 1, start + 1))
    return None if first in hit.comparison.wording.language.clause_openers else before
