"""verify_quotes on the other readings: their verses, their numbers, and what must not pass for them.

    python -m benchmarks.readings MIRROR [--sample N] [--show]

It runs on the loaded database, which must hold the readings. MIRROR is a folder that holds the King Fahd Complex's
files, as MASDAR_MIRROR does. --show lists the trials that went wrong.
"""

import random
from collections import Counter
from pathlib import Path

import click

from masdar.api import open_with
from masdar.settings import Settings
from tests.support.reading_trials import trials


@click.command(help=__doc__)
@click.argument("mirror", type=click.Path(exists=True, path_type=Path))
@click.option("--sample", type=int, help="Try this many of each kind, not all.")
@click.option("--seed", default=1)
@click.option("--only", default="", help="Try only the kinds that have this in their name.")
@click.option("--show", is_flag=True)
def main(mirror, sample, seed, only, show):
    click.echo("| Text | Expected | Trials | As expected |\n|---|---|---|---|")
    with open_with(Settings.from_environment()) as masdar:
        for (kind, expected), (is_right, made) in trials(masdar.db, mirror).items():
            if only not in kind:
                continue
            made, counts = list(made), Counter()
            for trial in random.Random(seed).sample(made, min(sample, len(made))) if sample else made:
                quotes = masdar.verify(trial.text)["quotes"]
                right = len(quotes) == 1 and is_right(trial, quotes[0])
                counts[right] += 1
                if show and not right and counts[False] <= 8:
                    click.echo(f"{trial}\n    {[summary(quote) for quote in quotes]}", err=True)
            click.echo(f"| {kind} | {expected} | {counts.total():,} | {counts[True]:,} |")


def summary(quote):
    matches = [
        (match["id"], match.get("reading"), match.get("readingReference")) for match in quote["matches"]
    ]
    changed = [(found["quoted"], found["source"]) for found in quote["differences"]]
    return quote["verdict"], matches[:2], changed, quote["citation"] and quote["citation"]["status"]


if __name__ == "__main__":
    main()
