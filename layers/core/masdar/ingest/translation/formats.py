"""The verses in a file: Tanzil's text or XML, a CSV, or JSON."""

import csv
import io
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from masdar.errors import InvalidInput
from masdar.quran.surahs import SURAHS, surah_named, verse_at

_MOST_BYTES = 50_000_000
_HEAD = 30  # lines
_VERSES = sum(surah.verses for surah in SURAHS.values())
_NUMBER = r"(?:number|num|no|id|index)?"
# The likeliest name first: beside `translation`, `text` is the Arabic.
_COLUMNS = {
    "surah": [rf"(?:surah?|surat|chapter){_NUMBER}"],
    "verse": [rf"(?:aya[ht]?|verse){_NUMBER}", "numberinsurah"],
    "key": ["(?:verse|ayah?)?key|ref(?:erence)?"],
    "text": ["translation(?:text)?|translatedtext", "(?:aya[ht]?|verse)?text|content"],
}
_NUMBERED_LINE = re.compile(r"\s*(\d+)\s*\|\s*(\d+)\s*\|(.*)")
_KEY = re.compile(r"\s*(\d+)\s*:\s*(\d+)\s*")


class Entry(NamedTuple):
    surah: int
    verse: int
    text: str


def read_file(path: Path, encoding: str | None = None) -> list[Entry]:
    """In the file's order. What it opens with tells its format, whatever its suffix."""
    text = _decoded(path, encoding).removeprefix("\ufeff")
    lines = [
        (n, line)
        for n, line in enumerate(text.split("\n"), 1)
        if line.strip("| \t") and not line.lstrip().startswith("#")
    ]
    opening = lines[0][1].lstrip() if lines else ""
    try:
        if opening.startswith("<"):
            entries = list(_from_xml(text))
        elif re.match(r'\{|\[\s*(?:[\[{"]|$)', opening):
            entries = [entry for value in _json_values(text) for entry in _from_json(value)]
        elif _NUMBERED_LINE.match(opening):
            entries = [_from_numbered_line(*line) for line in lines]
        else:
            entries = _from_table(text) or _from_bare_lines([line for _, line in lines])
    except (ElementTree.ParseError, json.JSONDecodeError, csv.Error, RecursionError) as error:
        raise InvalidInput(f"{path.name} cannot be read: {error}.") from error
    if not entries:
        raise InvalidInput(f"{path.name} has no verses. Each needs a surah, a verse and a text.")
    return entries


def _decoded(path: Path, encoding: str | None) -> str:
    with path.open("rb") as file:
        data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise InvalidInput(f"{path.name} is over 50 MB, which no translation of the Quran is.")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"%PDF")):
        raise InvalidInput(
            f"{path.name} is a workbook, a document or an archive. Save its text as CSV UTF-8."
        )
    try:
        return io.TextIOWrapper(io.BytesIO(data), encoding or json.detect_encoding(data)).read()
    except (UnicodeError, LookupError) as error:
        raise InvalidInput(
            f"{path.name} is not in {encoding or 'UTF-8'}. Save it as UTF-8, or name its encoding, as in"
            " --encoding cp1254."
        ) from error


def _entry(surah: Any, verse: Any, text: Any, where: str) -> Entry:
    if not isinstance(text, str | None):
        raise InvalidInput(f"{where}: the text is not a string.")
    named = surah_named(surah, allow_slip=False) if isinstance(surah, str) and _whole(surah) is None else None
    first, second = named.number if named else _whole(surah), _whole(verse)
    if first is None or second is None:
        raise InvalidInput(
            f'{where}: "{surah!s:.30}" and "{verse!s:.30}" are not the numbers of a surah and a verse.'
        )
    return Entry(first, second, " ".join((text or "").replace("\0", " ").split()))


def _whole(value: Any) -> int | None:
    """A spreadsheet may write 2 as "2.0" or "'2"."""
    found = re.fullmatch(r"\s*'?\s*(\d{1,6})(?:[.,]0{1,2})?\s*", str(value))
    return int(found[1]) if found else None


def _from_xml(text: str) -> Iterator[Entry]:
    # Tanzil's opening comment has runs of hyphens, which XML forbids.
    before, opened, rest = text.partition("<!--")
    root = ElementTree.fromstring((before + rest.partition("-->")[2] if opened else text).strip())
    for surah in root.iterfind(".//{*}sura"):
        for verse in surah.iterfind("{*}aya"):
            where = f"Surah {surah.get('index')}"
            yield _entry(surah.get("index"), verse.get("index"), verse.get("text", verse.text), where)


def _from_numbered_line(number: int, line: str) -> Entry:
    if not (found := _NUMBERED_LINE.match(line)):
        raise InvalidInput(
            f'Line {number} is not "surah|verse|text": "{line[:40]}". Keep each verse on one line.'
        )
    text = found[3].rstrip("| ")
    if re.fullmatch('"[^"]*(?:""[^"]*)+"', text):  # as a spreadsheet saves a text that has quotation marks
        text = text[1:-1].replace('""', '"')
    return _entry(found[1], found[2], text, f"Line {number}")


def _from_bare_lines(lines: Sequence[str]) -> list[Entry]:
    if sum(bool(re.match(r"\W*\d", line)) for line in lines) * 2 > len(lines):
        raise InvalidInput(
            "It is not clear which column is which. Put a header above them: surah,verse,text."
        )
    if lines and len(lines) != _VERSES:
        raise InvalidInput(
            f"The file has no columns of surah, verse and text, and its {len(lines):,} lines are not one for each of"
            f" the {_VERSES:,} verses. Number them, as in 2|255|text, and any that are missing will be named."
        )
    return [_entry(*verse_at(position), line, "") for position, line in enumerate(lines)]


def _columns(names: Sequence[str]) -> dict[str, int] | None:
    """Where the text is, and either the surah and the verse or a key such as "2:255"."""
    keys, found = [re.sub(r"[\W_]", "", name).casefold() for name in names], {}
    for column, patterns in _COLUMNS.items():
        for pattern in patterns:
            if column not in found and (
                places := [at for at, key in enumerate(keys) if re.fullmatch(pattern, key)]
            ):
                if column == "text" and len(places) > 1:
                    raise InvalidInput(f'Several columns are called "{names[places[0]]}". Keep only one.')
                found[column] = places[0]
    return found if "text" in found and ("key" in found or {"surah", "verse"} <= found.keys()) else None


def _unnamed_columns(row: Sequence[Any]) -> dict[str, int] | None:
    """Those of a row that has nothing but a verse's numbers and its text."""
    match [at for at, cell in enumerate(row) if str(cell).strip()]:
        case [key, text] if _KEY.fullmatch(str(row[key])):
            return {"key": key, "text": text}
        case [surah, verse, text] if _whole(row[surah]) and _whole(row[verse]) is not None:
            return {"surah": surah, "verse": verse, "text": text}
    return None


def _from_row(row: Sequence[Any], columns: Mapping[str, int], where: str) -> Entry:
    cells = {name: row[at] if at < len(row) else "" for name, at in columns.items()}
    if "surah" in cells and "verse" in cells:
        return _entry(cells["surah"], cells["verse"], cells["text"], where)
    surah, _, verse = str(cells["key"]).partition(":")
    return _entry(surah, verse, cells["text"], where)


def _from_table(text: str) -> list[Entry]:
    """Nothing, if no delimiter gives a header or a verse in the first lines."""
    for delimiter in ",;\t|":
        rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        for _, first in zip(range(_HEAD), rows, strict=False):
            header = _columns(first)
            if columns := header or _unnamed_columns(first):
                entries = [] if header else [_from_row(first, columns, f"Line {rows.line_num}")]
                for row in rows:
                    where = f"Line {rows.line_num}"
                    if "".join(row[len(first) :]).strip():
                        raise InvalidInput(
                            f"{where} has more columns than the first. Put its text in quotes."
                        )
                    # A note or a title stands alone in its row, and a header may be repeated.
                    if sum(bool(cell.strip()) for cell in row) > 1 and not (header and row == first):
                        entries.append(_from_row(row, columns, where))
                return entries
    return []


def _json_values(text: str) -> Iterator[Any]:
    """One, or one a line. An object is kept as its pairs, so that a key that is there twice is seen."""
    decoder, at = json.JSONDecoder(object_pairs_hook=tuple), 0
    while found := re.compile(r"\S").search(text, at):
        value, at = decoder.raw_decode(text, found.start())
        yield value


def _from_json(value: Any, surah: Any = None) -> Iterator[Entry]:
    """Verses at any depth. `surah` is that of the object around them."""
    if isinstance(value, list):
        if not any(isinstance(cell, list | tuple) for cell in value) and (columns := _unnamed_columns(value)):
            yield _from_row(value, columns, f"The row {value[:2]}")
        for item in value:
            yield from _from_json(item, surah)
    elif isinstance(value, tuple):
        plain = {key: cell for key, cell in value if not isinstance(cell, list | tuple)}
        own = next((cell for key, cell in plain.items() if key.lower() in ("id", "number", "index")), None)
        # Within a surah, a verse may have only a number of its own.
        for fields in (plain, {**plain, "surah ": surah, "verse ": own} if surah else {}):
            if columns := _columns(list(fields)):
                yield _from_row(list(fields.values()), columns, f"The object {str(plain)[:60]}")
                return
        named = (cell for key, cell in plain.items() if re.fullmatch(_COLUMNS["surah"][0], key.lower()))
        around = next(named, own)
        for key, cell in value:
            if key in plain and (found := _KEY.fullmatch(key)):
                yield _entry(found[1], found[2], cell, f'The key "{key}"')
            elif key in plain and surah and key.isdecimal():
                yield _entry(surah, key, cell, f"Surah {surah}")
            else:
                yield from _from_json(cell, key if key.isdecimal() else around)
