"""The web page at `/`."""

__all__ = ["routes"]
