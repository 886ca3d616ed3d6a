"""What each page of a PDF draws, through pdfminer."""

import io
import logging
import math
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdfdocument import PDFDocument, PDFEncryptionError
from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import resolve1, stream_value
from pdfminer.utils import Matrix, decode_text

from masdar.documents.document import damaged
from masdar.documents.readers.typography import GLYPH_FONT
from masdar.errors import InvalidInput, MasdarError
from masdar.notices import notice

UNKNOWN = "\ufffd"
MOST_PAGES = 5000
_STREAM = re.compile(rb">>\s*stream\r?\n")
_LARGEST_STREAM = 30_000_000  # unpacked, unless it is a picture
_MOST_PAGE_BYTES = 30_000_000  # of drawing, with each use of a form counted
_MOST_PAGE_FORMS = 20_000

logging.getLogger("pdfminer").addHandler(logging.NullHandler())  # It remarks on harmless oddities.


@dataclass(slots=True)
class Glyph:
    """One glyph, or several that the file says stand for one piece of text."""

    text: str
    left: float
    right: float
    baseline: float
    size: float


@dataclass
class DrawnPage:
    area: float
    glyphs: list[Glyph] = field(default_factory=list)
    picture_area: float = 0
    curves: int = 0
    has_glyph_font: bool = False


class _TooLarge(Exception):
    pass


def drawn_pages(data: bytes, name: str) -> Iterator[DrawnPage]:
    try:
        if b"%%EOF" not in data.rstrip(b"\0 \r\n")[-2048:]:
            raise EOFError
        _check_streams(data)
        document = PDFDocument(PDFParser(io.BytesIO(data)))
        count = resolve1(resolve1(document.catalog["Pages"])["Count"])
        if count > MOST_PAGES:
            raise InvalidInput(notice("document_too_many_pages", name=name, most=MOST_PAGES))
        pages = list(PDFPage.create_pages(document))
        if len(pages) != count:
            raise EOFError
        resources = PDFResourceManager()
        for page in pages:
            left, bottom, right, top = page.mediabox
            device = _Device(resources, DrawnPage(abs((right - left) * (top - bottom))))
            _Interpreter(resources, device).process_page(page)
            yield device.page
    except MasdarError:  # A hosted server's deadline is among them.
        raise
    except PDFEncryptionError as error:
        raise InvalidInput(notice("document_encrypted", name=name)) from error
    except _TooLarge as error:
        raise InvalidInput(notice("document_unpacks_too_large", name=name)) from error
    except Exception as error:  # On a damaged file, pdfminer raises errors of every type.
        raise damaged(name, "pdf") from error


def _check_streams(data: bytes) -> None:
    """pdfminer unpacks a stream whatever its size, and takes what it can from a corrupt one without a word."""
    is_encrypted = b"/Encrypt" in data
    end = 0
    while (start := _STREAM.search(data, end)) and (end := data.find(b"endstream", start.end())) >= 0:
        settings = data[max(start.start() - 1000, 0) : start.start()].rpartition(b" obj")[2]
        layers = settings.count(b"/FlateDecode")
        if is_encrypted or re.search(rb"/Subtype\s*/Image|/ASCII|/LZW", settings):
            continue
        packed = data[start.end() : end]
        for _ in range(layers if packed.strip() else 0):
            packed = zlib.decompressobj().decompress(packed, _LARGEST_STREAM)
            if len(packed) == _LARGEST_STREAM:
                raise _TooLarge


class _Device(PDFTextDevice):
    def __init__(self, resources: PDFResourceManager, page: DrawnPage) -> None:
        super().__init__(resources)
        self.page = page
        self.bytes_run = self.forms_run = 0
        # For each open span: its first glyph, and the text that the file gives for it.
        self._spans: list[tuple[int, str | None]] = []

    def begin_tag(self, tag: Any, props: Any = None) -> None:
        actual = props.get("ActualText") if isinstance(props, dict) else None
        self._spans.append(
            (len(self.page.glyphs), decode_text(actual) if isinstance(actual, bytes) else None)
        )

    def end_tag(self) -> None:
        first, text = self._spans.pop() if self._spans else (0, None)
        if text is not None and (drawn := self.page.glyphs[first:]):
            widest = max(drawn, key=lambda glyph: glyph.right - glyph.left)
            solid = [glyph for glyph in drawn if glyph.right > glyph.left] or drawn
            left, right = min(glyph.left for glyph in solid), max(glyph.right for glyph in solid)
            self.page.glyphs[first:] = [Glyph(text, left, right, widest.baseline, widest.size)]

    def render_char(
        self, matrix: Matrix, font: PDFFont, fontsize: float, scaling: float, rise: float, cid: int, *_: Any
    ) -> float:
        advance = font.char_width(cid) * fontsize * scaling
        a, b, c, d, x, y = matrix
        if abs(b) > abs(a) / 5:  # Slanting text is a watermark, or a stamp in the margin.
            return advance
        if GLYPH_FONT.search(str(font.fontname)):
            self.page.has_glyph_font = True
            return advance
        try:
            text = font.to_unichr(cid)
        except PDFUnicodeNotDefined:
            text = UNKNOWN
        left, right = sorted((x, x + advance * a))
        self.page.glyphs.append(Glyph(text, left, right, y + rise * d, abs(fontsize) * math.hypot(c, d)))
        return advance

    def render_image(self, name: str, stream: Any) -> None:
        a, b, c, d, _, _ = self.ctm or (0,) * 6
        self.page.picture_area += abs(a * d - b * c)

    def paint_path(
        self, graphicstate: Any, stroke: bool, fill: bool, evenodd: bool, path: Sequence[Any]
    ) -> None:
        self.page.curves += sum(segment[0] == "c" for segment in path)


class _Interpreter(PDFPageInterpreter):
    device: _Device

    def execute(self, streams: Sequence[object]) -> None:
        """Forms may use one another, so a small file can ask for a vast amount of drawing."""
        self.device.forms_run += 1
        self.device.bytes_run += sum(len(stream_value(stream).get_data()) for stream in streams)
        if self.device.bytes_run > _MOST_PAGE_BYTES or self.device.forms_run > _MOST_PAGE_FORMS:
            raise _TooLarge
        super().execute(streams)
