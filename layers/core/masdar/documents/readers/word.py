"""Word's .docx, as it reads with every tracked change accepted."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import Any, TypeAlias

from docx.opc.exceptions import OpcError
from docx.opc.package import OpcPackage
from docx.oxml.ns import qn
from docx.oxml.parser import parse_xml

from masdar.documents.document import Pieces, Unit, damaged, marker
from masdar.documents.readers.typography import GLYPH_FONT, raised, without_marker_brackets
from masdar.errors import InvalidInput
from masdar.notices import notice

Element: TypeAlias = Any

_MOST_BYTES = 300_000_000  # unpacked, with the pictures
_MOST_MARKUP_BYTES = 60_000_000
_STRICT = b"purl.oclc.org/ooxml"
_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    OpcError,
    SyntaxError,
    EOFError,
    KeyError,
    ValueError,
    NotImplementedError,
    AttributeError,
)

_PARAGRAPH, _RUN, _TEXT, _ROW, _BOX, _VALUE = map(qn, ["w:p", "w:r", "w:t", "w:tr", "w:txbxContent", "w:val"])
_CHARACTERS = {
    qn("w:tab"): "\t",
    qn("w:br"): "\n",
    qn("w:cr"): "\n",
    qn("w:noBreakHyphen"): "-",
    qn("w:sym"): " ",
}
_NOTES: dict[str, Unit] = {qn("w:footnoteReference"): "footnote", qn("w:endnoteReference"): "endnote"}
# A fallback repeats a drawing for older programs.
_SKIPPED = {
    qn("w:del"),
    qn("w:moveFrom"),
    qn("w:pPr"),
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
}


def is_word(data: bytes, name: str, named_so: bool) -> bool:
    """Whether a zip file is Word's. One that is, but cannot safely be unpacked, is refused."""
    try:
        entries = zipfile.ZipFile(io.BytesIO(data)).infolist()
    except _FAULTS as error:
        if named_so:
            raise damaged(name, "docx") from error
        return False
    if not any(entry.filename.startswith("word/") for entry in entries):
        return False
    if any(entry.flag_bits & 1 for entry in entries):
        raise InvalidInput(notice("document_encrypted", name=name))
    markup = sum(entry.file_size for entry in entries if entry.filename.endswith((".xml", ".rels")))
    if markup > _MOST_MARKUP_BYTES or sum(entry.file_size for entry in entries) > _MOST_BYTES:
        raise InvalidInput(notice("document_unpacks_too_large", name=name))
    return True


def read_word(data: bytes, pieces: Pieces) -> None:
    try:
        _check_archive(data, pieces.name)
        main = OpcPackage.open(io.BytesIO(data)).main_document_part
        body = _root(main).find(qn("w:body"))
        related = [
            (link.reltype.rpartition("/")[2], link.target_part)
            for link in main.rels.values()
            if not link.is_external
        ]
        parts = [
            (role, _root(part))
            for role, part in related
            if role in ("footnotes", "endnotes", "header", "footer")
        ]
    except _FAULTS as error:
        raise damaged(pieces.name, "docx") from error
    if body is None:
        raise damaged(pieces.name, "docx")

    reader = _Reader()
    for number, text in enumerate(reader.paragraphs(body), 1):
        pieces.add(f"{text}\n", "paragraph", number)
    units: tuple[Unit, ...] = ("header", "footer")
    for unit in units:
        texts = ("".join(reader.paragraphs(root)) for role, root in parts if role == unit)
        for number, text in enumerate(filter(None, dict.fromkeys(texts)), 1):
            pieces.add(f"{text}\n", unit, number)
    notes = {
        (role[:-1], note.get(qn("w:id"))): note
        for role, root in parts
        if role.endswith("notes")
        for note in root
    }
    for unit, numbers in reader.notes.items():
        for id_, number in list(numbers.items()):
            if (unit, id_) not in notes:
                raise damaged(pieces.name, "docx")
            # What is left of the brackets around the note's own number.
            text = re.sub(r"^\s*[(\[]?\s*[)\]]", "", "".join(reader.paragraphs(notes[unit, id_])))
            pieces.add_note(_label(unit, number), text, unit, number)
    if reader.met_glyph_font:
        pieces.leave_out(notice("document_glyph_font"))
    if any(role.lower() == "afchunk" for role, _ in related):
        pieces.leave_out(notice("document_embeds_another"))


def _check_archive(data: bytes, name: str) -> None:
    """Read whole, an entry that understates its size is unpacked before that is noticed. Read in steps, it is not."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    if archive.testzip():
        raise zipfile.BadZipFile
    if _STRICT in archive.read("_rels/.rels"):
        raise InvalidInput(notice("document_kind_unread", name=name, kind="Strict Open XML"))


def _root(part: Any) -> Element:
    return part.element if hasattr(part, "element") else parse_xml(part.blob)


def _label(unit: Unit, number: int) -> str:
    return f"e{number}" if unit == "endnote" else str(number)


class _Reader:
    def __init__(self) -> None:
        # Notes are numbered as Word shows them, in the order of their markers, and not by their ids.
        self.notes: dict[Unit, dict[str, int]] = {"footnote": {}, "endnote": {}}
        self.met_glyph_font = False

    def paragraphs(self, parent: Element) -> Iterator[str]:
        """Each that has any text, with its ending. A table's row counts as one, with tabs between its cells."""
        carried = ""
        for block in _within(parent, _PARAGRAPH, _ROW):
            if block.tag == _ROW:
                cells = ("".join(self.paragraphs(cell)).strip() for cell in _within(block, qn("w:tc")))
                text = "" if _is_removed(block, "w:trPr") else "\t".join(cells)
            else:
                text = carried + "".join(map(self._run, _within(block, _RUN)))
                carried = text if _is_removed(block, "w:pPr", "w:rPr") else ""
            if text.strip() and not (carried and block.tag == _PARAGRAPH):
                yield f"{without_marker_brackets(text)}\n"
            for box in _within(block, _BOX) if block.tag == _PARAGRAPH else ():
                yield from self.paragraphs(box)
        if carried.strip():
            yield f"{carried}\n"

    def _run(self, run: Element) -> str:
        text, style = "", {}
        for child in run:
            if child.tag == _TEXT:
                text += child.text or ""
            elif child.tag == qn("w:rPr"):
                style = {setting.tag: setting for setting in child}
            elif unit := _NOTES.get(child.tag):
                numbers = self.notes[unit]
                return text + marker(
                    _label(unit, numbers.setdefault(child.get(qn("w:id")), len(numbers) + 1))
                )
            else:
                text += _CHARACTERS.get(child.tag, "")
        if qn("w:vanish") in style and style[qn("w:vanish")].get(_VALUE) not in ("0", "false", "off"):
            return ""
        if qn("w:rFonts") in style and _is_drawn(text, style[qn("w:rFonts")]):
            self.met_glyph_font = True
            return " "
        is_raised = qn("w:vertAlign") in style and style[qn("w:vertAlign")].get(_VALUE) == "superscript"
        return raised(text) if is_raised else text


def _is_drawn(text: str, fonts: Element) -> bool:
    """Whether it is in a glyph font. Ordinary Arabic letters are themselves in any font."""
    has_codes = text.strip() and not re.search("[\u0621-\u064a]", text)
    return bool(has_codes) and any(map(GLYPH_FONT.match, fonts.attrib.values()))


def _within(parent: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements of these kinds, through links, fields and insertions."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _SKIPPED:
            yield from _within(child, *tags)


def _is_removed(block: Element, *properties: str) -> bool:
    path = "/".join(map(qn, properties))
    return any(block.find(f"{path}/{qn(change)}") is not None for change in ("w:del", "w:moveFrom"))
