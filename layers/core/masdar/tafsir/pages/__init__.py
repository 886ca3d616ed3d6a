"""Where the library's books of tafsir treat each verse. A book is read for this once, after it is loaded."""

__all__ = ["listing", "mapping"]
