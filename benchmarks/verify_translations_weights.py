"""The weights of masdar/verify/judge/suspicion.py, by logistic regression on verses of the tuning half.

    python -m benchmarks.verify_translations_weights [--verses 200]

Each of three translations is left out in turn, and its verses are appraised as they are and with one word swapped.
The table shows what a limit on the suspicion would pass, before the checker's other conditions.
"""

import argparse
import random
import re
from contextlib import closing
from functools import cache
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Prefix

from benchmarks.rewordings import Falsifier, half_of, with_everyday_noun, with_opposite
from benchmarks.verify_translations import LEFT_OUT, copy_of, leave_out
from masdar.api import Masdar
from masdar.db.database import Database, connect
from masdar.languages.en import LANGUAGE as ENGLISH
from masdar.local.environment import database_url, entailment_for
from masdar.quran.references import VerseRange
from masdar.settings import Settings
from masdar.verify.judge import suspicion
from masdar.verify.judge.likely_source import best_at
from masdar.verify.judge.suspicion import WORTH_ASKING, model_evidence, suspects, suspicions, word_evidence
from masdar.verify.match import Part, Rendering, Sources, appraise
from masdar.verify.text.wording import Wording


class Case(NamedTuple):
    kind: str  # of swap, or the translator of a true verse
    changed_at: int | None
    parts: list[Part]  # none, if words alone rule it out

    def has_swapped(self, swap):
        return self.changed_at is not None and swap.span[0] <= self.changed_at <= swap.span[1]

    def teaches(self, *swaps):
        """The true words of a changed verse are counted in the true verse."""
        return self.changed_at is None or any(map(self.has_swapped, swaps))


def variants(translator, texts, count):
    """Each is a verse's reference, a kind, a text, and where that parts from the true one."""
    falsifier, draw = Falsifier(texts.values()), random.Random(translator)
    usable = [
        verse for verse in sorted(texts) if half_of(verse) == "tuning" and len(texts[verse].split()) >= 6
    ]
    for number, verse in enumerate(draw.sample(usable, count)):
        text = re.sub("[«»]", '"', texts[verse])
        yield verse, translator, text, None
        swaps = {"Opposite": with_opposite, "Other noun": falsifier.with_other_noun}
        swaps |= (
            {"Other word": falsifier.with_other_word} if number % 2 else {"Everyday noun": with_everyday_noun}
        )
        for kind, swap in swaps.items():
            if changed := swap(text, draw):
                yield verse, kind, changed, Prefix.similarity(text, changed)


def cases_of(services, found):
    def parts_of(quran, verse, text):
        surah, ayah = map(int, verse.split(":"))
        wording = Wording(text, ENGLISH.tokens(text), ENGLISH)
        rendering = best_at(quran, wording, [quran.records_of(VerseRange(surah, ayah, ayah))])
        if not isinstance(rendering, Rendering) or not (appraisal := appraise(quran, rendering)).is_passable:
            return []
        is_false = any(gap.contrary or (gap.named and gap.definite) for gap in appraisal.gaps)
        return [] if is_false or not all(part.premises for part in appraisal.parts) else appraisal.parts

    def read(verses, hadith):
        quran = Sources(services.db, verses, hadith, None).quran(ENGLISH)
        return [Case(kind, at, parts_of(quran, verse, text)) for verse, kind, text, at in found]

    return services.quran_index.use(
        lambda verses: services.hadith_index.use(lambda hadith: read(verses, hadith))
    )


def regression(rows):
    """By Newton's method, with a small penalty on the weights. A row is its evidence and whether it is a swap."""
    evidence, swapped = (np.array(column, float) for column in zip(*rows, strict=True))
    weights = np.zeros(evidence.shape[1])
    for _ in range(10):
        chances = 1 / (1 + np.exp(-evidence @ weights))
        curvature = (evidence.T * (chances * (1 - chances))) @ evidence + np.eye(len(weights))
        weights -= np.linalg.solve(curvature, evidence.T @ (chances - swapped) + weights)
    return weights


def adopt(name, weights):
    """Each stage is fitted on the scores of the last."""
    setattr(suspicion, name, tuple(np.round(weights, 2).tolist()))
    print(name, "=", getattr(suspicion, name), flush=True)


def fit(cases, ask):
    parts = [(case, part) for case in cases for part in case.parts]

    def on_the_whole(part):
        return model_evidence(ask(part.premises[0], part.text))

    words = [(case, swap) for case, part in parts for swap in part.swaps if case.teaches(swap)]
    adopt("WORD_WEIGHTS", regression([(word_evidence(swap), case.has_swapped(swap)) for case, swap in words]))

    asked = [
        (
            [score, *model_evidence(ask(swap.restored, swap.clause))[:2], *on_the_whole(part)],
            case.has_swapped(swap),
        )
        for case, part in parts
        for score, swap in suspects(part)
        if swap.restored and score > WORTH_ASKING and case.teaches(swap)
    ]
    own, *weights = regression(asked)
    weights = np.array(weights[:2]) / own
    usual = np.median([weights @ evidence[1:3] for evidence, swapped in asked if not swapped])
    adopt("CLAUSE_WEIGHTS", [*weights, -usual])  # The usual answer leaves a true word's score as it was.

    own, *weights = regression(
        [
            ([max(suspicions(part, ask)), *on_the_whole(part)], case.changed_at is not None)
            for case, part in parts
            if case.teaches(*part.swaps)
        ]
    )
    adopt("PART_WEIGHTS", np.array(weights) / own)

    def score(part):
        return max(suspicions(part, ask)) + suspicion.weighed(on_the_whole(part), suspicion.PART_WEIGHTS)

    scores = np.array([max(map(score, case.parts), default=np.inf) for case in cases])
    kinds = np.array([case.kind for case in cases])
    names = sorted(set(kinds), key=lambda kind: (kind not in LEFT_OUT, kind))
    print(f"\n| Limit | {' | '.join(names)} |\n{'|---' * (len(names) + 1)}|")
    for limit in np.arange(-1.8, 0.1, 0.2):
        print(
            f"| {limit:.1f} | {' | '.join(f'{np.mean(scores[kinds == name] < limit):.1%}' for name in names)} |"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--verses", type=int, default=200, help="in each translation")
    count, settings, cases = parser.parse_args().verses, Settings.from_environment(), []
    with database_url(settings) as url:
        for translator in LEFT_OUT:
            with copy_of(url) as copy, connect(copy) as connection, closing(Database.from_url(copy)) as db:
                texts = leave_out(connection, translator)
                cases += cases_of(Masdar(db), list(variants(translator, texts, count)))
    fit(cases, cache(entailment_for(settings).compare))


if __name__ == "__main__":
    main()
