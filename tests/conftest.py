import os
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import settings

from masdar.datasets import declared
from masdar.db.database import Database, connect
from masdar.ingest.corpora import STORES, load
from masdar.ingest.sources import Sources
from masdar.ingest.vectors import embed_corpus
from masdar.local.postgres import LocalPostgres
from masdar.ranking.gemini import GeminiEmbedder
from masdar.ranking.lexicon_store import learn_missing
from masdar.settings import Settings
from tests.support.databases import Databases
from tests.support.fake_gemini import fake_gemini
from tests.support.real_data import folder_from
from tests.support.sample_sources import SLOVAK, sample_records, sample_slovak
from tests.support.serving import assistant_for

# No test may reach a real account, or the developer's own data.
os.environ.update(
    AWS_EC2_METADATA_DISABLED="true",
    AWS_ACCESS_KEY_ID="testing",
    AWS_SECRET_ACCESS_KEY="testing",
    AWS_DEFAULT_REGION="us-east-1",
    SAM_CLI_TELEMETRY="0",
    MASDAR_WITHOUT="all",  # A test's server fetches no further data set unless the test asks for it.
)
for name in ("AWS_PROFILE", "AWS_SESSION_TOKEN", "GEMINI_API_KEY", "GOOGLE_API_KEY", "MASDAR_DATABASE_URL"):
    os.environ.pop(name, None)
# For the tests that start `python -m masdar`.
os.environ["PYTHONPATH"] = str(Path(__file__).parents[1] / "layers" / "core")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def postgres():
    """A real server of this run's own. Not under tmp_path, which Postgres's user cannot enter under root."""
    with tempfile.TemporaryDirectory(prefix="masdar-test-") as home:
        Path(home).chmod(0o755)
        server = LocalPostgres(Path(home), usual_port=0)
        with server.running() as url:
            server.url = url
            yield server


@pytest.fixture(scope="session")
def databases(postgres):
    return Databases(postgres.url)


@pytest.fixture
def database_url(databases):
    """An empty, migrated database."""
    url = databases.create()
    yield url
    databases.drop(url)


@pytest.fixture
def db(database_url):
    with closing(Database.from_url(database_url)) as database:
        yield database


@pytest.fixture(scope="session")
def samples(tmp_path_factory):
    """The sample verses and hadith, as records."""
    return sample_records(tmp_path_factory.mktemp("sources"))


@pytest.fixture(scope="session")
def sample_template(databases, samples, tmp_path_factory):
    """A database of the samples, with vectors from the Gemini stand-in. Copy it; never connect to it."""
    url = databases.create()
    with connect(url) as connection, fake_gemini() as gemini, pytest.MonkeyPatch.context() as patch:
        patch.setenv("GOOGLE_GEMINI_BASE_URL", gemini.url)
        for store, records in zip(STORES.values(), samples, strict=True):
            store.replace(connection, records)
            embed_corpus(connection, store, GeminiEmbedder("test-key"))
        STORES["quran"].put(connection, [sample_slovak(tmp_path_factory.mktemp("slovak"))])
        learn_missing(connection)
    return url


@pytest.fixture
def sample_url(databases, sample_template):
    url = databases.create(copy_of=sample_template)
    yield url
    databases.drop(url)


@pytest.fixture(scope="session")
def assistant(databases, sample_template):
    """A client of the samples, searching by words alone."""
    with assistant_for(databases.create(copy_of=sample_template)) as connected:
        yield connected


@pytest.fixture
def gemini(monkeypatch):
    with fake_gemini() as server:
        monkeypatch.setenv("GOOGLE_GEMINI_BASE_URL", server.url)
        yield server


@pytest.fixture(scope="session")
def full_sources(tmp_path_factory):
    return Sources(Settings(tmp_path_factory.mktemp("home"), mirror=str(folder_from("MASDAR_MIRROR"))))


@pytest.fixture(scope="session")
def full_template(databases, full_sources):
    """The whole Quran and hadith, with no vectors. Copy it; never connect to it."""
    url = databases.create()
    with connect(url) as connection:
        wanted = [*(data_set for data_set in declared().values() if data_set.essential), SLOVAK]
        assert [error for _, error in load(connection, wanted, full_sources, lambda *_: None) if error] == []
        learn_missing(connection)
    return url


@pytest.fixture(scope="session")
def full_url(databases, full_template):
    """A copy to read from."""
    return databases.create(copy_of=full_template)


@pytest.fixture(scope="session")
def full_assistant(full_url):
    with assistant_for(full_url) as connected:
        yield connected
