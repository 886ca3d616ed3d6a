"""What formats with fonts have in common."""

import re

# The mushaf's own fonts draw each word, or each stroke, from a code that stands for something else.
GLYPH_FONT = re.compile(r"QCF|HQPB")

_RAISED = str.maketrans("0123456789٠١٢٣٤٥٦٧٨٩", "⁰¹²³⁴⁵⁶⁷⁸⁹" * 2)
_BRACKETED_MARKER = re.compile(r"[(\[]\s*(\[\^[^\]\s]+\])\s*[)\]]")


def raised(text: str) -> str:
    """Superscript digits, so that a footnote's number that was typed by hand is not read as a word."""
    return text.translate(_RAISED) if text.strip().isdecimal() else text


def without_marker_brackets(text: str) -> str:
    """Arabic books set a note's number in brackets, which belong to the marker."""
    return _BRACKETED_MARKER.sub(r"\1", text)
