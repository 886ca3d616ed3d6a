"""What the books of sayings say of a quotation."""

from typing import NamedTuple

from masdar.hadith.soundness import Soundness
from masdar.notices import Notice
from masdar.sayings.entries import to_ruling
from masdar.sayings.saying import as_written
from masdar.sayings.shortening import cut_ruling
from masdar.sayings.types import Ruling, Standing
from masdar.verify.detect import Quotation
from masdar.verify.match import Sources, soundness

_MOST_RULINGS = 3
_LONGEST_TEXT = 600  # characters; trace_hadith gives the rest
_MOST_WORDS = 150


class Ruled(NamedTuple):
    rulings: list[Ruling]
    # What they and the grades come to, if any of their verdicts has a part in it.
    standing: Standing | None = None
    basis: Notice | None = None


def ruled_on(quotation: Quotation, sources: Sources) -> Ruled:
    if not _may_be_a_saying(quotation):
        return Ruled([])
    wording = quotation.wording
    words = wording.text[slice(*wording.offsets(0, min(len(wording.tokens), _MOST_WORDS)))]
    if not (weighed := sources.weigh(as_written(words, wording.language))):
        return Ruled([])
    conclusion = weighed.conclusion
    entries = [entry for entry in weighed.entries(_MOST_RULINGS) if entry.is_about_saying]
    rulings = [to_ruling(entry) for entry in entries]
    for ruling in rulings:
        cut_ruling(ruling, _LONGEST_TEXT)
    return Ruled(rulings, conclusion.standing, conclusion.basis) if conclusion.entries else Ruled(rulings)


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
