"""The benchmark's corpus, and loading it as a user would."""

import os
import random
import subprocess
import sys
import time
from collections import Counter
from math import inf
from pathlib import Path

from masdar.db.database import connect
from masdar.db.migrate import migrate
from masdar.ingest.library.catalogues import Catalogue
from masdar.ingest.library.discover import find_books
from masdar.library.words import without_turns
from masdar.text.normalise import words

_TICKS = os.sysconf("SC_CLK_TCK")


def books_in(folder, share):
    """The HTML exports in a folder or, with 1/share of their bytes, one small category and a seeded sample."""
    books, _ = find_books([folder], Catalogue())
    size = {book.book_id: sum(path.stat().st_size for path in book.paths) for book in books}
    room, chosen = sum(size.values()) / share, set()
    categories = Counter()
    for book in books:
        categories[book.book.category_id] += size[book.book_id]
    small = next((category for category, total in categories.most_common() if total < room / 3), None)
    shuffled = random.Random(1).sample(books, len(books))
    for book in sorted(shuffled, key=lambda book: book.book.category_id != small):
        if size[book.book_id] <= room:
            chosen.add(book.book_id)
            room -= size[book.book_id]
    return [book for book in books if book.book_id in chosen]


def pages_of(books):
    for book in books:
        with book.open() as opened:
            yield from opened.read().pages


def plain_keys(text):
    """The words that Masdar indexes, so that every engine has the same."""
    return [key for key in words(without_turns(text)) if not key.isdecimal()]


def masdar(database_url, home, *arguments):
    """The command line and the environment of a command of Masdar's."""
    environment = os.environ | {"MASDAR_DATABASE_URL": database_url, "MASDAR_HOME": str(home)}
    return [sys.executable, "-m", "masdar", *arguments], environment


def load(books, database_url, postgres, home):
    """Run `masdar load library`."""
    paths = [str(path) for book in books for path in book.paths]
    return watched_load(*masdar(database_url, home, "load", "library", *paths), database_url, postgres)


def watched_load(command, environment, database_url, postgres, killed_at=inf):
    """What a load adds, its seconds, its CPU seconds with Postgres's, and its peak memory.

    It is killed with no warning once the library has `killed_at` pages.
    """
    postmaster = (postgres.folder / "cluster/data/postmaster.pid").read_text().split()[0]
    with connect(database_url) as connection:
        migrate(connection)

        def held():
            return connection.execute("SELECT count(*), coalesce(sum(pages), 0) FROM books").fetchone()

        (books, pages), postgres_before, began = held(), _cpu_seconds(postmaster), time.monotonic()
        peak = own = 0
        with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                peak = max(peak, sum(map(_resident_bytes, _family(process.pid))))
                own = max(own, _cpu_seconds(process.pid))
                if held()[1] >= killed_at:
                    process.kill()
                time.sleep(0.5)
        if process.returncode and held()[1] < killed_at:
            raise SystemExit("The load failed.")
        return {
            "books": held()[0] - books,
            "pages": held()[1] - pages,
            "seconds": time.monotonic() - began,
            "cpu_seconds": own + _cpu_seconds(postmaster) - postgres_before,
            "peak_bytes": peak,
        }


def _stat(process_id):
    try:
        return Path(f"/proc/{process_id}/stat").read_text().rpartition(")")[2].split()
    except OSError:  # It has just ended.
        return ["0"] * 50


def _family(process_id):
    try:
        listed = [path.read_text() for path in Path(f"/proc/{process_id}/task").glob("*/children")]
    except OSError:
        listed = []
    return [process_id, *(member for child in " ".join(listed).split() for member in _family(child))]


def _resident_bytes(process_id):
    return int(_stat(process_id)[21]) * os.sysconf("SC_PAGE_SIZE")


def _cpu_seconds(process_id):
    """Of a process and its children, living and ended."""
    return sum(int(ticks) for member in _family(process_id) for ticks in _stat(member)[11:15]) / _TICKS
