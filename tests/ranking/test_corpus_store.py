import dataclasses

import pytest

from masdar.db.database import connect
from masdar.errors import Unavailable
from masdar.ingest import vectors
from masdar.quran.store import STORE
from masdar.ranking.gemini import GeminiEmbedder
from masdar.ranking.vector_store import complete_models
from tests.support.serving import assistant_for


@pytest.fixture
def connection(sample_url):
    with connect(sample_url) as opened:
        yield opened


def first_hit(assistant, query):
    return assistant.call("search_quran", query=query)["results"][0]["reference"]


def test_records_come_back_as_they_went_in_and_a_repeat_changes_nothing(connection, samples):
    assert list(STORE.export(connection)) == samples[0]
    assert not STORE.replace(connection, samples[0])


def test_a_load_that_fails_half_way_leaves_what_was_there(connection, sample_url, samples):
    unalignable = samples[0][-1] | {"keyboard": "كلمة واحدة"}
    with pytest.raises(ValueError, match="not of the same words"):
        STORE.replace(connection, [samples[0][0], unalignable])
    assert list(STORE.export(connection)) == samples[0]
    with assistant_for(sample_url) as assistant:
        assert first_hit(assistant, "olive") == "95:1"


def test_a_running_server_never_reads_new_records_by_an_old_index(connection, sample_url, samples):
    with assistant_for(sample_url) as assistant:
        assert first_hit(assistant, "olive") == "95:1"
        STORE.replace(connection, samples[0][3:])
        assert first_hit(assistant, "olive") == "95:1"


def test_an_index_of_another_version_is_refused_until_it_is_rebuilt(connection, sample_url, samples):
    dataclasses.replace(STORE, index_revision=0).replace(connection, samples[0])
    with assistant_for(sample_url) as assistant:
        assert "another version" in assistant.error("search_quran", query="olive")
        assert STORE.reindex_if_stale(connection)
        assert first_hit(assistant, "olive") == "95:1"
    assert complete_models(connection, "quran") == ["gemini-embedding-2"]


def test_a_new_version_of_one_language_indexes_that_language_alone(connection):
    def written():
        return dict(
            connection.execute(
                "SELECT part, xmin::text FROM corpus_indexes WHERE corpus = 'quran'"
            ).fetchall()
        )

    before = written()
    connection.execute("""UPDATE corpora SET languages = languages || '{"sk": 0}' WHERE name = 'quran'""")
    assert STORE.reindex_if_stale(connection)
    assert {part.split()[0] for part, version in written().items() if version != before[part]} == {"sk"}
    assert not STORE.is_stale(connection)


def test_only_a_changed_record_is_embedded_again(connection, samples, gemini):
    STORE.replace(connection, [samples[0][0] | {"english": "Changed."}, *samples[0][1:]])
    assert complete_models(connection, "quran") == []
    vectors.embed_corpus(connection, STORE, GeminiEmbedder("test-key"))
    [[text]] = gemini.calls
    assert text.endswith("Changed.")
    assert complete_models(connection, "quran") == ["gemini-embedding-2"]


def test_embedding_resumes_where_it_stopped(database_url, samples, gemini, monkeypatch):
    monkeypatch.setattr(vectors, "BATCH", 5)
    with connect(database_url) as connection:
        STORE.replace(connection, samples[0])
        gemini.refuse_after = 2
        with pytest.raises(Unavailable):
            vectors.embed_corpus(connection, STORE, GeminiEmbedder("test-key"))
        assert complete_models(connection, "quran") == []
        gemini.refuse_after, gemini.calls = None, []
        vectors.embed_corpus(connection, STORE, GeminiEmbedder("test-key"))
        assert sum(map(len, gemini.calls)) == len(samples[0]) - 10
        assert complete_models(connection, "quran") == ["gemini-embedding-2"]
