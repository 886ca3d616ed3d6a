"""Today's answers and speed beside a release's, in one run.

    python -m benchmarks.against_release CHECKOUT RELEASED_URL TODAYS_URL

CHECKOUT is the released commit. Load the first database with it; make the second a copy of the first, and open
that once with `masdar serve`. Each side is the Lambda handler in a process of its own, with the local model.
A field that was added is no difference. The calls are interleaved, and each counts by its quickest round.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import numpy as np

from benchmarks.release_calls import calls_by_kind
from masdar.db.database import Database
from tests.support.gateway import json_of, tool_event
from tests.support.releases import differences

ROOT = Path(__file__).parents[1]
WORDING = {"note", "tip", "numbering", "error"}
COLD = ("get_verse", "search_quran, English", "search_hadith, Arabic", "verify_quotes, Arabic")


@contextmanager
def handler(code, url, *options):
    """Yield a function from a call to its answer, its seconds, and the processor time used since the start."""
    command = [sys.executable, "-P", ROOT / "benchmarks" / "handler_process.py", *options]
    environment = os.environ | {"PYTHONPATH": str(code), "MASDAR_DATABASE_URL": url, "GEMINI_API_KEY": ""}
    with subprocess.Popen(
        command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:

        def ask(call):
            print(json.dumps(tool_event(*call)), file=process.stdin, flush=True)
            response, seconds, since_start = json.loads(process.stdout.readline())
            result = json_of(response)["result"]
            refusal = {"refused": True, "error": result["content"][0]["text"]}
            return refusal if result.get("isError") else result["structuredContent"], seconds, since_start

        yield ask


def compare(kind, calls, sides, rounds, log):
    """Print a row for the calls of one kind, and return how many answers differ beyond their wording."""
    times = np.zeros((rounds, len(calls), 2))
    changed = reworded = 0
    for call in calls:  # This also warms both sides.
        old, new = (ask(call)[0] for ask in sides)
        found = list(differences(old, new, WORDING))
        changed += bool(found)
        if not found and (found := list(differences(old, new))):
            reworded += 1
        if found:
            print(f"{kind}: {json.dumps(call, ensure_ascii=False)}", *found[:6], sep="\n    ", file=log)
    for turn, index in np.ndindex(rounds, len(calls)):
        for side in (0, 1) if (turn + index) % 2 else (1, 0):
            times[turn, index, side] = sides[side](calls[index])[1]
    quickest = 1000 * times.min(axis=0)
    old, new = np.median(quickest, axis=0)
    ratio = np.median(quickest[:, 1] / quickest[:, 0])
    print(
        f"| {kind} | {len(calls)} | {changed} | {reworded} | {old:.2f} | {new:.2f} | {ratio:.2f} |",
        flush=True,
    )
    return changed


def cold_starts(calls, places, rounds):
    print("\n| From a cold start to the first | Release, processor ms | Today | Ratio |\n|---|---|---|---|")
    for kind in COLD:
        times = np.zeros((rounds, 2))
        for turn, side in np.ndindex(times.shape):
            with handler(*places[side]) as ask:
                times[turn, side] = ask(calls[kind][0])[2]
        old, new = 1000 * times.min(axis=0)
        print(f"| {kind} | {old:.0f} | {new:.0f} | {new / old:.2f} |", flush=True)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("checkout", type=Path)
    parser.add_argument("urls", nargs=2, metavar="URL")
    parser.add_argument("--calls", type=int, default=100, help="of each kind")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument(
        "--differences", type=Path, default=Path("differences.txt"), help="where to list them"
    )
    given = parser.parse_args()
    with closing(Database.from_url(given.urls[0])) as db:
        calls = calls_by_kind(db.rows, given.calls)
    with ExitStack() as stack:
        # Copies, so that both have their bytecode and neither checkout is written to.
        work = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        places = [
            (shutil.copytree(root / "layers" / "core", work / name), url)
            for name, root, url in zip(("release", "today"), (given.checkout, ROOT), given.urls, strict=True)
        ]
        sides = [stack.enter_context(handler(*place, "--local-model")) for place in places]
        log = stack.enter_context(given.differences.open("w", encoding="utf-8"))
        print(
            "| Kind | Calls | Differ | Only reworded | Release, ms | Today, ms | Ratio |\n|---|---|---|---|---|---|---|"
        )
        changed = sum(compare(kind, some, sides, given.rounds, log) for kind, some in calls.items())
        cold_starts(calls, places, given.rounds)
    print(f"\nAnswers that differ: {changed}. See {given.differences}.")


if __name__ == "__main__":
    main()
