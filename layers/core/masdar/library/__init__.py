"""The classical library."""

__all__ = [
    "catalogue",
    "caveats",
    "citation",
    "hits",
    "index",
    "library",
    "model",
    "printed",
    "queries",
    "reading",
    "scopes",
    "search",
    "snapshot",
    "store",
    "transfer",
    "words",
]
