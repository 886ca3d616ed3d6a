"""Reading hadith-db's translations: a file for each collection, of lines such as "hadith|8b|text"."""

from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

from typing_extensions import TypedDict

from masdar.errors import SourceError

_SLUGS = {"ibn_majah": "ibnmajah", "nawawi": "nawawi40", "qudsi": "qudsi40"}


class Numbered(TypedDict):
    """A text with the place that its source gives it, which nobody has checked."""

    collection: str
    number: str
    book: int  # how many books' headings come before it
    text: str


def read_translations(files: Mapping[str, Path]) -> Iterator[Numbered]:
    for name, path in files.items():
        folder, book = PurePosixPath(name).parent.name, 0
        try:
            for line in filter(None, path.read_text(encoding="utf-8").split("\n")):
                kind, numbers, text = line.split("|", 2)
                book += kind == "book"
                if kind == "hadith" and (text := text.replace("\\n", "\n").strip()):
                    number = numbers.partition(",")[0]  # One record may have several.
                    yield {
                        "collection": _SLUGS.get(folder, folder),
                        "number": number,
                        "book": book,
                        "text": text,
                    }
        except ValueError as error:
            raise SourceError(f"{name} cannot be read: {error!r}") from error
