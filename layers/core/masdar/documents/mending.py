"""A document's text with the checker's edits made."""

from masdar.documents.document import Document
from masdar.documents.types import DocumentCheck


def mended_text(document: Document, check: DocumentCheck) -> str:
    """Two quotations may share a reference. If they would mend it differently, it is left for a person."""
    edits = sorted(
        {(edit["start"], edit["end"], edit["text"]) for quote in check["quotes"] for edit in quote["edits"]}
    )
    pieces, done, reached = [], 0, 0
    for index, (start, end, text) in enumerate(edits):
        overlaps = start < reached or (index + 1 < len(edits) and edits[index + 1][0] < end)
        reached = max(reached, end)
        if not overlaps:
            pieces += [document.text[done:start], text]
            done = end
    return "".join([*pieces, document.text[done:]])
