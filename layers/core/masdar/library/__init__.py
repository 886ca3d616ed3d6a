"""The classical library."""

__all__ = [
    "catalogue",
    "caveats",
    "citation",
    "hits",
    "index",
    "latin_names",
    "library",
    "model",
    "printed",
    "queries",
    "reading",
    "scopes",
    "search",
    "snapshot",
    "store",
    "topics",
    "transfer",
    "words",
]
