import itertools
from contextlib import ExitStack

import pytest

from masdar.db.database import connect
from masdar.library.model import Book, Copy, Page
from masdar.library.store import store_book
from tests.support.aws.deployment import Deployment
from tests.support.aws.fake_aws import FakeAws
from tests.support.aws.loopback import on_loopback
from tests.support.aws.rds import Rds
from tests.support.fake_gemini import fake_gemini
from tests.support.further_samples import add_further_samples

_addresses = (f"198.18.{number // 250}.{number % 250 + 1}" for number in itertools.count())


@pytest.fixture
def ip():
    """An address that has made no calls."""
    return next(_addresses)


@pytest.fixture(scope="session")
def aws():
    fake = FakeAws()
    with on_loopback(fake.answer) as fake.url:
        yield fake
    assert fake.denied == [], "A role lacks a permission."


@pytest.fixture(scope="session")
def rds():
    with Rds() as server:
        yield server


@pytest.fixture(scope="session")
def source_template(databases, sample_template):
    """An operator's database: the sample corpora with Gemini's vectors, and a book."""
    url = databases.create(copy_of=sample_template)
    book = Book(1681, "صحيح البخاري", "dump", author="البخاري", died=256, category_id=6, real_page_ids=True)
    pages = [
        Page(9, "1", 5, "كتاب بدء الوحي"),
        Page(10, "1", 6, "قال: إنما الأعمال بالنيات، وإنما لكل امرئ ما نوى"),
    ]
    with connect(url) as connection:
        store_book(connection, Copy(book, "الكتاب: صحيح البخاري", pages))
    return url


@pytest.fixture
def source_url(databases, source_template):
    url = databases.create(copy_of=source_template)
    yield url
    databases.drop(url)


@pytest.fixture
def deploy(aws, rds, gemini):
    """Makes stacks of this test's own, not yet migrated."""
    with ExitStack() as stacks:
        yield lambda **parameters: stacks.enter_context(Deployment(aws, rds, gemini, **parameters))


@pytest.fixture(scope="session")
def live(aws, rds, databases, source_template):
    """A stack that has been deployed and published to. Leave its data as it is."""
    with fake_gemini() as gemini, Deployment(aws, rds, gemini, SharedRanges="192.0.2.0/24=12") as stack:
        assert stack.migrate()["Status"] == "SUCCESS"
        published = stack.publish(add_further_samples(databases.create(copy_of=source_template)))
        assert published.returncode == 0, published.stderr
        yield stack


@pytest.fixture
def api(live):
    return live.warm("ApiFunction")
