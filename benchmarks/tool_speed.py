"""Each tool's time beside get_verse, and the memory of a process that has used them all.

    python -m benchmarks.tool_speed

It runs on the loaded database, which should hold every data set. The calls go through the Lambda handler, with no
entailment model. They are interleaved, and each counts by its quickest of a few rounds. Linux only.
"""

import os
import random

import numpy as np

from benchmarks.handler import local_api, quietly
from benchmarks.ranking_sets import OWN, read_lines
from benchmarks.search_speed import ROUNDS, timed
from benchmarks.startup import peak_megabytes
from masdar.local.environment import embedder_for
from masdar.quran.morphology.index import root_index
from masdar.quran.surahs import VERSE_COUNT, verse_at
from masdar.settings import Settings
from tests.support.gateway import tool_event

CALLS = 50


def workloads(services):
    chance = random.Random(1)
    verses = ["{}:{}".format(*verse_at(chance.randrange(VERSE_COUNT))) for _ in range(CALLS)]
    quran, hadith = (
        chance.sample(read_lines(OWN / f"asked_{name}.jsonl"), CALLS) for name in ("quran", "hadith")
    )
    english, arabic = [line["query"] for line in hadith], [line["phrases"][0] for line in hadith]
    roots = chance.sample(list(services.words_index.use(root_index).numbers), CALLS)
    numbers = [f"Bukhari {chance.randint(1, 7563)}" for _ in range(CALLS)]
    return [
        ("", "get_verse", "reference", verses, {}),
        (", with words", "get_verse", "reference", verses, {"include": ["words"]}),
        ("", "search_root", "query", [" ".join(root) for root in roots], {}),
        ("", "get_tafsir", "reference", verses, {}),
        (", English", "search_quran", "query", [line["query"] for line in quran], {}),
        (", Arabic", "search_quran", "query", arabic, {}),
        (", English", "search_hadith", "query", english, {}),
        (", Arabic", "search_hadith", "query", arabic, {}),
        (
            ", with parallels and chain",
            "get_hadith",
            "reference",
            numbers,
            {"include": ["parallels", "chain"]},
        ),
        (", Arabic", "trace_hadith", "text", arabic, {}),
        (", English", "trace_hadith", "text", english, {}),
        (", one Arabic hadith", "verify_quotes", "text", [f"قال النبي ﷺ: «{words}»" for words in arabic], {}),
        (
            ", one English hadith",
            "verify_quotes",
            "text",
            [f'The Prophet said: "{words}"' for words in english],
            {},
        ),
    ]


def main():
    settings = Settings.from_environment()
    with local_api(settings) as api:
        api.services.embedder = embedder_for(settings)
        kinds = workloads(api.services)
        times = np.zeros((ROUNDS + 1, CALLS, len(kinds)))
        with quietly():
            for turn, call, kind in np.ndindex(times.shape):
                _, tool, name, values, options = kinds[kind]
                times[turn, call, kind] = timed(api, tool_event(tool, {name: values[call], **options}))
    quickest = times[1:].min(axis=0)
    unit = np.median(quickest[:, 0])
    print("| Tool | Median, in get_verse calls | p95 |\n|---|---|---|")
    for (detail, tool, *_), own in zip(kinds[1:], quickest.T[1:] / unit, strict=True):
        print(f"| `{tool}`{detail} | {np.median(own):.1f} | {np.percentile(own, 95):.1f} |")
    print(f"\nget_verse: {unit:.2f} ms. At most {peak_megabytes(os.getpid()):.0f} MB.")


if __name__ == "__main__":
    main()
