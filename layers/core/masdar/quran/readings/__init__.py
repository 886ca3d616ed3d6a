"""The Quran's other canonical readings: their words and their verse numbers, laid out by Hafs's verses."""

from masdar.quran.readings.names import (
    OTHER_READINGS,
    READERS_NOT_HELD,
    READINGS,
    ReadingName,
    reading_called,
)

__all__ = ["OTHER_READINGS", "READERS_NOT_HELD", "READINGS", "ReadingName", "reading_called"]
