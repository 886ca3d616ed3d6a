"""What words alone settle of a translation, in a language that the model does not know."""

from masdar.verify.judge.judgement import Trial
from masdar.verify.match import Gap
from masdar.verify.types import Difference

_FOLLOWED = 0.5  # the share of its words that a quotation has from one translation, in their order
_FEW_CHANGES = 2
_FALSE_CLAUSE = 3  # unsupported words in a row


def is_borne_out(trial: Trial) -> bool:
    """Whether nothing is plainly against it. `judge_foreign` then has each word scrutinised.

    A translation that copies a held one has no reason to stray from it.
    """
    appraisal = trial.appraisal
    if not _may_pass(trial) or not appraisal.is_passable:
        return False
    if any(gap.contrary or gap.named for gap in appraisal.gaps):
        return False
    if _follows_a_translation(trial):
        agrees = all(part.polarity_agrees for part in appraisal.parts)
        return agrees and not any(gap.unsupported for gap in appraisal.gaps)
    return True


def faults(trial: Trial) -> list[Difference]:
    """Words are blamed only against a translation that the rest of them follow."""
    appraisal = trial.appraisal
    if not (_may_pass(trial) and _follows_a_translation(trial)):
        return []

    def is_false(gap: Gap) -> bool:
        return gap.contrary or (gap.unsupported >= _FALSE_CLAUSE and not gap.replaces and appraisal.complete)

    return [*appraisal.reversal, *(gap.difference for gap in appraisal.gaps if is_false(gap))]


def _may_pass(trial: Trial) -> bool:
    return trial.hit.comparison.wording.language.leeway is not None


def _follows_a_translation(trial: Trial) -> bool:
    comparison = trial.hit.comparison
    share = len(comparison.covered) / len(comparison.wording.keys)
    return share >= _FOLLOWED and len(comparison.changes) <= _FEW_CHANGES
