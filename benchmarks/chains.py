"""Chains: where they end, against the LK corpus's Bukhari, and how many of their names are linked, and rightly.

    python -m benchmarks.chains ends [--tuning]   # needs MASDAR_EVAL
    python -m benchmarks.chains links             # on the loaded database, with every collection
    python -m benchmarks.chains draw 200          # print a sample of links, to be labelled

The odd-numbered chapters of the LK corpus, and the hadith whose ids have an odd checksum, are for tuning.
queries/narrator_links.jsonl holds a sample of the others' links, model-labelled.
"""

import argparse
import csv
import json
import os
import random
import zlib
from collections import Counter
from pathlib import Path

from benchmarks.ranking_sets import OWN, read_lines
from masdar.api import open_with
from masdar.narrators.chains import split_chain
from masdar.narrators.links import identify
from masdar.narrators.people import SIX_BOOKS, people_of
from masdar.settings import Settings
from masdar.text.normalise import words

SAMPLE = 3000


def ends(tuning):
    """For each row, its text, the words in its chain by LK, and by Masdar."""
    for chapter in range(1 if tuning else 2, 98, 2):
        path = Path(os.environ["MASDAR_EVAL"], "lk-hadith", "Bukhari", f"Chapter{chapter}.csv")
        with path.open(encoding="utf-8") as file:
            for row in csv.DictReader(file):
                if {row["Arabic_Isnad"], row["Arabic_Matn"]}.isdisjoint({"", "nan"}):
                    text = row["Arabic_Hadith"]
                    yield text, len(words(row["Arabic_Isnad"])), len(words(text[: split_chain(text).end]))


def held_back(masdar):
    rows = masdar.db.rows("SELECT id FROM hadith ORDER BY id")
    ids = random.Random(12).sample([id_ for (id_,) in rows if zlib.crc32(id_.encode()) % 2 == 0], SAMPLE)
    return masdar.db.rows("SELECT id, collection, arabic FROM hadith WHERE id = ANY (%s) ORDER BY id", [ids])


def links(masdar):
    people = masdar.narrators_index.use(people_of)
    for id_, collection, text in held_back(masdar):
        mentions = split_chain(text).mentions
        for place, person in enumerate(identify(people, mentions, collection)):
            yield id_, collection, place, person and person.id


def report_links(found):
    names, linked = Counter(), Counter()
    for _, collection, _, narrator in found:
        for group in ("all", "the six books" if collection in SIX_BOOKS else "the others"):
            names[group] += 1
            linked[group] += narrator is not None
    for group, count in names.items():
        print(f"{group}: {linked[group] / count:.1%} of {count} names are linked")
    made = {(id_, place, narrator) for id_, _, place, narrator in found}
    labelled = read_lines(OWN / "narrator_links.jsonl")
    still = [each for each in labelled if (each["hadith"], each["place"], each["narratorId"]) in made]
    print(f"{sum(each['right'] for each in still)} right of {len(still)} labelled links that are still made")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["ends", "links", "draw"])
    parser.add_argument("count", type=int, nargs="?", default=200)
    parser.add_argument("--tuning", action="store_true")
    given = parser.parse_args()
    if given.measure == "ends":
        apart = [abs(theirs - ours) for _, theirs, ours in ends(given.tuning)]
        for most in (0, 2, 5):
            print(
                f"within {most} words: {sum(each <= most for each in apart) / len(apart):.1%} of {len(apart)}"
            )
        return
    with open_with(Settings.from_environment()) as masdar:
        found = list(links(masdar))
    if given.measure == "links":
        report_links(found)
        return
    for id_, _, place, narrator in sorted(random.Random(12).sample([f for f in found if f[3]], given.count)):
        print(json.dumps({"hadith": id_, "place": place, "narratorId": narrator}))


if __name__ == "__main__":
    main()
