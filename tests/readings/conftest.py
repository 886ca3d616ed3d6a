import pytest

from masdar.db.database import connect
from tests.support.sample_readings import load_additions, load_hafs
from tests.support.serving import assistant_for


@pytest.fixture(scope="package")
def hafs_template(databases, tmp_path_factory):
    url = databases.create()
    with connect(url) as connection:
        load_hafs(connection, tmp_path_factory.mktemp("hafs"))
    return url


@pytest.fixture(scope="package")
def readings_url(databases, hafs_template, tmp_path_factory):
    url = databases.create(copy_of=hafs_template)
    with connect(url) as connection:
        load_additions(connection, tmp_path_factory.mktemp("readings"))
    return url


@pytest.fixture(scope="package")
def reader(readings_url):
    with assistant_for(readings_url) as connected:
        yield connected
