"""`masdar load library`."""

import itertools
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path

import click

from masdar.cli.output import err, out, progress_bars
from masdar.library.scopes import SCOPES, Scope
from masdar.local.environment import database_url
from masdar.settings import Settings


@click.command("library")
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--scope", "scopes", multiple=True, type=click.Choice(list(SCOPES)), help="Download a scope.")
@click.option(
    "--book", "book_ids", multiple=True, type=int, metavar="ID", help="Download a book by Shamela's id."
)
@click.option("--all", "everything", is_flag=True, help="Download the whole library, about 19 GB.")
@click.option(
    "--catalogue",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A list of Shamela's books (Parquet, JSON or SQLite), to give HTML exports their real ids.",
)
@click.option("--force", is_flag=True, help="Replace a held book even with a copy that has less.")
@click.option("--workers", type=click.IntRange(1), help="Books to load at once. [default: one for each core]")
def command(
    paths: tuple[Path, ...],
    scopes: tuple[str, ...],
    book_ids: tuple[int, ...],
    everything: bool,
    catalogue: Path | None,
    force: bool,
    workers: int | None,
) -> None:
    """Load books of al-Maktaba al-Shamela from PATHS, or download them.

    A PATH is a book or any folder or zip of books: the Hugging Face dump, the desktop program's HTML export, or OpenITI
    mARkdown. Each book's id is printed. A rerun skips what is unchanged. Exits with 1 if a book was not loaded.
    """
    from masdar.ingest.library import reindex_stale
    from masdar.ingest.library.archives import Archives
    from masdar.ingest.library.discover import catalogue_at_hand, find_books
    from masdar.ingest.library.download import remote_books
    from masdar.ingest.library.loading import load_books

    wanted = [Scope()] if everything else [SCOPES[name] for name in scopes]
    if not (paths or wanted or book_ids):
        raise click.UsageError("Give a PATH, --scope, --book or --all.")
    settings = Settings.from_environment()
    with database_url(settings) as url, closing(Archives(settings.home / "downloads")) as archives:
        sources, problems = find_books(
            paths, catalogue_at_hand(url, settings.home, paths, catalogue), archives
        )
        if paths and not (sources or problems):
            raise click.UsageError(
                "No books are there: no .htm export, OpenITI text or pages.jsonl was found."
            )
        if wanted or book_ids:
            on_disk = {source.book_id for source in sources}
            remote, unavailable = remote_books(settings.home, wanted, book_ids, except_ids=on_disk)
            sources, problems = sources + remote, problems + unavailable

        tally: Counter[str] = Counter()
        pages = 0
        with progress_bars() as bars:
            task = bars.add_task("Books", total=len(sources) + len(problems))
            for outcome in itertools.chain(
                problems, load_books(url, sources, allow_worse=force, workers=workers)
            ):
                # Above the bar on a terminal, and still on standard output in a pipe.
                (err if out.is_terminal and err.is_terminal else out).print(archives.as_given(str(outcome)))
                tally[outcome.status] += 1
                pages += outcome.pages
                bars.advance(task)
        if reindexed := reindex_stale(url):
            tally["indexed again"] = reindexed
    err.print(
        f"{', '.join(f'{count:,} {status}' for status, count in tally.items())}; {pages:,} pages written."
    )
    if tally["failed"] or tally["refused"]:
        sys.exit(1)
