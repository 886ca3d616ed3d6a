"""How often a search in Urdu, Indonesian, Turkish or French has the verse in its top three.

    python -m benchmarks.search_languages [--tuning] [--count 500]

It runs on a database that holds these languages. A query is a verse in a translation that is left out of the index
and the lexicon, or a model's rewording of one. No query is told its language. The weights were chosen on the
even-numbered surahs and on the rewordings so marked, which --tuning measures; otherwise it measures the rest.
"""

import argparse
import random
from collections import defaultdict

from benchmarks.left_out import LEFT_OUT, reference, without
from benchmarks.ranking_sets import OWN, read_lines
from masdar.api import open_with
from masdar.quran.store import STORE
from masdar.settings import Settings
from masdar.text.normalise import fold

FEWEST_WORDS, LONGEST, PART = 5, 500, 12


def answers_for(verses, texts):
    """A verse that has the same Arabic, or the same text in the query's translation, is as right as the verse."""
    alike = defaultdict(set)
    marks = {reference(v): (fold(v["keyboard"]), texts.get(reference(v), reference(v))) for v in verses}
    for verse, (arabic, text) in marks.items():
        alike[arabic].add(verse)
        alike[text].add(verse)
    return {verse: alike[arabic] | alike[text] for verse, (arabic, text) in marks.items()}


def report(masdar, name, code, queries, answers):
    found = read = 0
    for verse, query in queries:
        result = masdar.search_quran(query, limit=3)
        found += any(hit["reference"] in answers[verse] for hit in result["results"])
        said = (each["values"] for each in result.get("notices", []) if each["code"] == "read_as_language")
        read += any(values["language"]["values"]["code"] == code for values in said)
    count = len(queries)
    print(
        f"{code}  {name:<45} {count:4} queries  top three {found / count:6.1%}  recognised {read / count:6.1%}"
    )


def part_of(text, chooser):
    words = text.split()
    start = chooser.randrange(max(len(words) - PART, 0) + 1)
    return " ".join(words[start : start + PART])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tuning", action="store_true")
    parser.add_argument("--count", type=int, default=500)
    options = parser.parse_args()

    def is_measured(verse):
        return int(verse.partition(":")[0]) % 2 != options.tuning

    with open_with(Settings.from_environment()) as masdar:
        verses = masdar.db.read(lambda connection: list(STORE.export(connection)))
        for code, name in LEFT_OUT:
            with without(masdar, code, name) as texts:
                chooser = random.Random(1)
                fit = [
                    (verse, text)
                    for verse, text in sorted(texts.items())
                    if is_measured(verse) and len(text.split()) >= FEWEST_WORDS and len(text) <= LONGEST
                ]
                whole, answers = chooser.sample(fit, options.count), answers_for(verses, texts)
                report(masdar, name, code, whole, answers)
                parts = [(verse, part_of(text, chooser)) for verse, text in whole]
                report(masdar, f"{name}, {PART} words", code, parts, answers)
        reworded = read_lines(OWN / "reworded_verses.jsonl")
        for code in ("id", "fr"):
            queries = [(row["verse"], row[code]) for row in reworded if row["tuning"] == options.tuning]
            report(masdar, "Model-written rewordings", code, queries, answers_for(verses, {}))


if __name__ == "__main__":
    main()
