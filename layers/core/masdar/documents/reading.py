"""Tell what kind of file some bytes are, and hand them to its reader. Readers are imported as they are needed."""

import io
import json
import re
from os import PathLike
from pathlib import Path
from typing import BinaryIO, TypeAlias

from masdar.documents.document import Document, Kind, Pieces, damaged, undecodable
from masdar.errors import InvalidInput
from masdar.notices import notice

MAX_BYTES = 100_000_000

Readable: TypeAlias = str | PathLike[str] | bytes | BinaryIO

_SUFFIXES: dict[str, Kind] = {
    **dict.fromkeys(["", ".txt", ".text", ".md", ".markdown", ".rst", ".log", ".csv", ".tsv"], "text"),
    **dict.fromkeys([".html", ".htm", ".xhtml"], "html"),
    **dict.fromkeys([".docx", ".docm", ".dotx"], "docx"),
    ".pdf": "pdf",
    ".srt": "srt",
    ".vtt": "vtt",
}
_OPENINGS: dict[Kind, str] = {
    "vtt": r"WEBVTT\b",
    "srt": r"\d+\s+\d+:\d\d:\d\d[,.]\d+ *-->",
    "html": r"(?is)(?>(?:<\?xml.*?>\s*|<!--.*?-->\s*)*)<(?:!doctype html|html|head|body)\b",
}
# Formats whose markup would otherwise be checked as prose.
_OTHER_OPENINGS = {
    ".rtf": r"\{\\rtf",
    ".xml": r"<\?xml",
    ".ps": "%!PS",
    ".mht": "MIME-Version:",
    ".ass": r"\[Script Info\]",
}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1a]")
_HEAD = 4096


def read_document(source: Readable, name: str | None = None, encoding: str | None = None) -> Document:
    """Read a path, bytes or an open file. `name` is for messages, and its suffix helps to tell the kind."""
    name = name or (Path(source).name if isinstance(source, str | PathLike) else "The input")
    data = _bytes_of(source, name)
    suffix = _suffix(name)
    pieces = Pieces(name)
    if not data:
        return pieces.document("text")
    if data.startswith(_OLD_OFFICE):  # A .docx with a password is kept in the old container.
        encrypted = "EncryptedPackage".encode("utf-16-le") in data
        raise InvalidInput(notice("document_encrypted", name=name)) if encrypted else _unread(name, ".doc")
    if data.startswith(b"PK\x03\x04"):
        from masdar.documents.readers.word import is_word, read_word

        if not is_word(data, name, _SUFFIXES.get(suffix) == "docx"):
            raise _unread(name, ".zip" if suffix in _SUFFIXES else suffix)
        read_word(data, pieces)
        return pieces.document("docx")
    if data.lstrip().startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in data[:1024]):
        from masdar.documents.readers.pdf import read_pdf

        read_pdf(data, pieces)
        return pieces.document("pdf")
    return pieces.document(_read_characters(data, suffix, encoding, pieces))


def is_named_as_text(name: str) -> bool:
    return _SUFFIXES.get(_suffix(name)) == "text"


def _suffix(name: str) -> str:
    suffix = Path(name).suffix.lower()
    return suffix if re.fullmatch(r"\.\d?[a-z]\w{0,8}", suffix) else ""  # "Sermon 12.3" has none.


def _bytes_of(source: Readable, name: str) -> bytes:
    try:
        if isinstance(source, str | PathLike):
            with Path(source).expanduser().open("rb") as file:
                return _bytes_of(file, name)
        data = source if isinstance(source, bytes) else source.read(MAX_BYTES + 1)
    except OSError as error:
        raise InvalidInput(notice("document_unopened", name=name, cause=error.strerror or "")) from error
    if len(data) > MAX_BYTES:
        raise InvalidInput(notice("document_too_large", name=name, megabytes=MAX_BYTES // 10**6))
    return data


def _read_characters(data: bytes, suffix: str, encoding: str | None, pieces: Pieces) -> Kind:
    name = pieces.name
    head = data[:_HEAD].decode(json.detect_encoding(data), "replace")
    kind = _kind_of(head, suffix, name)
    if kind == "html":
        from masdar.documents.readers.web_page import read_web_page

        read_web_page(_decoded(data, encoding, name) if encoding else data, pieces)
    elif kind == "text":
        pieces.add(_decoded(data, encoding, name), "line", 1)
    else:
        from masdar.documents.readers.subtitles import read_subtitles

        read_subtitles(_decoded(data, encoding, name), kind, pieces)
    return kind


def _kind_of(head: str, suffix: str, name: str) -> Kind:
    """What a file opens with counts for more than its suffix."""
    for kind, opening in _OPENINGS.items():
        if re.match(opening, head.lstrip()):
            return kind
    for other, opening in _OTHER_OPENINGS.items():
        if re.match(opening, head.lstrip()):
            raise _unread(name, other)
    if suffix not in _SUFFIXES:
        raise _unread(name, suffix)
    if (kind := _SUFFIXES[suffix]) in ("docx", "pdf"):
        raise damaged(name, kind)
    if len(_CONTROLS.findall(head)) > 2 + len(head) // 200:
        raise InvalidInput(notice("document_not_text", name=name))
    return kind


def _decoded(data: bytes, encoding: str | None, name: str) -> str:
    try:
        return (
            io.TextIOWrapper(io.BytesIO(data), encoding or json.detect_encoding(data))
            .read()
            .removeprefix("\ufeff")
        )
    except (UnicodeError, LookupError) as error:
        raise undecodable(name) from error


def _unread(name: str, kind: str) -> InvalidInput:
    return InvalidInput(notice("document_kind_unread", name=name, kind=kind))
