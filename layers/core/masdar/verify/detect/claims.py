"""What the words before a quotation say that it is."""

import re

from masdar.verify.text.claim import Claim
from masdar.verify.text.draft import any_of

_SAY = rf"[وف]?[لبك]?{any_of('قال|يقول|قول|قوله|قالت|قائلا|القائل')}"
_TO_SOMEONE = rf"(?:{any_of('له|لها|لهم|لنا|لي|فيه|فيها|عنه|عنها|أيضا')} )?"
_ASIDE = r"(?:[(\-] )?"
_EXALTED = any_of(
    "تعالى|سبحانه|سبحانه وتعالى|تبارك وتعالى|عز وجل|جل وعلا|جل جلاله|جل شأنه|جل ثناؤه|عز من قائل|جل من قائل"
)
_GOD = rf"(?:{any_of('الله|ربنا|ربكم|الحق|المولى|رب العزة|الباري')}|{_EXALTED})"
_BLESSED = (
    rf"(?:{any_of('صلى الله عليه وسلم|صلى الله عليه وآله وسلم|صلى الله عليه وآله|عليه الصلاة والسلام|صلعم')})"
)
_PROPHET = rf"(?:{any_of('رسول الله|النبي|الرسول|نبينا|رسولنا|المصطفى|الحبيب المصطفى')}|{_BLESSED})"
_OTHER_PROPHETS = any_of(
    "لقمان|luqman|آدم|نوح|إبراهيم|موسى|عيسى|يوسف|يعقوب|يونس|سليمان|داود|أيوب|شعيب|هود|صالح|لوط|زكريا|adam|noah|nuh|abraham"
    "|ibrahim|moses|musa|jesus|isa|joseph|yusuf|jacob|yaqub|jonah|yunus|solomon|sulayman|david|dawud|job|ayyub"
    "|isaiah|jeremiah"
)
_LEARNED = any_of("الإمام|الشيخ|شيخ الإسلام|العلامة|الحافظ|القاضي")
_SAYS = any_of(
    "says|said|say|saying|states|stated|tells|told|commands|commanded|declares|declared|reveals|revealed|reminds"
    "|promises|promised|warns|warned|teaches|taught|advised|mentions|mentioned|replied|instructs|instructed|asks"
)
_NO_SPEAKER = any_of(
    "في|عن|أيضا|له|لها|لهم|فيه|فيها|فيما|بعد|كذلك|مخاطبا|مبينا|على|عليه السلام|ذلك|هذا|هذه|عندما|حين|لما|وتعالى"
)
_NOT_A_SPEAKER = any_of(
    "he|it|itself|which|that|who|also|then|and|further|has|had|is|was|as|quran|verse|ayah|surah|hadith"
)
_SOME_WORDS = r"(?:[^\s.:\"]+ ){0,12}?"

_JOINED = "[وف]?[بلك]?"
_TITLES = rf"(?:(?:محمد|الكريم|ص|انه|كان|[()\-,]|{_BLESSED}) ){{0,7}}"
_CUE_PATTERNS = {
    "god": [
        rf"{_SAY} {_TO_SOMEONE}{_ASIDE}{_GOD}",
        rf"(?<!رسول )(?<!عبد )[وف]?{_GOD} (?:[)\-] )?(?:قال|يقول)",
        rf"[وف]?{any_of('أنزل|ذكر|ذكره|يذكر|أخبر|أخبرنا|يخبرنا|أمر|أمرنا|بين')} (?:الله|{_EXALTED})",
        rf"(?<!of )(?:allah|god|lord|almighty) (?!be |bless ){_SOME_WORDS}{_SAYS}",
        "words of (?:allah|god)",
    ],
    "prophet": [
        rf"{_SAY} {_TO_SOMEONE}{_ASIDE}{_PROPHET}(?! {_OTHER_PROPHETS} )",
        rf"(?:[وف]?{_PROPHET}|للنبي|لرسول الله) {_TITLES}{_SAY}(?! {_ASIDE}{_GOD} )",
        rf"(?:عن|ان|سمعت) {_PROPHET}(?: [()\-]| {_BLESSED}){{0,3}}(?= : )",
        rf"(?:prophet|messenger|rasulullah|rasul|muhammad) (?!{_OTHER_PROPHETS} ){_SOME_WORDS}{_SAYS}",
        rf"he (?:\( )?(?:peace|pbuh|saw|صلي) {_SOME_WORDS}{_SAYS}",
    ],
    "blessed": [rf"{_BLESSED}(?: [)\-])?(?= : )", rf"{_SAY} عليه السلام"],
    "qudsi": [
        rf"{_JOINED}(?:ال)?حديث (?:ال)?قدسي",
        "(?:hadith|hadeeth) (?:- )?(?:al - )?qudsi|sacred hadith",
        "فيما (?:يرويه|يروي|روي) عن",
    ],
    "quran": [
        _JOINED + any_of("القرآن|قرآنية|القرآنية|آية|الآية|آيات|الآيات|الآيتين|سورة|السورة|التنزيل"),
        any_of("كتابه الكريم|كتابه العزيز|كتاب الله|بسم الله الرحمن الرحيم|الشيطان الرجيم"),
        any_of("quran|quranic|koran|verse|verses|ayah|ayat|surah|sura"),
    ],
    "hadith": [
        _JOINED + any_of("حديث|الحديث|لحديث|حديثا|أحاديث|الأحاديث|السنة النبوية|من السنة|رواية"),
        any_of("hadith|hadiths|hadeeth|ahadith|narration|sunnah"),
    ],
    "gloss": [
        any_of("أي|يعني|بمعنى|الشرح|التفسير|المعنى|السؤال|كلمة|مصطلح|بعنوان"),
        any_of("word|term|titled|entitled|called|bible|gospel|torah"),
    ],
    "scholar": [
        rf"{_SAY} (?:{_LEARNED}|ابن)",
        rf"في {any_of('كتابه|تفسيره|شرحه|فتاواه')}(?! الكريم | العزيز | الحكيم | المبين )|{_SAY} في (?:تفسير|شرح|معني)",
        rf"(?:imam|shaykh|sheikh|ibn) {_SOME_WORDS}(?:{_SAYS}|writes|wrote)",
    ],
    "someone": [
        rf"{_SAY} {_OTHER_PROPHETS}",
        rf"{_SAY} (?!{_NO_SPEAKER} |ل\w+ |{_SAY} |{any_of('القرآن|الآية|الحديث|سورة')} )\w+",
        rf"(?!{_NOT_A_SPEAKER} |\w+ly )[a-z]+ (?:said|says|wrote|writes)",
    ],
}
_CUES = re.compile(
    f"(?<= )(?:{'|'.join(f'(?P<{name}>' + '|'.join(forms) + ')' for name, forms in _CUE_PATTERNS.items())}) "
)
_AGAIN = any_of("أيضا|كذلك|كما|ثم|في موضع آخر|elsewhere|and|also|he|says|said|again|or")
_ALSO = re.compile(rf"(?>(?:(?:[^\w\s]|\n|\d+|و|{_SAY}|{_AGAIN}) )*)")
# «قال تعالى إن الله مع الصابرين»: a formula that words follow at once, in a sentence with no colon or marks.
SPOKEN_WITHOUT_COLON = re.compile(
    rf"(?<= )[وف]?(?:قال|يقول) (?:(?:الله )?{_EXALTED}|(?:رسول الله |النبي )?{_BLESSED}) (?>(?:{_EXALTED} )?)"
    rf"(?!{_NO_SPEAKER} |لل|ل\w+ه |ب?ان(?:ه|ها)? ي)"
    r'(?=(?:\w+ ){2})(?![^.\n]{0,120}[:"(] [^\d])'
)
_SAID_AGAIN = re.compile(r"\b(?:[وف](?:قال|يقول|قوله)|(?:ثم|كما) (?:قال|يقول)|ايضا|says|said|also|again) ")
_AND = re.compile(r"(?:^| )(?:و|and) ")
_SAYING = re.compile(rf"(?:^| )(?:{_SAY}|[وف]?اجاب) : (?:[^\w\s] |\n )*$")
_MENTION = re.compile(
    rf"(?<= )(?:(?P<god>الله {_EXALTED})|(?P<prophet>{_BLESSED}|رسول الله|النبي(?! {_OTHER_PROPHETS} ))"
    r"|(?P<companion>(?<=^ )و?عن (?:\w+ ){1,5}رضي الله عنه(?:ا|ما)?)) "
)
# Neither the Prophet nor a Companion. «ابن» may begin a Companion's name, so it is not here.
_ANOTHER = re.compile(rf"(?:^| )(?:{_LEARNED}|imam|shaykh|sheikh|{_OTHER_PROPHETS}) ")
_CITED_SCHOLAR = re.compile(
    rf" [وف]?{any_of('ذكر|ذكره|نقل|نقله|بين|بينه|أوضح|أشار|فسر|فسره|علق|أجاب')} (?:\w+ ){{0,2}}(?:{_LEARNED}|ابن) "
)
_ON_THE_SUBJECT = re.compile(r'(?:عن|حول|about|on|of) " ')
_NISBA = re.compile(r" ال\w+ي $")  # «قال الشاطبي», but also «قال الشرطي»
_NAMING = re.compile(
    rf"(?:^| ){_JOINED}{any_of('كتاب|كتابه|كتابها|مجلة|قصيدة|بعنوان|عنوانه|سورة|book|titled|entitled|surah')} \" $"
)
# The words that may stand between a cue and its quotation, by whether it names a speaker and ends in a colon.
_REACH = {(True, True): 25, (True, False): 3, (False, True): 12, (False, False): 1}
_WORD = re.compile(r"\w+")
_FILLER = re.compile(rf"(?:{_EXALTED}|{_BLESSED}|{_SAY}|محمد|الكريمه?|الشريفه?|الصحيح|ايضا|\d+|{_SAYS}) ")


def is_title(lead: str) -> bool:
    """Whether the marks that follow these words are around a name."""
    return _NAMING.search(lead[-40:]) is not None and not claim_before(lead, None).spoken


def claim_before(lead: str, previous: Claim | None) -> Claim:
    """`lead` is the sentence up to the quotation, from `Draft.flat`; `previous` is the claim just before it."""
    if previous and _ALSO.fullmatch(lead):
        said = _SAID_AGAIN.search(lead) is not None
        if not said and ": " in lead:  # «[الأحزاب: ٥٦] يقول: ...» is a commentator's gloss.
            return Claim()
        return previous._replace(
            spoken=previous.spoken and said,
            firm=previous.firm and (said or "\n" in lead or bool(_AND.search(lead))),
        )
    cues = list(_CUES.finditer(f" {lead}"))
    if _SAYING.search(lead[-40:]) and (named := _named_earlier(lead, cues)):
        return named
    speakers = [cue for cue in cues if cue.lastgroup in ("god", "prophet", "scholar", "someone")]
    if not cues or cues[-1].lastgroup == "gloss":
        return Claim()
    cue = speakers[-1] if speakers else cues[-1]
    if len(speakers) > 1 and cue[0] == "في كتابه " and speakers[-2].lastgroup == "god":
        cue = speakers[-2]
    if cue.lastgroup == "someone" and cues[-1].lastgroup in ("quran", "hadith", "qudsi"):
        cue = cues[-1]
    rest = cue.string[cues[-1].end() :]
    distance = len(_WORD.findall(_FILLER.sub("", rest)))
    introduced = ": " in rest[-12:] or "\n" in rest
    firm = distance <= _REACH[cue in speakers, introduced]
    if _ON_THE_SUBJECT.fullmatch(rest) and cue not in speakers:
        return Claim()
    named_kinds = {cue.lastgroup for cue in cues}
    match cue.lastgroup:
        case "god" if "qudsi" in named_kinds:
            return Claim("hadith", firm, spoken=True)
        case "god":
            return Claim("quran", firm, spoken=True, divine="quran" not in named_kinds)
        case "prophet" | "blessed":
            return Claim("hadith", firm, spoken=True)
        case "quran":
            return Claim("quran", firm)
        case "hadith" | "qudsi":
            return Claim("hadith", firm)
        case "scholar":
            return Claim("book", firm and introduced, by_another=bool(_ANOTHER.search(cue[0])))
        case "someone" if introduced and _NISBA.search(cue[0]):
            return Claim("book")
        case _:
            return Claim(by_another=cue.lastgroup == "someone" and bool(_ANOTHER.search(cue[0])))


def _named_earlier(lead: str, cues: list[re.Match[str]]) -> Claim | None:
    """«وقد حث النبي ﷺ على ذلك بقوله:» names its speaker well before the verb."""
    if any(cue.lastgroup not in ("quran", "hadith", "blessed") for cue in cues):
        return None
    *_, last = None, *_MENTION.finditer(f" {lead}")
    if last is None or _CITED_SCHOLAR.search(last.string, last.end() - 1):
        return None
    if last.lastgroup == "god":
        return Claim("quran", firm=True, spoken=True, divine=all(cue.lastgroup != "quran" for cue in cues))
    return Claim("hadith", firm=True, spoken=last.lastgroup == "prophet")
