"""Reading a file of any length for the checker, and writing what was found in it."""

from masdar.documents.document import Document, Location
from masdar.documents.mending import mended_text
from masdar.documents.reading import MAX_BYTES, read_document
from masdar.documents.report import html_report
from masdar.documents.types import DocumentCheck, LocatedQuote

__all__ = [
    "MAX_BYTES",
    "Document",
    "DocumentCheck",
    "LocatedQuote",
    "Location",
    "html_report",
    "mended_text",
    "read_document",
]
