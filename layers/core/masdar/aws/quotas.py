"""What an account would refuse in a deployment, found before the long wait for the database."""

import shlex
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple

from botocore.exceptions import ClientError

from masdar.errors import InvalidInput

# As in template.yaml.
DEFAULTS = {
    "ApiConcurrency": "0",
    "BackupDays": "7",
    "DatabaseClass": "db.t4g.medium",
    "FunctionMemory": "full",
    "MultiAZ": "false",
}
_KEPT_UNRESERVED = 100
_USUAL_CONCURRENCY = 1000
_ENOUGH_FOR_THE_PAGE = 50  # A browser asks for many of its files at once.
_FREE_CLASSES = ("db.t4g.micro", "db.t3.micro")


class Finding(NamedTuple):
    level: Literal["ok", "note", "FAIL"]
    text: str


def saved_settings(config: Path) -> tuple[dict[str, Any], dict[str, str]]:
    """The options of `sam deploy` in a samconfig.toml, and the parameters that it would give the template."""
    try:
        saved = tomllib.loads(config.read_text("utf-8-sig")).get("default", {})
        options = {
            name: value
            for command in ("global", "deploy")
            for name, value in saved.get(command, {}).get("parameters", {}).items()
        }
        given = options.get("parameter_overrides", [])
        words = shlex.split(given if isinstance(given, str) else " ".join(given))
    except (OSError, ValueError, TypeError, AttributeError) as error:
        raise InvalidInput(f"{config} cannot be read as SAM's settings: {error}") from error
    parameters = DEFAULTS | {name: value for name, _, value in (word.partition("=") for word in words)}
    for name in ("ApiConcurrency", "BackupDays"):
        if not parameters[name].isdecimal():
            raise InvalidInput(f"{name} in {config} must be a whole number.")
    return options, parameters


def check_account(session: Any, parameters: Mapping[str, str]) -> list[Finding]:
    return [*_lambda_findings(session, parameters), *_plan_findings(session, parameters)]


def _lambda_findings(session: Any, parameters: Mapping[str, str]) -> Iterator[Finding]:
    limits = session.client("lambda").get_account_settings()["AccountLimit"]
    total, reserved = limits["ConcurrentExecutions"], int(parameters["ApiConcurrency"])
    spare = max(limits["UnreservedConcurrentExecutions"] - _KEPT_UNRESERVED, 0)
    raising = 'ask for more "Concurrent executions" under Service Quotas, AWS Lambda, which is free'
    if reserved > spare:
        yield Finding("FAIL", f"Lambda can reserve {spare} executions. Set ApiConcurrency=0, or {raising}.")
    elif total < _ENOUGH_FOR_THE_PAGE:
        yield Finding(
            "note",
            f"Lambda runs only {total} requests at once, so the page may load in part. To mend it, {raising}.",
        )
    else:
        yield Finding("ok", f"Lambda runs {total} requests at once.")
    if total < _USUAL_CONCURRENCY and parameters["FunctionMemory"] == "full":
        yield Finding(
            "note",
            "An account with so small a quota may allow a function only 512 MB, and AWS has no way to ask. If the"
            " deployment stops at ModelFunction's MemorySize, set FunctionMemory=512.",
        )


def _plan_findings(session: Any, parameters: Mapping[str, str]) -> Iterator[Finding]:
    try:
        plan = session.client("freetier", "us-east-1").get_account_plan_state()["accountPlanType"]
    except ClientError as error:
        if (code := error.response["Error"]["Code"]) != "ResourceNotFoundException":
            yield Finding("note", f"The account's plan could not be read ({code}), so it was not checked.")
            return
        plan = "PAID"  # It is older than the plans.
    if plan != "FREE":
        yield Finding("ok", "The account is on the Paid plan.")
        return
    allowed = {
        "DatabaseClass=db.t4g.micro": parameters["DatabaseClass"] in _FREE_CLASSES,
        "BackupDays=1": int(parameters["BackupDays"]) <= 1,
        "MultiAZ=false": parameters["MultiAZ"] == "false",
    }
    if needed := [setting for setting, holds in allowed.items() if not holds]:
        yield Finding(
            "FAIL", f"The Free plan refuses this database. Set {' '.join(needed)}, or upgrade the plan."
        )
    else:
        yield Finding(
            "note",
            "The Free plan allows this database. AWS closes the account when that plan ends, so upgrade it in time.",
        )
