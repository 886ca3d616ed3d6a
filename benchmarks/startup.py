"""How long `masdar serve` takes to give its first answer, and how much memory it holds.

    python -m benchmarks.startup

The first start is in a new home; set MASDAR_MIRROR, so that the sources are at hand. The second is in your own
home, which should have its vectors and not be in use. Linux only.
"""

import re
import tempfile
import time
from pathlib import Path

import httpx2

from benchmarks.ranking_sets import OWN, read_lines
from tests.support.commands import running_server
from tests.support.serving import connected


def peak_megabytes(pid):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def use_every_index(assistant):
    for line in read_lines(OWN / "hadith.jsonl"):
        for query in (line["query"], line["phrases"][0]):
            assistant.call("search_quran", query=query)
            assistant.call("search_hadith", query=query)
            assistant.call("verify_quotes", text=f'The Prophet said: "{query}"')
    for query in ("inna ma'al usri yusra", "trpezlivosť a modlitba"):
        assistant.call("search_quran", query=query)


def start(name, environment):
    began = time.monotonic()
    with running_server(environment, "--no-library") as (process, url), connected(f"{url}/mcp") as assistant:
        assistant.call("search_hadith", query="intentions")
        seconds = time.monotonic() - began
        use_every_index(assistant)
        semantic = httpx2.get(f"{url}/health").json()["semantic"]
        peak = peak_megabytes(process.pid)
        print(f"{name} start, vectors {semantic}: first answer after {seconds:.1f} s, {peak:.0f} MB at most")


def main():
    with tempfile.TemporaryDirectory() as home:
        Path(home).chmod(0o755)
        start("First", {"MASDAR_HOME": home})
    start("Second", {})


if __name__ == "__main__":
    main()
