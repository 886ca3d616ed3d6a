"""Tracing a saying, through the hadith collections and the books of popular and fabricated sayings."""

__all__: list[str] = []
