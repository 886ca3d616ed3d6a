import json
import os
import signal
from pathlib import Path

import click

from masdar.aws.sam_local import env_file, from_container
from masdar.cli.output import err
from masdar.errors import MasdarError
from masdar.local.environment import database_url
from masdar.settings import Settings


@click.command("sam")
@click.option(
    "--env-file",
    "path",
    type=click.Path(dir_okay=False, path_type=Path),
    default="events/env.json",
    show_default=True,
    help="The file to write. It is removed on exit.",
)
@click.option(
    "--bridge",
    default="172.17.0.1",
    show_default=True,
    help="On Linux, this computer's address on Docker's bridge network.",
)
def command(path: Path, bridge: str) -> None:
    """Offer the local database to `sam local invoke`, until Ctrl-C."""
    with database_url(Settings.from_environment()) as url, from_container(url, bridge) as inside:
        try:
            # It holds the database's password.
            with open(path, "x", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                json.dump(env_file(inside), file, indent=2)
        except OSError as error:
            raise MasdarError(
                f"Cannot create {path} ({error.strerror}). Remove it, or give another with --env-file."
            ) from error
        try:
            err.print("Ready. In another terminal, after `sam build`:")
            err.print(f"  sam local invoke ApiFunction --env-vars {path} --event events/get_verse.json")
            signal.pause()
        finally:
            path.unlink(missing_ok=True)
