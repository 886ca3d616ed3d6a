import os
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx2
import pytest
from mcp import StdioServerParameters

from masdar.db.database import connect
from masdar.ingest.corpora import STORES
from tests.support.commands import MASDAR, running_server, wait_for
from tests.support.serving import connected


@pytest.fixture
def offline(tmp_path, gemini):
    """No source can be reached."""
    return {
        "MASDAR_HOME": tmp_path,
        "MASDAR_MIRROR": tmp_path / "nowhere",
        "PIP_NO_INDEX": "1",
        "GEMINI_API_KEY": "test-key",
    }


def processes_mentioning(text):
    listed = subprocess.run(
        ["ps", "-A", "-ww", "-o", "args"], capture_output=True, text=True, check=True
    ).stdout
    return [line for line in listed.splitlines() if text in line]


def test_with_no_sources_it_serves_says_what_is_missing_and_stops_all_it_started(offline, tmp_path):
    with tempfile.TemporaryDirectory(prefix="masdar-test-") as home, (tmp_path / "log").open("w") as log:
        Path(home).chmod(0o755)
        with running_server(offline | {"MASDAR_HOME": home}, "--no-library", stderr=log) as (process, url):
            with connected(f"{url}/mcp") as assistant:
                assert "masdar load quran" in assistant.error("get_verse", reference="2:255")
            assert processes_mentioning(home)
        assert process.returncode == 0
        assert processes_mentioning(home) == []
    said = (tmp_path / "log").read_text()
    assert "masdar load quran" in said
    assert "MASDAR_MIRROR" in said
    assert "Traceback" not in said


def test_a_loaded_database_fetches_nothing_and_gets_its_vectors_in_the_background(
    offline, database_url, samples, gemini, tmp_path
):
    with connect(database_url) as connection:
        for store, records in zip(STORES.values(), samples, strict=True):
            store.replace(connection, records)
    environment = offline | {"MASDAR_DATABASE_URL": database_url}
    with (
        (tmp_path / "log").open("w") as log,
        running_server(environment, "--no-library", stderr=log) as (_, url),
    ):
        wait_for(lambda: httpx2.get(f"{url}/health").json()["semantic"] == "ready")
    assert [len(call) for call in gemini.calls] == [len(records) for records in samples]
    assert "words alone" in (tmp_path / "log").read_text()
    assert [path.name for path in tmp_path.iterdir()] == ["log"]


def test_when_the_vectors_cannot_be_built_health_says_off(offline, database_url, samples, gemini):
    with connect(database_url) as connection:
        STORES["quran"].replace(connection, samples[0])
    gemini.status = 400
    environment = offline | {"MASDAR_DATABASE_URL": database_url}
    with running_server(environment, "--no-library", "--rate-limit", "1") as (_, url):
        wait_for(lambda: httpx2.get(f"{url}/health").json()["semantic"] == "off")
        first = httpx2.get(f"{url}/api/v1/quran/search?q=olive")
        assert first.json()["results"][0]["surahNumber"] == 95
        assert first.headers["ratelimit-limit"] == "1"


@pytest.mark.parametrize("mode", ["legacy", "auto"])
def test_stdio_serves_a_desktop_client(offline, sample_url, mode):
    environment = (
        os.environ
        | {name: str(value) for name, value in offline.items()}
        | {"MASDAR_DATABASE_URL": sample_url}
    )
    server = StdioServerParameters(
        command=sys.executable, args=[*MASDAR[1:], "serve", "--stdio", "--no-library"], env=environment
    )
    with connected(server, mode) as assistant:
        assert assistant.call("get_verse", reference="112:1")["surah"] == "Al-Ikhlas"
        [view] = assistant.request("read_resource", "ui://masdar/view.html").contents
        assert view.text.startswith("<!doctype html>")


def test_a_busy_port_is_reported_before_anything_is_set_up(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = subprocess.run(
            [*MASDAR, "serve", "--port", str(taken.getsockname()[1])],
            env=os.environ | {"MASDAR_HOME": str(tmp_path)},
            capture_output=True,
            text=True,
            check=False,
        )
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "--port" in done.stderr
