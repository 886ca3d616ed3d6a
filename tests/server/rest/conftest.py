import httpx2
import pytest

from masdar.db.database import connect
from tests.support.sample_tafsir import load_sample_tafsir
from tests.support.small_site import served, site_database


@pytest.fixture(scope="module")
def base(databases, sample_template, tmp_path_factory):
    with site_database(databases, sample_template) as url, served(url) as base:
        with connect(url) as connection:
            load_sample_tafsir(connection, tmp_path_factory.mktemp("tafsir"))
        yield base


@pytest.fixture(scope="module")
def client(base):
    with httpx2.Client(base_url=base) as client:
        yield client
