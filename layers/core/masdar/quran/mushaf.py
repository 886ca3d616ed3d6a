"""The pages, juz and hizbs of the Madinah mushaf of 604 pages. The table's figures are the Tanzil Project's."""

from bisect import bisect_right
from importlib.resources import files
from typing import Literal, NamedTuple, TypeAlias

from masdar.quran.surahs import SURAHS

Kind: TypeAlias = Literal["page", "juz", "hizb"]

_ROWS = [
    line.split("\t")
    for line in files("masdar.quran").joinpath("mushaf.tsv").read_text("ascii").splitlines()[1:]
]
_PAGES, _HIZBS = (
    [(int(row[0]), int(ayah)) for row in _ROWS for ayah in row[column].split() if ayah != "-"]
    for column in (1, 2)
)
_STARTS: dict[Kind, list[tuple[int, int]]] = {"page": _PAGES, "juz": _HIZBS[::2], "hizb": _HIZBS}
COUNTS = {kind: len(starts) for kind, starts in _STARTS.items()}


class Division(NamedTuple):
    kind: Kind
    number: int

    def __str__(self) -> str:
        return f"{self.kind} {self.number}"

    @property
    def first(self) -> tuple[int, int]:
        """As (surah, ayah)."""
        return _STARTS[self.kind][self.number - 1]

    @property
    def last(self) -> tuple[int, int]:
        surah, ayah = _STARTS[self.kind][self.number] if self.number < COUNTS[self.kind] else (115, 1)
        return (surah, ayah - 1) if ayah > 1 else (surah - 1, SURAHS[surah - 1].verses)


def number_of(kind: Kind, surah: int, ayah: int) -> int:
    """The page, juz or hizb that a verse is in."""
    return bisect_right(_STARTS[kind], (surah, ayah))
