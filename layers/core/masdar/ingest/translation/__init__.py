"""A translation of the Quran that an operator brings: reading its file, checking its verses, and storing it."""

from masdar.ingest.translation.formats import read_file
from masdar.ingest.translation.loading import add_translation

__all__ = ["add_translation", "read_file"]
