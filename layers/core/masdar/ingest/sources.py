"""The pinned sources: fetched once into the home folder, and used only if their checksums match."""

import hashlib
import itertools
import logging
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote

import httpx2

from masdar.datasets import GitHub, Wheel
from masdar.errors import SourceError
from masdar.ingest.downloads import Downloads
from masdar.settings import Settings

_GITHUB = "https://raw.githubusercontent.com"


log = logging.getLogger(__name__)


class _Absent(SourceError):
    """The mirror answers, and does not have the file."""


def _pins(source: GitHub) -> Mapping[str, str]:
    """The sha256 of each file, by its path in the commit."""
    if not isinstance(source.files, str):
        return source.files
    lines = files("masdar.ingest").joinpath("pins", source.files).read_text(encoding="utf-8").splitlines()
    return {path: digest for digest, path in (line.split("  ", 1) for line in lines)}


def _matches(path: Path, sha256: str) -> bool:
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == sha256


class Sources:
    def __init__(self, settings: Settings) -> None:
        self._folder = settings.home / "sources"
        self._mirror = (settings.mirror or _GITHUB).rstrip("/")

    def fetch(
        self, sources: Sequence[Wheel | GitHub], on_progress: Callable[[int, int], None]
    ) -> list[Path | dict[str, Path]]:
        """Each wheel's path, and each commit's files."""
        total = sum(1 if isinstance(source, Wheel) else len(_pins(source)) for source in sources)
        done = itertools.count(1)
        fetched: list[Path | dict[str, Path]] = []
        on_progress(0, total)
        for source in sources:
            if isinstance(source, Wheel):
                fetched.append(self.wheel(source))
                on_progress(next(done), total)
            else:
                fetched.append(
                    self.github(
                        source.commit, _pins(source), lambda: on_progress(next(done), total), source.optional
                    )
                )
        return fetched

    def wheel(self, wheel: Wheel) -> Path:
        path = self._folder / f"{wheel.name}-{wheel.version}.whl"
        if not _matches(path, wheel.sha256):
            _keep(path, _download_wheel(wheel), wheel.sha256, wheel.name)
        return path

    def github(
        self,
        commit: str,
        pins: Mapping[str, str],
        on_file: Callable[[], None],
        optional: Collection[str] = (),
    ) -> dict[str, Path]:
        """The pinned files of a commit, by their paths in it."""
        with httpx2.Client(timeout=httpx2.Timeout(60, connect=10), follow_redirects=True) as client:
            downloads = Downloads(client)

            def fetch(name: str) -> Path | None:
                path, where = self._folder / commit / name, f"{commit}/{name}"
                try:
                    if not _matches(path, pins[name]):
                        _keep(path, self._read(downloads, where), pins[name], where)
                except _Absent:
                    if name not in optional:
                        raise
                    log.warning("The mirror lacks %s. What it adds is left out until the next load.", where)
                    return None
                finally:
                    on_file()
                return path

            workers = ThreadPoolExecutor(8)
            try:
                paths = zip(pins, workers.map(fetch, pins), strict=True)
                return {name: path for name, path in paths if path}
            finally:
                downloads.cancel()
                workers.shutdown(cancel_futures=True)

    def _read(self, downloads: Downloads, name: str) -> bytes:
        try:
            if self._mirror.startswith(("http://", "https://")):
                return downloads.get(f"{self._mirror}/{quote(name)}")
            return (Path(self._mirror).expanduser() / name).read_bytes()
        except (httpx2.HTTPError, httpx2.InvalidURL, OSError) as error:
            status = error.response.status_code if isinstance(error, httpx2.HTTPStatusError) else None
            cause = f"HTTP {status}" if status else error
            is_absent = status == HTTPStatus.NOT_FOUND or isinstance(error, FileNotFoundError)
            raise (_Absent if is_absent else SourceError)(
                f"{name} could not be fetched from {self._mirror} ({cause}). Check the network, or set"
                " MASDAR_MIRROR to a folder or URL that holds <owner>/<repository>/<commit>/<path>."
            ) from error


def _download_wheel(wheel: Wheel) -> bytes:
    """Through pip, so that the user's own index, proxy and certificates apply."""
    with tempfile.TemporaryDirectory() as folder:
        options = [
            "--no-deps",
            "--only-binary=:all:",
            "--ignore-requires-python",
            "--no-input",
            "--retries=2",
        ]
        done = subprocess.run(
            [
                sys.executable,
                "-m",
                "pip",
                "download",
                *options,
                "--dest",
                folder,
                f"{wheel.name}=={wheel.version}",
            ],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            check=False,
        )
        if done.returncode != 0:
            cause = done.stderr.strip().rpartition("\n")[2]
            raise SourceError(
                f"pip could not download {wheel.name} ({cause}). Check the network and pip's index."
            )
        return next(Path(folder).iterdir()).read_bytes()


def _keep(path: Path, data: bytes, sha256: str, name: str) -> None:
    if hashlib.sha256(data).hexdigest() != sha256:
        raise SourceError(f"{name} is not the pinned file (its sha256 differs), so it was not used.")
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
    partial.write_bytes(data)
    partial.replace(path)
