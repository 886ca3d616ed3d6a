"""The few words of a verse that a commentary quotes at a time. Most are too common to be known by themselves."""

from collections.abc import Sequence

from masdar.languages.ar import LANGUAGE as ARABIC
from masdar.languages.patterns import Pattern
from masdar.verify.detect.quotation import Quotation
from masdar.verify.detect.significance import Threshold, meets_threshold
from masdar.verify.detect.vowels import is_set_off
from masdar.verify.judge import Judgement
from masdar.verify.match import Sources
from masdar.verify.text.draft import Draft

_RECENT = 7  # quotations
_RARE = Threshold(2, 17)
_HIS_WORDS = Pattern(r' (?:[وف]?[لبك]?@his_words|@exalted) (?:[:("] ){1,3}$')


def as_a_fragment(
    quotation: Quotation, earlier: Sequence[Quotation], draft: Draft, sources: Sources
) -> Judgement | None:
    """The judgement, if the words are a verse's and something shows that they are meant to be."""
    wording, judgement = quotation.wording, quotation.judgement
    quran = sources.quran(ARABIC) if wording.arabic and judgement.verdict == "exact" else None
    if not quran or len(wording.stock) == len(wording.keys):
        return None
    several = len(wording.keys) > 1
    for other in reversed(earlier[-_RECENT:]):
        verses = [hit.records for hit in other.judgement.hits[:1] if hit.match["source"] == "quran"]
        for records in verses:
            with_the_next = range(records.start, min(records.stop + several, quran.layout.size))
            if again := quran.exact(wording, with_the_next, 1).hits:
                return Judgement("exact", again, judgement.occurrences)
    best, start = judgement.hits[0], draft.flat_starts[quotation.first]
    if best.match["source"] != "quran":
        return None
    signs = (
        several,
        is_in_braces(draft, quotation.first),
        is_set_off(draft, quotation.first, quotation.end),
        _HIS_WORDS.search(draft.flat, max(start - 40, 0), start) is not None,
        meets_threshold(quran, wording.keys, best.comparison.start, _RARE),
    )
    return judgement if sum(signs) >= 2 else None


def is_in_braces(draft: Draft, first: int) -> bool:
    """A keyboard has no ornate brackets, so these stand for them."""
    return "{" in draft.between(first)
