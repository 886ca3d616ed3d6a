"""One instance of a function: a process of its own behind Lambda's Runtime API.

It runs the source tree or, if MASDAR_TEST_BUILD names the output of `sam build`, that and nothing else,
under the awslambdaric in MASDAR_TEST_RUNTIME (a folder) and the Python 3.13 in MASDAR_TEST_PYTHON.
"""

import json
import os
import queue
import re
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from contextlib import ExitStack
from pathlib import Path

from werkzeug.wrappers import Response

from tests.support.aws.loopback import on_loopback
from tests.support.aws.templates import ROOT

BUILD = os.environ.get("MASDAR_TEST_BUILD")


def layer_folder(function="ApiFunction"):
    layer = "ModelLayer" if function == "ModelFunction" else "CoreLayer"
    return Path(BUILD, layer, "python") if BUILD else ROOT / "layers" / "core"


def launch(function):
    """The interpreter with its options, the function's folder, and the import path."""
    if BUILD:
        python = [os.environ["MASDAR_TEST_PYTHON"], "-S", "-u"]  # -S leaves out site-packages.
        return python, Path(BUILD, function), f"{layer_folder(function)}:{os.environ['MASDAR_TEST_RUNTIME']}"
    return (
        [sys.executable, "-u"],
        ROOT / "functions" / function.removesuffix("Function").lower(),
        str(layer_folder()),
    )


class Instance(ExitStack):
    def __init__(self, function, environment, timeout):
        super().__init__()
        self._timeout = timeout
        self._events, self._results, self._busy = queue.Queue(), queue.Queue(), threading.Lock()
        self._log = Path(self.enter_context(tempfile.TemporaryDirectory()), "log")
        python, folder, path = launch(function)
        client = (
            ["-m", "awslambdaric", "app.handler"]
            if BUILD
            else [Path(__file__).with_name("runtime_client.py")]
        )
        runtime = self.enter_context(on_loopback(self._runtime_api))
        self.callback(self._events.put, None)
        environment = {
            "AWS_LAMBDA_FUNCTION_NAME": function,
            "AWS_LAMBDA_RUNTIME_API": runtime.removeprefix("http://"),
            "LAMBDA_TASK_ROOT": str(folder),
            "PYTHONPATH": path,
            "HOME": str(self._log.parent),
        } | environment
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*python, *client], env=environment, cwd=folder, stdout=log, stderr=log
            )
        self.callback(self.process.wait)
        self.callback(self.process.kill)

    def invoke(self, event, *, timeout=None, sampled=False):
        with self._busy:
            self._events.put((event, timeout or self._timeout, sampled))
            gives_up = time.monotonic() + (timeout or self._timeout) + 30
            while self.process.poll() is None and time.monotonic() < gives_up:
                try:
                    outcome, result = self._results.get(timeout=0.1)
                except queue.Empty:
                    continue
                assert outcome == "response", result
                return result
        raise AssertionError(f"The function crashed or hung:\n{self.log[-3000:]}")

    @property
    def log(self):
        return self._log.read_text()

    @property
    def cpu_seconds(self):
        ticks = Path(f"/proc/{self.process.pid}/stat").read_text().split()[13:15]
        return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")

    @property
    def peak_megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) // 1024

    def log_records(self):
        return [json.loads(line) for line in self.log.splitlines() if line.startswith("{")]

    def metric(self, name):
        """The sum of what it has reported, in CloudWatch's embedded format."""
        return sum(sum(record.get(name, [])) for record in self.log_records() if "_aws" in record)

    def _runtime_api(self, request):
        if request.method == "POST":
            self._results.put((request.path.rpartition("/")[2], json.loads(request.data)))
            return Response("{}", 202)
        if request.path.endswith(
            "/restore/next"
        ):  # Here Lambda would take the snapshot, and later restore it.
            return Response()
        if (invocation := self._events.get()) is None:
            return Response(status=410)
        event, timeout, sampled = invocation
        trace = f"Root=1-6a3b1c2d-{uuid.uuid4().hex[:24]};Parent=53995c3f42cd8ad8;Sampled={int(sampled)}"
        headers = {
            "Lambda-Runtime-Aws-Request-Id": str(uuid.uuid4()),
            "Lambda-Runtime-Deadline-Ms": str(int((time.time() + timeout) * 1000)),
            "Lambda-Runtime-Invoked-Function-Arn": "arn:aws:lambda:us-east-1:123456789012:function:masdar",
            "Lambda-Runtime-Trace-Id": trace,
        }
        return Response(json.dumps(event), headers=headers, content_type="application/json")
