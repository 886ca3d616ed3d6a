"""What the books of sayings say of a quotation."""

from masdar.hadith.soundness import Soundness
from masdar.sayings.types import Ruled
from masdar.verify.detect import Quotation
from masdar.verify.match import Sources, soundness

_MOST_WORDS = 150


def ruled_on(quotation: Quotation, sources: Sources) -> Ruled:
    if not _may_be_a_saying(quotation):
        return Ruled([])
    wording = quotation.wording
    words = wording.text[slice(*wording.offsets(0, min(len(wording.tokens), _MOST_WORDS)))]
    return sources.rulings_on(words, wording.language)


def _may_be_a_saying(quotation: Quotation) -> bool:
    """No entry can add to the Quran or the two Sahihs, or speaks of what is given as a scholar's."""
    judgement = quotation.judgement
    if quotation.claim.kind == "book" or not quotation.wording.tokens:
        return False
    if any(hit.match["source"] == "quran" for hit in judgement.best):
        return False
    if quotation.claim.kind is None and not any(hit.match["source"] == "hadith" for hit in judgement.hits):
        return False
    return not any(
        hit.exact and soundness(hit.match) == Soundness.IN_THE_TWO_SAHIHS for hit in judgement.hits
    )
