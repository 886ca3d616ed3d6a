import pytest

from masdar.db.database import connect
from masdar.tafsir.pages.mapping import map_books
from tests.support.sample_tafsir import load_sample_tafsir, shelve_tafsir
from tests.support.serving import assistant_for


@pytest.fixture(scope="session")
def tafsir_template(databases, sample_template, tmp_path_factory):
    url = databases.create(copy_of=sample_template)
    with connect(url) as connection:
        load_sample_tafsir(connection, tmp_path_factory.mktemp("tafsir"))
        shelve_tafsir(url)
        map_books(connection)
    return url


@pytest.fixture(scope="session")
def tafsir_url(databases, tafsir_template):
    return databases.create(copy_of=tafsir_template)


@pytest.fixture(scope="session")
def student(tafsir_url):
    with assistant_for(tafsir_url) as connected:
        yield connected
