"""Asking the entailment model about the translations that words could not settle."""

import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, repeat

from masdar.entailment import Entailment, Likelihoods, ModelMissing
from masdar.errors import Unavailable
from masdar.verify.judge.judgement import Judgement, Trial
from masdar.verify.judge.rendering import blame, doubt, is_settled
from masdar.verify.judge.suspicion import PART_WEIGHTS, model_evidence, suspicions, weighed
from masdar.verify.match import Gap, Part, soundness
from masdar.verify.types import Difference

_AT_ONCE = 4
_LIKELY, _DOUBTED, _DENIED = 0.7, 0.5, 0.05  # likelihoods of entailment
_SURE = 0.975  # needed of any telling but the nearest, as each is one more chance to err
_CONTRADICTED, _UNEASY = 0.7, 0.1  # likelihoods of contradiction
_FEWEST_WORDS = 2.5  # telling ones, that can point to a source
# The suspicion of a swap at which a part does not pass. A verse's takes in the model's answer on the whole part.
_LIMIT, _VERSE_LIMIT = 3.0, -0.9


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
            _leave_open(judgement, "model_missing" if isinstance(failure, ModelMissing) else "model_failed")
        except _OutOfTime:
            _leave_open(judgement, "no_time_to_confirm")

    def _settle(self, judgement: Judgement) -> None:
        first, is_traced = judgement.trials[0], bool(judgement.hits)
        for trial in _in_turn(judgement):
            faint, parts = not (trial.cited or (is_traced and trial is first)), trial.appraisal.parts
            if trial.appraisal.is_passable and all(
                self._bears_out(part, trial, faint=faint) for part in parts
            ):
                _accept(judgement, trial)
                return
        if not first.appraisal.complete:
            return
        if first.clear and (
            faults := [each for part in first.appraisal.parts for each in self._faults(part)]
        ):
            blame(judgement, faults)
        elif not first.clear and not first.cited:
            if likely := next(filter(self._is_nearly_borne_out, _in_turn(judgement)), None):
                _point_to(judgement, likely, "sense_unconfirmed")
            else:  # Its words came together by chance.
                judgement.verdict, judgement.hits = "not_found", []
                judgement.unconfirmed = judgement.unsupported = None

    def _bears_out(self, part: Part, trial: Trial, *, faint: bool) -> bool:
        if is_settled(part, trial):
            return True
        if any(gap.contrary or (gap.named and gap.definite) for gap in part.gaps):
            return False
        answers = (self._ask(premise, part.text) for premise in part.premises)
        bars = _bars(part, trial, faint=faint)
        answer = next(
            (each for each, bar in zip(answers, bars, strict=False) if each.entailment >= bar), None
        )
        if not answer or answer.contradiction >= _UNEASY:
            return False
        limit = _VERSE_LIMIT - weighed(model_evidence(answer), PART_WEIGHTS) if part.widely_told else _LIMIT
        return all(each < limit for each in suspicions(part, self._ask))

    def _is_nearly_borne_out(self, trial: Trial) -> bool:
        """By the answers that the model has given."""

        def is_likely(part: Part) -> bool:
            answers = (self._answers.get((premise, part.text)) for premise in part.premises)
            return any(answer and answer.entailment >= _LIKELY for answer in answers)

        return trial.hit.comparison.matched >= _FEWEST_WORDS and all(map(is_likely, trial.appraisal.parts))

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


def _in_turn(judgement: Judgement) -> list[Trial]:
    return sorted(judgement.trials, key=lambda trial: not trial.cited)


def _bars(part: Part, trial: Trial, *, faint: bool) -> Iterator[float]:
    """The likelihood of entailment that each premise must reach. The less that words bear out, the higher."""
    unsupported = max((gap.unsupported for gap in part.gaps), default=0)
    if part.widely_told and (trial.cited or trial.clear) and part.polarity_agrees and unsupported < 2:
        return repeat(_DOUBTED)  # The model's answer is then weighed with the words.
    if unsupported or faint:
        return chain([0.96], repeat(_SURE))
    if part.gaps or not part.polarity_agrees:
        return chain([0.9], repeat(_SURE))
    # A verse has many translations to bear out each word, and most hadith have one.
    return repeat(0.6) if trial.hit.match["source"] == "quran" else chain([0.85], repeat(_SURE))


def _leave_open(judgement: Judgement, code: str) -> None:
    """A faint source stays open until the model answers. A server that has none shows only one that is cited."""
    likeliest = _in_turn(judgement)[0]
    if judgement.verdict == "not_found" and (likeliest.cited or code != "model_missing"):
        _point_to(judgement, likeliest, code)
    else:
        doubt(judgement, judgement.trials[0], code)


def _point_to(judgement: Judgement, trial: Trial, code: str) -> None:
    judgement.verdict, judgement.faint = "paraphrase", True
    if trial.hit not in judgement.hits[:1]:
        judgement.hits, judgement.leads_with_cited = [trial.hit], trial.cited
    doubt(judgement, trial, code)


def _accept(judgement: Judgement, trial: Trial) -> None:
    if judgement.verdict == "exact" and not all(soundness(hit.match).rejected for hit in judgement.best):
        judgement.hits.append(trial.hit)
        return
    judgement.verdict, judgement.unconfirmed, judgement.unsupported = "paraphrase", None, None
    if trial.hit not in judgement.hits[:1]:
        judgement.hits, judgement.leads_with_cited = [trial.hit], trial.cited
