"""The Quran: references, look-up and search."""

__all__ = ["index", "lookup", "references", "search", "sounds", "spelling", "store", "surahs", "types"]
