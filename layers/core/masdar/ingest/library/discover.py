"""Find the books in files and folders."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from masdar.db.database import connect
from masdar.errors import SourceError
from masdar.ingest.library import dump, openiti
from masdar.ingest.library.archives import Archives
from masdar.ingest.library.catalogues import Catalogue, Entry, read_catalogue
from masdar.ingest.library.download import BOOK_LIST, downloads
from masdar.ingest.library.html_export import HtmlBook, Volume, may_be_volume, read_volume
from masdar.ingest.library.loading import Outcome
from masdar.ingest.library.source import Source, cause
from masdar.library.model import FIRST_ASSIGNED_ID

_ARCHIVES = {".zip", ".rar", ".7z", ".tar", ".tgz", ".gz", ".bz2", ".xz"}
_OPENITI_NAME = re.compile(r"-ara\d(\.(completed|inProgress|mARkdown))?$")


def catalogue_at_hand(database_url: str, home: Path, paths: Iterable[Path], given: Path | None) -> Catalogue:
    """The books held, the dump's list if it has been downloaded or lies in one of the paths, and `given`."""
    with connect(database_url) as connection:
        held = connection.execute("SELECT source, id, title, author, author_id, died, category_id FROM books")
        rows = [(source, Entry(*entry)) for source, *entry in held]
    # OpenITI's titles leave out the edition, so an export must not be matched to them.
    entries = [entry for source, entry in rows if source != "openiti" and entry.id < FIRST_ASSIGNED_ID]
    lists = [path for folder in (downloads(home), *paths) if (path := folder / BOOK_LIST).is_file()]
    for path in [*lists, given] if given else lists:
        entries += read_catalogue(path)
    return Catalogue(entries, held_ids={entry.id for _, entry in rows})


def find_books(
    paths: Iterable[Path], catalogue: Catalogue, archives: Archives | None = None
) -> tuple[list[Source], list[Outcome]]:
    """The books, one for each id, and what was found but will not be loaded. Zips are read through `archives`."""
    found = _Found(catalogue, archives)
    found.look_in(paths)
    chosen: dict[int, Source] = {}
    for source in (
        *found.dumps.values(),
        *found.html_books(),
        *found.texts,
    ):  # from the best format to the worst
        first = chosen.setdefault(source.book_id, source)
        if first is not source:
            found.problems.append(Outcome.of(source, "skipped", f"the copy in {first.where} has the same id"))
    # In the order of their folders, which keeps a category's books together.
    return sorted(chosen.values(), key=lambda source: source.where), found.problems


class _Found:
    def __init__(self, catalogue: Catalogue, archives: Archives | None) -> None:
        self._catalogue, self._archives = catalogue, archives
        self.dumps: dict[Path, Source] = {}
        self.texts: list[Source] = []
        self.problems: list[Outcome] = []
        self._exports: dict[tuple[Path, int], list[Volume]] = defaultdict(list)
        self._unread: dict[Path, list[Path]] = defaultdict(list)  # HTML files, by folder

    def look_in(self, paths: Iterable[Path]) -> None:
        for path, was_named in _files(paths, self.problems).items():
            if path.name in (dump.PAGES, dump.METADATA) or (
                was_named and path.name in (dump.TOC, dump.MANIFEST)
            ):
                path = path.parent
            try:
                self._add(path, was_named)
            except (SourceError, OSError, UnicodeDecodeError) as error:
                self.problems.append(Outcome("failed", None, "", str(path), cause(error)))
                if _is_html(path) and may_be_volume(path, error):
                    self._unread[path.parent].append(path)

    def html_books(self) -> Iterator[HtmlBook]:
        """The fullest first."""
        for volumes in sorted(
            self._exports.values(), key=lambda each: -sum(v.path.stat().st_size for v in each)
        ):
            book = self._catalogue.identified(volumes[0].book)
            yield HtmlBook.of(volumes, book, self._unread[volumes[0].path.parent])

    def _add(self, path: Path, was_named: bool) -> None:
        if path.is_dir():
            if path not in self.dumps and not any(problem.where == str(path) for problem in self.problems):
                self.dumps[path] = dump.DumpBook.at(path)
        elif _is_html(path):
            volume = read_volume(path)
            self._exports[path.parent, volume.book.id].append(volume)
        elif path.suffix.lower() == ".zip" and self._archives:
            before = self._count()
            self.look_in([self._archives.unpack(path)])
            if self._count() == before:
                self._pass_over(path, "it is a zip with no books in it", was_named)
        elif path.suffix.lower() in _ARCHIVES:
            self._pass_over(path, "it is an archive of a kind that is not read; unpack it first", was_named)
        elif _starts_as_openiti(path) or _OPENITI_NAME.search(path.name):
            text = openiti.OpenitiBook.at(path)
            self.texts.append(replace(text, book=self._catalogue.completed(text.book)))
        elif was_named:
            raise SourceError("it is not a Shamela HTML export, an OpenITI text or part of the dump")

    def _pass_over(self, path: Path, why: str, was_named: bool) -> None:
        self.problems.append(Outcome("failed" if was_named else "skipped", None, "", str(path), why))

    def _count(self) -> int:
        return sum(map(len, (self.dumps, self.texts, self.problems, self._exports)))


def _is_html(path: Path) -> bool:
    return path.suffix.lower() in (".htm", ".html")


def _files(paths: Iterable[Path], problems: list[Outcome]) -> dict[Path, bool]:
    """Each file once, and whether it was named outright."""
    files: dict[Path, bool] = {}
    for path in map(Path.absolute, paths):
        for file in _walk(path, problems) if path.is_dir() else [path]:
            file = file.parent.resolve() / file.name
            files[file] = files.get(file, False) or not path.is_dir()
    return files


def _walk(top: Path, problems: list[Outcome]) -> Iterator[Path]:
    def report(error: OSError) -> None:
        problems.append(Outcome("failed", None, "", error.filename, cause(error)))

    seen: set[Path] = set()
    for folder, folders, names in os.walk(top, onerror=report, followlinks=True):
        if (real := Path(folder).resolve()) in seen:
            folders.clear()
            continue
        seen.add(real)
        # Hidden files are a tool's own, such as the ._001.htm that macOS leaves beside 001.htm.
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        files = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
        # A volume may be a link to a file that has gone.
        yield from (file for file in files if file.is_file() or (_is_html(file) and not file.exists()))


def _starts_as_openiti(path: Path) -> bool:
    with path.open("rb") as file:
        opening = file.read(128)
    if openiti.MAGIC not in opening and openiti.MAGIC in opening.replace(b"\0", b""):
        raise SourceError("it is UTF-16, not UTF-8 text; save it as UTF-8")
    return openiti.MAGIC in opening
