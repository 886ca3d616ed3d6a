"""A quotation that has been found and judged."""

from dataclasses import dataclass

from masdar.verify.detect.citations import Citation
from masdar.verify.judge import Judgement
from masdar.verify.text.claim import Claim
from masdar.verify.text.wording import Wording


@dataclass
class Quotation:
    first: int
    end: int
    offsets: tuple[int, int]
    wording: Wording
    claim: Claim
    citation: Citation | None
    judgement: Judgement
    open_ended: bool = False  # nothing marks its end, and the sentence goes on
    original: "Quotation | None" = None  # the Arabic beside it, which it translates
    language: str = ""  # as it is written, if it was compared in a kindred one

    def is_filled(self, slack: int) -> bool:
        """Whether a source accounts for the words, but for at most `slack` of them at either end."""
        judgement = self.judgement
        if not judgement.hits or judgement.unread:
            return False
        if judgement.blended or judgement.verdict == "paraphrase":
            return slack > 0
        steps = judgement.hits[0].comparison.steps
        return all(step.same or step.end - step.first <= slack for step in (steps[0], steps[-1]))

    @property
    def trails_off(self) -> bool:
        """Whether the last words, a clause or more of them, are no source's."""
        last = self.judgement.hits[0].comparison.steps[-1] if self.judgement.hits else None
        return not last or (not last.same and last.end - last.first >= 4)

    @property
    def starts_with_address(self) -> bool:
        """Whether the first words are no source's and end in a colon, as «عباد الله:» does."""
        comparison = self.judgement.hits[0].comparison
        head = comparison.steps[0]
        return (
            not head.same
            and 0 < head.end < len(comparison.wording.keys)
            and ":" in comparison.wording.before(head.end)
        )

    @property
    def starts_with_writers_that(self) -> bool:
        """Whether all that differs is a first «أن», as in «تدل الآية على أن الله ...»."""
        best = self.judgement.hits[0] if self.judgement.hits else None
        starts = (
            [difference["start"] for difference in best.differences]
            if best and not best.comparison.changes
            else []
        )
        return starts == [self.offsets[0]] and self.wording.keys[0].removeprefix("و") == "ان"
