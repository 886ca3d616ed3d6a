"""`masdar get`."""

import re

import click

from masdar.api import open_with
from masdar.cli.output import json_option, print_json
from masdar.cli.rendering import print_hadith, print_note, print_verse
from masdar.hadith.collections import collection_named
from masdar.settings import Settings
from masdar.text.normalise import words


def _names_hadith(reference: str) -> bool:
    """Whether any one or two of its words are a collection's name."""
    keys = [key for key in words(reference) if not key.isdecimal()]
    names = (" ".join(keys[start : start + length]) for length in (1, 2) for start in range(len(keys)))
    return bool(re.search("sunnah.com|hadith|رواه", reference, re.IGNORECASE)) or any(
        map(collection_named, names)
    )


@click.command()
@click.argument("reference", nargs=-1, required=True)
@click.option(
    "--language", metavar="CODE", default="en", help="A code such as sk adds that translation to a verse."
)
@json_option
def command(reference: tuple[str, ...], language: str, as_json: bool) -> None:
    """Print a verse or a hadith, such as 2:255, "baqara 285-286" or "Bukhari 1"."""
    given = " ".join(reference)
    with open_with(Settings.from_environment()) as masdar:
        if _names_hadith(given):
            found = masdar.get_hadith(given)
            if as_json:
                return print_json(found)
            for hadith in found["hadith"]:
                print_hadith(hadith)
            return print_note(found.get("note"))
        passage = masdar.get_verse(given, language=language)
        return print_json(passage) if as_json else print_verse(passage)
