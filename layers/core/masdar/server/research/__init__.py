"""Verses, hadith and pages as the plain documents that ChatGPT's research mode searches, reads and cites."""

__all__ = ["fetching", "searching"]
