import json
import re
import subprocess
from pathlib import Path

import httpx2
import pytest
from mcp import StdioServerParameters

from tests.support.serving import connected

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
# The others need tools, prompts or resources that only the suite's own sample server has.
SCENARIOS = ["server-initialize", "ping", "tools-list", "prompts-list", "dns-rebinding-protection"]


def run(installed, command):
    done = subprocess.run(
        ["bash", "-c", command.replace("http://127.0.0.1:8000", installed.url)],
        cwd=installed.folder,
        env=installed.environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=180,
        check=False,
    )
    return done.returncode, done.stdout + done.stderr


def test_it_serves_both_corpora_and_the_page(installed):
    held = httpx2.get(f"{installed.url}/health").json()
    assert (held["verses"], held["hadith"]) == (6236, 38101)
    assert "<html" in httpx2.get(installed.url).text


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_conformance_scenarios_pass(installed, scenario):
    status, output = run(installed, f"conformance server --url {installed.url}/mcp --scenario {scenario}")
    assert status == 0, output
    assert re.search(r"Passed: ([1-9]\d*)/\1, 0 failed", output), output


def test_the_inspector_calls_a_tool(installed):
    call = "--method tools/call --tool-name get_verse --tool-arg reference=112:1"
    status, output = run(
        installed, f"mcp-inspector --cli {installed.url}/mcp --transport http {call} 2>/dev/null"
    )
    assert status == 0, output
    assert json.loads(output)["structuredContent"]["surah"] == "Al-Ikhlas"


def test_mcp_remote_carries_a_desktop_client(installed):
    proxy = StdioServerParameters(
        command="mcp-remote", args=[f"{installed.url}/mcp"], env=installed.environment
    )
    with connected(proxy, "legacy") as assistant:
        assert assistant.call("get_hadith", reference="Bukhari 1")["hadith"][0]["id"] == "bukhari:1"


def test_the_pages_entry_for_claude_desktop_starts_just_as_it_is_copied(installed):
    copied = httpx2.get(f"{installed.url}/page/holdings").json()["setUps"]["Claude Desktop"]
    entry = json.loads(copied)["mcpServers"]["masdar"]
    with connected(StdioServerParameters(**entry, cwd="/"), "legacy") as assistant:
        assert assistant.call("get_hadith", reference="Bukhari 1")["hadith"][0]["id"] == "bukhari:1"


def examples():
    """In a `console` block, `$ ` starts a command and other lines are what it prints; `...` skips some."""
    for page in PAGES:
        for block in re.findall(
            r"^```console\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
        ):
            for example in re.split(r"^\$ ", block.replace("\\\n", " "), flags=re.MULTILINE)[1:]:
                command, _, printed = example.partition("\n")
                yield pytest.param(command, printed, id=f"{page.name}: {command[:40]}")


@pytest.mark.parametrize(("command", "printed"), list(examples()))
def test_the_manuals_examples_print_what_it_shows(installed, command, printed):
    status, output = run(installed, command)
    pieces = [piece.strip() for piece in re.split(r"\.\.\.|\n", printed) if piece.strip()]
    assert re.search(".*?".join(map(re.escape, pieces)), output, re.DOTALL), output
    assert pieces or status == 0, output


def test_the_local_model_searches_by_meaning(installed, sample_url):
    """On the samples: the whole Quran would take minutes to embed."""
    status, output = run(installed, f"export MASDAR_DATABASE_URL={sample_url}; masdar load vectors")
    assert status == 0, output
    search = (
        f"MASDAR_DATABASE_URL={sample_url} masdar search --in quran --json 'mediterranean fruits' 2>/dev/null"
    )
    status, output = run(installed, search)
    assert status == 0, output
    assert "words alone" not in output
    assert re.search(r'"reference": "([\d:]+)"', output)[1] == "95:1"
