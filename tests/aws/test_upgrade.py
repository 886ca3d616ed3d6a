"""A stack opens the database and the bundles that a release wrote."""

import pytest

from masdar.aws import roles
from masdar.db.database import connect
from tests.support.aws.rds import ADMIN
from tests.support.gateway import KEYED, result_of, tool_event
from tests.support.releases import BOOKS, LIBRARY_INDEX, RELEASES, VECTORS, changed_answers, restore, rows

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def caller(stack):
    api = stack.warm("ApiFunction")
    return lambda tool, **arguments: result_of(api.invoke(tool_event(tool, arguments, authorizer=KEYED)))


def test_a_deployment_upgrades_the_database_and_leaves_the_library_index_alone(deploy, release):
    stack = deploy()
    url = stack.rds.superuser_url(stack.database)
    owner, reader = ("masdar_owner", "password-of-OwnerSecret"), ("masdar_reader", "password-of-ReaderSecret")
    with connect(url, user=ADMIN["username"], password=ADMIN["password"]) as admin:
        roles.create_roles(admin, owner, reader, 1)
    with connect(url, user=owner[0], password=owner[1]) as connection:
        roles.share_with_reader(connection, reader[0])
    restore(release, url, user=owner[0], password=owner[1])
    before = rows(url, BOOKS, VECTORS, LIBRARY_INDEX)

    reply = stack.migrate("Update")
    assert reply["Status"] == "SUCCESS", reply["Reason"]
    assert changed_answers(release, caller(stack)) == []
    assert rows(url, BOOKS, VECTORS, LIBRARY_INDEX) == before
    # A book that is missing here would be published again.
    held = stack.warm("LoaderFunction").invoke({"action": "inventory"})["holdings"]
    assert held.keys() >= {bundle.name.partition(".")[0] for bundle in (release / "bundles").iterdir()}


def test_the_loader_takes_every_bundle_whole(deploy, release, databases):
    stack = deploy()
    assert stack.migrate()["Status"] == "SUCCESS"
    for bundle in sorted((release / "bundles").iterdir()):
        stack.aws.client("s3").put_object(
            Bucket=stack.name, Key=f"bundles/{bundle.name}", Body=bundle.read_bytes()
        )
    stack.deliver()
    assert stack.dead_letters() == 0, stack.warm("LoaderFunction").log[-2000:]
    assert changed_answers(release, caller(stack)) == []

    source = databases.create(copy_of="/template0")
    restore(release, source)
    assert rows(stack.rds.superuser_url(stack.database), BOOKS, VECTORS) == rows(source, BOOKS, VECTORS)
    databases.drop(source)
