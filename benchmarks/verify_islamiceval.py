"""verify_quotes on the answers of IslamicEval 2025 subtask 1, each given whole.

    python -m benchmarks.verify_islamiceval FOLDER [--errors]

FOLDER holds dev.xml and dev.tsv, as labelled by the task's organisers at QCRI. A third of the answers are held
aside by a seeded draw, and --errors never lists those.
"""

import csv
import random
import re
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

import click

from masdar.api import open_with
from masdar.settings import Settings
from masdar.text.normalise import fold
from tests.support.verify_trials import hadith_text, quran_text

SEED = 2025


class Marked(NamedTuple):
    start: int
    end: int
    kind: str
    true: bool


def read_answers(folder):
    """The answers and their marked spans, each by id. The XML is not well-formed."""
    xml = (folder / "dev.xml").read_text(encoding="utf-8")
    answers = dict(re.findall(r"<ID>(.*?)</ID>.*?<Response>(.*?)</Response>", xml, re.DOTALL))
    marked = defaultdict(list)
    with (folder / "dev.tsv").open(encoding="utf-8", newline="") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            if row["Label"] != "NoAnnotation":
                kind = "quran" if row["Label"].endswith("Ayah") else "hadith"
                span = int(row["Span_Start"]), int(row["Span_End"])
                marked[row["Question_ID"]].append(Marked(*span, kind, row["Label"].startswith("Correct")))
    return answers, marked


def split(answers):
    aside = set(random.Random(SEED).sample(sorted(answers), len(answers) // 3))
    return {"tuned on": sorted(set(answers) - aside), "held aside": sorted(aside)}


def overlap(quote, span):
    return max(0, min(quote["end"], span.end) - max(quote["start"], span.start))


def found_as(span, quotes):
    """The reported quotation that shares at least half of its own characters and half of the span's."""
    for quote in quotes:
        if 2 * overlap(quote, span) >= max(span.end - span.start, quote["end"] - quote["start"]):
            return quote
    return None


def score(verify, answers, marked, ids, is_held, on_error=lambda *_: None):
    counts = Counter()
    for id_ in ids:
        quotes = verify(answers[id_])["quotes"]
        for span in marked[id_]:
            quote = found_as(span, quotes)
            passed = quote is not None and quote["verdict"] == "exact"
            right = quote is not None and passed == span.true
            counts.update(
                {span.kind: 1, f"{span.kind} found": quote is not None, f"{span.kind} right": right}
            )
            counts.update({"false": not span.true, "false passed": passed and not span.true})
            # The labels often disagree with the books, so each verdict is also set against a plain text search.
            held = is_held(span.kind, answers[id_][span.start : span.end])
            if held == span.true:
                counts.update({f"{span.kind} sound": 1, f"{span.kind} sound right": right})
                counts.update({"sound false": not held, "sound false passed": passed and not held})
            if not right:
                on_error(id_, span, [quote for quote in quotes if overlap(quote, span)])
        for quote in quotes:
            if quote["claimedAs"] in ("quran", "hadith"):
                real = any(overlap(quote, span) for span in marked[id_])
                counts.update({"claimed": 1, "claimed real": real})
                if not real:
                    on_error(id_, None, [quote])
    return counts


def plain_search(db):
    """Whether the folded letters of a span occur in the Quran, or in the hadith. It uses none of the checker."""
    corpora = {"quran": quran_text(db).replace(" ", ""), "hadith": hadith_text(db).replace(" ", "")}
    return lambda kind, text: re.sub(r"[ \d]", "", fold(text)) in corpora[kind]


MEASURES = {
    "verses found": ("quran found", "quran"),
    "verses found and rightly judged": ("quran right", "quran"),
    "hadith found": ("hadith found", "hadith"),
    "hadith found and rightly judged": ("hadith right", "hadith"),
    "false quotations passed as exact": ("false passed", "false"),
    "verses rightly judged, where a plain search bears the label out": ("quran sound right", "quran sound"),
    "hadith rightly judged, likewise": ("hadith sound right", "hadith sound"),
    "false quotations passed as exact, likewise": ("sound false passed", "sound false"),
    "reported claims that are marked": ("claimed real", "claimed"),
}


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--errors", is_flag=True, help="List the disagreements in the part that was tuned on.")
def main(folder, errors):
    answers, marked = read_answers(folder)

    def show(id_, span, quotes):
        click.echo(f"{id_} {span}: {answers[id_][span.start : span.end] if span else ''}")
        for quote in quotes:
            click.echo(f"    {quote['claimedAs']} {quote['verdict']} {quote['text']} {quote['differences']}")

    with open_with(Settings.from_environment()) as services:
        is_held = plain_search(services.db)
        for part, ids in split(answers).items():
            listed = [show] if errors and part == "tuned on" else []
            counts = score(services.verifier.verify, answers, marked, ids, is_held, *listed)
            click.echo(f"{part}: {len(ids)} answers")
            for name, (some, of) in MEASURES.items():
                click.echo(f"  {name}: {counts[some]}/{counts[of]} = {counts[some] / counts[of]:.1%}")


if __name__ == "__main__":
    main()
