"""Asking the entailment model about the translations that words could not settle."""

import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, repeat

from masdar.entailment import Entailment, Likelihoods, ModelMissing
from masdar.errors import Unavailable
from masdar.verify.judge.judgement import Judgement, Trial
from masdar.verify.judge.rendering import blame, doubt, is_settled
from masdar.verify.match import Gap, Part, soundness
from masdar.verify.types import Difference

_AT_ONCE = 4
_SYNONYMOUS, _DOUBTED, _DENIED = 0.9, 0.5, 0.05  # likelihoods of entailment
_SURE = 0.975  # needed of any telling but the nearest, as each is one more chance to err
_CONTRADICTED, _EXCHANGED = 0.7, 0.9  # likelihoods of contradiction


class _OutOfTime(Exception):
    pass


def weigh_sense(judgements: Iterable[Judgement], model: Entailment | None, deadline: float | None) -> None:
    """`deadline` is on the monotonic clock. The judgements that are left at it stay unconfirmed."""
    examiner, unsettled = _Examiner(model, deadline), [each for each in judgements if each.trials]
    if len(unsettled) > 1 and model:
        with ThreadPoolExecutor(_AT_ONCE) as threads:
            list(threads.map(examiner.settle, unsettled))
    else:
        for judgement in unsettled:
            examiner.settle(judgement)


class _Examiner:
    def __init__(self, model: Entailment | None, deadline: float | None) -> None:
        self._model, self._deadline = model, deadline
        self._answers: dict[tuple[str, str], Likelihoods] = {}
        self._failure: Unavailable | None = None if model else ModelMissing("There is no entailment model.")

    def settle(self, judgement: Judgement) -> None:
        try:
            self._settle(judgement)
        except Unavailable as failure:
            self._failure = failure  # A model that fails slowly is not waited for again.
            doubt(
                judgement,
                judgement.trials[0],
                "model_missing" if isinstance(failure, ModelMissing) else "model_failed",
            )
        except _OutOfTime:
            doubt(judgement, judgement.trials[0], "no_time_to_confirm")

    def _settle(self, judgement: Judgement) -> None:
        first = judgement.trials[0]
        for trial in sorted(judgement.trials, key=lambda trial: not trial.cited):
            if trial.appraisal.is_passable and all(
                self._bears_out(part, trial) for part in trial.appraisal.parts
            ):
                _accept(judgement, trial)
                return
        if not first.appraisal.complete:
            return
        if first.clear and (
            faults := [each for part in first.appraisal.parts for each in self._faults(part)]
        ):
            blame(judgement, faults)
        elif not first.clear and not first.cited:  # Its words came together by chance.
            judgement.verdict, judgement.hits, judgement.unconfirmed, judgement.unsupported = (
                "not_found",
                [],
                None,
                None,
            )

    def _bears_out(self, part: Part, trial: Trial) -> bool:
        if is_settled(part, trial):
            return True
        if any(gap.contrary or (gap.named and gap.definite) for gap in part.gaps):
            return False
        bars = _bars(part, trial)
        entailed = any(
            self._ask(premise, part.text).entailment >= bar
            for premise, bar in zip(part.premises, bars, strict=False)
        )
        return entailed and not any(self._is_exchanged(gap, trial) for gap in part.gaps)

    def _is_exchanged(self, gap: Gap, trial: Trial) -> bool:
        """The model may overlook a word in a sentence, and see it between two clauses that differ in no other."""
        if not (gap.unsupported and gap.replaces and gap.difference["source"]):
            return False
        answer = self._ask(gap.clause.replace(gap.difference["quoted"], gap.difference["source"]), gap.clause)
        if trial.hit.match["source"] == "quran":  # Of all its translators, none has put this word here.
            return answer.entailment < _SYNONYMOUS
        return answer.contradiction >= _EXCHANGED

    def _faults(self, part: Part) -> list[Difference]:
        """The words to which the model and the lexicon both object."""
        if not part.premises or not any(gap.unsupported or gap.replaces for gap in part.gaps):
            return []
        answers = [self._ask(premise, part.text) for premise in part.premises]
        entailment = max(answer.entailment for answer in answers)
        contradicted = (
            entailment < _DENIED and min(answer.contradiction for answer in answers) >= _CONTRADICTED
        )

        def is_false(gap: Gap) -> bool:
            if gap.named and gap.definite and entailment < _DOUBTED:
                return True
            if contradicted and (gap.replaces or (gap.unsupported and len(part.gaps) == 1)):
                return True
            is_plain = gap.unsupported >= 3 or (gap.definite and (gap.replaces or gap.unsupported == 2))
            return (
                is_plain
                and entailment < _DENIED
                and self._ask(part.premises[0], gap.clause).entailment < _DENIED
            )

        return [gap.difference for gap in part.gaps if is_false(gap)]

    def _ask(self, premise: str, hypothesis: str) -> Likelihoods:
        if (premise, hypothesis) not in self._answers:
            if self._failure:
                raise type(self._failure)(str(self._failure))
            if self._deadline is not None and time.monotonic() > self._deadline:
                raise _OutOfTime
            assert self._model
            self._answers[premise, hypothesis] = self._model.compare(premise, hypothesis)
        return self._answers[premise, hypothesis]


def _bars(part: Part, trial: Trial) -> Iterator[float]:
    """The likelihood of entailment that each premise must reach. The less that words bear out, the higher."""
    if any(gap.unsupported for gap in part.gaps):
        return chain([0.96], repeat(_SURE))
    if part.gaps or not part.polarity_agrees:
        return chain([0.9], repeat(_SURE))
    # A verse has many translations to bear out each word, and most hadith have one.
    return repeat(0.6) if trial.hit.match["source"] == "quran" else chain([0.85], repeat(_SURE))


def _accept(judgement: Judgement, trial: Trial) -> None:
    if judgement.verdict == "exact" and not all(soundness(hit.match).rejected for hit in judgement.best):
        judgement.hits.append(trial.hit)
        return
    judgement.verdict, judgement.unconfirmed, judgement.unsupported = "paraphrase", None, None
    if trial.hit not in judgement.hits[:1]:
        judgement.hits, judgement.leads_with_cited = [trial.hit], trial.cited
