"""A translation in a new language, and a collection, are each added by one declaration and no other edit."""

import shutil
import subprocess
import sys

import httpx2
import pytest

from tests.support.commands import running_server, wait_for
from tests.support.made_up import FIG, SAYING, extend_package
from tests.support.serving import connected

# What `masdar publish` and the loader function do, in the code that has the declarations.
PUBLISH = """
import io, sys
from masdar.aws.bundles import load_bundle, write_bundle
from masdar.aws.holdings import holdings
from masdar.db.database import connect

with connect(sys.argv[1]) as source, connect(sys.argv[2]) as stack:
    for name, holding in reversed(holdings(source).items()):
        write_bundle(source, name, next(iter(holding.models), None), file := io.BytesIO())
        load_bundle(stack, name, io.BytesIO(file.getvalue()), "gemini-embedding-2", 768)
    assert holdings(stack) == holdings(source)
"""


@pytest.fixture
def extended(tmp_path, gemini):
    return extend_package(tmp_path)


def assert_both_are_found(base):
    assert "eo" in httpx2.get(f"{base}/health").json()["languages"]
    assert {"quran-eo", "bustani"} <= {
        each["name"] for each in httpx2.get(f"{base}/credits").json()["dataSets"]
    }
    with connected(f"{base}/mcp") as assistant:
        verse = assistant.call("get_verse", reference="95:1", language="eo")
        assert (verse["translation"], verse["translationBy"]) == (FIG, "A Sample")
        hit = assistant.call("search_quran", query="verda olivarbo", language="eo")["results"][0]
        assert (hit["reference"], hit["matchQuality"], hit["translation"]) == ("95:1", "exact_phrase", FIG)

        assert assistant.call("get_hadith", reference="رواه البستاني ٧")["hadith"][0]["textArabic"] == SAYING
        for query in ("غرس نخلة", "a palm planted in barren land"):
            assert (
                assistant.call("search_hadith", query=query, grade="all")["results"][0]["id"] == "bustani:7"
            )
        # The records and vectors of the collections that were there first are where they were.
        assert assistant.call("search_hadith", query="sincere counsel")["results"][0]["id"] == "muslim:55a"

        text = f'"{FIG}" (Quran 95:1)\n\nقال رسول الله ﷺ: «{SAYING}» (Musnad al-Bustani 7)'
        quotes = assistant.call("verify_quotes", text=text)["quotes"]
        assert [(q["verdict"], q["matches"][0]["id"], q["citation"]["status"]) for q in quotes] == [
            ("exact", "95:1", "correct"),
            ("exact", "bustani:7", "correct"),
        ]
        assert quotes[0]["matches"][0]["translator"] == "A Sample"


def test_both_are_loaded_found_and_published(extended, sample_url, database_url):
    with running_server(extended | {"MASDAR_DATABASE_URL": sample_url}, "--no-library") as (_, base):
        wait_for(
            lambda: (now := httpx2.get(f"{base}/health").json())["semantic"] == "ready" and not now["loading"]
        )
        assert_both_are_found(base)

    subprocess.run([sys.executable, "-P", "-c", PUBLISH, sample_url, database_url], env=extended, check=True)
    shutil.rmtree(extended["MASDAR_MIRROR"])
    shutil.rmtree(extended["MASDAR_HOME"])
    with running_server(extended | {"MASDAR_DATABASE_URL": database_url}, "--no-library") as (_, base):
        assert_both_are_found(base)
