import pytest

from masdar.narrators.people import People, index_lines
from tests.support.sample_narrators import sample_narrators


@pytest.fixture(scope="package")
def records(tmp_path_factory):
    return sample_narrators(tmp_path_factory.mktemp("narrators"))


@pytest.fixture(scope="package")
def people(records):
    return People(index_lines(records))
