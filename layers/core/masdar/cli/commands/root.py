"""`masdar root`."""

import click

from masdar.api import open_with
from masdar.cli.output import err, json_option, out, print_json
from masdar.cli.rendering import print_note
from masdar.settings import Settings


@click.command("root")
@click.argument("query", nargs=-1, required=True)
@click.option("--limit", type=int, help="Verses to show: 20 unless told, and at most 50.")
@click.option("--offset", type=int, help="Verses to skip.")
@json_option
def command(query: tuple[str, ...], limit: int | None, offset: int | None, as_json: bool) -> None:
    """List the verses that have a root, given as صبر, as s-b-r, or by any word of the Quran."""
    with open_with(Settings.from_environment()) as masdar:
        found = masdar.search_root(" ".join(query), limit=limit, offset=offset)
    if as_json:
        return print_json(found)
    print_note(found.get("note"))
    for root in found["roots"]:
        out.print(
            f"{' '.join(root['root'])}: {root['count']:,} words in {root['verseCount']:,} verses",
            style="bold",
        )
        for lemma in root["lemmas"]:
            out.print(f"{lemma['count']:>6,}  {lemma['lemma']}  {lemma['partOfSpeech']}: {lemma['gloss']}")
        out.print()
    for verse in found["results"]:
        out.print(f"{verse['reference']}  {'، '.join(verse['words'])}", style="bold")
        out.print(verse["textArabic"])
    if found["has_more"]:
        err.print(f"It goes on at --offset {found['next_offset']}.")
    return None
