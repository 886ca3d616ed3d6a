"""A finding in a reader's words. The command and the report both show these."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from masdar.documents.document import Location, Unit
from masdar.notices import Notice, notice
from masdar.verify.types import Quote, Reason, Verdict

_PLACES: dict[Unit, str] = {
    "line": "at_line",
    "paragraph": "at_paragraph",
    "page": "at_page",
    "time": "at_time",
    "footnote": "at_footnote",
    "endnote": "at_endnote",
    "header": "at_header",
    "footer": "at_footer",
}
_HEADINGS: dict[Reason | Verdict, str] = {
    "exact": "finding_exact",
    "paraphrase": "finding_paraphrase",
    "differs": "finding_words_differ",
    "words_differ": "finding_words_differ",
    "not_found": "finding_not_found",
    "misattributed": "finding_misattributed",
    "quoted_only": "finding_quoted_only",
    "wrong_reference": "finding_wrong_reference",
    "unconfirmed": "finding_unconfirmed",
    "cut_short": "finding_cut_short",
    "speaker": "finding_speaker",
    "rejected": "finding_rejected",
    "stated_grade": "finding_stated_grade",
}


class Run(NamedTuple):
    text: str
    only_in: Literal["document", "source"] | None = None


def place(location: Location) -> Notice:
    return notice(_PLACES[location["unit"]], at=location["at"])


def headings(quote: Quote) -> list[Notice]:
    """Why it needs attention or, if it does not, its verdict."""
    return [notice(_HEADINGS[reason]) for reason in quote["reasons"]] or [notice(_HEADINGS[quote["verdict"]])]


def compared(quote: Quote, text: str) -> Iterator[Run]:
    """The quotation as it is written in `text`, with the source's words where they differ."""
    at = quote["start"]
    for difference in quote["differences"]:
        yield Run(text[at : difference["start"]])
        yield (
            Run(text[difference["start"] : difference["end"]], "document")
            if difference["quoted"]
            else Run(" ")
        )
        if difference["source"]:
            yield Run(difference["source"], "source")
        at = difference["end"]
    yield Run(text[at : quote["end"]])
