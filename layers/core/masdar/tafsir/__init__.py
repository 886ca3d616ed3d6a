"""The commentaries on the Quran: by verse, by their words, and on the pages of the library."""

__all__ = ["index", "lookup", "names", "pages", "store", "types"]
