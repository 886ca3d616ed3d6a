"""verify_quotes on true texts, on the same with one inner word changed, and on right and wrong references.

    python -m benchmarks.verify_trials [--sample N] [--for-peers FILE]

It runs on the loaded database. --for-peers writes a sample of the verse trials, with Masdar's outcomes, for
benchmarks/verify_peers.py.
"""

import json
import random
import re
from collections import Counter
from pathlib import Path

import click

from masdar.api import open_with
from masdar.hadith.collections import COLLECTIONS
from masdar.quran.surahs import SURAHS
from masdar.settings import Settings
from tests.support.verify_trials import Trial, altered, hadith_text, outcome, quran_text, sayings, verses

HADITH_SAMPLE, REFERENCE_SAMPLE, PEER_SAMPLE = 1000, 500, 400


def run(verify, trials):
    return [(trial, *outcome(verify, trial)) for trial in trials]


def print_outcomes(outcomes):
    counts = Counter()
    for trial, passed, named in outcomes:
        row = trial.spelling, trial.change or "none"
        counts.update({(*row, "all"): 1, (*row, "passed"): passed, (*row, "named"): named})
    for row in sorted({key[:2] for key in counts}):
        total, passed, named = (counts[*row, what] for what in ("all", "passed", "named"))
        share = "" if row[1] == "none" else f"{named / total:.1%}"
        click.echo(f"| {' | '.join(row)} | {total:,} | {passed:,} | {share} |")


def references(quran, hadith, draw):
    """(kind, text): a true quotation with its own reference, with the next number, and with another's."""
    for id_, _, text in draw.sample(quran, REFERENCE_SAMPLE):
        surah, ayah = map(int, id_.split(":"))
        other = draw.choice(quran)[0].split(":")
        places = {"own": (surah, ayah), "next verse": (surah, ayah + 1), "random": (int(other[0]), other[1])}
        for kind, (number, verse) in places.items():
            yield f"verse, {kind}", f"﴿{text}﴾ [{SURAHS[number].arabic}: {verse}]"
    numbered = [saying for saying in hadith if re.fullmatch(r"(?!malik)[a-z]+:\d+[a-z]?", saying[0])]
    for id_, _, text in draw.sample(numbered, REFERENCE_SAMPLE):
        slug, label = id_.split(":")
        labels = {"own": label, "random": draw.randrange(1, 1800)}
        for kind, number in labels.items():
            yield f"hadith, {kind}", f"قال ﷺ: «{text}» ({COLLECTIONS[slug].name} {number})"


def print_references(verify, trials):
    counts = Counter()
    for kind, text in trials:
        citation = verify(text)["quotes"][0]["citation"]
        counts[kind, citation["status"] if citation else "not read"] += 1
    click.echo("\n| Reference | correct | unchecked | wrong | not read |\n|---|---|---|---|---|")
    for kind in dict.fromkeys(kind for kind, _ in counts):
        row = (str(counts[kind, status]) for status in ("correct", "unchecked", "wrong", "not read"))
        click.echo(f"| {kind} | {' | '.join(row)} |")


@click.command(help=__doc__)
@click.option("--sample", type=int, help="Alter this many verses, not all.")
@click.option("--for-peers", type=click.Path(path_type=Path))
def main(sample, for_peers):
    with open_with(Settings.from_environment()) as services:
        db, verify, draw = services.db, services.verifier.verify, random.Random(1)
        quran, hadith = verses(db), sayings(db)
        some_hadith = draw.sample(hadith, HADITH_SAMPLE)
        click.echo("| Text | Change | Trials | Exact | Word named |\n|---|---|---|---|---|")
        of_verses = run(verify, (Trial(id_, spelling, None, text, "") for id_, spelling, text in quran))
        of_verses += run(verify, altered(quran, quran_text(db), sample))
        print_outcomes(of_verses)
        of_hadith = run(verify, (Trial(id_, kind, None, text, "") for id_, kind, text in some_hadith))
        print_outcomes(of_hadith + run(verify, altered(some_hadith, hadith_text(db))))
        print_references(verify, references(quran, hadith, draw))
    if for_peers:
        chosen = set(draw.sample(sorted({trial.source for trial, _, _ in of_verses}), PEER_SAMPLE))
        lines = (
            t._asdict() | {"masdar": [passed, named]} for t, passed, named in of_verses if t.source in chosen
        )
        for_peers.write_text("".join(f"{json.dumps(line)}\n" for line in lines))


if __name__ == "__main__":
    main()
