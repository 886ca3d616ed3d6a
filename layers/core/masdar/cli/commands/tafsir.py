"""`masdar tafsir`."""

import click

from masdar.api import open_with
from masdar.cli.output import json_option, out, print_json
from masdar.cli.rendering import print_note
from masdar.datasets.tafsir import COMMENTARIES
from masdar.settings import Settings


@click.command()
@click.argument("reference", nargs=-1, required=True)
@click.option(
    "--tafsir", "-t", multiple=True, help=f"Any of {', '.join(COMMENTARIES)}. Default: the short ones."
)
@click.option("--language", metavar="CODE", default="ar", show_default=True, help="ar or en.")
@click.option("--part", type=int, default=1, show_default=True, help="Which part of a long answer.")
@json_option
def command(
    reference: tuple[str, ...], tafsir: tuple[str, ...], language: str, part: int, as_json: bool
) -> None:
    """Print what the commentators say of a verse, such as 2:255."""
    with open_with(Settings.from_environment()) as masdar:
        found = masdar.get_tafsir(" ".join(reference), tafsir=",".join(tafsir), language=language, part=part)
    if as_json:
        return print_json(found)
    for comment in found["commentaries"]:
        out.print(f"{comment['title']}, {comment['author']}, on {comment['covers']}", style="bold")
        out.print(f"{comment['text']}\n")
    for page in found["libraryPages"]:
        place = f"p. {page['printedPage']}" if page["printedPage"] else "no printed page"
        out.print(
            f"{page['covers']} in {page['book']}: {place} (book {page['bookId']}, page id {page['pageId']})"
        )
    return print_note(found.get("note"))
