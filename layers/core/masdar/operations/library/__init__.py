"""Searching, reading and citing the classical library: the arguments, and the results made from them."""

__all__ = ["catalogue", "citing", "passages", "reading", "search"]
