"""Cutting a text down to a length, between words and with nothing changed."""


def excerpt(text: str, length: int, start: int = 0, end: int = 0) -> str:
    """At most `length` characters of whole words, centred on `text[start:end]`, or else from the beginning."""
    margin = max(0, length - (end - start)) // 2
    low = max(0, min(start - margin, len(text) - length))
    high = min(len(text), low + length)
    while 0 < low < start and not text[low - 1].isspace():
        low += 1
    # A run with no space in it is cut through, sooner than lose more than half of the room.
    floor = end if start < end <= high else low + length // 2
    while floor < high < len(text) and not text[high].isspace():
        high -= 1
    return text[low:high].strip()


def opening(text: str, length: int, ellipsis: str = " …") -> str:
    """The whole text if it has at most `length` characters, or else fewer than that and the ellipsis."""
    return text if len(text) <= length else excerpt(text, length - 1) + ellipsis
