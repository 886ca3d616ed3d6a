"""`masdar trace`."""

import click

from masdar.api import open_with
from masdar.cli.output import json_option, out, print_json
from masdar.cli.rendering import print_hadith, print_note
from masdar.sayings.types import LibraryPage, Ruling
from masdar.settings import Settings


@click.command()
@click.argument("saying", nargs=-1, required=True)
@click.option(
    "--limit", type=int, default=3, show_default=True, help="The most narrations and rulings, up to 20."
)
@json_option
def command(saying: tuple[str, ...], limit: int, as_json: bool) -> None:
    """Whether a saying is a hadith, and what scholars have said of it."""
    with open_with(Settings.from_environment()) as masdar:
        trace = masdar.trace_hadith(" ".join(saying), limit=limit)
    if as_json:
        return print_json(trace)
    style = "bold green" if trace["standing"] == "accepted" else "bold yellow"
    out.print(
        trace["standing"].replace("_the_prophets", " the Prophet's").replace("_", " ").capitalize(),
        style=style,
    )
    out.print(trace["basis"])
    print_note(trace.get("note"))
    out.print()
    for narration in trace["narrations"]:
        print_hadith(narration, f"{narration['wording']} wording")
    for ruling in trace["rulings"]:
        _print_ruling(ruling)
    for page in trace["libraryPages"]:
        _print_page(page)
    return None


def _print_ruling(ruling: Ruling) -> None:
    entry, page = ruling["entry"], ruling["printedPage"]
    place = [ruling["scholar"], ruling["book"], entry and f"no. {entry}", page and f"p. {page}"]
    out.print(f"{', '.join(filter(None, place))}  ({ruling['wording']} wording)", style="bold")
    for verdict in ruling["verdicts"]:
        out.print(f"{verdict['by']}: «{verdict['words']}»", style="yellow")
    out.print(f"{ruling['text']}\n")


def _print_page(page: LibraryPage) -> None:
    printed = page["printedPage"]
    out.print(
        ", ".join(filter(None, [page["author"], page["book"], printed and f"p. {printed}"])), style="bold"
    )
    out.print(f"{page['text']}\n")
