import sys
from pathlib import Path

import click

from masdar.aws.quotas import DEFAULTS, check_account, saved_settings
from masdar.aws.stack import open_session
from masdar.cli.output import err, out

_USUAL = Path("samconfig.toml")


@click.command("account")
@click.option("--config", type=click.Path(path_type=Path), help="SAM's settings, if not ./samconfig.toml.")
@click.option("--region", help="The region, if not that of the settings or of your AWS profile.")
@click.option("--profile", help="The AWS profile to use.")
def command(config: Path | None, region: str | None, profile: str | None) -> None:
    """Check that your AWS account's quotas and plan allow a deployment. Nothing is created."""
    if config or _USUAL.exists():
        options, parameters = saved_settings(config or _USUAL)
    else:
        options, parameters = {}, DEFAULTS
        err.print(f"There is no {_USUAL} here, so the template's defaults are checked.")
    with open_session(region or options.get("region"), profile or options.get("profile")) as session:
        findings = check_account(session, parameters)
    for level, text in findings:
        out.print(f"{level:6}{text}")
    sys.exit(1 if any(level == "FAIL" for level, _ in findings) else 0)
