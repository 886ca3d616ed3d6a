"""A quotation compared with a stretch of a source: how much agrees, and what differs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from rapidfuzz.distance import Indel

from masdar.library.hits import Hit as PageHit
from masdar.text.prefixes import without_article
from masdar.verify.match.alignment import Step, Window
from masdar.verify.text.wording import Wording
from masdar.verify.types import Difference, DifferenceKind, Match

_LIKE = 0.66  # the share of letters at which another word counts as a form of the same one
_LIKE_CREDIT = 0.6


@dataclass(frozen=True)
class Comparison:
    wording: Wording
    steps: list[Step]
    similarity: float = 1.0  # the share of the telling words that agree
    matched: float = 0.0  # how many of them
    evidence: float = 0.0  # how unlikely it is that they agree by chance, in nats

    @property
    def start(self) -> int:
        return self.steps[0].start

    @property
    def stop(self) -> int:
        return self.steps[-1].stop

    @cached_property
    def changes(self) -> list[Step]:
        return [step for step in self.steps if not step.same]

    @cached_property
    def changed_words(self) -> int:
        return sum(max(step.end - step.first, step.stop - step.start) for step in self.changes)

    @property
    def ends_agree(self) -> bool:
        return self.steps[0].same and self.steps[-1].same

    @cached_property
    def covered(self) -> set[int]:
        return {index for step in self.steps if step.same for index in range(step.first, step.end)}


def measure(
    wording: Wording, steps: list[Step], window: Window, rarities: Sequence[float], chain_end: int = 0
) -> Comparison:
    """Stock phrases, and words that match a chain of narrators (places before `chain_end`), do not count."""
    counted = matched = evidence = 0.0
    for step in steps:
        words = [i for i in range(step.first, step.end) if i not in wording.stock]
        if step.same:
            words = [i for i in words if step.start + i - step.first >= chain_end]
            matched += len(words)
            evidence += sum(rarities[i] for i in words)
        elif step.stop - step.start <= 6:
            theirs = [min(window.spellings(place)) for place in range(step.start, step.stop)]
            like = [i for i in words[:6] if any(alike(wording.keys[i], word) for word in theirs)][
                : len(theirs)
            ]
            matched += _LIKE_CREDIT * len(like)
            evidence += _LIKE_CREDIT * sum(rarities[i] for i in like)
        left_out = 0 if step.same else step.stop - step.start - (step.end - step.first)
        counted += len(words) + 0.5 * min(max(left_out, 0), 4)
    return Comparison(wording, steps, matched / counted if counted else 0.0, matched, evidence)


def alike(one: str, other: str) -> bool:
    return Indel.normalized_similarity(without_article(one), without_article(other)) >= _LIKE


def difference(wording: Wording, step: Step, source: str, kind: DifferenceKind | None = None) -> Difference:
    start, end = wording.offsets(step.first, step.end)
    kind = kind or (
        "missing" if step.first == step.end else "added" if step.start == step.stop else "replaced"
    )
    return {"kind": kind, "quoted": wording.text[start:end], "source": source, "start": start, "end": end}


def differences_in_words(comparison: Comparison, written: Callable[[int, int], str]) -> list[Difference]:
    """`written` gives the source's words between two places."""
    return [
        difference(comparison.wording, s, written(s.start, s.stop) if s.stop > s.start else "")
        for s in comparison.changes
    ]


@dataclass(eq=False)
class Hit:
    """A comparison, with the record that it is in."""

    comparison: Comparison
    match: Match
    differences: list[Difference]
    records: range  # the positions of the verses, or of the hadith
    whole: bool = False  # from the start of a verse to the end of one
    recited: bool = False  # within a hadith, but marked there as words of the Quran
    divine: bool = False  # within a hadith, after words such as «قال الله»
    page: PageHit | None = None
    retells: bool = False  # it has the quoted saying in Arabic, and its translator has other words for it

    def __post_init__(self) -> None:
        self.differences.sort(key=lambda found: found["start"])
        self.match["exact"] = not self.differences

    @property
    def exact(self) -> bool:
        return self.match["exact"]
