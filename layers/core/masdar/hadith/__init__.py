"""The hadith collections: references, grades, look-up and search."""

__all__ = ["collections", "index", "lookup", "parallels", "search", "store", "types", "wording"]
