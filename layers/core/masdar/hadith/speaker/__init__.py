"""Who says some words of a hadith: Allah, the Prophet, or a Companion, a narrator or the compiler."""

from masdar.hadith.speaker.arabic import speaker_of
from masdar.hadith.speaker.translation import speaker_in_translation
from masdar.hadith.speaker.turns import Speaker

__all__ = ["Speaker", "speaker_in_translation", "speaker_of"]
