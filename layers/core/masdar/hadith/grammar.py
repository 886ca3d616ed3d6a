"""The one grammar of references to hadith, for look-up and the checker alike. It reads flat text."""

import re
from typing import NamedTuple

from masdar.hadith.collections import COLLECTIONS, collection_named
from masdar.hadith.places import LETTER, NUMBER_WORDS, CitedPage, InBook, Place, label_of, read_place
from masdar.languages.in_use import for_languages_in_use
from masdar.languages.patterns import Pattern, phrases
from masdar.text.flat import Setting
from masdar.text.names import name_key


class CitedHadith(NamedTuple):
    name: str
    slug: str | None  # None for a collection that is not declared
    label: str | None = None  # "55", "2564c", "47-3"
    page: CitedPage | None = None
    other_numbering: bool = False  # the numbers are no label of the collection's own
    may_be_in_book: bool = False  # the number may count from the start of the chapter that is named
    commentary: bool = False  # «شرح صحيح مسلم», whose words are a scholar's
    place: Place = Place()  # the numbers as they were read
    sifted: bool = False  # «صحيح الترمذي» is al-Albani's selection, which he numbered anew


class _Name(NamedTuple):
    written: str
    slug: str | None
    end: int


_LONGEST_BOOK = 650  # hadith in one «كتاب» of a collection
_MOST_BOOKS = 100

_REPORTED = Pattern(
    r"(?:(?:حديث|@grade|[,.:]) ){0,4}[وف]?(?:(?P<after>@reported_it)|(?P<before>@reports)|@wording_of) "
    r"(?:(?<=[a-z] )\. )?(?:: )?"
    r"|@reported @by (?:@both )?|(?P<link>(?:https? : / / )?(?:www \. )?sunnah \. com / )"
    r"|(?=[a-z])@hadith (?:[,:\-]|@of|@within) "
)
_URN = Pattern(r"urn / (\d+) ")
_TWO_SAHIHS = Pattern(r"(?:(?:حديث|صحيح|[,:]) ){0,3}(?:[وف]?في )?@two_sahihs ")
_NUMBER_FIRST = Pattern(
    rf"@hadith (?:\. )?{NUMBER_WORDS}(?P<number>\d{{1,5}}) (?P<letter>(?!@of |@within )[a-z]{{1,2}} |{LETTER})?"
    r"(?:(?P<plain>(?:, )?@of |, )|(?:[^\w\s] |@within )*)"
)
_ABOUT = "(?:@abridgement|@commentary)"
_HONOURS = Pattern(
    rf"(?P<introduction>@introduction (?:@of |@to )?)?(?:و?@imam )?"
    rf"(?P<title>و?(?:{_ABOUT} )?(?:@title|@weak) |{_ABOUT} )?(?:@imam )?"
)
DERIVED = Pattern(r"و?(?:@abridgement|(?P<commentary>@commentary)) ")
_SIFTED = Pattern(r"و?(?:@sound|@weak) ")
# In a title a number is a word: "40 Hadith an-Nawawi", "Nawawi 40, hadith 3", "nawawi40:3".
_IN_TITLE = r"40(?= (?:, )?@hadith | (?:[:/] )?\d| (?!@and_ )[a-z]{2,} (?:- |[a-z]|\d))"
_NAME_WORDS = Pattern(rf"(?:(?:[^\W\d]+|{_IN_TITLE}) (?:(?:-|(?<= b )\.) (?=[a-z]))?){{1,4}}")
_WHOLE_NAME_WORDS = Pattern(
    r"(?:(?:[^\W\d]+|40(?= [^\W\d]{3}| \D*\d)) (?:[^\w\s] (?=\D|40 \D*\d)){0,2}){1,10}"
)
# `collection_named` passes over these words, but in a text they belong to what surrounds the name.
_AROUND = "@of|@within|@by|@hadith|@reported|@reported_it"
_NOT_AT_EDGE = Pattern(rf"^(?:{_AROUND}) | (?:-|{_AROUND}|@number|@sound)$")
_HIS_BOOK = Pattern(r"(?:@mercy )?(?:@within @own_book |@within @his \w+ )?")
_OTHER_WORK = Pattern(
    r"(?:(?:[(,\-]|@within|@his_book) ){0,4}(?:@other_work|(?P<commentary>@his_commentary)) "
)
_BEFORE_A_WORK = Pattern(r"(?:@mercy )?(?:[(,\-] )?(?P<within>@within (?:@his_book )?)?")
_COMMENTED_ON = Pattern(r"(?:@upon )?(?:ل?@title )?")
_UNKNOWN_NAME = re.compile(r"(?:[^\W\d]+ ){1,5}(?=[).,;\n]|$)")
_SOME_NUMBER = Pattern(r"(?:: )?(?:@number |@hadith |\d{6}|[ivxlc]{2,9} \))")  # that cannot be read
_AND = Pattern(r"(?:\) )?(?:[,;/\-] )?(?:@and_ )?")


def read_collections(flat: str, position: int, setting: Setting) -> tuple[list[CitedHadith], int]:
    """The references that start here, and where they end."""
    if first := _number_first(flat, position, setting):
        return [first[0]], first[1]
    reported = _REPORTED.match(flat, position)
    at = reported.end() if reported else position
    linked = bool(reported and reported["link"])
    if linked and (
        urn := _URN.match(flat, at)
    ):  # Only such a collection's records are held with these links.
        slug = next(c.slug for c in COLLECTIONS.values() if c.numbered_by_book)
        return [CitedHadith(slug, slug, f"urn/{urn[1]}")], urn.end()
    if both := _TWO_SAHIHS.match(flat, at):
        return _two_sahihs(flat, both.end(), setting)
    if setting.after and not setting.bracketed and reported and reported["before"] and _is_bare(reported):
        return [], position
    cited: list[CitedHadith] = []
    end, sure = position, setting.whole or bool(reported)
    while len(cited) < 10 and (found := _collection(flat, at, setting, joined=bool(cited), linked=linked)):
        one, end, titled = found
        cited.append(one)
        sure = sure or titled or bool(one.label or one.page or one.other_numbering)
        at = _REPORTED.end(flat, _AND.end(flat, end)) if end < len(flat) else end
    if not cited and reported and reported["after"] and (unknown := _UNKNOWN_NAME.match(flat, at)):
        return [CitedHadith(unknown[0].strip(), None)], unknown.end()
    expected = setting.bracketed or setting.after
    alone = expected and flat[end : end + 1] in (")", "\n", "", "." if setting.after else ")", ",")
    alone = alone or (setting.bracketed and _SOME_NUMBER.match(flat, end) is not None)
    # Unless something shows otherwise, «مسلم» is a Muslim and «أحمد» is a man.
    distinct = len(cited) > 1 or any(_has_distinct_name(one.slug) for one in cited)
    if cited and (sure or alone or (distinct and not setting.after)):
        return cited, end
    return [], position


def _is_bare(reported: re.Match[str]) -> bool:
    """«روى مسلم» introduces the next words, unless a grade leads up to it."""
    return reported.start("before") - reported.start() <= 1


def _has_distinct_name(slug: str | None) -> bool:
    return slug in COLLECTIONS and COLLECTIONS[slug].distinct_name


def _two_sahihs(flat: str, position: int, setting: Setting) -> tuple[list[CitedHadith], int]:
    start = position + 2 * (flat[position : position + 1] in ":,(")
    numbered, end = list[CitedHadith](), position
    if not _TWO_SAHIHS.match(flat, start):
        numbered, end = read_collections(flat, start, setting._replace(bracketed=True))
    named = {cited.slug for cited in numbered}
    rest = [CitedHadith(c.slug, c.slug) for c in COLLECTIONS.values() if c.agreed and c.slug not in named]
    return numbered + rest, end if numbered else position


def _number_first(flat: str, position: int, setting: Setting) -> tuple[CitedHadith, int] | None:
    """ "Hadith 13 of Bukhari". In a text, "Hadith 2: Bukhari" may be the writer's own second."""
    first = _NUMBER_FIRST.match(flat, position)
    if not first or not (first["plain"] or setting.whole):
        return None
    found = _collection(flat, first.end(), setting, joined=False, linked=False, label=first)
    return found and found[:2]


def _collection(
    flat: str,
    position: int,
    setting: Setting,
    *,
    joined: bool,
    linked: bool,
    label: re.Match[str] | None = None,
) -> tuple[CitedHadith, int, bool] | None:
    honours = _HONOURS.match(flat, position)
    assert honours
    title = honours["title"] or ""
    starts = [honours.end(), honours.start("title")] if title else [honours.end()]
    names = filter(None, (_name(flat, start, joined, setting.whole) for start in starts))
    if not (name := max(names, key=lambda name: name.end, default=None)):
        return None
    name = _his_other_collection(flat, name) or name
    slug, at = name.slug, _HIS_BOOK.end(flat, name.end)
    if other := _OTHER_WORK.match(flat, at):
        slug, at = None, other.end()
    # In «النووي في شرح صحيح مسلم», Muslim is no second source.
    if other and other["commentary"] and (commented := _name(flat, _COMMENTED_ON.end(flat, at))):
        at = commented.end
    if derived := DERIVED.match(title):
        slug = None
    place, end = read_place(flat, at, flat[position:at], whole=setting.whole, linked=linked)
    # "Hadith 13 of Nawawi's 40"
    if label and (end == at or (slug and place.label and slug.endswith(place.label))):
        place = Place(label_of(label["number"], label["letter"]))
    if honours["introduction"] and place.label:
        place = place._replace(label=f"intro-{place.label.removeprefix('intro-')}")
    commentary = bool((other and other["commentary"]) or (derived and derived["commentary"]))
    cited = CitedHadith(name.written, slug, page=place.page, commentary=commentary, place=place)
    return _numbered(cited, place, bool(_SIFTED.match(title)), setting.whole), end, bool(title)


def _his_other_collection(flat: str, compiler: _Name) -> _Name | None:
    """«النووي في رياض الصالحين» is not his Forty."""
    lead = _BEFORE_A_WORK.match(flat, compiler.end)
    if not lead or not (lead["within"] or _OTHER_WORK.match(flat, compiler.end)):
        return None
    work = _name(flat, lead.end())
    return work if work and work.slug in COLLECTIONS and work.slug != compiler.slug else None


def _numbered(cited: CitedHadith, place: Place, titled_sound: bool, whole: bool) -> CitedHadith:
    """What the numbers are in the collection's own numbering."""
    collection = COLLECTIONS.get(cited.slug or "")
    label, more, in_book = place.label, place.more, place.in_book
    if collection and collection.sifted and titled_sound:
        return cited._replace(other_numbering=True, sifted=True)
    if label and label.startswith("place/"):
        return cited._replace(label=label)
    if place.in_chapter and not (label or in_book or place.page):
        return cited._replace(other_numbering=True)
    if collection and collection.numbered_by_book:
        if (
            label
            and re.fullmatch(r"[:./\-]\d+", more)
            and re.fullmatch(r"\d+b?", label)
            and (whole or len(label) <= 2)
        ):
            in_book = InBook(None, label, int(more[1:10]))
        elif in_book:
            in_book = _without_its_chapter(in_book, more)
            cited = cited._replace(place=Place(in_book=in_book))
        if in_book and in_book.number is not None:
            return cited._replace(label=f"{in_book.book}-{in_book.number}")
        return cited._replace(other_numbering=bool(label or in_book))
    # Masdar's id for the second of two records that have one number.
    if label and label.isdecimal() and int(label) > _MOST_BOOKS and re.fullmatch(r"-[2-4]", more):
        return cited._replace(label=f"{label}~{more[1]}")
    if in_book or (more and not (whole and re.fullmatch(r"[^:.]*", more))):
        return cited._replace(other_numbering=True)
    short = bool(label) and int(re.sub(r"\D", "", label or "")) <= _LONGEST_BOOK
    return cited._replace(label=label and label + more, may_be_in_book=place.in_chapter and short)


def _without_its_chapter(place: InBook, more: str) -> InBook:
    """The USC-MSA Muwatta writes "47.1.3", or "Book 47, Number 47.1.3", for hadith 3 of book 47."""
    if last := re.fullmatch(r"\.\d+\.(\d{1,5})", more):
        return InBook(None, place.book, int(last[1]))
    return InBook(None, str(place.volume), place.number) if (place.volume or 0) > 2 else place


def _name(flat: str, position: int, joined: bool = False, whole: bool = False) -> _Name | None:
    found = (_WHOLE_NAME_WORDS if whole else _NAME_WORDS).match(flat, position)
    pieces = found[0].split() if found else []
    for count in range(len(pieces), 0, -1):
        name = " ".join(pieces[:count])
        slug = _slug(name, whole) or (joined and name.startswith("و") and _slug(name[1:], whole))
        if slug:
            return _Name(name, None if slug == "other" else slug, position + len(name) + 1)
    return None


@for_languages_in_use
def _slug(name: str, whole: bool) -> str | None:
    if not name[-1:].isalnum() or (not whole and _NOT_AT_EDGE.search(name)):
        return None
    collection = collection_named(name)
    if collection and all(number in collection.slug + collection.name for number in re.findall(r"\d+", name)):
        return collection.slug
    return _others().get(name_key(name))


@for_languages_in_use
def _others() -> dict[str, str]:
    return {name_key(name): "other" for name in phrases("other_collection")}
