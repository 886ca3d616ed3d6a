"""The findings as one HTML file, with no script and nothing to fetch, so that it can be mailed or printed."""

from importlib.resources import files
from typing import Literal, TypeAlias

from masdar.documents.document import Document
from masdar.documents.findings import compared, headings, place
from masdar.documents.types import DocumentCheck
from masdar.hadith.collections import COLLECTIONS
from masdar.notices import Notice, notice, worded

ReportLanguage: TypeAlias = Literal["en", "ar"]

_LABELS = (
    "report_attention", "report_others", "report_partial", "report_key", "report_source", "report_reference",
    "report_stated_grade", "report_mend", "report_should_be", "report_method",
)  # fmt: skip
_STATUSES = {"correct": "report_correct", "wrong": "report_wrong", "unchecked": "report_unchecked"}


def html_report(document: Document, check: DocumentCheck, language: ReportLanguage = "en") -> str:
    from jinja2 import Environment, StrictUndefined

    template = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    ).from_string(files(__package__).joinpath("report.html").read_text(encoding="utf-8"))
    quotes = check["quotes"]
    faulty = [quote for quote in quotes if quote["needsAttention"]]
    return template.render(
        language=language,
        text=document.text,
        check=check,
        faulty=faulty,
        others=[quote for quote in quotes if not quote["needsAttention"]],
        title=notice("report_title", name=document.name),
        counts=notice("report_counts", count=len(quotes), faults=len(faulty)),
        searched=notice("report_searched", places=_places(check)),
        labels={code.removeprefix("report_"): notice(code) for code in _LABELS},
        statuses={status: notice(code) for status, code in _STATUSES.items()},
        say=lambda said: worded(said, language),
        place=place,
        headings=headings,
        compared=compared,
    )


def _places(check: DocumentCheck) -> list[Notice]:
    searched = check["searched"]
    held = [COLLECTIONS[slug] for slug in searched["collections"]]
    return [
        *[notice("place_quran")] * searched["quran"],
        *(notice("place_collection", name=each.name, arabic=each.arabic) for each in held),
        *[notice("place_books", count=searched["books"])] * bool(searched["books"]),
    ]
