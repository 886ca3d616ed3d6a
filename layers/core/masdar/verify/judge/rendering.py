"""The verdict on a translation that is none of those held, as far as words can give it."""

from collections.abc import Sequence

from masdar.entailment import LANGUAGE
from masdar.notices import notice
from masdar.verify.judge import by_words
from masdar.verify.judge.judgement import Judgement, Trial
from masdar.verify.judge.likely_source import FAINT_IF_CITED, LikelySource, best_at
from masdar.verify.judge.suspicion import WORTH_ASKING, suspects
from masdar.verify.match import Corpus, Hit, Part, Rendering, Translated, appraise, is_partly_there
from masdar.verify.text.wording import Wording
from masdar.verify.types import Difference

_CLEAR_IF_CITED = 0.5
_NO_CHANCE = 18  # the weight of words that do not come together by chance, in whatever order


def judge_rendering(likely: LikelySource) -> Judgement:
    corpus, comparisons = likely.corpus, likely.comparisons
    hits = corpus.hits(comparisons)
    traced = bool(hits) and (likely.cited or corpus.is_close(comparisons[0]))
    judgement = (
        Judgement("paraphrase", hits, leads_with_cited=likely.cited) if traced else Judgement("not_found")
    )
    if hits and not isinstance(
        comparisons[0], Rendering
    ):  # a transliteration, which is compared by its sounds
        return judgement
    trials = _trials(likely, hits)
    if traced and _is_borne_out(trials[0]):
        return judgement
    faults = [_faults(trial) for trial in trials]
    if traced and trials[0].clear and all(faults):
        blame(judgement, faults[0])
        return judgement
    if corpus.language.code == LANGUAGE:
        judgement.trials = trials + [_trial(corpus, hit, cited=False) for hit in corpus.hits(likely.others)]
    doubt(judgement, trials[0], "sense_unconfirmed")
    return judgement


def _trials(likely: LikelySource, hits: list[Hit]) -> list[Trial]:
    """The likeliest source, then the cited place, or else another text that is as near."""
    corpus = likely.corpus
    trials = [_trial(corpus, hit, clear=_is_clear(likely), cited=likely.cited) for hit in hits[:1]]
    # A verse with a word changed may well be another verse, which must not pass under this one's reference.
    second = likely.faintly_cited or (None if likely.cited and corpus.kind == "quran" else likely.rival)
    if second:
        trials.append(_trial(corpus, corpus.hits([second])[0], cited=second is likely.faintly_cited))
    return trials


def _trial(corpus: Translated, hit: Hit, *, cited: bool, clear: bool = False) -> Trial:
    assert isinstance(hit.comparison, Rendering)
    return Trial(hit, appraise(corpus, hit.comparison), clear, cited)


def with_cited_place(exact: Judgement, corpus: Corpus, wording: Wording, cited: Sequence[range]) -> Judgement:
    """One translator's very words may also render the place that is cited, which has another's."""
    is_there = any(hit.records[0] in records for hit in exact.hits for records in cited)
    if isinstance(corpus, Translated) and not is_there and corpus.language.code == LANGUAGE:
        meant = best_at(corpus, wording, cited)
        if isinstance(meant, Rendering) and meant.changes and meant.similarity >= FAINT_IF_CITED:
            # A narration that has the very words would bear out the cited one, even where they are its own addition.
            parallels = corpus.retellings(corpus.records(meant))
            if corpus.kind == "quran" or not any(hit.records in parallels for hit in exact.hits):
                exact.trials = [_trial(corpus, corpus.hits([meant])[0], cited=True)]
    return exact


def _is_clear(likely: LikelySource) -> bool:
    first = likely.comparisons[0]
    if likely.cited:
        return first.similarity >= _CLEAR_IF_CITED or bool(first.covered) or is_partly_there(first)
    return likely.corpus.is_close(first) and (bool(first.covered) or first.evidence >= _NO_CHANCE)


def _is_borne_out(trial: Trial) -> bool:
    if not _has_a_model(trial):
        return by_words.is_borne_out(trial)
    return trial.appraisal.is_passable and all(is_settled(part, trial) for part in trial.appraisal.parts)


def is_settled(part: Part, trial: Trial) -> bool:
    """Whether words alone bear a part out. The model has the last word on a hadith."""
    if not part.polarity_agrees or any(gap.contrary for gap in part.gaps):
        return False
    is_suspected = any(score > WORTH_ASKING for score, _ in suspects(part))
    return trial.hit.match["source"] == "quran" and part.attested and not (part.gaps or is_suspected)


def _has_a_model(trial: Trial) -> bool:
    return trial.hit.comparison.wording.language.code == LANGUAGE


def _faults(trial: Trial) -> list[Difference]:
    if not _has_a_model(trial):
        return by_words.faults(trial)
    return [*trial.appraisal.reversal, *(gap.difference for gap in trial.appraisal.gaps if gap.contrary)]


def blame(judgement: Judgement, differences: list[Difference]) -> None:
    judgement.verdict, judgement.unconfirmed, judgement.unsupported = "differs", None, _in_order(differences)


def doubt(judgement: Judgement, trial: Trial, code: str) -> None:
    if judgement.verdict == "paraphrase":
        judgement.unconfirmed = notice(code)
        gaps = trial.appraisal.gaps
        judgement.unsupported = _in_order([gap.difference for gap in gaps if gap.unsupported or gap.contrary])


def _in_order(differences: list[Difference]) -> list[Difference]:
    return [found for _, found in sorted({found["start"]: found for found in differences}.items())]
