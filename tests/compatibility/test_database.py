"""A database that a release wrote opens whole on a laptop. tests/aws/test_upgrade.py does the same for a stack."""

import json
import os
import subprocess

import httpx2
import pytest

from tests.support.commands import MASDAR, running_server, wait_for
from tests.support.releases import (
    BOOKS,
    LIBRARY_INDEX,
    MAY_CHANGE,
    RELEASES,
    VECTORS,
    changed_answers,
    differences,
    lines_of,
    restore,
    rows,
)
from tests.support.serving import connected


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture
def offline(release, databases, gemini, tmp_path):
    """The settings for the release's database, where no source can be fetched again."""
    url = databases.create(copy_of="/template0")
    restore(release, url)
    yield {
        "MASDAR_DATABASE_URL": url,
        "MASDAR_HOME": str(tmp_path),
        "MASDAR_MIRROR": str(tmp_path / "nowhere"),
        "PIP_NO_INDEX": "1",
        "GEMINI_API_KEY": "test-key",
    }
    databases.drop(url)


def test_a_server_answers_as_the_release_did_and_keeps_books_vectors_and_the_library_index(
    release, offline, gemini
):
    url = offline["MASDAR_DATABASE_URL"]
    before = rows(url, BOOKS, VECTORS, LIBRARY_INDEX)
    assert all(before)
    with running_server(offline, "--no-library") as (_, base), connected(f"{base}/mcp") as assistant:
        wait_for(lambda: httpx2.get(f"{base}/health").json()["semantic"] == "ready", 30)
        assert changed_answers(release, assistant.call) == []
        assert assistant.call("shamela_check_health")["books_to_reindex"] == 0
    assert rows(url, BOOKS, VECTORS, LIBRARY_INDEX) == before
    assert [text for call in gemini.calls for text in call if "| query: " not in text] == []


def test_a_command_can_search_it_with_no_server_run_first(release, offline):
    kept = next(kept for kept in lines_of(release / "answers.jsonl") if kept["tool"] == "search_quran")
    done = subprocess.run(
        [*MASDAR, "search", "--in", "quran", kept["arguments"]["query"], "--limit", "1", "--json"],
        env=os.environ | offline,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert list(differences(kept["answer"], json.loads(done.stdout), MAY_CHANGE)) == []
