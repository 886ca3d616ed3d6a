"""The Quran: references, look-up and search."""

__all__ = [
    "additions",
    "exact",
    "index",
    "lookup",
    "mushaf",
    "readings",
    "references",
    "search",
    "sounds",
    "spelling",
    "store",
    "surahs",
    "translators",
    "types",
]
