"""Run docs/library-checks.md, as a reader would, against a real server."""

import os
import re
import shutil
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from masdar.api import Masdar
from masdar.db.database import Database
from masdar.server.app import create_app
from tests.support.serving import serving

PAGE = (Path(__file__).parents[2] / "docs" / "library-checks.md").read_text()
SET_UP, *COMMANDS = re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)
OUTPUTS = re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture(scope="module")
def server(real_library_url):
    if not (shutil.which("curl") and shutil.which("jq")):
        pytest.skip("curl and jq are needed")
    with closing(Database.from_url(real_library_url)) as db, serving(create_app(Masdar(db))) as url:
        yield url


@pytest.mark.parametrize("number", range(1, len(COMMANDS) + 1))
def test_check(server, number):
    script = SET_UP + COMMANDS[number - 1]
    done = subprocess.run(
        ["sh", "-c", script], env=os.environ | {"MASDAR_URL": server}, capture_output=True, text=True
    )
    assert (done.stdout, done.stderr) == (OUTPUTS[number - 1], "")
