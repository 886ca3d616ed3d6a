"""A book's folder in the Hugging Face dump. The dump has keys of its own; only Shamela's ids are kept."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from masdar.errors import SourceError
from masdar.ingest.library.cards import hijri_year, with_card
from masdar.ingest.library.markup import body_and_foot, plain_text
from masdar.ingest.library.source import Opened, fingerprint, sha256_of
from masdar.library.model import FIRST_ASSIGNED_ID, Book, Copy, Heading, Page
from masdar.notices import notice
from masdar.text.normalise import ascii_digits

PAGES, TOC, METADATA, MANIFEST = "pages.jsonl", "toc.jsonl", "book_metadata.json", "manifest.json"

_Id = Annotated[int, Field(ge=0, lt=2**31)]
_Number = Annotated[_Id | None, BeforeValidator(lambda value: None if value == "" else value)]


class _Record(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class _Metadata(_Record):
    shamela_id: Annotated[int, Field(gt=0, lt=FIRST_ASSIGNED_ID)]
    title_ar: Annotated[str, Field(min_length=1)]
    category_id: _Number = None
    main_author_id: _Number = None
    main_author_name_ar: str | None = None
    main_author_death_hijri: int | None = None
    group_id: _Number = None
    printed: bool | None = None
    has_multi_part: bool | None = None
    betaka_text: str | None = None


class _File(_Record):
    path: str
    sha256: str
    rows: int | None = None


class Manifest(_Record):
    files: list[_File]
    page_count: int | None = None
    rejects: list[Any] | None = None

    def listed(self) -> dict[str, _File]:
        files = {file.path: file for file in self.files if file.path in (PAGES, TOC, METADATA)}
        if absent := [name for name in (PAGES, METADATA) if name not in files]:
            raise SourceError(f"{MANIFEST} does not list {absent[0]}")
        return files

    def fingerprint(self) -> str:
        return fingerprint(sorted(file.sha256.lower() for file in self.listed().values()))

    def check(self, folder: Path) -> None:
        for name, file in self.listed().items():
            if sha256_of(folder / name) != file.sha256.lower():
                raise SourceError(f"{name} does not match the sha256 in {MANIFEST}; it is damaged or edited")


class _PageKey(_Record):
    page_id: int
    shamela_page_id: _Id


class _Page(_PageKey):
    part: str | None = None
    page_num: _Number = None
    body: str | None
    footnotes: str | None = None


class _Title(_Record):
    title_id: int
    shamela_title_id: _Id
    page_id: int | None
    parent_id: int | None = None
    title_text: str | None


R = TypeVar("R", bound=_Record)


def parsed(shape: type[R], data: bytes, where: str) -> R:
    try:
        return shape.model_validate_json(data.decode("utf-8-sig"))
    except ValidationError as error:
        problem = error.errors()[0]
        raise SourceError(": ".join([where, *map(str, problem["loc"]), problem["msg"]])) from error


def _rows(shape: type[R], path: Path) -> Iterator[tuple[R, int, int]]:
    """Each row, with its offset in the file and its line number."""
    offset = 0
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            if line.strip():
                yield parsed(shape, line, f"{path.name}, line {number}"), offset, number
            offset += len(line)


@dataclass(frozen=True)
class DumpBook:
    folder: Path
    book_id: int
    title: str

    @classmethod
    def at(cls, folder: Path) -> "DumpBook":
        metadata = parsed(_Metadata, (folder / METADATA).read_bytes(), METADATA)
        return cls(folder, metadata.shamela_id, metadata.title_ar)

    @property
    def where(self) -> str:
        return str(self.folder)

    @contextmanager
    def open(self) -> Iterator[Opened]:
        if (self.folder / MANIFEST).exists():
            manifest = parsed(Manifest, (self.folder / MANIFEST).read_bytes(), MANIFEST)
            manifest.check(self.folder)
        else:
            paths = (self.folder / name for name in (PAGES, TOC, METADATA))
            manifest = Manifest(files=[_File(path=p.name, sha256=sha256_of(p)) for p in paths if p.exists()])
            (self.folder / PAGES).stat()
        yield Opened(manifest.fingerprint(), lambda: read_dump(self.folder, manifest))


def read_dump(folder: Path, manifest: Manifest) -> Copy:
    metadata = parsed(_Metadata, (folder / METADATA).read_bytes(), METADATA)
    # The file is not in reading order, and may be too large to sort in memory.
    order = sorted((row.shamela_page_id, *place) for row, *place in _rows(_PageKey, folder / PAGES))
    if (rows := manifest.listed()[PAGES].rows) not in (None, len(order)):
        raise SourceError(f"{PAGES} has {len(order):,} rows, and {MANIFEST} says {rows:,}")
    missing = None
    if order and len(order) < order[-1][0] / 2:
        missing = notice("partial_page_ids", count=len(order), last=order[-1][0])["text"]
    elif manifest.rejects:
        missing = notice("partial_records_left_out", count=len(manifest.rejects))["text"]
    card = plain_text(metadata.betaka_text or "")
    book = Book(
        metadata.shamela_id,
        plain_text(metadata.title_ar),
        "dump",
        author=plain_text(metadata.main_author_name_ar or "") or None,
        author_id=metadata.main_author_id,
        died=hijri_year(metadata.main_author_death_hijri),
        category_id=metadata.category_id,
        work_id=metadata.group_id,
        follows_print=metadata.printed is not False,
        multi_volume=bool(metadata.has_multi_part),
        real_page_ids=True,
        missing=missing,
    )
    return Copy(with_card(book, card), card, _pages(folder, order))


def _pages(folder: Path, order: list[tuple[int, ...]]) -> Iterator[Page]:
    headings = _headings(folder / TOC)
    with (folder / PAGES).open("rb") as file:
        for _, offset, line in order:
            file.seek(offset)
            row = parsed(_Page, file.readline(), f"{PAGES}, line {line}")
            yield Page(
                row.shamela_page_id,
                ascii_digits(plain_text(row.part or "")) or None,
                row.page_num or None,
                *body_and_foot(row.body or "", row.footnotes or ""),
                tuple(headings.pop(row.page_id, ())),
            )


def _headings(path: Path) -> dict[int | None, list[Heading]]:
    """By the dump's key for their page."""
    titles = [row for row, _, _ in _rows(_Title, path)] if path.exists() else []
    ids: dict[int | None, int] = {title.title_id: title.shamela_title_id for title in titles}
    headings: dict[int | None, list[Heading]] = defaultdict(list)
    for title in sorted(titles, key=lambda title: title.shamela_title_id):
        text = plain_text(title.title_text or "")
        headings[title.page_id].append(Heading(title.shamela_title_id, text, ids.get(title.parent_id)))
    return headings
