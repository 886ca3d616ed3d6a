"""Arabic and English text: pure functions."""

__all__ = ["controls", "excerpts", "names", "normalise", "phrasing", "prefixes", "roots", "stems"]
