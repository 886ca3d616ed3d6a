"""`masdar get`."""

import re
from typing import Any, get_args

import click

from masdar.api import open_with
from masdar.cli.output import json_option, print_json
from masdar.cli.rendering import print_hadith, print_note, print_passage
from masdar.hadith.collections import collection_named
from masdar.hadith.types import HadithInclude
from masdar.languages.in_use import also_reading
from masdar.languages.signs import shown_in
from masdar.quran.readings import ReadingName
from masdar.quran.types import Include, Script
from masdar.settings import Settings
from masdar.text.normalise import words


def _names_hadith(reference: str) -> bool:
    """Whether any one or two of its words are a collection's name."""
    keys = [key for key in words(reference) if not key.isdecimal()]
    names = (" ".join(keys[start : start + length]) for length in (1, 2) for start in range(len(keys)))
    if re.search("sunnah.com|hadith|رواه", reference, re.IGNORECASE):
        return True
    with also_reading(shown_in(reference)):
        return any(map(collection_named, names))


def _choice(*literals: Any) -> click.Choice[str]:
    return click.Choice([name for literal in literals for name in get_args(literal)], case_sensitive=False)


@click.command()
@click.argument("reference", nargs=-1, required=True)
@click.option("--language", metavar="CODE", default="en", help="A code such as sk adds that translation.")
@click.option("--translator", metavar="NAME", default="", help="Whose translation of a verse to give.")
@click.option("--reading", type=_choice(ReadingName), default="hafs", help="The reading to give a verse in.")
@click.option("--script", type=_choice(Script), default="uthmani", help="simple is everyday spelling.")
@click.option(
    "--include",
    type=_choice(Include, HadithInclude),
    multiple=True,
    help="Add each word's root and gloss, the look-alike verses, or a hadith's parallels or chain.",
)
@json_option
def command(reference: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Print a verse or a hadith, such as 2:255, "baqara 285-286", "juz 30" or "Bukhari 1"."""
    given = " ".join(reference)
    with open_with(Settings.from_environment()) as masdar:
        if _names_hadith(given):
            found = masdar.get_hadith(given, language=options["language"], include=list(options["include"]))
            if as_json:
                return print_json(found)
            for hadith in found["hadith"]:
                print_hadith(hadith)
            return print_note(found.get("note"))
        passage = masdar.get_verse(given, **options)
        if as_json:
            return print_json(passage)
        print_passage(passage)
        while "next" in passage:
            passage = masdar.get_verse(passage["next"], **options)
            print_passage(passage)
        return None
