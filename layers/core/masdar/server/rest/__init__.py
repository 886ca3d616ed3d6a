"""The REST API: Criterion's routes and names, over the same functions as the tools."""

__all__ = ["errors", "routes"]
