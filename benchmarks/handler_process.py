"""The Lambda handler of whichever Masdar is on the import path, fed one event a line. See against_release."""

import io
import json
import sys
import time
from types import SimpleNamespace


def main():
    replies, sys.stdout = sys.stdout, io.StringIO()  # The handler prints its metrics.
    from masdar.aws.api import Api

    api = Api()
    if "--local-model" in sys.argv:
        from masdar.local.onnx_embedder import OnnxEmbedder
        from masdar.settings import Settings

        api.services.embedder = OnnxEmbedder(Settings.from_environment().home)
    context = SimpleNamespace(
        function_name="api",
        memory_limit_in_mb=0,
        invoked_function_arn="",
        aws_request_id="",
        get_remaining_time_in_millis=lambda: 600_000,
    )
    for line in sys.stdin:
        event = json.loads(line)
        start = time.perf_counter()
        response = api(event, context)
        seconds = time.perf_counter() - start
        print(json.dumps([response, seconds, time.process_time()]), file=replies, flush=True)


if __name__ == "__main__":
    main()
