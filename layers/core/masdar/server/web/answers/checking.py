"""A text's check, with what the page shows beside it, and the text of a file."""

from collections.abc import Mapping
from typing import Any

from masdar import telemetry
from masdar.api import Masdar
from masdar.documents import MAX_BYTES, Document, mended_text, read_document
from masdar.errors import InvalidInput, Unavailable
from masdar.limits import json_size
from masdar.notices import noted, notice
from masdar.operations.arguments import Arguments, parse
from masdar.server.rest.operations import FULL_BYTES
from masdar.server.web.presentation import presented
from masdar.verify.shorten import shortened
from masdar.verify.types import MAX_CHARACTERS, Verification

_LOCAL_CHARACTERS = 200_000
_HOSTED_BYTES = 4_000_000  # In base64, this still fits in a Lambda's event.
_MOST_PARTS = 10  # A text is handed back to be divided, but a small file may hold more than a reply can.


class _Check(Arguments):
    text: str


def most_characters(services: Masdar) -> int:
    return MAX_CHARACTERS if services.hosted else _LOCAL_CHARACTERS


def most_bytes(services: Masdar) -> int:
    return _HOSTED_BYTES if services.hosted else MAX_BYTES


def check(services: Masdar, given: Mapping[str, Any]) -> dict[str, Any]:
    telemetry.record_tool("verify_quotes")
    text, most = parse(_Check, given).text, most_characters(services)
    if len(text) > most:
        raise InvalidInput(notice("text_too_long", count=len(text), most=most), "text")
    document = Document("", "text", text, [], [], is_whole=True)
    found: Verification = (
        services.verify(text) if len(text) <= MAX_CHARACTERS else services.verify_document(document)  # type: ignore[assignment]
    )
    if services.hosted and json_size(found) > FULL_BYTES:
        found = shortened(found)
    return presented(services, found) | {"corrected": mended_text(document, found)}  # type: ignore[arg-type]


def text_of_file(services: Masdar, data: bytes, name: str) -> dict[str, Any]:
    try:
        document = read_document(data, name)
    except Unavailable as error:  # a hosted server's deadline, which another try would meet again
        raise InvalidInput(notice("document_too_slow", name=name)) from error
    if len(document.text) > _MOST_PARTS * (most := most_characters(services)):
        raise InvalidInput(notice("text_too_long", count=len(document.text), most=most))
    is_pdf = notice("pdf_compare_with_page") if document.kind == "pdf" else None
    return {"text": document.text, "whole": document.is_whole, **noted([*document.notices, is_pdf])}
