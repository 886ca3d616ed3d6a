"""The library at the size of the whole of Shamela, beside the large corpus. Linux only.

    python -m benchmarks.whole_library grow WORK_FOLDER
    python -m benchmarks.whole_library time WORK_FOLDER
    python -m benchmarks.whole_library publish WORK_FOLDER

WORK_FOLDER is where benchmarks.library has loaded the large corpus. It needs 40 GB more.
"""

import json
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

import click
import numpy as np

from benchmarks.handler import local_api, quietly
from benchmarks.library import phrases, table
from benchmarks.library_copies import FIRST_COPY_ID
from benchmarks.library_corpus import masdar, watched_load
from benchmarks.ranking_sets import OWN, read_lines
from benchmarks.verify_speed import workloads
from masdar.aws.bundles import load_bundle, write_bundle
from masdar.aws.holdings import BOOK, holdings
from masdar.db.database import connect
from masdar.library.index.merge import merge_segments
from masdar.local.postgres import LocalPostgres
from masdar.settings import Settings
from tests.support.gateway import CONTEXT, json_of, tool_event

PAGES = 7_600_000
SIZES = ("start", "grown")
ROUNDS = 2

work_argument = click.argument("work", type=click.Path(exists=True, resolve_path=True, path_type=Path))


@contextmanager
def server(work):
    """Postgres, and the address of each size's database."""
    postgres = LocalPostgres(work, usual_port=0)
    with postgres.running() as url:
        yield postgres, url, {size: f"{url.rpartition('/')[0]}/{size}" for size in SIZES}


def copy_database(server_url, original, name):
    """Return whether it is new."""
    with connect(server_url) as connection:
        if connection.execute("SELECT FROM pg_database WHERE datname = %s", [name]).fetchall():
            return False
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {original} STRATEGY file_copy")
        return True


def broken_books(url):
    """How many books are not whole, and how many pages or stretches belong to no book."""
    with connect(url) as connection:
        return connection.execute(
            """SELECT count(*) FROM books
               FULL JOIN (SELECT book_id AS id, count(*) AS stored FROM pages GROUP BY 1) texts USING (id)
               FULL JOIN (SELECT DISTINCT book_id AS id, true AS indexed FROM stretches) words USING (id)
               WHERE stored IS DISTINCT FROM pages OR indexed IS NULL"""
        ).fetchone()[0]


@click.group(help=__doc__)
def main():
    pass


@main.command()
@work_argument
@click.option("--pages", default=PAGES)
@click.option("--kills", default=3, help="How many times to kill the load and start it again.")
def grow(work, pages, kills):
    """Add shuffled copies of the books, and measure the load."""
    with server(work) as (postgres, server_url, urls):
        if copy_database(server_url, "masdar_large", "start"):
            for corpus in ("quran", "hadith"):
                arguments = "load", corpus, "--no-vectors", "--without", "all"
                command, environment = masdar(urls["start"], work, *arguments)
                subprocess.run(command, env=environment, check=True)
        copy_database(server_url, "start", "grown")
        command = [sys.executable, "-m", "benchmarks.library_copies", urls["grown"], str(pages)]
        for stop in [*(pages * (kill + 1) // (kills + 1) for kill in range(kills)), np.inf]:
            load = watched_load(command, os.environ, urls["grown"], postgres, killed_at=stop)
            if broken := broken_books(urls["grown"]):
                raise SystemExit(f"{broken} books are not whole.")
            click.echo(
                f"{load['pages']:,} more pages, every book whole: {load['pages'] / load['seconds']:,.0f} a second,"
                f" {load['pages'] / load['cpu_seconds']:,.0f} a CPU-second with Postgres's,"
                f" in {load['peak_bytes'] / 1e6:,.0f} MB"
            )


def calls(work, db):
    """Each kind of call, as events for the handler."""
    sample = json.loads((work / "tantivy_large.json").read_text())["sample"]
    kinds, _ = phrases(sample, 50)
    runs = [page[5:17] for page in random.Random(6).sample([page for page in sample if len(page) > 20], 30)]
    typical, _ = workloads(db)

    def searches(queries, match):
        return [tool_event("shamela_search", {"query": q, "match": match, "limit": 10}) for q in queries]

    def checks(texts):
        return [tool_event("verify_quotes", {"text": text}) for text in texts]

    return {
        **{f"Phrase, {kind}": searches(map(" ".join, listed), "phrase") for kind, listed in kinds.items()},
        "Topic": searches((line["question"] for line in read_lines(OWN / "topics.jsonl")[::3]), "topic"),
        "Check of five true quotations": checks(typical[0][:20]),
        "Check of five misquotations": checks(typical[5][:20]),
        "Check of a book's words": checks(f"قال الشيخ: «{' '.join(run)}»" for run in runs),
        "The same, with a word dropped": checks(
            f"قال الشيخ: «{' '.join(run[:6] + run[7:])}»" for run in runs
        ),
    }


def milliseconds(api, event):
    with quietly():
        began = time.perf_counter()
        response = api(event, CONTEXT)
        taken = time.perf_counter() - began
    if json_of(response)["result"].get("isError"):
        raise SystemExit(response["body"])
    return 1000 * taken


def facts(api):
    first = milliseconds(api, tool_event("shamela_search", {"query": "الحمد لله", "match": "phrase"}))
    [(books, pages, segments, size)] = api.services.db.rows(
        "SELECT count(*), sum(pages), (SELECT count(*) FROM segments), pg_database_size(current_database())"
        " FROM books"
    )
    [(text,)] = api.services.db.rows("SELECT pg_total_relation_size('pages')")
    return [f"{books:,}", f"{pages:,}", segments, f"{size / 1e9:.1f}", f"{text / 1e9:.1f}", f"{first:.0f}"]


@main.command("time")
@work_argument
def time_calls(work):
    """Time the same calls at both sizes, in turns with get_verse."""
    with server(work) as (_, _, urls), ExitStack() as stack:
        settings = Settings.from_environment()
        verse, apis = tool_event("get_verse", {"reference": "2:2"}), []
        for size in SIZES:
            apis.append(stack.enter_context(local_api(replace(settings, database_url=urls[size]))))
            milliseconds(apis[-1], verse)  # It connects now, while the environment names its database.
        table(
            ["Books", "Pages", "Segments", "GB", "Of which text", "First search, ms"], list(map(facts, apis))
        )
        rows = []
        for kind, events in calls(work, apis[0].services.db).items():
            times = np.array(
                [
                    [
                        [*(milliseconds(api, event) for api in apis), milliseconds(apis[1], verse)]
                        for event in events
                    ]
                    for _ in range(ROUNDS + 1)
                ]
            )
            start, grown, verses = times[1:].min(axis=0).T
            unit = np.median(verses)
            columns = (np.percentile(each / unit, [50, 95]) for each in (start, grown))
            rows.append([kind, *(f"{a:.1f} / {b:.1f}" for a, b in columns), f"{unit:.2f}"])
        table(["Median / p95, in get_verse calls", *SIZES, "get_verse, ms"], rows)
        if tuple(api.services.db.rows("SELECT current_database()")[0][0] for api in apis) != SIZES:
            raise SystemExit("A handler reconnected to the other database, so these times are void.")


@main.command()
@work_argument
@click.option("--books", "count", default=5)
def publish(work, count):
    """Do the loader function's work on the grown library: take its largest books again, merge, and list it."""
    with server(work) as (_, _, urls), connect(urls["grown"]) as connection:
        largest = connection.execute(
            "SELECT id, pages FROM books WHERE id < %s ORDER BY pages DESC LIMIT %s", [FIRST_COPY_ID, count]
        )
        for book_id, pages in largest.fetchall():
            with tempfile.TemporaryFile() as file:
                with timed(f"Writing a bundle of {pages:,} pages"):
                    write_bundle(connection, f"{BOOK}{book_id}", None, file)
                connection.execute("UPDATE books SET index_version = 'older' WHERE id = %s", [book_id])
                file.seek(0)
                with timed("Loading it"):
                    load_bundle(connection, f"{BOOK}{book_id}", file, "", 0)
        with timed("Merging"):
            merge_segments(connection, at_least=1)
        with timed("Listing the holdings"):
            listed = json.dumps({name: each._asdict() for name, each in holdings(connection).items()})
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    click.echo(f"The list takes {len(listed) / 1e6:.1f} MB. This process took {peak:.0f} MB at most.")


@contextmanager
def timed(step):
    began = time.monotonic()
    yield
    click.echo(f"{step}: {time.monotonic() - began:.1f} s")


if __name__ == "__main__":
    main()
