"""Reading Quran.com's IndoPak text."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from masdar.errors import SourceError
from masdar.quran.additions import ScriptRecord
from masdar.quran.surahs import verse_at

# The text is made for one font, which draws private-use characters. Two of those are vowels that Unicode has.
_FOR_ANY_FONT = str.maketrans({"\ue003": "\u0656", "\ue004": "\u0657"})
# The others are signs of pause. They, and the zero-width spaces that place such signs, may also part two words.
_SPACING = re.compile("[ \u200b\ufeff\ue000-\uf8ff]+(?=([\u0621-\u064a])?)")


def read_indopak(files: Mapping[str, Path]) -> Iterator[ScriptRecord]:
    [file] = files.values()
    try:
        for number, text in re.findall(
            r"^# (\d+)\s+(.+)", file.read_text(encoding="utf-8-sig"), re.MULTILINE
        ):
            surah, ayah = verse_at(int(number) - 1)
            yield {"surah": surah, "ayah": ayah, "text": _for_any_font(text)}
    except ValueError as error:
        raise SourceError(f"The IndoPak text cannot be read: {error!r}") from error


def _for_any_font(text: str) -> str:
    return _SPACING.sub(
        lambda gap: " " * bool(gap[1] or " " in gap[0]), text.translate(_FOR_ANY_FONT)
    ).strip()
