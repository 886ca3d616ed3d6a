"""The server before its texts are in, and after its Postgres has died."""

import os
import re
import shlex
import signal
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import httpx2
import pytest

from masdar.db.database import connect
from masdar.local.postgres import LocalPostgres
from masdar.ranking.vector_store import lock_corpus
from tests.support.commands import MASDAR, running_server, wait_for
from tests.support.made_up import extend_package


@contextmanager
def starting_server(environment):
    """Yield the process and its address, which it gives before it is ready."""
    settings = os.environ | {name: str(value) for name, value in environment.items()}
    command = [*MASDAR, "serve", "--port", "0", "--no-library", "--without", "all"]
    with subprocess.Popen(
        command, env=settings, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            yield process, re.search(r"http://[\d.:]+", process.stderr.readline())[0]
        finally:
            process.send_signal(signal.SIGINT)
            assert "Traceback" not in process.communicate(timeout=60)[1]


def test_the_page_is_served_at_once_while_health_gives_progress_and_calls_wait(sample_url, gemini, tmp_path):
    settings = {"MASDAR_HOME": tmp_path, "MASDAR_DATABASE_URL": sample_url, "GEMINI_API_KEY": "test-key"}
    with connect(sample_url) as blocker, ThreadPoolExecutor() as caller:
        blocker.execute("UPDATE corpora SET index_version = 'older' WHERE name = 'quran'")
        blocker.execute("BEGIN")
        lock_corpus(blocker, "quran")  # This keeps it from being indexed again.
        with starting_server(settings) as (process, base):
            call = caller.submit(httpx2.get, f"{base}/api/v1/quran/search?q=olive", timeout=60)
            health = httpx2.get(f"{base}/health", timeout=60)
            assert (health.status_code, health.json()["status"], health.json()["verses"]) == (
                503,
                "starting",
                0,
            )
            [step] = health.json()["progress"]
            assert (step["name"], step["stage"], step["done"], step["total"]) == ("quran", "indexing", 0, 1)
            assert "<html" in httpx2.get(base).text

            second = subprocess.run(
                [*MASDAR, "serve", "--port", base.rpartition(":")[2]],
                capture_output=True,
                text=True,
                check=False,
            )
            assert (second.returncode, second.stderr.count("\n")) == (2, 1)
            assert f"its page is at {base}/" in second.stderr
            assert not call.done()

            blocker.execute("COMMIT")
            assert call.result().json()["results"][0]["surahNumber"] == 95
            assert "is serving MCP" in process.stdout.readline()
            assert httpx2.get(f"{base}/health").json()["status"] == "ok"


def test_a_killed_postgres_is_started_again_and_its_load_goes_on(tmp_path, gemini):
    with tempfile.TemporaryDirectory(prefix="masdar-test-") as home:
        Path(home).chmod(0o755)
        postgres = LocalPostgres(Path(home))
        settings = extend_package(tmp_path) | {"MASDAR_HOME": home, "PIP_NO_INDEX": "1"}
        with postgres.running() as url, connect(url) as blocker:
            subprocess.run(
                [*MASDAR, "status"],
                env=os.environ | settings | {"MASDAR_DATABASE_URL": url},
                capture_output=True,
                check=True,
            )
            blocker.execute("BEGIN")
            lock_corpus(blocker, "hadith")  # This holds up the made-up collection.
            with running_server(settings | {"MASDAR_DATABASE_URL": ""}, "--no-library") as (_, base):
                with connect(url) as watcher:
                    wait_for(lambda: watcher.execute("SELECT FROM pg_locks WHERE NOT granted").fetchall())
                os.kill(
                    int((postgres.folder / "cluster/data/postmaster.pid").read_text().split()[0]),
                    signal.SIGKILL,
                )
                blocker.close()

                wait_for(lambda: httpx2.get(f"{base}/health", timeout=60).json().get("hadith"), 60)


@pytest.mark.parametrize("is_on_path", [True, False])
def test_advice_names_a_command_that_can_be_pasted(is_on_path, database_url, tmp_path):
    folder = Path(MASDAR[0]).parent
    settings = os.environ | {"MASDAR_DATABASE_URL": database_url, "MASDAR_HOME": str(tmp_path / "my home")}
    settings["PATH"] = f"{folder}:{os.defpath}" if is_on_path else os.defpath
    said = subprocess.run(
        [*MASDAR, "verify"], input="words", env=settings, capture_output=True, text=True
    ).stderr
    advice = re.search("`(.*?) load quran`", said)[1]

    whole = [f"MASDAR_HOME={tmp_path}/my home", str(folder / "masdar")]
    assert shlex.split(advice) == (["masdar"] if is_on_path else whole)
    assert (
        subprocess.run(f"{advice} --version", shell=True, env=settings, capture_output=True).returncode == 0
    )
