"""Read the library's three source formats, download the dump, and load books."""

from masdar.ingest.library.background import fetch_missing, reindex_stale

__all__ = ["fetch_missing", "reindex_stale"]
