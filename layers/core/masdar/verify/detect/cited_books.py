"""References to hadith collections and to pages of books. Positions are those of `Draft.flat`."""

import re
from functools import lru_cache
from typing import NamedTuple

from masdar.hadith.collections import collection_named
from masdar.text.names import name_key
from masdar.verify.text.draft import any_of


class CitedPage(NamedTuple):
    title: str  # keys, with the edition and the author if they are given
    part: str | None
    page: int


class CitedHadith(NamedTuple):
    name: str
    slug: str | None  # one of the nine, or "ahmad"; None for any other collection
    label: str | None = None  # "55", "2564c", "47-3"
    page: CitedPage | None = None
    other_numbering: bool = False  # by volume and book, or al-Albani's, which are not held
    may_be_in_book: bool = False  # the number may count from the start of the chapter that is named
    commentary: bool = False  # «شرح صحيح مسلم», whose words are a scholar's


_OTHER_NAMES = (
    "الحاكم|المستدرك|البيهقي|الطبراني|ابن حبان|ابن خزيمة|الدارمي|الدارقطني|البزار"
    "|أبو يعلى|أبو نعيم|ابن أبي شيبة|عبد الرزاق|الطيالسي|الطحاوي|الديلمي|ابن عساكر|ابن أبي الدنيا|البغوي"
    "|ابن السني|الأدب المفرد|شعب الإيمان|مشكاة المصابيح|بلوغ المرام|السلسلة الصحيحة|الترغيب|أصحاب السنن"
    "|السلسلة الضعيفة|إرواء الغليل|صحيح الجامع|ضعيف الجامع|Sahih al-Jami"
    "|الخمسة|الأربعة|الجماعة|Hakim|Mustadrak|Bayhaqi|Baihaqi|Tabarani"
    "|Ibn Hibban|Ibn Khuzaymah|Darimi|Daraqutni|Bazzar|Adab al-Mufrad|Mishkat|Bulugh al-Maram|Shamail"
)
_MUSNAD = {
    name_key(name) for name in ("أحمد", "أحمد بن حنبل", "المسند", "Ahmad", "Ahmed", "Ahmad ibn Hanbal")
}
_OTHER_COLLECTIONS = {name_key(name) for name in _OTHER_NAMES.split("|")}
# `collection_named` passes over these words, but here they belong to what surrounds the name.
_NOT_AT_EDGE = re.compile(
    r"^(?:in|of|by|في|حديث|الحديث|hadith|narrated|reported|رواه) "
    r"| (?:-|in|of|by|no|number|hadith|narrated|reported|related|في|رقم|برقم|حديث|الحديث|رواه|صحيح|sahih)$"
)
_AFTER = any_of("رواه|أخرجه|خرجه|رواها|أخرجها|رواهما")
_BEFORE = any_of("روى|أخرج|يروي|رواية|لفظ|اللفظ|عند")
_REPORTED = re.compile(
    rf"(?:(?:حديث|صحيح|حسن|ضعيف|[,.:]) ){{0,4}}[وف]?(?:(?P<after>{_AFTER})|{_BEFORE}) (?:: )?"
    r"|(?P<english>(?:narrated|reported|related|recorded|collected|transmitted|found|graded) (?:by|in) (?:both )?)"
    r"|(?:https? : / / )?(?:www \. )?sunnah \. com / |hadith (?:[,:\-]|in|from|of) "
)
_AGREED = any_of(
    "متفق عليه|المتفق عليه|متفق على صحته|الصحيحين|الصحيحان|الشيخان|agreed upon|muttafaq alayh|muttafaqun alayh"
    "|muttafaqun alayhi|the two sahihs|sahihayn"
)
_BOTH_SAHIHS = re.compile(rf"(?:(?:حديث|صحيح|[,:]) ){{0,3}}(?:[وف]?في )?{_AGREED} ")
_TITLE = any_of("صحيح|صحيحي|سنن|جامع|مسند|موطأ|مستدرك|sahih|saheeh|sunan|jami|musnad|muwatta")
_WEAK = any_of("ضعيف|daif|da'if|daeef|da'eef")
_ABOUT = any_of("مختصر|شرح|بشرح|mukhtasar|sharh|summarized|summarised")
_HONOURS = re.compile(
    rf"(?:[و]?(?:الامام|imam) )?(?P<title>و?(?:{_ABOUT} )?(?:{_TITLE}|{_WEAK}) |{_ABOUT} )?"
    r"(?:(?:الامام|imam) )?"
)
_DERIVED = re.compile(rf"و?(?=(?P<commentary>ب?شرح|sharh)?){_ABOUT} ")
# Al-Albani divided each of the four Sunan into a «صحيح» and a «ضعيف», and numbered them anew.
_SIFTED = re.compile(rf"و?(?:صحيح|sahih|saheeh|{_WEAK}) ")
_SUNAN = ("abudawud", "tirmidhi", "nasai", "ibnmajah")
_LONGEST_BOOK = 650  # hadith in one «كتاب» of a collection
_NAME_WORDS = re.compile(r"(?:(?:[^\W\d]+|40(?= hadith| an| \d|  nawawi)) (?:- (?=[a-z]))?){1,4}")
_OWN_BOOK = any_of(
    "صحيحه|صحيحيهما|صحيحهما|سننه|جامعه|مسنده|موطئه|الموطأ|المسند|الصحيح|السنن|مستدركه|المستدرك|الأربعين النووية"
    "|الأربعين|رياض الصالحين"
)
_HIS_BOOK = re.compile(rf"(?:رحمه الله |رحمهما الله )?(?:في {_OWN_BOOK} |in (?:his|their) \w+ )?")
# Other works of the same compilers, and reports that they give without a chain.
_OTHER_WORK = re.compile(
    r"(?:(?:[(,]|في|in|كتابه|his|al|ash|at|-) ){0,4}(?:"
    + any_of(
        "الأدب المفرد|التاريخ|تاريخه|خلق أفعال العباد|الشمائل|العلل|الكبرى|السنن الكبرى|سننه الكبرى|عمل اليوم والليلة"
        "|المراسيل|الزهد|الأذكار|شرح|شرحه|تعليقا|معلقا|adab|shamail|kubra|tarikh"
    )
    + ") (?:(?:al |ul |- ){0,3}(?:mufrad|kabir) )?"
)
_COMMENTARY = re.compile("شرحه? $")
_COMMENTED_ON = re.compile(rf"(?:علي )?(?:ل?{_TITLE} )?")
_CHAPTER = r"(?:(?:[,:(\-]|في) ){0,2}(?:كتاب|باب|kitab|book of|chapter) (?:[^\W\d]+ |- ){1,12}"
_EDITION = r"(?:[,\-(] )?(?:ط|ت|طبعه|الطبعه|تحقيق|دار) (?:[.:] )?(?:(?!ج |ص )[^\W\d]+ ){1,5}(?:\) )?"
_PAGE = (
    r"(?:[,:(\-] ){0,3}(?:(?:(?:ج|جزء|الجزء|المجلد|vol|volume) (?:[.:] )?)?(?P<part>\d{1,3}) "
    r"(?:/ (?:ص (?:: )?)?|(?:[,\-] )?(?:ص|صفحه|الصفحه|p|pp|page) (?:[.:/] )?)|(?:ص|صفحه|الصفحه|p|pp|page) (?:[.:/] )?)"
    r"(?P<page>\d{1,5}) (?:- \d{1,5} )?"
)
_NUMBER_WORD = any_of("رقم|برقم|حديث|الحديث|ح|hadith|hadeeth|no|number|nr")
_UNIT = any_of("هـ|للهجرة|مرات|مرة|مواضع|أحاديث|حديثا|ah|ce|times")  # a year or a count
_PLACE = re.compile(
    rf"(?P<chapter>(?:{_CHAPTER}){{1,2}})?(?P<edition>{_EDITION})?(?:{_PAGE})?"
    rf"(?:(?:[,:(\-] ){{0,2}}(?:(?:vol|volume) (?:\. )?\d+ (?:, )?)?(?:book|كتاب) (?P<book>\d+) )?"
    rf"(?:(?:[,:()\-] ){{0,3}}(?P<intro>(?:introduction|المقدمه) (?:, )?)?(?:{_NUMBER_WORD} (?:[.:(] )?){{0,3}}"
    rf"(?P<number>\d{{1,5}}) (?!{_UNIT} )"
    r"(?:(?P<letter>[a-z]{1,2}) (?=[),.;\n]|and |$))?"
    r"(?P<more>(?:[:./\-] \d+ ){1,2}|(?<= \d ), \d{3} )?)?"
)
_UNKNOWN_NAME = re.compile(r"(?:[^\W\d]+ ){1,5}(?=[).,;\n]|$)")
_AND = re.compile(r"(?:\) )?(?P<comma>[,;/\-] )?(?P<and>and |و )?")
# Shamela's titles have such parts as «(مطبوع ضمن مؤلفات الشيخ، الجزء الأول)».
_ASIDE = r'\( (?:[^\W\d]+ (?:, )?){1,16}\) |(?<=ضمن )" (?:[^\W\d]+ ){1,4}" '
_TITLED_PAGE = re.compile(
    rf"(?P<title>(?:[^\W\d]+ (?:{_ASIDE})?(?:[,\-.:] |\" (?=[,\d]|ل)){{0,2}}){{1,16}}?){_PAGE}"
)


def read_page(flat: str, position: int, bracketed: bool, after: bool) -> tuple[list[CitedPage], int]:
    found = _TITLED_PAGE.match(flat, position) if bracketed or after else None
    if not found or " . " in found["title"].replace(" ط . ", " "):
        return [], position
    return [_page(found["title"], found)], found.end()


def read_collections(flat: str, position: int, bracketed: bool, after: bool) -> tuple[list[CitedHadith], int]:
    if _DERIVED.match(flat, position) and read_page(flat, position, bracketed, after)[0]:
        return [], position
    reported = _REPORTED.match(flat, position)
    at = reported.end() if reported else position
    if both := _BOTH_SAHIHS.match(flat, at):
        numbered, end = read_collections(
            flat, both.end() + 2 * (flat[both.end() :][:1] in ":,("), True, after
        )
        named = {cited.slug for cited in numbered}
        rest = [CitedHadith(slug, slug) for slug in ("bukhari", "muslim") if slug not in named]
        return numbered + rest, end if numbered else both.end()
    if (
        after
        and not bracketed
        and reported
        and reported[0].strip(" :").lstrip("وف") in ("روي", "اخرج", "يروي")
    ):
        return [], position
    cited: list[CitedHadith] = []
    end, sure = position, bool(reported)
    while len(cited) < 10 and (found := _collection(flat, at, joined=bool(cited))):
        one, end, titled = found
        cited.append(one)
        sure = sure or titled or bool(one.label or one.page or one.other_numbering)
        joint = _AND.match(flat, end)
        assert joint
        at = joint.end()
        if again := _REPORTED.match(flat, at):
            at = again.end()
    if not cited and reported and reported["after"] and (unknown := _UNKNOWN_NAME.match(flat, at)):
        return [CitedHadith(unknown[0].strip(), None)], unknown.end()
    alone = (bracketed or after) and flat[end : end + 1] in (")", "\n", "", "." if after else ")", ",")
    # Unless something shows otherwise, «مسلم» is a Muslim and «أحمد» is a man.
    named_plainly = len(cited) > 1 or any(one.slug in ("bukhari", "tirmidhi", "ibnmajah") for one in cited)
    if cited and (sure or alone or (named_plainly and not after)):
        return cited, end
    return [], position


def _collection(flat: str, position: int, *, joined: bool) -> tuple[CitedHadith, int, bool] | None:
    honours = _HONOURS.match(flat, position)
    assert honours
    found = _name(flat, honours.end(), joined) or (
        honours["title"] and _name(flat, honours.start("title"), joined)
    )
    if not found:
        return None
    name, slug, at = found
    if his_book := _HIS_BOOK.match(flat, at):
        at = his_book.end()
    if other := _OTHER_WORK.match(flat, at):
        slug, at = None, other.end()
    if commented := other and _COMMENTARY.search(other[0]):
        at = _after_name(flat, at)
    if derived := _DERIVED.match(honours["title"] or ""):
        slug = None
    place = _PLACE.match(flat, at)
    assert place
    page = _page(f"{flat[position:at]}{place['edition'] or ''}", place) if place["page"] else None
    label, other_numbering = _label(slug, place)
    end = place.end() if page or label or other_numbering else at
    if slug in _SUNAN and _SIFTED.match(honours["title"] or ""):
        label, other_numbering = None, True
    in_book = bool(place["chapter"] and label) and int(place["number"]) <= _LONGEST_BOOK
    commentary = bool(commented or (derived and derived["commentary"]))
    cited = CitedHadith(name, slug, label, page, other_numbering, in_book, commentary)
    return cited, end, bool(honours["title"])


def _after_name(flat: str, position: int) -> int:
    """In «النووي في شرح صحيح مسلم», Muslim is no second source."""
    lead = _COMMENTED_ON.match(flat, position)
    assert lead
    found = _name(flat, lead.end(), joined=False)
    return found[2] if found else position


def _label(slug: str | None, place: re.Match[str]) -> tuple[str | None, bool]:
    """The record's label, and whether the numbers given are of a scheme that is not held."""
    number, book = place["number"], place["book"]
    if slug == "malik" and book and number:
        return f"{book}-{number}", False
    if book or place["more"] or (number and slug == "malik"):
        return None, True
    return (
        f"{'intro-' * bool(place['intro'])}{int(number)}{place['letter'] or ''}" if number else None
    ), False


def _name(flat: str, position: int, joined: bool) -> tuple[str, str | None, int] | None:
    found = _NAME_WORDS.match(flat, position)
    pieces = found[0].split() if found else []
    for count in range(len(pieces), 0, -1):
        name = " ".join(pieces[:count])
        slug = _slug(name) or (joined and name.startswith("و") and _slug(name[1:]))
        if slug:
            return name, None if slug == "other" else slug, position + len(name) + 1
    return None


@lru_cache(maxsize=8192)
def _slug(name: str) -> str | None:
    if _NOT_AT_EDGE.search(name):
        return None
    if collection := collection_named(name):
        return collection.slug
    if name_key(name) in _MUSNAD:
        return "ahmad"
    return "other" if name_key(name) in _OTHER_COLLECTIONS else None


def _page(title: str, found: re.Match[str]) -> CitedPage:
    keys, part = re.findall(r"\w+", title), found["part"]
    if part and keys[-1] in ("ط", "الطبعه"):  # «ط ٢، ص ١٥» is a second printing, not a second volume.
        keys, part = [*keys, part], None
    return CitedPage(" ".join(keys), part, int(found["page"]))
