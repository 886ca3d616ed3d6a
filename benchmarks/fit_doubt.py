"""Fits the weights of `verify/match/scrutiny.py` on the tuning half, and shows what each leeway then lets through.

    python -m benchmarks.fit_doubt [--verses 500]

One set of weights serves every language. It is a logistic regression on whole quotations, true and falsified, in which
the odds against a quotation are the sum of the odds against its words.
"""

import argparse
import random
import re
from typing import NamedTuple

import numpy as np

from benchmarks import falsified
from benchmarks.verify_languages import FRAMES, usable, wordings
from masdar import languages
from masdar.api import open_with
from masdar.quran.surahs import position_of
from masdar.settings import Settings
from masdar.verify.match import Sources
from masdar.verify.match.meanings import meanings_of
from masdar.verify.match.scrutiny import WEIGHTS, Scrutiny
from masdar.verify.match.support import is_telling
from masdar.verify.match.witnesses import witnesses_of
from masdar.verify.text.wording import Wording

IMPORTANCE = {"true": 2.0, "swap": 1.0, "opposite": 2.0, "clause": 1.0}
PARTS, BRACKETED = (
    0.25,
    0.2,
)  # the shares of the verses that are cut to a clause, and of false clauses in brackets


class Sample(NamedTuple):
    code: str
    kind: str
    signs: np.ndarray


def variants(code, text, every, draw):
    language = languages.get(code)

    def telling(text):
        return [token for token in language.tokens(text) if is_telling(token.key, language)]

    clauses = [clause for clause in re.split("[.;:!?۔؟،]", text) if len(clause.split()) >= 6]
    if clauses and draw.random() < PARTS:
        text = draw.choice(clauses)
    other = " ".join(draw.sample(every, 5))
    strange = [
        other[token.start : token.end] for token in telling(other) if token.key not in language.words(text)
    ]
    if not (own := telling(text)):
        return {}
    chosen = draw.choice(own)
    return {
        "true": text,
        "swap": text[: chosen.start] + draw.choice(strange) + text[chosen.end :],
        "opposite": falsified.with_opposite(code, text, "tuning", draw),
        "clause": falsified.with_clause(code, text, "tuning", draw, bracketed=draw.random() < BRACKETED),
    }


def scrutinies(masdar, count, variants=variants):
    for code, _, texts in wordings(masdar, FRAMES):
        snapshots = [
            index.use(lambda snapshot: snapshot) for index in (masdar.quran_index, masdar.hadith_index)
        ]
        sources, language = Sources(masdar.db, *snapshots, books=None), languages.get(code)
        draw, every, verses = random.Random(5), list(texts.values()), usable(texts, "tuning")
        for verse in draw.sample(verses, len(verses))[:count]:
            position = position_of(*map(int, verse.split(":")))
            witnesses = witnesses_of(sources.quran(language), range(position, position + 1))
            for kind, text in variants(code, texts[verse], every, draw).items():
                wording = Wording(text or "", language.tokens(text or ""), language)
                if indexes := [index for index, key in enumerate(wording.keys) if is_telling(key, language)]:
                    yield code, kind, Scrutiny(wording, indexes, witnesses, meanings_of(code, *snapshots))


def fitted(samples, steps=600):
    """The weights, by Adam, and the doubt that they give each sample."""
    signs, sizes = np.concatenate([each.signs for each in samples]), [len(each.signs) for each in samples]
    starts, is_false = np.cumsum(sizes) - sizes, np.array([each.kind != "true" for each in samples])
    importance = np.array([IMPORTANCE[each.kind] for each in samples])
    weights, speed, spread = np.zeros((3, signs.shape[1]), np.float32)
    for step in range(steps):
        odds = np.exp(signs @ weights)
        totals = np.add.reduceat(odds, starts)
        errors = importance * (totals / (1 + totals) - is_false) / totals
        gradient = (np.repeat(errors, sizes).astype(np.float32) * odds) @ signs + 0.5 * weights
        speed, spread = 0.9 * speed + 0.1 * gradient, 0.99 * spread + 0.01 * gradient**2
        weights -= 0.1 * (1 - step / steps) * speed / (np.sqrt(spread) + 1e-6)
    return weights, np.log(totals)


def show(samples, doubts, leeways=(-0.6, -0.4, -0.2, 0, 0.2, 0.4)):
    print(f"Passed, as {' / '.join(IMPORTANCE)}, at a leeway of {leeways}")
    codes, kinds = (np.array(column) for column in list(zip(*samples, strict=True))[:2])
    for code in FRAMES:
        groups = [doubts[(codes == code) & (kinds == kind)] for kind in IMPORTANCE]
        print(
            code,
            *("/".join(f"{100 * np.mean(each < most):2.0f}" for each in groups) for most in leeways),
            sep="   ",
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--verses", type=int, default=500, help="in each translation")
    with open_with(Settings.from_environment()) as masdar:
        found = scrutinies(masdar, parser.parse_args().verses)
        samples = [Sample(code, kind, scrutiny.signs) for code, kind, scrutiny in found]
    weights, doubts = fitted(samples)
    print({name: round(float(weight), 2) for name, weight in zip(WEIGHTS, weights, strict=True)})
    show(samples, doubts)


if __name__ == "__main__":
    main()
