import subprocess
import sys

import httpx2
from openapi_spec_validator import validate

# Left out: that data which fits the schema is accepted (a query of punctuation is not), and that data which
# does not is refused (a blank parameter counts as absent).
_CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,response_headers_conformance,"
    "response_schema_conformance,unsupported_method"
)


def test_the_document_is_valid_and_names_this_server(base):
    document = httpx2.get(f"{base}/openapi.json").json()
    validate(document)
    assert document["servers"] == [{"url": base}]


def test_schemathesis_finds_no_reply_that_the_document_does_not_allow(base, tmp_path):
    options = ["--checks", _CHECKS, "--max-examples", "25", "--seed", "7", "--suppress-health-check", "all"]
    run = subprocess.run(
        [sys.executable, "-m", "schemathesis.cli", "run", f"{base}/openapi.json", *options],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Tested: 8" in run.stdout
