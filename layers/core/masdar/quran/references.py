"""A reference that is sent alone, as the verses that it means."""

from typing import NamedTuple

from masdar.errors import InvalidInput, NotFound
from masdar.languages.in_use import in_any_language
from masdar.languages.patterns import Pattern
from masdar.notices import notice
from masdar.quran.divisions import read_division
from masdar.quran.grammar import CitedVerses, read_verses
from masdar.quran.mushaf import Division
from masdar.quran.named_verses import VerseRange, named_verses
from masdar.quran.surahs import SURAHS, surahs_like
from masdar.text.flat import WHOLE, flat_line

__all__ = [
    "MAX_VERSES",
    "Span",
    "VerseRange",
    "named_verses",
    "parse_reference",
    "parse_span",
    "verses_meant",
]

MAX_VERSES = 50

_BEFORE = Pattern(r"(?>(?:(?:[^\w\s]|@of|@within|@translation|@number) )*)")
_AFTER = Pattern(r"(?>(?:(?:[^\w\s]|@of|@within|@translation|@article|@holy|@quran|@surah|@verse) )*)")
_NAME = Pattern(r"(?:[^\W\d]+ (?:- )?)+")
_ACROSS_SURAHS = Pattern(r"(\d+ : \d+ )- (\d+ : \d+ )")


class Span(NamedTuple):
    """Verses in the mushaf's order, from one (surah, ayah) to another."""

    first: tuple[int, int]
    last: tuple[int, int]
    division: Division | None = None

    def __str__(self) -> str:
        """As a reference to ask for."""
        if self.division:
            rest = f" from {self.first[0]}:{self.first[1]}" if self.first != self.division.first else ""
            return f"{self.division}{rest}"
        if self.first[0] == self.last[0]:
            return str(VerseRange(*self.first, self.last[1]))
        return f"{self.first[0]}:{self.first[1]}-{self.last[0]}:{self.last[1]}"

    def verses(self, most: int) -> list[tuple[int, int]]:
        found = [self.first]
        while found[-1] != self.last and len(found) < most:
            found.append(_following(*found[-1]))
        return found

    def after(self, verse: tuple[int, int]) -> "Span":
        return self._replace(first=_following(*verse))


def _following(surah: int, ayah: int) -> tuple[int, int]:
    return (surah, ayah + 1) if ayah < SURAHS[surah].verses else (surah + 1, 1)


def parse_span(reference: str) -> Span:
    """The verses of a reference, which may also be to a page, a juz or a hizb, or run on into another surah."""
    return in_any_language(_span, reference)


def _span(reference: str) -> Span:
    flat = flat_line(reference)
    try:
        surah, first, last = _parse(flat)
    except InvalidInput:
        if ends := _ACROSS_SURAHS.fullmatch(flat):
            span = Span(_parse(ends[1])[:2], _parse(ends[2])[:2])
            if span.first < span.last:
                return span
        if not (found := read_division(flat)):
            raise
        return _from(*found)
    return Span((surah, first), (surah, last))


def _from(division: Division, verse: str | None) -> Span:
    first = _parse(verse)[:2] if verse else division.first
    if not division.first <= first <= division.last:
        named, verses = str(Span(first, first)), str(Span(division.first, division.last))
        raise InvalidInput(
            notice("verse_outside_division", verse=named, division=str(division), verses=verses)
        )
    return Span(first, division.last, division)


def parse_reference(reference: str) -> VerseRange:
    """The verses meant, which exist. A surah alone means all of it."""
    return in_any_language(lambda text: _parse(flat_line(text)), reference)


def _parse(flat: str) -> VerseRange:
    start = 0 if flat[:1].isdecimal() else _BEFORE.end(flat, 0)
    cited, end = read_verses(flat, start, WHOLE)
    # The rest of a link says how to show the verses.
    if cited and end < len(flat) and not ("quran . com / " in flat[:end] and len(cited) == 1):
        end = _AFTER.end(flat, end)
    else:
        end = len(flat) if cited else start
    if end < len(flat) and (name := _NAME.match(flat, end)):
        raise _no_such_name(name[0])
    if not cited:
        raise InvalidInput(notice("no_surah_named", examples=notice("verse_examples")))
    if end < len(flat) or len(cited) > 1:
        raise _not_one_run()
    return verses_meant(cited[0])


def verses_meant(cited: CitedVerses) -> VerseRange:
    if cited.oddity == "other_verses":
        verses = str(named_verses(cited.name))
        raise InvalidInput(notice("name_of_other_verses", verses=verses, examples=notice("verse_examples")))
    if cited.name:
        raise _no_such_name(cited.name)
    if cited.surah is None:
        raise InvalidInput(notice("no_surah_named", examples=notice("verse_examples")))
    if cited.named and cited.named != cited.surah:
        name, examples = SURAHS[cited.named].name, notice("verse_examples")
        raise InvalidInput(
            notice(
                "surah_has_other_number", name=name, number=cited.named, given=cited.surah, examples=examples
            )
        )
    if (surah := SURAHS.get(cited.surah)) is None:
        raise NotFound(notice("no_such_surah", number=cited.surah, examples=notice("verse_examples")))
    if cited.oddity == "own_number":
        raise InvalidInput(notice("surah_or_verse_number", name=surah.name, number=surah.number))
    if cited.oddity == "two_surahs" or len(cited.runs) > 1:
        raise _not_one_run()
    first, last = cited.runs[0] if cited.runs else (1, surah.verses)
    if not 1 <= first <= last <= surah.verses:
        raise NotFound(notice("no_such_verse", number=surah.number, name=surah.name, verses=surah.verses))
    if cited.oddity == "backwards":
        raise InvalidInput(notice("range_backwards", meant=str(VerseRange(surah.number, first, last))))
    return VerseRange(surah.number, first, last)


def _not_one_run() -> InvalidInput:
    return InvalidInput(notice("not_one_run", examples=notice("verse_examples")))


def _no_such_name(flat: str) -> InvalidInput:
    name = " ".join(flat.replace("-", " ").split())
    nearest = [f"{surah.name} ({surah.number})" for surah in surahs_like(name)]
    return InvalidInput(
        notice("no_such_surah_name", name=name[:40], nearest=nearest, examples=notice("verse_examples"))
    )
