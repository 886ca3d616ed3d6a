"""`masdar narrator`."""

import click

from masdar.api import open_with
from masdar.cli.output import json_option, out, print_json
from masdar.cli.rendering import print_note
from masdar.narrators.types import Narrator
from masdar.settings import Settings


@click.command()
@click.argument("name", nargs=-1, required=True)
@click.option("--limit", type=int, default=5, show_default=True, help="The most narrators, up to 10.")
@click.option("--offset", type=int, default=0, help="How many to pass over.")
@json_option
def command(name: tuple[str, ...], limit: int, offset: int, as_json: bool) -> None:
    """What Ibn Hajar and al-Dhahabi said of a narrator, by name or id."""
    with open_with(Settings.from_environment()) as masdar:
        found = masdar.get_narrator(" ".join(name), limit=limit, offset=offset)
    if as_json:
        return print_json(found)
    for narrator in found["narrators"]:
        _print_narrator(narrator)
    return print_note(found.get("note"))


def _print_narrator(narrator: Narrator) -> None:
    died = narrator["died"] and f"died {'about ' * narrator['diedUncertain']}{narrator['died']} AH"
    generation = narrator["generation"] and f"generation {narrator['generation']}"
    out.print(narrator["name"], style="bold")
    out.print(", ".join(str(each) for each in (narrator["id"], died, generation) if each))
    for judgement in narrator["judgements"]:
        page = f", p. {judgement['printedPage']}" if judgement["printedPage"] else ""
        out.print(
            f"{judgement['scholar']}, {judgement['book']}, no. {judgement['entry']}{page}", style="yellow"
        )
        out.print(judgement["words"])
    out.print()
