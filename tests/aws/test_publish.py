"""`masdar publish`, the bucket, the queue and the loader, together."""

import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from masdar.aws import loader
from masdar.aws.bundles import bundle_key, write_bundle
from masdar.aws.holdings import CORPORA
from masdar.db.database import connect
from tests.support.gateway import KEYED, error_of, http_event, json_of, result_of, tool_event

VERSE = tool_event("get_verse", {"reference": "1:1"}, authorizer=KEYED)


@pytest.fixture
def stack(deploy):
    stack = deploy()
    assert stack.migrate()["Status"] == "SUCCESS"
    return stack


def retranslate(url, english):
    with connect(url) as connection:
        first, *others = CORPORA["quran"].export(connection)
        CORPORA["quran"].replace(connection, [first | {"english": english}, *others])


def upload(stack, url, name, model=None):
    file = io.BytesIO()
    with connect(url) as connection:
        write_bundle(connection, name, model, file)
    stack.aws.client("s3").put_object(Bucket=stack.name, Key=bundle_key(name), Body=file.getvalue())


def queued(body, attempt=1):
    attributes = {"ApproximateReceiveCount": str(attempt)}
    return {"Records": [{"messageId": "m", "receiptHandle": "r", "body": body, "attributes": attributes}]}


def uploaded(stack):
    return {each["Key"] for each in stack.aws.client("s3").list_objects_v2(Bucket=stack.name)["Contents"]}


def summary(done):
    return done.returncode, done.stdout.partition(":")[0]


def test_only_what_the_stack_lacks_is_published(stack, source_url):
    api = stack.warm("ApiFunction")
    assert "not loaded" in error_of(api.invoke(VERSE))
    assert summary(stack.publish(source_url, "Quran", "١٦٨١", "--no-vectors")) == (
        0,
        "3 published, 0 unchanged, 0 failed",
    )
    assert result_of(api.invoke(VERSE))["reference"] == "1:1"
    assert stack.sql("SELECT FROM vectors") == []
    assert uploaded(stack) == {"bundles/corpus-quran.zip", "bundles/book-1681.jsonl.gz"}
    assert stack.sql("SELECT id > 0 FROM segments") == [(True,)]  # It has been merged.

    assert stack.publish(source_url, "--dry-run").stdout.split() == ["quran", "hadith"]
    assert summary(stack.publish(source_url)) == (0, "2 published, 2 unchanged, 0 failed")
    assert len(stack.sql("SELECT FROM vector_sets")) == 2

    retranslate(source_url, "A corrected line.")
    stack.sql("UPDATE books SET index_version = 'older'")
    done = stack.publish(source_url)
    assert summary(done) == (0, "2 published, 2 unchanged, 0 failed")
    assert "No vectors for quran" in done.stderr
    assert "bundles/quran.jsonl.gz" in uploaded(stack)  # A copy of the corpus would lose its other vectors.
    assert result_of(api.invoke(VERSE))["textEnglish"] == "A corrected line."


def test_a_stack_says_what_is_on_its_way_until_it_has_arrived(stack, source_url):
    api = stack.warm("ApiFunction")

    def loading():
        return json_of(api.invoke(http_event("GET", "/health")))["loading"]

    stack.warm("LoaderFunction").invoke(
        {"action": "expect", "corpora": {"quran": "quran", "hadith": "hadith"}}
    )
    assert loading() == ["quran", "hadith"]
    stack.publish(source_url, "quran", "--no-vectors")
    assert loading() == ["hadith"]


def test_publishing_again_uploads_nothing_even_if_the_loader_must_be_woken(live, source_url):
    live.aws.waking.append("ResourceConflictException")
    before = len(live.aws.calls)
    assert summary(live.publish(source_url)) == (0, "0 published, 4 unchanged, 0 failed")
    assert "s3:PutObject" not in {action for _, action, _ in live.aws.calls[before:]}


def test_vectors_from_another_model_are_refused_before_any_upload(live, source_url):
    with connect(source_url) as connection:
        connection.execute("UPDATE vector_sets SET model = 'all-MiniLM-L6-v2' WHERE data_set = 'hadith'")
    retranslate(source_url, "This must not be uploaded.")
    done = live.publish(source_url)
    assert done.returncode == 2
    assert "hadith vectors here are from all-MiniLM-L6-v2, and the stack searches with gemini" in done.stderr
    assert live.sql("SELECT FROM translations WHERE text LIKE 'This must%'") == []


def test_nothing_to_publish_is_explained(live, source_url, database_url):
    assert "The local database is empty" in live.publish(database_url).stderr
    assert "Not in the local database: book-7" in live.publish(source_url, "7").stderr


def test_a_late_message_cannot_bring_back_an_old_version(stack, source_url):
    sqs, queue = stack.aws.client("sqs"), {"QueueUrl": stack.values["Bundles.Outputs.QueueUrl"]}
    stack.deliver()  # S3's test message
    upload(stack, source_url, "quran")
    [old] = sqs.receive_message(**queue)["Messages"]
    sqs.delete_message(**queue, ReceiptHandle=old["ReceiptHandle"])
    retranslate(source_url, "The newer line.")
    upload(stack, source_url, "quran")
    stack.deliver()
    sqs.send_message(**queue, MessageBody=old["Body"])
    stack.deliver()
    assert stack.sql("SELECT text FROM translations WHERE record = '1:1' AND translator LIKE 'Saheeh%'") == [
        ("The newer line.",)
    ]
    assert stack.dead_letters() == 0

    # A fault that may pass is tried again, and reported only on the last attempt.
    def failures_after(attempt):
        reply = stack.warm("LoaderFunction").invoke(queued(old["Body"], attempt))
        assert reply == {"batchItemFailures": [{"itemIdentifier": "m"}]}
        return stack.aws.client("s3").list_objects_v2(Bucket=stack.name, Prefix="failures/")["KeyCount"]

    with stack.rds.stopped():
        assert [failures_after(attempt) for attempt in (1, loader.ATTEMPTS)] == [0, 1]


def test_two_loaders_can_take_both_corpora_at_once(stack, source_url):
    def load(instance, name):
        body = {"Records": [{"s3": {"bucket": {"name": stack.name}, "object": {"key": bundle_key(name)}}}]}
        return instance.invoke(queued(json.dumps(body)))["batchItemFailures"]

    for name in CORPORA:
        upload(stack, source_url, name, "gemini-embedding-2")
    # Both are in mid-transaction when either comes to finish, so locks taken in the wrong order would show.
    stack.sql(
        "CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(1); RETURN NULL; END';"
        " CREATE TRIGGER dawdle AFTER INSERT ON vectors EXECUTE FUNCTION dawdle()"
    )
    with stack.fresh("LoaderFunction") as second, ThreadPoolExecutor(2) as pool:
        loaders = [stack.warm("LoaderFunction"), second]
        assert [instance.invoke({"action": "inventory"})["holdings"] for instance in loaders] == [{}, {}]
        assert list(pool.map(load, loaders, CORPORA)) == [[], []]
    assert len(stack.sql("SELECT FROM vector_sets")) == 2


def test_a_failure_is_reported_and_the_roles_allow_just_what_is_used(stack, source_url, ip):
    stack.sql("ALTER TABLE pages ADD CONSTRAINT no_room CHECK (id < 10)")
    done = stack.publish(source_url)
    assert summary(done) == (1, "3 published, 0 unchanged, 1 failed")
    assert 'book-1681: CheckViolation: new row for relation "pages"' in done.stderr
    assert stack.sql("SELECT FROM pages") == []
    assert stack.dead_letters() == 1

    stack.sql("ALTER TABLE pages DROP CONSTRAINT no_room")
    waited = stack.masdar("publish", "--stack", stack.name, "--patience", "0.01", database_url=source_url)
    assert (waited.returncode, "book-1681: It is not live yet" in waited.stderr) == (1, True)

    result_of(stack.warm("ApiFunction").invoke(tool_event("search_quran", {"query": "olive"}, ip=ip)))
    reworded = {"text": 'The Prophet said: "Deeds count by intentions, and every person has what he meant"'}
    result_of(stack.warm("ApiFunction").invoke(tool_event("verify_quotes", reworded, ip=ip)))
    key = json.loads(stack.masdar("keys", "create", "one", "--json", "--stack", stack.name).stdout)
    stack.masdar("keys", "revoke", key["id"], "--stack", stack.name)
    assert stack.aws.denied == []
    by_lambda_itself = {"sqs:DeleteMessage", "sqs:GetQueueAttributes", "sqs:ReceiveMessage"}
    for role in ("ApiFunction", "LoaderFunction", "MigrateFunction", "OperatorPolicy"):
        used = {action for caller, action, _ in stack.aws.calls if caller == f"{stack.name}_{role}"}
        assert used == {action for action, _ in stack.template.permissions(role)} - by_lambda_itself
