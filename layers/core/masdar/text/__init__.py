"""Arabic and English text: pure functions."""

__all__ = ["excerpts", "names", "normalise", "phrasing", "prefixes", "roots", "stems"]
