import json
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from masdar.cli.main import cli
from tests.support.sample_sources import VERSES

ROOT = Path(__file__).parents[2]


@pytest.fixture
def masdar(sample_url, gemini, tmp_path):
    environment = {
        "MASDAR_DATABASE_URL": sample_url,
        "MASDAR_HOME": str(tmp_path),
        "GEMINI_API_KEY": "test-key",
    }
    return lambda *arguments, **more: CliRunner().invoke(
        cli, arguments, env=environment | more, catch_exceptions=False
    )


def test_get_prints_a_verse(masdar):
    assert VERSES["112:1"][0] in masdar("get", "Al-Ikhlas", "1").stdout
    assert json.loads(masdar("get", "112:1", "--json").stdout)["reference"] == "112:1"


@pytest.mark.parametrize("reference", ["Ibn Majah 2018", "ibnmajah:2018", "رواه ابن ماجه ٢٠١٨"])
def test_get_prints_a_hadith_with_every_grader(masdar, reference):
    printed = masdar("get", reference).stdout
    assert "Sahih or Da'if. Disputed: rejected by Al-Albani: Daif" in printed
    assert "Darussalam: Sahih" in printed


def test_search_covers_both_corpora_unless_told_one(masdar):
    both = masdar("search", "Allah", "hearts").stdout
    assert "Sahih Muslim 2564b" in both
    assert "Saheeh International" in both
    for one in (["--in", "quran", "olive"], ["quran", "olive"]):
        assert json.loads(masdar("search", *one, "--json").stdout)["results"][0]["reference"] == "95:1"


def test_status_counts_what_is_loaded(masdar, samples):
    assert f"{len(samples[0])} verses, {len(samples[0])} with vectors" in masdar("status").stdout
    assert json.loads(masdar("status", "--json").stdout)["hadith"] == len(samples[1])


def test_a_mistake_is_one_line_and_a_failing_status(masdar):
    done = masdar("get", "Yaseen 90")
    assert (done.exit_code, done.stderr) == (2, "Error: Surah 36 (Ya-Sin) has 83 verses, numbered from 1.\n")


def test_a_bad_database_url_is_explained_without_its_password(masdar):
    done = masdar("status", MASDAR_DATABASE_URL="masdar:secret@localhost")
    assert done.exit_code == 2
    assert "MASDAR_DATABASE_URL" in done.stderr
    assert "secret" not in done.output


def test_a_load_that_cannot_fetch_leaves_what_was_there(masdar, tmp_path, samples):
    assert masdar("load", "hadith", MASDAR_MIRROR=str(tmp_path)).exit_code == 2
    assert json.loads(masdar("status", "--json").stdout)["hadith"] == len(samples[1])


def commands(group, path="masdar"):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        if isinstance(command, click.Group):
            yield from commands(command, f"{path} {name}")
        else:
            yield f"{path} {name}", command


def test_every_command_has_help_and_is_in_the_manual():
    manual = "".join(
        path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    )
    assert [path for path, command in commands(cli) if not command.help or path not in manual] == []
