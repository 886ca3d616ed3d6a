"""A reference that is sent alone, as the key of the hadith that it means."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from masdar.errors import InvalidInput
from masdar.hadith.collections import COLLECTIONS, Collection
from masdar.hadith.grammar import CitedHadith, read_collections
from masdar.hadith.places import InBook
from masdar.languages.in_use import in_any_language
from masdar.languages.patterns import Pattern
from masdar.notices import notice
from masdar.text.flat import WHOLE, flat_line
from masdar.text.normalise import bare

_ID = re.compile(r"([a-z]+\d*):((?:\d+b?-\d|(?:intro-)?[1-9])\d*[a-z]{0,2}(?:~\d+)?)", re.ASCII)
_DIVISION = Pattern(r"(?:^| )(?:@volume|@book|@chapter|@page|\d+) ")


class HadithReference(NamedTuple):
    collection: Collection
    label: str  # "2564", "2564c", "intro-69", "47-3", "1928~2"
    in_book: InBook | None = None  # where a book or a volume is given, which any scheme may have

    @property
    def written(self) -> str:
        return str(self.in_book) if self.in_book else self.label

    @property
    def key(self) -> str:
        return f"{self.collection.slug}:{self.label}"


def parse_reference(reference: str) -> HadithReference:
    id_ = _ID.fullmatch(reference)
    if id_ and (collection := COLLECTIONS.get(id_[1])) and ("-" in id_[2] or not collection.numbered_by_book):
        return HadithReference(collection, id_[2])  # It is the key already.
    return in_any_language(_read, reference)


def _read(reference: str) -> HadithReference:
    if "sunnah.com/" in reference.lower():
        reference = unquote(re.split(r"[?#]|(?<=\d)\s", reference.strip())[0])
    flat = flat_line(reference)
    cited, end = read_collections(flat, 0, WHOLE)
    if not re.search(r"\d", flat) or len(cited) > 1:
        raise _not_a_reference()
    if not cited or cited[0].slug not in COLLECTIONS:
        raise _no_such_collection(reference)
    return hadith_meant(cited[0], rest=flat[end:])


def hadith_meant(cited: CitedHadith, rest: str = "") -> HadithReference:
    """`rest` is what the grammar left unread."""
    collection, place = COLLECTIONS[cited.slug or ""], cited.place
    if cited.sifted:
        number = re.sub(r"\D", "", place.label or "")
        raise InvalidInput(notice("albanis_numbers", name=collection.name, id=f"{collection.slug}:{number}"))
    if not rest and (meant := numbered(cited)) and not (cited.page or place.in_chapter):
        return meant
    if rest and not _DIVISION.search(rest):
        raise _not_a_reference()
    if collection.numbered_by_book:
        raise InvalidInput(notice("book_needed"))
    raise InvalidInput(notice("no_number_held", name=collection.name, examples=notice("hadith_examples")))


def numbered(cited: CitedHadith) -> HadithReference | None:
    """The reference, if its collection is declared and its numbers are of a kind that is held."""
    collection, in_book = COLLECTIONS.get(cited.slug or ""), cited.place.in_book
    if not collection or cited.sifted:
        return None
    if in_book and in_book.number is not None:
        return HadithReference(collection, cited.label or str(in_book.number), in_book)
    return HadithReference(collection, cited.label) if cited.label else None


def _not_a_reference() -> InvalidInput:
    return InvalidInput(notice("not_collection_and_number", examples=notice("hadith_examples")))


def _no_such_collection(reference: str) -> InvalidInput:
    written = re.split(r"\d", reference.rpartition("sunnah.com/")[2].lower(), maxsplit=1)[0]
    name = " ".join(filter(None, map(bare, written.split())))[:40]
    problem = notice("no_collection_named", name=name) if name else notice("names_no_collection")
    return InvalidInput(
        notice(
            "collections_held", problem=problem, slugs=list(COLLECTIONS), examples=notice("hadith_examples")
        )
    )
