"""The CloudFormation custom resource that prepares the database on each deployment."""

import hashlib
import json
import urllib.request
from contextlib import closing, suppress
from typing import Any

from masdar.aws import roles
from masdar.aws.account import Account
from masdar.aws.deadline import deadline
from masdar.aws.observability import start_logging
from masdar.errors import MasdarError

_SECONDS_TO_REPLY = 30


class _OutOfTime(MasdarError):
    pass


def handle(event: dict[str, Any], context: Any) -> None:
    """Always reply: CloudFormation would wait for an answer that never came."""
    if event.get("action") == "wake":
        return
    reply = {name: event[name] for name in ("StackId", "RequestId", "LogicalResourceId")}
    reply |= {"PhysicalResourceId": event.get("PhysicalResourceId", "schema"), "Status": "SUCCESS"}
    logger = start_logging()
    if event["RequestType"] != "Delete":  # The data outlives the stack.
        properties = event["ResourceProperties"]
        seconds = context.get_remaining_time_in_millis() / 1000 - _SECONDS_TO_REPLY
        try:
            with deadline(seconds, MasdarError("The migrations ran out of time.")):
                logger.info("migrated", extra={"applied": _prepare(properties)})
            _index(properties, context.get_remaining_time_in_millis() / 1000 - _SECONDS_TO_REPLY)
            release = hashlib.sha256(json.dumps(properties, sort_keys=True).encode()).hexdigest()[:16]
            reply["Data"] = {"Release": release}
        except Exception as error:
            logger.exception("The migration failed.")
            # A whole reply may be 4,096 bytes.
            reply |= {"Status": "FAILED", "Reason": f"{type(error).__name__}: {error}"[:500]}
    # The URL was signed for no content type, and urllib would supply one.
    request = urllib.request.Request(
        event["ResponseURL"], json.dumps(reply).encode(), {"Content-Type": ""}, method="PUT"
    )
    urllib.request.urlopen(request, timeout=20).close()


def _prepare(properties: dict[str, Any]) -> list[str]:
    # Imported here, so that even a broken layer gets its reply, and can be rolled back.
    from masdar.aws.range_files import with_files
    from masdar.db.migrate import migrate
    from masdar.server.rate_limit import Allowance

    # A mistake in these should fail the deployment, not each request after it.
    Allowance.parse(int(properties["CallsPerMinute"]), with_files(properties["SharedRanges"]))
    account = Account()
    owner, reader = account.login(properties["OwnerSecret"]), account.login(properties["ReaderSecret"])
    with account.connect() as connection:
        roles.create_roles(connection, owner, reader, int(properties["DirectConcurrency"]))
    with account.connect(properties["OwnerSecret"]) as connection:
        roles.share_with_reader(connection, reader[0])
        return migrate(connection)


def _index(properties: dict[str, Any], seconds: float) -> None:
    """Index again what older code indexed. What there is no time or memory for, `masdar publish` sends."""
    from masdar.aws.holdings import reindex_stale
    from masdar.aws.index_building import can_build
    from masdar.ranking.lexicon_store import learn_missing

    if can_build():
        with (
            closing(Account().connect(properties["OwnerSecret"])) as connection,
            suppress(_OutOfTime),
            deadline(seconds, _OutOfTime("Some corpora are not indexed yet.")),
        ):
            reindex_stale(connection)
            learn_missing(connection)
