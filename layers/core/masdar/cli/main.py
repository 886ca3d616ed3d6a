"""The `masdar` command group. A command's module is imported only when it is needed."""

import importlib
import pkgutil
import signal
import sys
from typing import Any

import click

from masdar import __version__
from masdar.cli import commands
from masdar.cli.output import for_terminal
from masdar.errors import MasdarError


class _Failure(click.ClickException):
    exit_code = 2  # 1 is left for a check that ran and found something wrong


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(found.name for found in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except MasdarError as error:
            raise _Failure(for_terminal(str(error))) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
def cli() -> None:
    """The real words and the real place of anything in the Quran, the hadith and the classical library."""
    # Unwind as Ctrl-C does, so that whatever was started is stopped.
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, lambda number, _frame: sys.exit(128 + number))
