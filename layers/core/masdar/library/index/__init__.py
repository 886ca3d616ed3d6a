"""A positional index of words and word pairs, kept in ordinary Postgres tables."""

from masdar.text.normalise import NORMALISER_VERSION

__all__ = [
    "INDEX_VERSION",
    "build",
    "layout",
    "match",
    "merge",
    "occurrences",
    "patterns",
    "rank",
    "reader",
    "terms",
]

# Stored with each book. Raise the second number when terms or positions change, and books are indexed again.
INDEX_VERSION = f"{NORMALISER_VERSION}.1"
