"""Pages become running text: no running heads, notes set apart, and no Arabic that came out wrong."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from masdar.documents.document import Pieces, marker
from masdar.documents.readers.pdf.glyphs import UNKNOWN, DrawnPage, drawn_pages
from masdar.documents.readers.pdf.legibility import ARABIC_RUN, is_scrambled, is_unmapped
from masdar.documents.readers.pdf.lines import LOWERED, RAISED, Line, lines_of
from masdar.documents.readers.typography import raised, without_marker_brackets
from masdar.errors import InvalidInput
from masdar.notices import notice

_RAISED_NUMBER = re.compile(rf"{RAISED}(\d+){LOWERED}")
_NOTE_OPENING = re.compile(rf"[(\[]?{RAISED}?(\d{{1,4}}){LOWERED}?(?![\d:/])\s*[)\].-]?")
_LIST_ITEM = re.compile(r"(\d{1,4})\.\s")
# A font may have no code for a bracket that it draws mirrored.
_UNKNOWN_CLOSING = re.compile(rf"(﴿[^﴿﴾{UNKNOWN}]*){UNKNOWN}(?=[^﴿﴾]*(?:﴿|\Z))")
_FEWEST_LETTERS = 60  # A scanner's stamp or a page number does not make a picture a page of text.
_CURVES_OF_TEXT = 2000


def read_pdf(data: bytes, pieces: Pieces) -> None:
    pages: dict[int, list[Line]] = {}
    pictures, glyph_fonts, unmapped = [], [], []
    for number, drawn in enumerate(drawn_pages(data, pieces.name), 1):
        lines = lines_of(drawn.glyphs)
        glyph_fonts += [number] * drawn.has_glyph_font
        if _is_picture(drawn):
            pictures.append(number)
        elif is_unmapped(_text_of(lines)):
            unmapped.append(number)
        else:
            pages[number] = lines
    scrambled = _scrambled_pages(pages)
    if len(scrambled) == len(pages) > 0 and _is_mostly_arabic(pages):
        raise InvalidInput(notice("pdf_arabic_unreadable", name=pieces.name))
    for number in scrambled:
        for line in pages[number]:
            line.text = ARABIC_RUN.sub(" ", line.text)
    left_out = {
        "pdf_pictures": pictures,
        "pdf_unmapped": unmapped,
        "pdf_scrambled": scrambled,
        "pdf_glyph_font": glyph_fonts,
    }
    for code, numbers in left_out.items():
        if numbers:
            pieces.leave_out(notice(code, pages=_ranges(numbers)))
    if any(line.lost_vowels for lines in pages.values() for line in lines):
        pieces.remark(notice("pdf_vowels_unchecked"))
    _raise_endnotes([line for lines in pages.values() for line in lines])
    _write(_without_running_heads(pages), pieces)


def _is_picture(page: DrawnPage) -> bool:
    is_drawn = page.picture_area > page.area / 4 or page.curves > _CURVES_OF_TEXT
    return is_drawn and len(page.glyphs) < _FEWEST_LETTERS


def _text_of(lines: list[Line]) -> str:
    return "\n".join(line.text for line in lines)


def _scrambled_pages(pages: dict[int, list[Line]]) -> list[int]:
    """A fault comes from a font or a program, so it may show over the whole file and not on a short page."""
    texts = {number: _text_of(lines) for number, lines in pages.items()}
    everywhere = is_scrambled("\n".join(texts.values()))
    return [n for n, text in texts.items() if is_scrambled(text) or (everywhere and ARABIC_RUN.search(text))]


def _is_mostly_arabic(pages: dict[int, list[Line]]) -> bool:
    text = "".join(map(_text_of, pages.values()))
    return 2 * len(ARABIC_RUN.sub("", text)) < len(text)


def _ranges(numbers: list[int]) -> list[str]:
    held = set(numbers)
    ends = zip(
        (n for n in numbers if n - 1 not in held), (n for n in numbers if n + 1 not in held), strict=True
    )
    return [str(first) if first == last else f"{first}-{last}" for first, last in ends]


def _without_running_heads(pages: dict[int, list[Line]]) -> dict[int, list[Line]]:
    """A page's top or bottom line is dropped if it is a bare number, or repeats an earlier page's but for numbers."""

    def edges(lines: list[Line]) -> list[Line]:
        by_height = sorted(lines, key=lambda line: line.baseline)
        return by_height[:1] + by_height[1:][-1:]

    def key(line: Line) -> tuple[str, int]:
        return re.sub(r"[\W\d]", "", line.text), round(line.baseline)

    seen = Counter(
        key(line) for lines in pages.values() for line in edges(lines) if not _NOTE_OPENING.match(line.text)
    )
    kept = {}
    heads: list[Line] = []
    for number, lines in pages.items():
        dropped = [
            line for line in edges(lines) if not key(line)[0] or seen[key(line)] > max(1, len(pages) / 3)
        ]
        heads += [line for line in dropped if key(line)[0]][: 2 - len(heads)]
        # Once is enough, and a heading may be a quotation itself.
        first = (
            [line for line in dropped if any(line is head for head in heads)] if number == min(pages) else []
        )
        kept[number] = first + [line for line in lines if not any(line is other for other in dropped)]
    return kept


def _raise_endnotes(lines: list[Line]) -> None:
    """The last numbered list holds the notes, if raised numbers before it call on its items."""
    items = [(index, opening) for index, line in enumerate(lines) if (opening := _LIST_ITEM.match(line.text))]
    first = max((index for index, opening in items if int(opening[1]) == 1), default=len(lines))
    called = {int(number) for number in _RAISED_NUMBER.findall(_text_of(lines[:first]))}
    called -= {int(note[1]) for line in lines if (note := _RAISED_NUMBER.match(line.text))}  # footnotes
    notes = [(lines[index], opening) for index, opening in items if index >= first]
    if called == {int(opening[1]) for _, opening in notes}:
        for line, opening in notes:
            line.text = f"{RAISED}{opening[1]}{LOWERED} {line.text[opening.end() :]}"


def _write(pages: dict[int, list[Line]], pieces: Pieces) -> None:
    sizes: Counter[int] = Counter()
    for line in (line for lines in pages.values() for line in lines):
        sizes[round(line.size)] += len(line.text)
    # Notes may have more words than the body, but the body is in the larger type.
    body_size = max((size for size, count in sizes.items() if count >= sizes.total() / 4), default=0)
    for number, lines in pages.items():
        _write_page(number, *_parted(lines, body_size), pieces)


def _write_page(page: int, body: list[Line], notes: dict[int, list[str]], pieces: Pieces) -> None:
    """Each page may count its notes from 1, so a label names the page. A marker is raised, or else in brackets."""
    text = "".join(_run_together(body))
    for number, (digits, *lines) in notes.items():
        label, written = f"{page}-{number}", f"(?:{digits}|{number})"
        text, marked = re.subn(f"{RAISED}{written}{LOWERED}", marker(label), text)
        if not marked:
            text, marked = re.subn(rf"\({written}\)", marker(label), text, count=1)
        if marked:
            pieces.add_note(label, _plain(" ".join(lines)), "page", page)
        else:  # It may be a numbered line in small type, or a note to an earlier page.
            text += f"\n{digits}. {' '.join(lines)}\n"
    pieces.add(_plain(without_marker_brackets(text)), "page", page)


def _plain(text: str) -> str:
    text = _UNKNOWN_CLOSING.sub(r"\1﴾", text)
    return _RAISED_NUMBER.sub(lambda found: raised(found[1]), text).replace(UNKNOWN, " ")


def _parted(lines: list[Line], body_size: float) -> tuple[list[Line], dict[int, list[str]]]:
    """The body, and by number each note's digits and lines."""
    first = _start_of_notes(lines, body_size)
    body, notes = lines[:first], dict[int, list[str]]()
    note: list[str] | None = None
    for line in lines[first:]:
        opening = _NOTE_OPENING.match(line.text)
        if opening and (not notes or int(opening[1]) == max(notes) + 1):
            note = notes[int(opening[1])] = [opening[1], line.text[opening.end() :]]
        elif note is None:
            body.append(line)
        else:
            note.append(line.text)
    return body, notes


def _start_of_notes(lines: list[Line], body_size: float) -> int:
    """Notes are the last lines. They are in smaller type, or open with a raised number that stands above."""
    small = len(lines)
    while small and lines[small - 1].size < body_size - 0.6:
        small -= 1
    called: set[str] = set()
    for index, line in enumerate(lines[:small]):
        if (opening := _RAISED_NUMBER.match(line.text)) and opening[1] in called:
            return index
        called.update(_RAISED_NUMBER.findall(line.text[1:]))
    return small


def _run_together(lines: list[Line]) -> Iterator[str]:
    """A line that was wrapped is followed by a space, and one that ends a paragraph by a line break."""
    if not lines:
        return
    width = max(line.right - line.left for line in lines)
    steps = [above.baseline - below.baseline for above, below in pairwise(lines)]
    usual_step = median(sorted(step for step in steps if step > 0)[: len(steps) // 2 + 1] or [0])
    for line, following, step in zip(lines, [*lines[1:], None], [*steps, 0], strict=True):
        is_full = line.right - line.left > 0.75 * width
        is_wrapped = (
            is_full
            and step < 1.3 * usual_step + 1
            and (following is None or abs(following.size - line.size) < 1)
        )
        is_wrapped &= not (following and following.text.startswith(RAISED))
        if (
            is_wrapped
            and following
            and re.search(r"[a-z]{3}-$|\xad$", line.text)
            and following.text[0].islower()
        ):
            yield line.text[:-1]
        else:
            yield line.text + (" " if is_wrapped else "\n")
