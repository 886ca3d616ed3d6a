"""The nine collections, joined from three sources."""

__all__ = ["reader"]
