"""Results go to standard output; progress and warnings go to standard error."""

import json
import re
from typing import Any

import click
from rich.console import Console, ConsoleRenderable, RenderHook
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn
from rich.text import Text

from masdar.local.invocation import with_runnable_commands
from masdar.text.controls import without_controls


def for_terminal(text: str) -> str:
    return with_runnable_commands(without_controls(text))


class _ForTerminal(RenderHook):
    def process_renderables(self, renderables: list[ConsoleRenderable]) -> list[ConsoleRenderable]:
        for each in renderables:
            if isinstance(each, Text):
                each.plain = for_terminal(each.plain)
        return renderables


def _console(*, stderr: bool) -> Console:
    """Nothing printed is read as markup, by rich or by the terminal: source text is full of brackets."""
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=stderr)
    console.push_render_hook(_ForTerminal())
    return console


out, err = _console(stderr=False), _console(stderr=True)

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")


def print_json(result: Any) -> None:
    """The json module leaves the controls above 126 as they are."""
    text = json.dumps(result, ensure_ascii=False, indent=2)
    click.echo(re.sub("[\x7f-\x9f]", lambda control: f"\\u{ord(control[0]):04x}", text))


def progress_bars() -> Progress:
    label = TextColumn("{task.description}", markup=False)
    return Progress(label, BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), console=err)
