"""Pinned sources, their readers, and loading. A request never imports this."""

__all__ = ["corpora", "library", "sources", "vectors"]
