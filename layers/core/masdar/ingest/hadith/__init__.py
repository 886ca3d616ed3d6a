"""The readers of the hadith collections."""

__all__ = ["reader"]
