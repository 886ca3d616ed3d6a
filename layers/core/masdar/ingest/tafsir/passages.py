"""From a source's entry for each verse to the commentator's passages."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby

from masdar.datasets.tafsir import Edition
from masdar.ingest.tafsir.notes import without_notes
from masdar.tafsir.types import PassageRecord
from masdar.text.normalise import fold

_NO_COMMENT = re.compile(r"(?:لا يوجد تفسير.*|القول في تاويل(?: قوله)?(?: تعالي)?)?")
# The source kept 64 KB of an entry, counting markup that has since been taken out.
_SURELY_CUT, _MAYBE_CUT, _LIMIT = 65_300, 60_000, 65_536
_ENDED = re.compile(r"""[.!?؟)}\]"»*]\W*$""")
_BROKEN_OFF = re.compile(r"(?:من قال ذلك|حدثنا|حدثني|أخبرنا|ثنا|\bعن)[\s:,،]*$|[ء-ي]{2} [ء-ف]$")


def passages(edition: Edition, entries: Mapping[tuple[int, int], str]) -> Iterator[PassageRecord]:
    """A source repeats the text on a run of verses under each of them."""
    for text, run in groupby(sorted(entries), entries.__getitem__):
        verses = list(run)
        own, whole = without_notes(text)
        if len(own) < 100 and _NO_COMMENT.fullmatch(fold(own)):
            continue
        # It also fills a gap with the entry before, even from the last surah.
        ayahs = [ayah for surah, ayah in verses if surah == verses[0][0]]
        yield {
            "tafsir": edition.tafsir,
            "language": edition.language,
            "surah": verses[0][0],
            "first_ayah": ayahs[0],
            "last_ayah": ayahs[-1],
            "complete": whole and not _is_cut(text, own),
            "opens_with": None,
            "printed_page": None,
            "text": own,
        }


def _is_cut(entry: str, own: str) -> bool:
    size = len(entry.encode()) if entry.endswith(own[-50:]) else 0  # A cut in the notes loses nothing of his.
    unended = _MAYBE_CUT < size <= _LIMIT and not _ENDED.search(own[-20:])
    return _SURELY_CUT < size <= _LIMIT or unended or bool(_BROKEN_OFF.search(own[-30:]))
