"""PDF, which holds glyphs and their places rather than text."""

from masdar.documents.readers.pdf.reader import read_pdf

__all__ = ["read_pdf"]
