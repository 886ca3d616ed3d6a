"""A reference that is sent alone, as the verses that it means."""

from masdar.errors import InvalidInput, NotFound
from masdar.languages.patterns import Pattern
from masdar.notices import notice
from masdar.quran.grammar import CitedVerses, read_verses
from masdar.quran.named_verses import VerseRange, named_verses
from masdar.quran.surahs import SURAHS, surahs_like
from masdar.text.flat import WHOLE, flat_line

__all__ = ["MAX_VERSES", "VerseRange", "named_verses", "parse_reference", "verses_meant"]

MAX_VERSES = 50

_BEFORE = Pattern(r"(?>(?:(?:[^\w\s]|@of|@within|@translation|@number) )*)")
_AFTER = Pattern(r"(?>(?:(?:[^\w\s]|@of|@within|@translation|@article|@holy|@quran|@surah|@verse) )*)")
_NAME = Pattern(r"(?:[^\W\d]+ (?:- )?)+")


def parse_reference(reference: str) -> VerseRange:
    """The verses meant, which exist. A surah alone means all of it."""
    flat = flat_line(reference)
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
