"""`masdar verify`: check the quotations in a file."""

import io
import json
import sys
from typing import BinaryIO

import click
from rich.text import Text

from masdar.api import open_with
from masdar.cli.output import json_option, out, print_json
from masdar.errors import InvalidInput
from masdar.hadith.grading import headline
from masdar.library.scopes import SCOPES
from masdar.settings import Settings
from masdar.verify.types import MAX_CHARACTERS, Match, Quote, Verification

_MOST_BYTES = 8 * MAX_CHARACTERS + 4  # UTF-32, with CRLF after every character
_TOO_LONG = f"The text is over {MAX_CHARACTERS:,} characters. Check it in parts."
_STATUS_STYLES = {"correct": "green", "wrong": "bold red", "unchecked": "yellow"}
# Quoted text must not be able to move the cursor.
_CONTROLS = dict.fromkeys([*range(32), *range(127, 160)], " ")


@click.command("verify")
@click.argument("file", type=click.File("rb"), default="-")
@click.option(
    "--scope", type=click.Choice(list(SCOPES)), metavar="NAME", help="Search only these library books."
)
@click.option("--encoding", help="For a file that is not Unicode, such as windows-1256.")
@json_option
def command(file: BinaryIO, scope: str | None, encoding: str | None, as_json: bool) -> None:
    """Check each verse, hadith and reference in FILE, or in standard input.

    In the diff, [-words-] are only in your text and {+words+} only in the source. Exits with 1 if a quotation
    needs attention, and with 2 if the check could not be run.
    """
    text = _read(file, encoding)
    with open_with(Settings.from_environment()) as masdar:
        result = masdar.verify(text, scope=scope)
    if as_json:
        print_json(result)
    else:
        _print(result, text)
    if result.get("truncated") or any(quote["needsAttention"] for quote in result["quotes"]):
        sys.exit(1)


def _read(file: BinaryIO, encoding: str | None) -> str:
    data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise InvalidInput(_TOO_LONG)
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding or json.detect_encoding(data)).read()
    except (UnicodeError, LookupError) as error:
        raise InvalidInput(
            f"That cannot be read as text ({error}). Save it as plain UTF-8, or name its encoding, such as"
            " --encoding windows-1256."
        ) from error
    if len(text) > MAX_CHARACTERS:
        raise InvalidInput(_TOO_LONG)
    if not text.strip():
        raise InvalidInput("There is no text to check.")
    return text


def _print(result: Verification, text: str) -> None:
    for quote in result["quotes"]:
        line = text.count("\n", 0, quote["start"]) + 1
        style = "bold red" if quote["needsAttention"] else "bold green" if quote["matches"] else "bold yellow"
        claim = f" (quoted as {quote['claimedAs']})" if quote["claimedAs"] else ""
        out.print(
            Text.assemble((f"line {line}: ", "dim"), (quote["verdict"].replace("_", " "), style), claim)
        )
        out.print(Text.assemble("  ", _diff(quote, text)))
        for match in quote["matches"]:
            out.print(f"  source: {_describe(match)}")
        if quote["verdict"] in ("paraphrase", "quoted_only"):
            out.print(f"  reads: {quote['matches'][0]['text'].translate(_CONTROLS)}")
        if citation := quote["citation"]:
            status = (citation["status"], _STATUS_STYLES[citation["status"]])
            should_be = f", should be {citation['shouldBe']}" if citation.get("shouldBe") else ""
            cited = citation["text"].translate(_CONTROLS)
            out.print(
                Text.assemble(
                    f"  reference ({cited}): ", status, f"{should_be}. {citation.get('note', '')}".rstrip()
                )
            )
        if note := quote.get("note"):
            out.print(f"  {note}")
        out.print()
    faults, searched = sum(quote["needsAttention"] for quote in result["quotes"]), result["searched"]
    out.print(f"Quotations: {len(result['quotes'])}. In need of attention: {faults}.")
    places = (
        ["the Quran"] * searched["quran"]
        + searched["collections"]
        + [f"library books ({searched['books']:,})"]
    )
    out.print(f"Searched: {', '.join(places)}.")
    if note := result.get("note"):
        out.print(note, style="yellow")


def _diff(quote: Quote, text: str) -> Text:
    text = text.translate(_CONTROLS)
    diff, at = Text(), quote["start"]
    for difference in quote["differences"]:
        diff.append(text[at : difference["start"]])
        if difference["quoted"]:
            diff.append(f"[-{text[difference['start'] : difference['end']]}-]", "red")
        else:
            diff.append(" ")
        if difference["source"]:
            diff.append(f"{{+{difference['source'].translate(_CONTROLS)}+}}", "green")
        at = difference["end"]
    return diff.append(text[at : quote["end"]])


def _describe(match: Match) -> str:
    details = [match.get("translator"), "in a footnote" if match.get("matchedIn") == "footnote" else None]
    if "grade" in match:
        details.append(f"{headline(match['grade'], match['grades'])}: {match['gradeBasis']}")
    shown = "; ".join(filter(None, details))
    return f"{match['reference']} ({shown})" if shown else match["reference"]
