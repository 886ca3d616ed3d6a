"""Connections to Postgres, and its migrations."""

__all__ = ["database", "migrate"]
