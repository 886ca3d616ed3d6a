"""How well search ranks, beside its parts used plainly.

    python -m benchmarks.ranking [FOLDER] [--half aside|tuning|both] [--cross-validate]

It runs on the loaded database, with Gemini if GEMINI_API_KEY is set. FOLDER holds the public sets.
"""

import argparse
import itertools
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import numpy as np
import Stemmer

from benchmarks.ranking_sets import OWN, all_sets, is_in_half, read_lines
from masdar.api import open_with
from masdar.ingest.corpora import STORES
from masdar.ranking.arrays import best
from masdar.ranking.bm25 import Bm25, Concept, WordBag
from masdar.ranking.semantic import SHORTLIST
from masdar.server.tools.hadith import search_hadith
from masdar.server.tools.quran import search_quran
from masdar.settings import Settings
from masdar.text.normalise import words

WEIGHTS = {
    "masdar.ranking.fusion._VECTOR_WEIGHT": [0.7, 1.0, 1.3],
    "masdar.ranking.evidence._PAIR_WEIGHT": [0, 0.25],
    "masdar.quran.search._NEIGHBOUR_WEIGHT": [0, 0.08],
}


def ask(services, corpus, query):
    if corpus == "quran":
        return search_quran(services, {"query": query, "limit": 20})
    return search_hadith(services, {"query": query, "limit": 10, "grade": "all"})


def ids_of(answer):
    return [hit.get("id", hit["reference"]) for hit in answer["results"]]


def ours(services, query_set):
    return np.array(
        [score(ids_of(ask(services, query_set.corpus, query))) for query, score in query_set.cases]
    )


def plain_bm25(records, language):
    """Textbook BM25 over the Snowball stems of the text that is shown."""
    stem = Stemmer.Stemmer(language).stemWord
    bag = WordBag(len(records))
    for position, record in enumerate(records):
        bag.add(position, words(record[language if language in record else "keyboard"]))
    index = Bm25(bag.index(lambda key: [stem(key)], k1=1.2, b=0.75))
    return lambda query: best(
        index.score([Concept(key, key, [{stem(key): 1}]) for key in set(words(query))]).scores, SHORTLIST
    ).tolist()


def vectors_alone(services, corpus, query):
    index = services.quran_index if corpus == "quran" else services.hadith_index
    cosines = index.use(lambda snapshot: services.semantic.nearest(snapshot, query).cosines)
    return sorted(cosines, key=cosines.get, reverse=True)


def reciprocal_rank_fusion(*rankings):
    scores = {}
    for ranking in rankings:
        for rank, position in enumerate(ranking):
            scores[position] = scores.get(position, 0) + 1 / (60 + rank)
    return sorted(scores, key=scores.get, reverse=True)


def compare(services, sets, records):
    print("| Set | Queries | Vectors | BM25 | Both, by reciprocal rank | Masdar |\n|---|---|---|---|---|---|")
    baselines = {}
    for query_set in sets:
        held = records[query_set.corpus]
        ids = [record.get("id") or f"{record['surah']}:{record['ayah']}" for record in held]
        if (key := (query_set.corpus, query_set.language)) not in baselines:
            baselines[key] = plain_bm25(held, query_set.language)
        by_words = baselines[key]
        scores = []
        for query, score in query_set.cases:
            rankings = vectors_alone(services, query_set.corpus, query), by_words(query)
            scores.append(
                [score([ids[p] for p in r]) for r in (*rankings, reciprocal_rank_fusion(*rankings))]
            )
        mine = ours(services, query_set)
        cells = " | ".join(f"{mean:.3f}" for mean in np.mean(scores, axis=0))
        error = mine.std() / len(mine) ** 0.5
        print(
            f"| {query_set.name} | {len(mine)} | {cells} | **{mine.mean():.3f}** ± {error:.3f} |", flush=True
        )


def warnings(services, sets, half):
    """How often the results are called weak, when they should be and when they should not."""
    lacking = [line for line in read_lines(OWN / "unanswerable.jsonl") if is_in_half(line["query"], half)]
    weak = sum(ask(services, line["corpus"], line["query"])["weak"] for line in lacking)
    print(f"\nEmpty or weak: {weak} of {len(lacking)} queries that have no answer.")
    for query_set in sets:
        answers = [(ask(services, query_set.corpus, query), score) for query, score in query_set.cases]
        right = [
            answer["weak"] for answer, score in answers if answer["results"] and score(ids_of(answer)[:1])
        ]
        print(f"{query_set.name}: {sum(right)} of {len(right)} whose first hit is right.")


def cross_validate(services, sets, folds=5):
    """Choose the weights on four fifths of every set, and score them on the rest."""
    runs = []
    for values in itertools.product(*WEIGHTS.values()):
        with ExitStack() as stack:
            for name, value in zip(WEIGHTS, values, strict=True):
                stack.enter_context(patch(name, value))
            runs.append([ours(services, query_set) for query_set in sets])
    held_out = [[] for _ in sets]
    for fold in range(folds):
        chosen = max(
            runs, key=lambda run: sum(np.delete(scores, np.s_[fold::folds]).mean() for scores in run)
        )
        for kept, scores in zip(held_out, chosen, strict=True):
            kept.extend(scores[fold::folds])
    for query_set, scores in zip(sets, held_out, strict=True):
        print(f"{query_set.name}, cross-validated: {np.mean(scores):.3f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--cross-validate", action="store_true")
    parser.add_argument("--half", choices=["aside", "tuning", "both"], default="aside")
    arguments = parser.parse_args()
    with open_with(Settings.from_environment()) as services:
        if not services.db.rows("SELECT FROM vector_sets"):
            raise SystemExit(
                "Load both corpora and their vectors first: masdar load quran && masdar load hadith"
            )
        with services.db.connection() as connection:
            records = {name: list(store.export(connection)) for name, store in STORES.items()}
        sets = [
            each.half(arguments.half)
            for each in all_sets(arguments.folder, records["quran"], records["hadith"])
        ]
        print(f"Model: {services.embedder.model}\n")
        compare(services, sets, records)
        warnings(services, sets, arguments.half)
        if arguments.cross_validate:
            cross_validate(services, sets)


if __name__ == "__main__":
    main()
