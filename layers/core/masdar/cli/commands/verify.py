"""`masdar verify`: check the quotations in a file."""

import sys
from pathlib import Path
from typing import BinaryIO, get_args

import click

from masdar.api import open_with
from masdar.cli.findings import print_check
from masdar.cli.output import err, json_option, print_json
from masdar.documents import html_report, mended_text, read_document
from masdar.documents.reading import is_named_as_text
from masdar.documents.report import ReportLanguage
from masdar.errors import InvalidInput
from masdar.library.scopes import SCOPES
from masdar.settings import Settings

_OUTPUT = click.Path(dir_okay=False, writable=True, path_type=Path)


@click.command("verify")
@click.argument("file", type=click.File("rb"), default="-")
@click.option(
    "--scope", type=click.Choice(list(SCOPES)), metavar="NAME", help="Search only these library books."
)
@click.option("--encoding", help="For a file that is not Unicode, such as windows-1256.")
@click.option("--mended", type=_OUTPUT, help="Write the text to this file, with each certain mend made.")
@click.option("--report", type=_OUTPUT, help="Write the findings to this HTML file.")
@click.option(
    "--report-language", type=click.Choice(get_args(ReportLanguage)), default="en", show_default=True
)
@json_option
def command(
    file: BinaryIO,
    scope: str | None,
    encoding: str | None,
    mended: Path | None,
    report: Path | None,
    report_language: ReportLanguage,
    as_json: bool,
) -> None:
    """Check each verse, hadith and reference in FILE, or in standard input.

    FILE is plain text, Markdown, .docx, .pdf, .html, .srt or .vtt, of any length. In the diff, [-words-] are only
    in your text and {+words+} only in the source. Exits with 1 if a quotation needs attention or a part of the
    file could not be read, and with 2 if the check could not be run.
    """
    name = str(getattr(file, "name", "<stdin>"))
    _check_outputs(Path(name), mended, report)
    document = read_document(file, None if name == "<stdin>" else Path(name).name, encoding)
    with open_with(Settings.from_environment()) as masdar:
        check = masdar.verify_document(document, scope=scope)
    if as_json:
        print_json(check)
    else:
        print_check(check, document)
    if mended:
        _write(mended, mended_text(document, check))
    if report:
        _write(report, html_report(document, check, report_language))
    if check.get("truncated") or any(quote["needsAttention"] for quote in check["quotes"]):
        sys.exit(1)


def _check_outputs(source: Path, mended: Path | None, report: Path | None) -> None:
    """Before the check, which may be long."""
    if mended and not is_named_as_text(mended.name):
        raise InvalidInput(f"The mended text is plain text. Name it {mended.with_suffix('.txt')}.")
    taken = {source.resolve()}
    for path in filter(None, (mended, report)):
        if path.resolve() in taken or (path.exists() and source.exists() and path.samefile(source)):
            raise InvalidInput(f"{path} would be overwritten. Give each output a name of its own.")
        if not path.parent.is_dir():
            raise InvalidInput(f"{path} cannot be written: there is no folder {path.parent}.")
        taken.add(path.resolve())


def _write(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise InvalidInput(f"{path} cannot be written: {error.strerror}.") from error
    err.print(f"Wrote {path}.")
