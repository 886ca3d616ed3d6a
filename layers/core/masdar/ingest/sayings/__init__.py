"""Reading the books of popular and fabricated sayings."""

from masdar.ingest.sayings.reader import read_book

__all__ = ["read_book"]
