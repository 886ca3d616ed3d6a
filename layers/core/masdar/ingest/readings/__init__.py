"""Reading the King Fahd Complex's texts of the other readings."""

from masdar.ingest.readings.reader import read_readings

__all__ = ["read_readings"]
