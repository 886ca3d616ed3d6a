"""Finding the records that a free translation may render. Words alone are compared here; the judge weighs sense."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from masdar.verify.match.alignment import Step
from masdar.verify.match.comparison import Comparison
from masdar.verify.match.support import Placing, Stretch, Support, heaviest_run

_RIVAL_TRANSLATIONS = 3  # of one record, whose order of words is compared too
_WORTH_A_VERSE = 7.5  # the weight of the words that a neighbouring verse must add: more than any one has
_OUT_OF_THE_RUNNING = 0.25  # how much less than the best a candidate may bear out, and still be compared
_SCATTERED = 0.12  # what it costs to find the words over twice the quotation's length


@dataclass(frozen=True, kw_only=True)
class Rendering(Comparison):
    """Its similarity is the share of the telling words that the records bear out, closely and in order."""

    records: range
    weight: float  # of all the telling words
    run: float  # of the most that stand together as they do in the source
    stretches: list[Stretch] = field(compare=False)  # in each translation, the nearest first


def fitted(support: Support, records: range, passage: range) -> range:
    """A quotation may run over more verses than these, or fewer."""
    start, stop = records.start, records.stop
    while stop in passage and support.gain(range(start, stop), stop) >= _WORTH_A_VERSE:
        stop += 1
    while start - 1 in passage and support.gain(range(start, stop), start - 1) >= _WORTH_A_VERSE:
        start -= 1
    least = _WORTH_A_VERSE / 2 if len(records) > 1 else _WORTH_A_VERSE
    while stop - start > 1:
        first, last = (
            support.gain(range(start + 1, stop), start),
            support.gain(range(start, stop - 1), stop - 1),
        )
        if min(first, last) >= least:
            break
        start, stop = (start + 1, stop) if first < last else (start, stop - 1)
    return range(start, stop)


def renderings(support: Support, places: Mapping[range, Sequence[range]]) -> list[Rendering]:
    """The best first. `places` has each candidate's translations."""
    stretches = iter(support.stretches([each for ranges in places.values() for each in ranges]))
    nearest_first = {
        records: sorted(own, key=lambda stretch: -stretch.share)
        for records, ranges in places.items()
        if (own := [stretch for _ in ranges if (stretch := next(stretches))])
    }
    least = max((own[0].share for own in nearest_first.values()), default=0) - _OUT_OF_THE_RUNNING
    found = [
        _rendering(support, records, own) for records, own in nearest_first.items() if own[0].share >= least
    ]
    return sorted(found, key=lambda rendering: -rendering.similarity)


def following(rendering: Rendering, aligned: Comparison) -> Rendering:
    """With the steps of a translation that it follows closely. There a rare word amiss is no sign of another text."""
    similarity = max(rendering.similarity, aligned.similarity - 0.03)
    return replace(rendering, steps=aligned.steps, similarity=similarity)


def _rendering(support: Support, records: range, stretches: list[Stretch]) -> Rendering:
    placings = [support.placing(stretch) for stretch in stretches[:_RIVAL_TRANSLATIONS]]
    placings.sort(key=lambda placing: -support.share(placing.credits) - placing.stretch.share)
    stretches[: len(placings)] = [placing.stretch for placing in placings]
    top, anywhere, size = placings[0], support.credits(records), len(support.wording.keys)
    start, stop = _extent(support, top)
    similarity = support.share(0.45 * anywhere + 0.25 * top.credits) + 0.3 * top.stretch.share
    similarity -= _SCATTERED * min(max((stop - start) / (size + 3) - 1, 0), 1)
    return Rendering(
        support.wording,
        [Step(False, 0, size, start, stop)],
        similarity,
        matched=float(anywhere.sum()),
        evidence=float(support.weights @ anywhere),
        records=records,
        weight=float(support.weights.sum()),
        run=heaviest_run(support.weights * (2 * top.credits - 1)),
        stretches=stretches,
    )


def _extent(support: Support, placing: Placing) -> tuple[int, int]:
    """The telling words that match, and those beside them that also open or close the quotation."""
    concordance, keys = support.vocabulary.concordance, support.wording.keys
    start, stop = support.trimmed(placing)
    before, after = set(keys[: support.indexes[0]]), set(keys[support.indexes[-1] + 1 :])
    low, high = (
        concordance.start_of(concordance.document(start)),
        concordance.start_of(concordance.document(stop - 1) + 1),
    )
    while start > low and before.intersection(concordance.keys(range(start - 1, start))):
        start -= 1
    while stop < high and after.intersection(concordance.keys(range(stop, stop + 1))):
        stop += 1
    return start, stop


def is_strong(comparison: Comparison) -> bool:
    """The more words there are, the smaller the share of them that can agree by chance."""
    if not comparison.changes:
        return True
    needed = (
        min(max(0.8 - 0.006 * comparison.evidence, 0.48), 0.72) if isinstance(comparison, Rendering) else 0.8
    )
    return comparison.similarity >= needed and comparison.matched >= 1.7 and comparison.evidence >= 10


def is_plausible(comparison: Comparison) -> bool:
    """Enough, where the writer has also named this very place."""
    return comparison.similarity >= 0.41 and comparison.matched >= 0.9


def is_partly_there(comparison: Comparison) -> bool:
    """Whether a source has a clause of the quotation, whatever has been added to it."""
    return isinstance(comparison, Rendering) and comparison.run >= 7 and comparison.similarity >= 0.25


def is_as_likely(cited: Comparison, best: Comparison, chance: float = 6) -> bool:
    """Whether the best match may be nearer than the cited place only by the chance of a translator's words.

    `chance` is the weight of the words that are allowed to it.
    """
    weight = cited.weight if isinstance(cited, Rendering) else 0
    return min(best.similarity, 1) - cited.similarity <= max(0.2, min(chance / max(weight, 1), 0.45))
