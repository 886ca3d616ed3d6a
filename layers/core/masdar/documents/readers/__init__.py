"""A reader for each kind of file. Each needs a library of its own, so import only the one that is wanted."""

__all__ = ["pdf", "subtitles", "web_page", "word"]
