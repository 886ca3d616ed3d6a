"""Publish the whole Quran and hadith to a stack on loopback, then time the api function cold and warm.

    .ci/aws python -m benchmarks.lambda_speed

That measures the built layer under Python 3.13; without `.ci/aws` it measures the source tree. The corpora
are copied from the local database, which `masdar load` fills, and the copy gets the Gemini stand-in's vectors.
"""

import argparse
import itertools
import json
import socket
import subprocess
import threading
import time
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

from masdar.aws.holdings import CORPORA
from masdar.db.database import connect
from masdar.ingest.vectors import embed_corpus
from masdar.local.environment import database_url
from masdar.quran.lookup import VERSES_IN_RANGE
from masdar.ranking.gemini import GeminiEmbedder
from masdar.settings import Settings
from tests.support.aws.deployment import Deployment
from tests.support.aws.fake_aws import FakeAws
from tests.support.aws.lambdas import launch
from tests.support.aws.loopback import on_loopback
from tests.support.aws.rds import Rds
from tests.support.fake_gemini import fake_gemini, vector_for
from tests.support.gateway import KEYED, rpc_event, tool_event

VERSE = ("get_verse", {"reference": "2:255"})


class _InstantDynamoDb(BaseHTTPRequestHandler):
    """Admits every call and caches nothing. moto takes longer than the function, and would be what is measured."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        body = b'{"Attributes": {"calls": {"N": "1"}}}'
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@contextmanager
def instant_dynamodb():
    with ThreadingHTTPServer(("127.0.0.1", 0), _InstantDynamoDb) as server:
        server.handle_error = lambda *_: None
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


class _QuickEmbedder(GeminiEmbedder):
    def embed_documents(self, texts):
        return [vector_for(text) for text in texts]


@contextmanager
def embedded_copy():
    with database_url(Settings.from_environment()) as local:
        server, _, name = local.rpartition("/")
        with connect(f"{server}/template1") as connection:
            connection.execute("DROP DATABASE IF EXISTS lambda_speed")
            connection.execute(f'CREATE DATABASE lambda_speed TEMPLATE "{name}"')
            try:
                with connect(f"{server}/lambda_speed") as copy:
                    for store in CORPORA.values():
                        embed_corpus(copy, store, _QuickEmbedder("none"))
                yield f"{server}/lambda_speed"
            finally:
                connection.execute("DROP DATABASE lambda_speed WITH (FORCE)")


def publish(stack, source):
    assert stack.migrate()["Status"] == "SUCCESS"
    started = time.perf_counter()
    done = stack.publish(source, *CORPORA)
    assert done.returncode == 0, done.stderr
    loader = stack.warm("LoaderFunction")
    cpu, peak = loader.cpu_seconds, loader.peak_megabytes
    print(f"publish: {time.perf_counter() - started:.0f} s, loader {cpu:.0f} CPU s and {peak} MB at most")


def probe(environment, events, rounds=0):
    python, folder, path = launch("ApiFunction")
    job = {
        "events": events,
        "rounds": rounds,
        "sql": [VERSES_IN_RANGE, [2, 255, 255]],
        "started": time.time(),
    }
    done = subprocess.run(
        [*python, Path(__file__).with_name("lambda_probe.py")],
        input=json.dumps(job),
        env=environment | {"PYTHONPATH": path, "LAMBDA_TASK_ROOT": str(folder)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stderr)


def cold(environment, rounds):
    numbers = itertools.count()
    traced = {
        "_X_AMZN_TRACE_ID": "Root=1-6a3b1c2d-4c503bc261484a4482d63a8e;Parent=53995c3f42cd8ad8;Sampled=1"
    }

    def first(tool, arguments, **options):
        return {"first": tool_event(tool, arguments, **options)}

    def search(tool):
        return first(tool, {"query": f"patience in hardship {next(numbers)}"})

    cases = {
        "import mcp.server": lambda: probe(environment, {})["ready"],
        "first get_verse, with a key": lambda: probe(environment, first(*VERSE, authorizer=KEYED))["first"],
        "first get_verse, keyless": lambda: probe(environment, first(*VERSE))["first"],
        "first get_verse, keyless, traced": lambda: probe(environment | traced, first(*VERSE))["first"],
        "first uncached search_quran": lambda: probe(environment, search("search_quran"))["first"],
        "first uncached search_hadith": lambda: probe(environment, search("search_hadith"))["first"],
    }
    runs = [{name: run() for name, run in cases.items()} for _ in range(rounds)]
    for name in cases:
        ratio = median(run[name] / run["import mcp.server"] for run in runs)
        print(f"{name:36} {median(run[name] for run in runs) * 1000:7.0f} ms  {ratio:.2f} x the import")


def warm(environment, rounds):
    events = {
        "ping": rpc_event("ping"),
        "get_verse, with a key": tool_event(*VERSE, authorizer=KEYED),
        "get_verse, keyless": tool_event(*VERSE),
    }
    samples = probe(environment, events, rounds)
    for summary in (median, min):  # On a busy machine, only the quickest means anything.
        times = {name: summary(seconds) for name, seconds in samples.items()}
        for name, seconds in times.items():
            ratio = seconds / (times["ping"] + times["sql"])
            print(f"{name:24} {summary.__name__:11} {seconds * 1000:7.2f} ms  {ratio:.2f} x (ping + sql)")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--starts", type=int, default=15)
    parser.add_argument("--calls", type=int, default=2000)
    options = parser.parse_args()
    with ExitStack() as held:
        aws, rds, gemini = FakeAws(), held.enter_context(Rds()), held.enter_context(fake_gemini())
        aws.url = held.enter_context(on_loopback(aws.answer))
        stack = held.enter_context(Deployment(aws, rds, gemini))
        with embedded_copy() as source:
            publish(stack, source)
        xray = held.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        xray.bind(("127.0.0.1", 0))
        environment = stack.environment("ApiFunction") | {
            "AWS_ENDPOINT_URL_DYNAMODB": held.enter_context(instant_dynamodb()),
            "AWS_XRAY_DAEMON_ADDRESS": "{}:{}".format(*xray.getsockname()),
        }
        cold(environment, options.starts)
        warm(environment, options.calls)


if __name__ == "__main__":
    main()
