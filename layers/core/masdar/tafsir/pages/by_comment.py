"""Finding a held commentary's passages in a printed edition of it."""

from collections.abc import Iterable, Mapping

from masdar.tafsir.letters import letters
from masdar.tafsir.pages.by_verse import Place
from masdar.tafsir.pages.texts import BookText, QuranText

_PROBE, _PROBES = 12, 24  # letters in each, and how many are taken from a passage's opening
_DRIFT = 150  # letters that an edition may add between two probes
_MARGIN = 3000  # letters on either side of a verse's section
_SMALL_BOOK = 1_000_000  # letters. It can be searched from end to end


def starts_of_passages(
    book: BookText, quran: QuranText, passages: Iterable[tuple[int, str]], places: Mapping[int, Place]
) -> tuple[dict[int, int], int]:
    """Where the passage on each verse begins, and how many were looked for."""
    text, scripture = book.letters.tobytes(), quran.letters.tobytes()
    ends = quran.sizes.cumsum()
    starts: dict[int, int] = {}
    sought = 0
    for verse, passage in passages:
        if verse in starts or (verse not in places and len(text) > _SMALL_BOOK):
            continue
        section = places[verse].section if verse in places else range(len(text))
        nearby = scripture[max(ends[verse] - 2000, 0) : ends[verse] + 1000]
        opening = letters(passage[:2000]).tobytes()
        cuts = (opening[at : at + _PROBE] for at in range(0, len(opening) - _PROBE + 1, _PROBE))
        probes = [probe for probe in cuts if probe not in nearby][:_PROBES]
        sought += len(probes) > 1
        for margin in (0, _MARGIN):
            if (
                start := _first_run(text, probes, max(section.start - margin, 0), section.stop + margin)
            ) >= 0:
                starts[verse] = start
                break
    return starts, sought


def _first_run(text: bytes, probes: list[bytes], low: int, high: int) -> int:
    """The place of the earliest probe that most of the next few follow. A chain of narrators recurs, but not that."""
    for index, probe in enumerate(probes):
        following = probes[index + 1 : index + 9]
        at = text.find(probe, low, high) if following else -1
        while at >= 0:
            after = text[at + _PROBE : at + _PROBE * (len(following) + 1) + 2 * _DRIFT]
            if 2 * sum(each in after for each in following) > len(following) and len(following) >= min(
                len(probes) - 1, 4
            ):
                return at + _PROBE
            at = text.find(probe, at + 1, high)
    return -1
