"""Loading data sets and their vectors, with progress."""

import gc
import math
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rich.progress import TaskID

from masdar.cli.output import err, progress_bars
from masdar.datasets import DataSet
from masdar.db.database import Connection
from masdar.errors import SourceError
from masdar.ingest import corpora
from masdar.ingest.corpora import STORES, OnProgress
from masdar.ingest.sources import Sources
from masdar.ingest.vectors import embed_corpus, still_to_embed, unembedded
from masdar.local.environment import embedder_for
from masdar.local.onnx_embedder import OnnxEmbedder
from masdar.ranking.gemini_refusals import DailyQuotaSpent
from masdar.settings import Settings


@contextmanager
def shown_progress() -> Iterator[OnProgress]:
    steps: dict[str, TaskID] = {}
    with progress_bars() as bars:

        def update(step: str, done: int, total: int) -> None:
            if step not in steps:
                steps[step] = bars.add_task(step)
            bars.update(steps[step], completed=done, total=total)

        yield update


def progress_in_lines() -> OnProgress:
    """A line for each quarter of a step: a bar would fight with the server's own output."""
    shown: set[tuple[str, int]] = set()

    def report(step: str, done: int, total: int) -> None:
        if done < total and (quarter := (step, 4 * done // total)) not in shown:
            shown.add(quarter)
            err.print(f"{step}, {done:,} of {total:,}" if total > 1 else step)

    return report


def load_data(
    connection: Connection, settings: Settings, wanted: Sequence[DataSet]
) -> list[tuple[DataSet, SourceError]]:
    """Return those that could not be loaded."""
    gc.set_threshold(100_000)  # Records hold no cycles, and looking for them takes a tenth of a load.
    with shown_progress() as on_progress:
        outcomes = corpora.load(connection, wanted, Sources(settings), on_progress)
        return [(data_set, error) for data_set, error in outcomes if error]


def not_loaded(data_set: DataSet, error: SourceError) -> str:
    return f"{data_set.title} could not be loaded: {error} Then run `masdar load {data_set.name}`."


def load_vectors(connection: Connection, settings: Settings, corpus: str, on_progress: OnProgress) -> bool:
    """False if there was nothing to do."""
    embedder, workers = embedder_for(settings), 2
    if isinstance(embedder, OnnxEmbedder):
        embedder.download()  # Queries need it even when the records have their vectors.
        workers = os.cpu_count() or 1
    if not unembedded(connection, corpus, embedder.model):
        return False
    embedder.warm_up()
    step = f"{corpus}: embedding"
    try:
        embed_corpus(
            connection, STORES[corpus], embedder, lambda done, total: on_progress(step, done, total), workers
        )
    except DailyQuotaSpent as spent:
        left, rate = still_to_embed(connection, embedder.model), spent.texts_a_day
        days = f", which at {rate:,} a day will take {math.ceil(left / rate)} more days" if rate else ""
        raise DailyQuotaSpent(
            f"{spent}\nThe key's quota for today is spent. What is done is kept, and {left:,} texts are left{days}."
            " Run `masdar load vectors` each day, or once with --wait. A key with billing finishes in one run.",
            rate,
        ) from spent
    return True
