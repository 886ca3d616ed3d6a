"""The Lambda handler in this process, on the loaded database."""

import io
import os
from contextlib import closing, contextmanager, redirect_stdout
from unittest.mock import patch

from masdar.aws.api import Api
from masdar.local.environment import database_url


def quietly():
    """The handler prints its metrics, which would bury a benchmark's table."""
    return redirect_stdout(io.StringIO())


@contextmanager
def local_api(settings):
    with database_url(settings) as url, patch.dict(os.environ, MASDAR_DATABASE_URL=url):
        with quietly():  # Its log keeps the stream that it starts with.
            api = Api()
        with closing(api):
            yield api
