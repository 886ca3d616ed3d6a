"""The narrators of hadith: what Ibn Hajar and al-Dhahabi said of each, and their names in a chain."""

__all__: list[str] = []
