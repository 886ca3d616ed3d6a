"""Compare the library's index with Tantivy, and with a GIN tsvector. Linux only.

    python -m benchmarks.library FOLDER_OF_HTML_EXPORTS WORK_FOLDER

The corpus and a tenth of it are each loaded into every engine. WORK_FOLDER keeps them for the next run.
"""

import json
import random
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import click
import numpy as np

from benchmarks.library_baselines import Tantivy, Tsvector, build_tantivy, build_tsvector
from benchmarks.library_corpus import books_in, load
from masdar.db.database import Database, connect
from masdar.library.library import Library
from masdar.library.queries import boolean_query, text_query
from masdar.library.scopes import Scope
from masdar.local.postgres import LocalPostgres

SIZES = {"tenth": 10, "large": 1}
ROUNDS = 4
_TIMED_ONCE_MS = 300
KNOWN_SLOW = ["ما كان من الله", "قال رسول الله صلي الله عليه وسلم", "صلي الله عليه وسلم", "من في علي ان"]


class Bench:
    """One size of the corpus, in each engine."""

    def __init__(self, name, corpus, work, postgres, server_url):
        self.name, self._corpus, self._work = name, corpus, work
        self._postgres, self._server_url = postgres, server_url

    def prepare(self, stack, reload, with_tsvector):
        if reload:
            (self._work / f"masdar_{self.name}.json").unlink(missing_ok=True)
        self.load = self._once("masdar", lambda books, url: load(books, url, self._postgres, self._work))
        self.db = stack.enter_context(closing(Database.from_url(self._url("masdar"))))
        self.library = Library(self.db)
        index = self._work / f"tantivy_{self.name}"
        self.facts = self._once("tantivy", lambda books, _: build_tantivy(books, index))
        self.baselines = {"Tantivy": Tantivy(index)}
        if with_tsvector:
            self._once("tsvector", build_tsvector)
            self.baselines["tsvector"] = Tsvector(stack.enter_context(connect(self._url("tsvector"))))

    def _url(self, engine):
        return f"{self._server_url.rpartition('/')[0]}/{engine}_{self.name}"

    def _once(self, engine, build):
        record = self._work / f"{engine}_{self.name}.json"
        if not record.exists():
            with connect(self._server_url) as connection:
                connection.execute(f"DROP DATABASE IF EXISTS {engine}_{self.name}")
                connection.execute(f"CREATE DATABASE {engine}_{self.name}")
            record.write_text(json.dumps(build(books_in(self._corpus, SIZES[self.name]), self._url(engine))))
        return json.loads(record.read_text())


def excerpts(found):
    return found.total, [hit.place.snippet(280) for hit in found.hits]


def phrases(sample, count):
    """Runs of 3 to 6 words from random pages, and the 100 commonest words."""
    chance = random.Random(3)
    frequency = Counter(key for page in sample for key in page)
    common = [key for key, _ in frequency.most_common(100)]
    tests = {
        "random": lambda keys: True,
        "rare": lambda keys: min(frequency[key] for key in keys) == 1,
        "common words": lambda keys: set(keys) <= set(common),
    }
    pages = [page for page in sample if len(page) >= 6]
    found = defaultdict(list)
    for kind, fits in tests.items():
        while len(found[kind]) < count:
            page, length = chance.choice(pages), chance.randint(3, 6)
            start = chance.randrange(len(page) - length + 1)
            if fits(keys := page[start : start + length]):
                found[kind].append(keys)
    found["common words"] += [phrase.split() for phrase in KNOWN_SLOW]
    return found, common


def race(runs):
    """Each call's best time in ms, after one run to warm it. The calls take turns, so noise falls on all."""
    times = defaultdict(list)
    for _ in range(ROUNDS + 1):
        for name, run in runs.items():
            if len(times[name]) > 1 and times[name][-1] > _TIMED_ONCE_MS:
                continue
            began = time.perf_counter()
            run()
            times[name].append(1000 * (time.perf_counter() - began))
    return {name: min(taken[1:]) for name, taken in times.items()}


def spread(times):
    return " / ".join(f"{value:.1f}" for value in np.percentile(times, [50, 95, 100]))


def table(head, rows):
    for row in [head, ["---"] * len(head), *rows]:
        click.echo("| " + " | ".join(map(str, row)) + " |")
    click.echo()


def report_load(benches):
    def column(bench):
        load, text = bench.load, bench.facts["text_bytes"]
        [(size,)] = bench.db.rows("SELECT pg_database_size(current_database())")
        return {
            "Books / pages / words": f"{load['books']:,} / {load['pages']:,} / {bench.facts['words']:,}",
            "Plain text, MB": f"{text / 1e6:,.0f}",
            "Database, MB": f"{size / 1e6:,.0f} ({size / text:.2f} times)",
            "Pages a second": f"{load['pages'] / load['seconds']:,.0f}",
            "Pages a CPU-second, with Postgres's": f"{load['pages'] / load['cpu_seconds']:,.0f}",
            "Peak memory of all loader processes, MB": f"{load['peak_bytes'] / 1e6:,.0f}",
        }

    columns = [column(bench) for bench in benches]
    table(
        ["Import", *(b.name for b in benches)], [[name, *(c[name] for c in columns)] for name in columns[0]]
    )


def report_phrases(bench, kinds):
    """Return Tantivy's slowest time."""
    engines = {"Masdar": lambda keys: excerpts(bench.library.phrase(keys)), **bench.baselines}
    times = defaultdict(list)
    disagreements = 0
    for kind, listed in kinds.items():
        for keys in listed:
            for engine, taken in race({name: partial(run, keys) for name, run in engines.items()}).items():
                times[kind, engine].append(taken)
                times["all", engine].append(taken)
            # Masdar may count more pages: it also finds a phrase across a page turn.
            disagreements += engines["Masdar"](keys)[0] < min(engines["Tantivy"](keys)[0], 1_000)
    rows = []
    for kind in [*kinds, "all"]:
        p95 = {engine: np.percentile(times[kind, engine], 95) for engine in engines}
        ratios = [f"{p95['Masdar'] / p95[other]:.2f}" for other in bench.baselines]
        rows.append([kind, *(spread(times[kind, engine]) for engine in engines), *ratios])
    against = [f"p95 ÷ {other}'s" for other in bench.baselines]
    table([f"Phrases, {bench.name}: p50 / p95 / max, ms", *engines, *against], rows)
    if disagreements:
        raise SystemExit(f"Masdar counted fewer pages than Tantivy for {disagreements} phrases.")
    return max(times["all", "Tantivy"])


def other_queries(kinds, common):
    """For each way of searching, calls of a library and a scope: ordinary ones, and the worst we know."""

    def search(query):
        return lambda library, scope: excerpts(library.search(query, "all_terms", scope, 10))

    def passages(keys):
        return lambda library, scope: excerpts(library.passages(keys, scope, 10))

    chance = random.Random(4)
    listed = [keys for some in kinds.values() for keys in some[: len(some) // 5 + 1] if len(set(keys)) > 1]
    worst = [common[:2], common[:5], common[:12], common[:40], common[60:]]
    texts = [" ".join(keys) for keys in listed + worst]
    return {
        "phrase": [partial(lambda k, library, scope: excerpts(library.phrase(k, scope)), k) for k in listed],
        "words": [search(text_query("words", text)) for text in [*texts, common[0]]],
        "near": [search(text_query("near", text, distance)) for text in texts for distance in (1, 50)],
        "exact": [search(text_query("exact", text)) for text in texts],
        "boolean": [search(boolean_query(keys[:1], keys[1:-1], keys[-1:])) for keys in listed]
        + [search(boolean_query(common[:n], common[n : 2 * n], common[:n])) for n in (1, 3, 10)]
        + [search(boolean_query([], common[:10], common[:10]))],
        "all words, out of order": [passages(chance.sample(keys, len(keys))) for keys in listed + worst],
        "relaxed": [passages([*keys, "ظظظظ"]) for keys in listed + worst],
    }


def report_others(bench, queries, slowest_phrase):
    rows = []
    for mode, calls in queries.items():
        times = [race({mode: partial(call, bench.library, None)})[mode] for call in calls]
        rows.append([mode, spread(times), f"{max(times) / slowest_phrase:.1f}"])
    table([f"Every mode, {bench.name}", "p50 / p95 / max, ms", "max ÷ Tantivy's slowest phrase"], rows)


def report_scopes(tenth, large, queries):
    """Scopes with the same books in both sizes, so that only the rest of the library differs."""
    books = tenth.library.books()
    scopes = {"Eight books": Scope([book.id for book in random.Random(5).sample(books, min(8, len(books)))])}
    for category, _ in Counter(book.category_id for book in books).most_common():
        scope = Scope(category_ids=[category])
        if tenth.library.books(scope) == large.library.books(scope):
            scopes.setdefault("A category", scope)
    for name, scope in scopes.items():
        rows = []
        for mode, calls in queries.items():
            raced = [
                race({b.name: partial(call, b.library, scope) for b in (tenth, large)}) for call in calls
            ]
            few, many = ([times[size] for times in raced] for size in SIZES)
            rows.append([mode, spread(few), spread(many), f"{sum(many) / sum(few):.2f}"])
        pages = sum(book.pages for book in tenth.library.books(scope))
        table([f"{name}, {pages:,} pages: p50 / p95 / max, ms", *SIZES, "total time, large ÷ tenth"], rows)


@click.command(help=__doc__)
@click.argument("corpus", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("work", type=click.Path(file_okay=False, path_type=Path))
@click.option("--size", "sizes", multiple=True, type=click.Choice(list(SIZES)), default=list(SIZES))
@click.option("--phrases", "count", default=50, help="Phrases of each kind.")
@click.option("--reload", is_flag=True, help="Load Masdar's index again, but not the baselines.")
@click.option(
    "--tsvector", "with_tsvector", is_flag=True, help="Compare with a tsvector too. It is slow to build."
)
def main(corpus, work, sizes, count, reload, with_tsvector):
    postgres = LocalPostgres(work.absolute(), usual_port=0)
    with postgres.running() as server_url, ExitStack() as stack:
        benches = [
            Bench(name, corpus, work.absolute(), postgres, server_url) for name in SIZES if name in sizes
        ]
        for bench in benches:
            bench.prepare(stack, reload, with_tsvector)
        report_load(benches)
        for bench in benches:
            kinds, common = phrases(bench.facts["sample"], count)
            queries = other_queries(kinds, common)
            report_others(bench, queries, report_phrases(bench, kinds))
        if len(benches) == 2:
            report_scopes(*benches, queries)


if __name__ == "__main__":
    main()
