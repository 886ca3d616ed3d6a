"""The data sets that load behind the first answer."""

import os
import signal

import httpx2

from masdar.db.database import connect
from masdar.ranking.vector_store import lock_corpus
from tests.support.commands import running_server, wait_for
from tests.support.made_up import FIG, SAYING, extend_package
from tests.support.serving import connected


def loading(base):
    return httpx2.get(f"{base}/health").json()["loading"]


def codes(result):
    return [notice["code"] for notice in result.get("notices", [])]


def test_answers_say_what_is_on_its_way_and_a_killed_load_is_taken_up_again(tmp_path, sample_url, gemini):
    settings = extend_package(tmp_path) | {"MASDAR_DATABASE_URL": sample_url}
    with connect(sample_url) as blocker, blocker.transaction():
        lock_corpus(blocker, "quran")  # This keeps the translation from arriving.
        with running_server(settings, "--no-library", "--without", "bustani") as (process, base):
            assert loading(base) == ["quran-eo", "lexicon"]
            with connected(f"{base}/mcp") as assistant:
                assert "still_loading" in codes(assistant.call("search_quran", query="olive"))
                assert "still_loading" not in codes(assistant.call("search_hadith", query="counsel"))
                assert "still loading" in assistant.error("get_verse", reference="95:1", language="eo")
                assert "masdar load bustani" in assistant.error("get_hadith", reference="bustani:7")
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    with running_server(settings, "--no-library") as (_, base), connected(f"{base}/mcp") as assistant:
        wait_for(lambda: not loading(base))
        assert assistant.call("get_verse", reference="95:1", language="eo")["translation"] == FIG
        assert assistant.call("get_hadith", reference="bustani:7")["hadith"][0]["textArabic"] == SAYING
        assert "still_loading" not in codes(assistant.call("search_quran", query="olive"))
