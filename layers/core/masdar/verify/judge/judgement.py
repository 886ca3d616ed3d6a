"""What has been decided about the words of one quotation."""

from dataclasses import dataclass, field
from typing import NamedTuple

from masdar.notices import Notice
from masdar.verify.match import Appraisal, Hit
from masdar.verify.types import Difference, Verdict


class Trial(NamedTuple):
    """One source that a translation may render."""

    hit: Hit
    appraisal: Appraisal
    clear: bool  # whether it is so surely the source that words can be faulted against it
    cited: bool


@dataclass
class Judgement:
    verdict: Verdict
    hits: list[Hit] = field(default_factory=list)
    occurrences: int = 0
    blended: bool = False
    leads_with_cited: bool = False
    unconfirmed: Notice | None = None  # why the sense of a translation could not be borne out
    faint: bool = False  # Its source is worth showing, but is no evidence against the writer.
    unread: bool = False  # Its words could not be compared, and the hits are the places that it is given for.
    about: Notice | None = None  # what to say of a commentator's words, in place of the usual notices
    unsupported: list[Difference] | None = None  # of a translation, in place of every word that differs
    ruled_out: list[range] = field(default_factory=list)  # cited verses that a translation is plainly not of
    trials: list[Trial] = field(default_factory=list)  # what the model is yet to be asked about

    @property
    def differences(self) -> list[Difference]:
        if self.unsupported is not None:
            return self.unsupported
        return self.hits[0].differences if self.verdict == "differs" else []

    @property
    def is_a_held_translation(self) -> bool:
        """Any hit that is not exact is then the place cited, whose translator has other words."""
        return self.verdict == "exact" and bool(self.hits) and not self.hits[0].comparison.wording.arabic

    @property
    def best(self) -> list[Hit]:
        """The hits that have the words as nearly as any does."""
        if exact := [hit for hit in self.hits if hit.exact]:
            return exact
        nearest = self.hits[0].comparison.similarity if self.hits else 0
        return [hit for hit in self.hits if hit.comparison.similarity >= nearest - 0.05]
