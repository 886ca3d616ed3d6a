"""Reading Ibn Hajar's Taqrib and al-Dhahabi's Kashif."""

from masdar.ingest.narrators.reader import read_narrators

__all__ = ["read_narrators"]
