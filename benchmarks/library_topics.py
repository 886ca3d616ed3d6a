"""Search by topic: how often it finds the chapter that a question was written from, and how quickly.

    python -m benchmarks.library_topics --half held-out

It runs on the loaded database, and leaves out questions whose books are not held. Each line of
queries/topics.jsonl has a question, the book and heading that it was written from, and `same_subject`: words by
which another heading is known to be on that subject. `read` lists pages judged to be on it by reading them.
queries/topics_books.txt lists the books that the published figures were measured on.
"""

import time
from bisect import bisect_left, bisect_right
from functools import cache
from pathlib import Path

import click
import numpy as np

from benchmarks.handler import local_api, quietly
from benchmarks.ranking_sets import OWN, read_lines
from masdar.settings import Settings
from masdar.text.normalise import words
from tests.support.gateway import CONTEXT, json_of, tool_event

TOP = 5
ROUNDS = 3
_LABELS = {"كتاب", "باب", "فصل", "في"}


class Chapters:
    def __init__(self, db):
        self._db = db
        self.of_book = cache(self._of_book)

    def _of_book(self, book_id):
        return self._db.rows(
            "SELECT page_id, id, text FROM headings WHERE book_id = %s ORDER BY 1, 2", [book_id]
        )

    def on(self, book_id, page_id):
        """The headings on a page, and the one that it opens under."""
        headings = self.of_book(book_id)
        first = bisect_left(headings, page_id, key=lambda heading: heading[0])
        return headings[max(first - 1, 0) : bisect_right(headings, page_id, key=lambda heading: heading[0])]


def names_subject(heading, ways):
    """A way is pieces of words that must all be there or, after =, the whole of the heading."""
    keys = [key for key in words(heading) if not key.isdecimal()]
    name = " ".join(key for key in keys if key not in _LABELS)
    return any(
        name == way[1:] if way[0] == "=" else all(piece in " ".join(keys) for piece in way.split())
        for way in ways
    )


def verdicts(line, hits, chapters):
    """Whether a hit is in the chapter; or under a heading on its subject; or was read and found to be on it."""
    above = [(hit, heading) for hit in hits for heading in chapters.on(hit["book_id"], hit["page_id"])]
    own = any(
        (hit["book_name"], title_id) == (line["book"], line["title_id"]) for hit, (_, title_id, _) in above
    )
    headed = own or any(names_subject(text, line["same_subject"]) for _, (_, _, text) in above)
    return (
        own,
        headed,
        headed or any([hit["book_name"], hit["page_id"]] in line.get("read", []) for hit in hits),
    )


def call(api, tool, arguments):
    return json_of(api(tool_event(tool, arguments), CONTEXT))["result"].get("structuredContent", {})


def search(api, line, **options):
    return call(api, "shamela_search", {"query": line["question"], "match": "topic", **options})


def speed(api, lines, **options):
    """The median and p95 in get_verse calls, by the CPU time of this process and its Postgres backends.

    Calls are interleaved, and each counts by its quickest round.
    """
    backends = api.services.db.rows("SELECT pid FROM pg_stat_activity WHERE datname = current_database()")
    records = [Path(f"/proc/{pid}/schedstat") for (pid,) in backends]

    def in_postgres():
        return sum(int(record.read_text().split()[0]) for record in records if record.exists()) / 1e9

    def seconds(work, *arguments, **more):
        postgres, began = in_postgres(), time.process_time()
        work(api, *arguments, **more)
        return time.process_time() - began + in_postgres() - postgres

    rounds = [
        [
            (seconds(call, "get_verse", {"reference": f"2:{number}"}), seconds(search, line, **options))
            for number, line in enumerate(lines, 1)
        ]
        for _ in range(ROUNDS)
    ]
    verse, topic = np.min(rounds, axis=0).T
    return *(np.percentile(topic, [50, 95]) / np.median(verse)), 1000 * np.median(verse)


@click.command()
@click.option("--half", type=click.Choice(["tuning", "held-out"]), default="tuning")
@click.option(
    "--timed", is_flag=True, help="Measure the speed too. It needs Linux, and Postgres on this machine."
)
def main(half, timed):
    with local_api(Settings.from_environment()) as api:
        books = api.services.library.books()
        titles = {book.title for book in books}
        lines = [
            line
            for line in read_lines(OWN / "topics.jsonl")
            if line["half"] == half and line["book"] in titles
        ]
        chapters = Chapters(api.services.db)
        with quietly():
            found = [
                verdicts(line, search(api, line, limit=TOP).get("results", []), chapters) for line in lines
            ]
            speeds = {limit: speed(api, lines, limit=limit) for limit in (TOP, 20) if timed}
    print(f"{len(lines)} questions, {len(books):,} books, {sum(book.pages for book in books):,} pages")
    kinds = ["the chapter itself", "or one headed with its subject", "or a page read and found to be on it"]
    for kind, count in zip(kinds, np.sum(found, axis=0), strict=True):
        print(f"In the top {TOP}, {kind}: {count} ({count / len(lines):.0%})")
    for limit, (median, p95, unit) in speeds.items():
        print(f"{limit} results, in get_verse calls of {unit:.2f} ms: median {median:.1f}, p95 {p95:.1f}")


if __name__ == "__main__":
    main()
