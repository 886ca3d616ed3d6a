"""Small documents, written for a test."""

import io
import zipfile
import zlib
from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "documents" / "samples"
_WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def word_file(body, footnotes="", more=()):
    """A sample with this XML in place of its body and its footnotes, and `more` entries."""
    with zipfile.ZipFile(SAMPLES / "pandoc.docx") as sample:
        entries = {name: sample.read(name) for name in sample.namelist()}
    entries["word/document.xml"] = f"<w:document {_WORD}><w:body>{body}</w:body></w:document>"
    entries["word/footnotes.xml"] = f"<w:footnotes {_WORD}>{footnotes}</w:footnotes>"
    return zipped(entries | dict(more))


def zipped(entries):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return data.getvalue()


def run(text, style=""):
    return f"<w:r><w:rPr>{style}</w:rPr><w:t xml:space='preserve'>{text}</w:t></w:r>"


def paragraph(*runs):
    return f"<w:p>{''.join(runs)}</w:p>"


def drawn(*lines):
    """A page's drawing: each line from left to right, as it is given."""
    return "".join(
        f"BT /F 12 Tf 50 {700 - 14 * row} Td <{line.encode('utf-16-be').hex()}> Tj ET\n"
        for row, line in enumerate(lines)
    ).encode()


SCANNED = b"q 600 0 0 800 0 0 cm BI /W 1 /H 1 /CS /G /BPC 8 ID x EI Q"


def pdf_file(*pages):
    """A PDF with these drawings, in a font whose codes are Unicode's."""
    font = (
        b"<</Type/Font/Subtype/Type0/BaseFont/Plain/Encoding/Identity-H/ToUnicode/Identity-H/DescendantFonts"
        b"[<</Type/Font/Subtype/CIDFontType2/BaseFont/Plain/DW 500>>]>>"
    )
    kids = b" ".join(b"%d 0 R" % (3 + 2 * index) for index in range(len(pages)))
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", b"<</Type/Pages/Kids[%s]/Count %d>>" % (kids, len(pages))]
    for packed in map(zlib.compress, pages):
        page = (
            b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F %s>>>>/Contents %d 0 R>>"
        )
        objects.append(page % (font, len(objects) + 2))
        objects.append(b"<</Length %d/Filter/FlateDecode>>\nstream\n%s\nendstream" % (len(packed), packed))
    data, table = b"%PDF-1.4\n", b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, content in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(data)
        data += b"%d 0 obj\n%s\nendobj\n" % (number, content)
    return (
        data
        + table
        + b"trailer\n<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n" % (len(objects) + 1, len(data))
    )
