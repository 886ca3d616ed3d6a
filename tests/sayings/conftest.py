import pytest

from tests.support.library_books import shelve
from tests.support.sample_sayings import load_sayings
from tests.support.serving import assistant_for


@pytest.fixture(scope="package")
def sayings_url(databases, sample_template, tmp_path_factory):
    url = databases.create(copy_of=sample_template)
    load_sayings(url, tmp_path_factory.mktemp("sayings"))
    shelve(url, 7, [f"قال الخطيب {n}: حب الوطن من الإيمان" for n in range(6)], title="خطب")
    shelve(url, 12762, ['36 - " حب الوطن من الإيمان ".\nموضوع.'], title="السلسلة الضعيفة", author="الألباني")
    return url


@pytest.fixture(scope="package")
def scholar(sayings_url):
    """A client of the samples, with the books of sayings."""
    with assistant_for(sayings_url) as connected:
        yield connected
