"""The Python API, and the examples in its page of the manual."""

import doctest
import re
import tempfile
from pathlib import Path

import pytest

import masdar
from masdar.errors import InvalidInput, NotLoaded
from tests.support.small_site import site_database

PAGE = Path(__file__).parents[1] / "docs" / "python.md"


@pytest.fixture(scope="module")
def site_url(databases, sample_template):
    with site_database(databases, sample_template) as url:
        yield url


@pytest.fixture
def texts(site_url, gemini, monkeypatch, tmp_path):
    monkeypatch.setenv("MASDAR_HOME", str(tmp_path))
    monkeypatch.setenv("GEMINI_API_KEY", "test-key")
    with masdar.open(database_url=site_url) as opened:
        yield opened


def test_the_manuals_examples_give_what_it_shows(texts, site_url, monkeypatch):
    monkeypatch.setenv("MASDAR_DATABASE_URL", site_url)
    failed, tried = doctest.testfile(
        str(PAGE), module_relative=False, globs={"texts": texts}, encoding="utf-8"
    )
    assert (failed, tried > 10) == (0, True)


def test_the_manual_names_every_method():
    methods = {name for name, value in vars(masdar.Masdar).items() if callable(value) and name[0] != "_"}
    assert methods - set(re.findall(r"`(\w+)\(", PAGE.read_text(encoding="utf-8"))) == set()


@pytest.mark.parametrize(
    ("method", "tool", "arguments"),
    [
        ("get_verse", "get_verse", {"reference": "2:300"}),
        ("get_verse", "get_verse", {"reference": "1:1", "langauge": "sk"}),
        ("search_quran", "search_quran", {"query": "olive", "limit": 0}),
        ("get_hadith", "get_hadith", {"reference": None}),
        ("search_hadith", "search_hadith", {"query": "deeds", "collections": "nowhere"}),
        ("verify", "verify_quotes", {"text": "a" * 20_001}),
        ("search_library", "shamela_search", {"query": "عمر", "match": "fuzzy"}),
        ("read_book", "shamela_read", {"unit": "page", "book_id": -1}),
    ],
)
def test_a_mistake_gets_the_tools_own_message(texts, assistant, method, tool, arguments):
    with pytest.raises(InvalidInput) as refusal:
        getattr(texts, method)(**arguments)
    assert str(refusal.value) == assistant.error(tool, **arguments)


def test_a_named_home_is_opened_whatever_the_environment_says_and_then_stopped(site_url, monkeypatch):
    monkeypatch.setenv("MASDAR_DATABASE_URL", site_url)
    with tempfile.TemporaryDirectory(prefix="masdar-test-") as home:
        Path(home).chmod(0o755)
        running = Path(home, "postgres/cluster/data/postmaster.pid")
        with masdar.open(home=home) as texts, pytest.raises(NotLoaded):
            assert running.exists()
            texts.get_verse("1:1")
        assert not running.exists()
