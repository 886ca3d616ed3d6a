"""Zip files of books, which are unpacked for the length of a load."""

import shutil
import tempfile
import zipfile
import zlib
from pathlib import Path

from masdar.errors import SourceError
from masdar.ingest.library.source import cause

_MOST_GROWTH = 100  # Books shrink to about a tenth.
_ALWAYS_ALLOWED = 10_000_000  # bytes


class Archives:
    def __init__(self, parent: Path | None = None) -> None:
        self._parent = parent
        self._unpacked: dict[Path, Path] = {}

    def unpack(self, archive: Path) -> Path:
        """The folder that now holds its files."""
        if any(map(archive.is_relative_to, self._unpacked)):
            raise SourceError("it is a zip within a zip; unpack the outer one first")
        if self._parent:
            self._parent.mkdir(parents=True, exist_ok=True)
        folder = Path(tempfile.mkdtemp(prefix="unpacked-", dir=self._parent)).resolve()
        self._unpacked[folder] = archive
        try:
            with zipfile.ZipFile(archive) as opened:
                _check(opened.infolist(), archive.stat().st_size, shutil.disk_usage(folder).free)
                opened.extractall(folder)
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
            raise SourceError(f"it is a zip that cannot be unpacked ({cause(error)})") from error
        return folder

    def as_given(self, text: str) -> str:
        """With each unpacked file named by its place in its zip."""
        for folder, archive in self._unpacked.items():
            text = text.replace(str(folder), str(archive))
        return text

    def close(self) -> None:
        for folder in self._unpacked:
            shutil.rmtree(folder, ignore_errors=True)


def _check(entries: list[zipfile.ZipInfo], packed_size: int, free: int) -> None:
    size = sum(entry.file_size for entry in entries)
    if any(entry.flag_bits & 1 for entry in entries):
        raise SourceError("it is a zip with a password; unpack it first")
    if size > max(_MOST_GROWTH * packed_size, _ALWAYS_ALLOWED):
        raise SourceError(f"it would unpack to {size // 10**6:,} MB, far more than a zip of books does")
    if size > free:
        raise SourceError(f"it would unpack to {size // 10**6:,} MB, which the disk has no room for")
