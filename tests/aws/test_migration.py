import psycopg
import pytest

from masdar.db.database import connect
from masdar.ranking.vector_store import lock_corpus
from tests.support.gateway import KEYED, error_of, result_of, tool_event


def as_reader(stack):
    url = stack.template.environment("ApiFunction")["MASDAR_DATABASE_URL"]
    return connect(url, user="masdar_reader", password="password-of-ReaderSecret")


def test_a_deployment_creates_updates_and_leaves_the_schema(deploy):
    stack = deploy()
    created = stack.migrate()
    assert created["Status"] == "SUCCESS", created["Reason"]
    applied = stack.sql("SELECT * FROM schema_migrations")
    assert applied
    assert stack.sql("SELECT DISTINCT tableowner FROM pg_tables WHERE schemaname = 'public'") == [
        ("masdar_owner",)
    ]

    assert stack.migrate("Update")["Data"] == created["Data"]
    updated = stack.migrate("Update", Watched=["a new layer"])
    assert updated["Data"]["Release"] != created["Data"]["Release"]
    assert updated["PhysicalResourceId"] == created["PhysicalResourceId"]  # or CloudFormation would delete it
    assert stack.sql("SELECT * FROM schema_migrations") == applied

    with stack.rds.stopped():
        failed = stack.migrate("Update")
        assert (failed["Status"], failed["Reason"].partition(":")[0]) == ("FAILED", "OperationalError")
        assert stack.migrate("Delete")["Status"] == "SUCCESS"


@pytest.mark.parametrize(
    ("changed", "reason"),
    [
        ({"DirectConcurrency": "91"}, "takes 200 connections, which is enough for an ApiConcurrency of 90"),
        ({"SharedRanges": "160.79.104.0/21"}, "Ranges should read"),
        ({"SharedRanges": "chatgpt.json=300"}, "chatgpt.json is not in the layer"),
    ],
)
def test_settings_that_would_fail_requests_fail_the_deployment(live, changed, reason):
    reply = live.migrate("Update", **changed)
    assert reply["Status"] == "FAILED"
    assert reason in reply["Reason"]


def test_a_deployment_indexes_again_what_older_code_indexed(live):
    search = tool_event("search_quran", {"query": "olive"}, authorizer=KEYED)
    live.sql("UPDATE corpora SET index_version = 'older' WHERE name = 'quran'")
    with live.fresh("ApiFunction") as api:
        assert "another version" in error_of(api.invoke(search))
        assert live.migrate("Update")["Status"] == "SUCCESS"
        assert result_of(api.invoke(search))["results"][0]["reference"] == "95:1"


def test_a_deployment_with_no_time_to_index_succeeds_and_leaves_that_to_publishing(live):
    live.sql("UPDATE corpora SET index_version = 'older' WHERE name = 'quran'")
    with connect(live.rds.superuser_url(live.database)) as other, other.transaction():
        lock_corpus(other, "quran")
        assert live.migrate("Update", timeout=34)["Status"] == "SUCCESS"
        assert live.warm("LoaderFunction").invoke({"action": "inventory"})["unfinished"] == ["quran"]
    assert live.migrate("Update")["Status"] == "SUCCESS"


def test_requests_can_only_read_briefly_and_leave_connections_spare(live):
    with as_reader(live) as reader:
        assert reader.execute("SHOW statement_timeout").fetchone() == ("10s",)
        assert reader.execute("SELECT rolconnlimit FROM pg_roles WHERE rolname = user").fetchone() == (180,)
        with pytest.raises(psycopg.errors.ReadOnlySqlTransaction):
            reader.execute("DELETE FROM verses")
        reader.execute("SET default_transaction_read_only = off")
        for statement in (
            "DELETE FROM verses",
            "CREATE TABLE t ()",
            "CREATE TEMP TABLE t ()",
            "DROP TABLE books",
        ):
            with pytest.raises(psycopg.errors.InsufficientPrivilege):
                reader.execute(statement)
