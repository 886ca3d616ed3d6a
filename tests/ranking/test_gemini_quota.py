import pytest

from masdar.cli.loading import load_vectors
from masdar.db.database import connect
from masdar.errors import Unavailable
from masdar.ingest import vectors
from masdar.ranking.gemini import GeminiEmbedder
from masdar.ranking.gemini_refusals import DailyQuotaSpent
from masdar.settings import Settings
from tests.support.fake_gemini import vector_for

DAILY = "EmbedContentRequestsPerDayPerUserPerProjectPerModel-FreeTier"
TOKENS = "EmbedContentInputTokensPerMinutePerUserPerProjectPerModel-FreeTier"


def test_a_free_key_goes_on_from_day_to_day_and_is_told_how_many(
    databases, sample_template, gemini, monkeypatch
):
    monkeypatch.setenv("GEMINI_API_KEY", "free-key")
    monkeypatch.setattr(vectors, "BATCH", 2)
    with connect(databases.create(copy_of=sample_template)) as connection:
        connection.execute("DELETE FROM vectors WHERE data_set = 'quran' AND position < 10")
        connection.execute("DELETE FROM vector_sets WHERE data_set = 'quran'")
        first_day = iter([None] * 2)
        gemini.over_quota = lambda _: next(first_day, (DAILY, 4))
        with pytest.raises(DailyQuotaSpent) as spent:
            load_vectors(connection, Settings.from_environment(), "quran", lambda *_: None)
        assert "You exceeded the quota of KEY." in str(spent.value)
        assert "6 texts are left, which at 4 a day will take 2 more days" in str(spent.value)

        gemini.over_quota, gemini.calls = lambda _: None, []
        load_vectors(connection, Settings.from_environment(), "quran", lambda *_: None)
        assert sum(map(len, gemini.calls)) == 6
        assert vectors.unembedded(connection, "quran", GeminiEmbedder.model) == []


def test_a_batch_with_more_tokens_than_a_minute_allows_is_sent_in_parts(gemini):
    texts = [f"word{number}" for number in range(7)]
    gemini.over_quota = lambda batch: (TOKENS, 30000) if len(batch) > 2 else None
    assert GeminiEmbedder("free-key").embed_documents(texts) == list(map(vector_for, texts))


def test_a_quota_that_never_lifts_ends_with_geminis_message(gemini):
    gemini.over_quota = lambda _: ("EmbedContentRequestsPerMinute", 100)
    with pytest.raises(Unavailable, match="You exceeded"):
        GeminiEmbedder("free-key").embed_documents(["one"])
