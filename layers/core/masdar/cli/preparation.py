"""What `masdar serve` loads for itself runs in child processes, so the server stays small and responsive."""

import contextlib
import os
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor

import psycopg

from masdar.cli.output import err
from masdar.datasets import DataSet
from masdar.db import data_sets
from masdar.db.database import Connection
from masdar.ingest import corpora
from masdar.ingest.corpora import MODEL, STORES, OnProgress
from masdar.local.environment import DatabaseServer
from masdar.ranking.lexicon_store import unlearned
from masdar.ranking.stores import held_stores

_LEXICON = "lexicon"
_MOST_RUNS = 4
_RESTART_SECONDS = 30
_PROGRESS = re.compile(r"(.+)\t(\d+)\t(\d+)\n")


class Preparation:
    def __init__(
        self, server: DatabaseServer, wanted: Sequence[DataSet], *, lacks_model: bool = False
    ) -> None:
        self._server = server
        with server.connect() as connection:
            self._lacking = corpora.lacking(connection, wanted)
            held = data_sets.held(connection)
            lacks_lexicon = bool(self._lacking or unlearned(connection))
        # No answer lacks a data set that is only being renewed, and the checker says for itself what it lacks.
        self._awaited = {each.name: "" if each.name in held else each.corpus for each in self._lacking}
        self._awaited |= {
            name: "" for name, lacked in ((_LEXICON, lacks_lexicon), (MODEL, lacks_model)) if lacked
        }
        self._announce(lambda connection: data_sets.expect(connection, self._awaited))
        self._lock = threading.Lock()
        self._children: list[subprocess.Popen[bytes]] = []
        self._closed = threading.Event()

    def load_texts(self, on_progress: OnProgress | None = None) -> None:
        """What the first answer needs, each corpus on a core of its own."""
        with self._server.connect() as connection:
            held = data_sets.held(connection)
            unready = [
                name for name, store in STORES.items() if name not in held or store.is_stale(connection)
            ]
        beside = ThreadPoolExecutor(len(STORES))
        loads = [beside.submit(self.run, name, on_progress) for name in unready]
        beside.shutdown(wait=False)  # Ctrl-C must not wait for them.
        for load in loads:
            load.result()

    def load_the_rest(self) -> bool:
        """Say whether there was any."""
        with self._server.connect() as connection:
            stale = any(store.is_stale(connection) for store in held_stores(connection))
            lacks_lexicon = bool(unlearned(connection))
        if self._lacking or stale or lacks_lexicon:
            self.run("data")
        self._withdraw(self._awaited.keys() - {MODEL})
        return bool(self._lacking)

    def load_model(self) -> None:
        if MODEL in self._awaited:
            self.run(MODEL)
            self._withdraw([MODEL])

    def _withdraw(self, names: Iterable[str]) -> None:
        self._announce(lambda connection: data_sets.stop_expecting(connection, names))

    def _announce(self, write: Callable[[Connection], None]) -> None:
        """A server may be given a role that can only read. It then loads nothing, and has nothing to announce."""
        if self._awaited:
            with contextlib.suppress(psycopg.DatabaseError), self._server.connect() as connection:
                write(connection)

    def run(self, job: str, on_progress: OnProgress | None = None) -> bool:
        """Wait for one of `masdar.cli.jobs`, and say whether it succeeded. It outlives restarts of the database."""
        for _ in range(_MOST_RUNS):
            started = self._database_start()
            if self._run_once(job, on_progress):
                return True
            if self._closed.is_set() or self._database_start() in (started, None):
                break
            err.print(f"The database was restarted, so the loading of {job} goes on.")
        return False

    def _database_start(self) -> object:
        """A database that has just died takes a moment to start again."""
        for _ in range(_RESTART_SECONDS):
            with contextlib.suppress(psycopg.OperationalError), self._server.connect() as connection:
                return connection.execute("SELECT pg_postmaster_start_time()").fetchone()
            if self._closed.wait(1):
                break
        return None

    def _run_once(self, job: str, on_progress: OnProgress | None) -> bool:
        with self._lock:
            if self._closed.is_set():
                return False
            child = subprocess.Popen(
                [sys.executable, "-P", "-m", "masdar.cli.jobs", job],
                env=os.environ | {"MASDAR_DATABASE_URL": self._server.url},
                stdin=subprocess.PIPE,  # It ends when this closes, however the server ends.
                stdout=subprocess.PIPE,  # for its progress
                process_group=0,  # Ctrl-C is for the server, which then ends its children.
            )
            self._children.append(child)
        for line in child.stdout or ():
            if on_progress and (step := _PROGRESS.fullmatch(line.decode(errors="replace"))):
                on_progress(step[1], int(step[2]), int(step[3]))
        child.wait()
        with child:  # Only now are its pipes closed, which would have ended it.
            return child.returncode == 0

    def close(self) -> None:
        """Every load is atomic or resumable, so a child can simply be ended."""
        with self._lock:
            self._closed.set()
        for child in self._children:
            with contextlib.suppress(ProcessLookupError):
                if child.poll() is None:
                    os.killpg(child.pid, signal.SIGKILL)
            child.wait()
        self._withdraw(self._awaited)
