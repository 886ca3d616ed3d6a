"""Loading a corpus and its vectors, with progress."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from rich.progress import TaskID

from masdar.cli.output import err, progress_bars
from masdar.db.database import Connection
from masdar.ingest.corpora import LOADERS, STORES, OnProgress
from masdar.ingest.sources import Sources
from masdar.ingest.vectors import embed_corpus
from masdar.local.environment import embedder_for
from masdar.local.onnx_embedder import OnnxEmbedder
from masdar.ranking.vector_store import complete_models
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


def load_text(connection: Connection, settings: Settings, corpus: str) -> None:
    with shown_progress() as on_progress:
        missing = LOADERS[corpus](connection, Sources(settings), on_progress)
    for line in missing:
        err.print(line, style="yellow")


def load_vectors(connection: Connection, settings: Settings, corpus: str, on_progress: OnProgress) -> bool:
    """False if there was nothing to do."""
    embedder, workers = embedder_for(settings), 2
    if isinstance(embedder, OnnxEmbedder):
        embedder.download()  # Queries need it even when the records have their vectors.
        workers = os.cpu_count() or 1
    if embedder.model in complete_models(connection, corpus):
        return False
    embedder.warm_up()
    step = f"{corpus.title()}: embedding"
    embed_corpus(
        connection, STORES[corpus], embedder, lambda done, total: on_progress(step, done, total), workers
    )
    return True
