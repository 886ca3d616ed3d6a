"""What a check of a document's text says of the document."""

from masdar.documents.document import Document
from masdar.documents.types import DocumentCheck
from masdar.notices import add_notices, notice
from masdar.verify.types import Verification


def located(document: Document, found: Verification) -> DocumentCheck:
    """Each quotation with its place in the file, and what could not be read before any other notice."""
    notices = [*document.notices, *found.get("notices", [])]
    if document.kind != "text":  # The advice for a pasted text is no use here.
        notices = [notice("document_no_quotation") if n["code"] == "no_quotation" else n for n in notices]
    if document.kind == "pdf" and any(quote["differences"] for quote in found["quotes"]):
        notices.append(notice("pdf_compare_with_page"))
    check: DocumentCheck = {
        "quotes": [{**quote, "location": document.location(quote["start"])} for quote in found["quotes"]],
        "searched": found["searched"],
    }
    add_notices(check, notices)
    if found.get("truncated") or not document.is_whole:
        check["truncated"] = True
    return check
