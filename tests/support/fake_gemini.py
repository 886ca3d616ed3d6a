"""Gemini's batchEmbedContents on loopback. Texts that share words get near vectors."""

import json
import math
import re
import threading
import time
import zlib
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

# The only meaning it knows, so that a test can tell a match by vector from a match by words.
SYNONYMS = {"xylocarp": "olive"}


def vector_for(text, dimensions=768):
    text = re.sub(r"^(task: search result \| query|title: none \| text): ", "", text)
    vector = [0.001] * dimensions
    for word in set(re.findall(r"\w{4,}", text.lower())):
        vector[zlib.crc32(SYNONYMS.get(word, word).encode()) % dimensions] += 1
    norm = math.hypot(*vector)
    return [value / norm for value in vector]


class FakeGemini(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"  # for GOOGLE_GEMINI_BASE_URL
        self.calls = []  # the texts of each request
        self.keys = []
        self.status = 200
        self.delay = 0
        self.refuse_after = None  # a number of calls
        self.over_quota = lambda texts: None  # or the name and the value of the quota that they would exceed

    def handle_error(self, request, client_address):
        """A client that gave up waiting is expected."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        requests = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["requests"]
        texts = [" ".join(part["text"] for part in request["content"]["parts"]) for request in requests]
        self.server.calls.append(texts)
        self.server.keys.append(self.headers["x-goog-api-key"])
        time.sleep(self.server.delay)
        status = self.server.status
        refused = self.server.refuse_after is not None and len(self.server.calls) > self.server.refuse_after
        if refused or len(texts) > 100 or int(self.headers.get("X-Server-Timeout", 10)) < 10:
            status = 400
        body = {"embeddings": [{"values": vector_for(t, requests[0]["outputDimensionality"])} for t in texts]}
        if status != 200:
            name = {400: "INVALID_ARGUMENT", 429: "RESOURCE_EXHAUSTED"}.get(status, "UNAVAILABLE")
            body = {"error": {"code": status, "message": "Refused.", "status": name}}
        elif quota := self.server.over_quota(texts):
            details = [
                {"violations": [{"quotaId": quota[0], "quotaValue": str(quota[1])}]},
                {"retryDelay": "0.01s"},
            ]
            message = f"You exceeded the quota of {self.headers['x-goog-api-key']}."
            status = 429
            body = {
                "error": {"code": 429, "message": message, "status": "RESOURCE_EXHAUSTED", "details": details}
            }
        payload = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(payload)))
        self.end_headers()
        self.wfile.write(payload)

    def log_message(self, *arguments):
        pass


@contextmanager
def fake_gemini():
    with FakeGemini() as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.02,))
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()
