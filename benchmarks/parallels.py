"""Parallel narrations, against the numbers that the editor of Bulugh al-Maram gives in his notes.

    python -m benchmarks.parallels            # what is found
    python -m benchmarks.parallels --draw 200 # print a sample of links, to be labelled

It runs on the loaded database, with every collection. queries/parallels.jsonl holds such a sample, model-labelled.
"""

import argparse
import json
import random
import re
from collections import Counter
from functools import cache
from itertools import combinations

from benchmarks.ranking_sets import OWN, read_lines
from masdar.api import open_with
from masdar.errors import NotFound
from masdar.hadith.index import layout
from masdar.hadith.parallels import parallels_of
from masdar.settings import Settings
from masdar.text.normalise import fold

# Those whose numbers in the notes are the standard ones.
BOOKS = {
    "البخاري": "bukhari",
    "مسلم": "muslim",
    "ابو داود": "abudawud",
    "الترمذي": "tirmidhi",
    "ابن ماجه": "ibnmajah",
}
NUMBERED = re.compile(rf"\bو?({'|'.join(BOOKS)}) (\d+)\b(?! \d)")


def cross_references(masdar):
    """Each record of Bulugh al-Maram, with the first number that its notes give in each book."""
    query = "SELECT id, editor_notes FROM hadith WHERE collection = 'bulugh' AND editor_notes IS NOT NULL"
    for id_, notes in masdar.db.rows(f"{query} ORDER BY position"):
        yield id_, {BOOKS[name]: number for name, number in reversed(NUMBERED.findall(fold(notes)))}


def recall(masdar):
    @cache
    def looked_up(reference):
        """The records under a number, and their parallels."""
        try:
            found = masdar.get_hadith(reference, include=["parallels"])["hadith"]
        except NotFound:
            return set(), set()
        return {hadith["id"] for hadith in found}, {p["id"] for hadith in found for p in hadith["parallels"]}

    found, asked = Counter(), Counter()
    for index, (id_, numbers) in enumerate(cross_references(masdar)):
        places = [f"{slug}:{numbers[slug]}" for slug in BOOKS.values() if slug in numbers]
        links = [("Bulugh al-Maram to a book that it cites", id_, place) for place in places]
        for one, other in combinations(places, 2):
            sahihs = one.startswith("bukhari") and other.startswith("muslim")
            links.append(("Bukhari to Muslim" if sahihs else "Any other two of its books", one, other))
        for kind, one, other in links:
            if looked_up(one)[0] and looked_up(other)[0]:
                asked[kind, index % 2] += 1
                found[kind, index % 2] += not looked_up(other)[0].isdisjoint(looked_up(one)[1])
    print("| Link | Even records | Odd records |\n|---|---|---|")
    for kind in sorted({kind for kind, _ in asked}):
        cells = (f"{found[kind, h] / asked[kind, h]:.1%} ({found[kind, h]}/{asked[kind, h]})" for h in (0, 1))
        print(f"| {kind} | {' | '.join(cells)} |")


def precision(snapshot):
    records = layout(snapshot)
    labelled = read_lines(OWN / "parallels.jsonl")
    pairs = [(records.positions_of([line["one"], line["other"]]), line["same"]) for line in labelled]
    linked = [same for (one, other), same in pairs if other in parallels_of(snapshot, one)]
    print(
        f"\n{len(linked)} of the {len(labelled)} labelled pairs are linked, and {sum(linked)} of those rightly."
    )


def draw(snapshot, count, seed):
    """A random record that has parallels, and a random one of them."""
    records, chance = layout(snapshot), random.Random(seed)
    linked = [position for position in range(records.size) if parallels_of(snapshot, position)]
    for one in chance.sample(linked, count):
        other = chance.choice(parallels_of(snapshot, one))
        print(json.dumps({"one": records.mention(one)["id"], "other": records.mention(other)["id"]}))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draw", type=int)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    with open_with(Settings.from_environment()) as masdar:
        snapshot = masdar.hadith_index.use(lambda snapshot: snapshot)
        if given.draw:
            return draw(snapshot, given.draw, given.seed)
        recall(masdar)
        return precision(snapshot)


if __name__ == "__main__":
    main()
