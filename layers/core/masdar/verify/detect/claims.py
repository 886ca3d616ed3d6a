"""What the words before a quotation say that it is."""

import re

from masdar.languages.patterns import Pattern
from masdar.verify.detect.commentators import after_his_verse, claim_of, named_before
from masdar.verify.text.claim import Claim

_JOINED = "[وف]?[بلك]?"  # Arabic writes these as part of the next word.
_SAY = f"{_JOINED}@says_first"
_TO_SOMEONE = "(?:@to_someone )?"
_ASIDE = r"(?:[(\-] )?"
_GOD = "(?:@god|@exalted)"
_PROPHET = "(?:@prophet|@blessing)"
_SOME_WORDS = r"(?:(?:[a-z]|@abbreviation|@honorific_abbreviated) \. |@blessings |[^\s.:\"]+ ){0,12}?"
_TITLES = r"(?:(?:محمد|الكريم|ص|انه|كان|[()\-,]|@blessing) ){0,7}"

_CUE_PATTERNS = {
    "god": [
        rf"{_SAY} {_TO_SOMEONE}{_ASIDE}{_GOD}",
        rf"(?<!رسول )(?<!عبد )[وف]?{_GOD} (?:[)\-] )?(?:قال|يقول)",
        "[وف]?@revealed (?:الله|@exalted)",
        rf"(?<!of )(?<!عبد )@god_first (?!@not_gods_speech ){_SOME_WORDS}@says",
        "@gods_words",
    ],
    "prophet": [
        rf"{_SAY} {_TO_SOMEONE}{_ASIDE}{_PROPHET}(?! @earlier_prophet )",
        rf"(?:[وف]?{_PROPHET}|للنبي|لرسول الله) {_TITLES}{_SAY}(?! {_ASIDE}{_GOD} )",
        rf"(?:عن|ان|سمعت) {_PROPHET}(?: [()\-]| @blessing){{0,3}}(?= : )",
        rf"@prophet_first (?!@earlier_prophet ){_SOME_WORDS}@says",
        rf"@in_the_words_of (?:(?:@article|@dear) ){{0,3}}@prophet_first (?!@earlier_prophet )"
        rf'{_SOME_WORDS}[,:](?= " )',
        rf"@he (?:\( )?(?:@blessing_opens|صلي) {_SOME_WORDS}@says",
        "@prophets_words",
    ],
    "blessed": [r"@blessing(?: [)\-])?(?= : )", f"{_SAY} عليه السلام"],
    "qudsi": [f"{_JOINED}@qudsi"],
    "quran": [f"{_JOINED}@of_the_quran"],
    "hadith": [f"{_JOINED}@of_a_hadith"],
    "gloss": ["@gloss"],
    "scholar": [
        f"{_SAY} (?:@learned|ابن)",
        f"@in_his_book(?! الكريم | العزيز | الحكيم | المبين )|{_SAY} في (?:تفسير|شرح|معني)",
        f"(?:@scholar_first|ibn) {_SOME_WORDS}(?:@says|@writes)",
    ],
    "someone": [
        f"{_SAY} @earlier_prophet",
        rf"{_SAY} (?!@no_speaker |ل\w+ |{_SAY} |(?:القران|الايه|الحديث|سوره) )\w+",
        r"(?!@not_a_speaker |\w+ly )[a-z]+ @someone_says",
    ],
}
_CUES = Pattern(
    f"(?<= )(?:{'|'.join(f'(?P<{name}>' + '|'.join(forms) + ')' for name, forms in _CUE_PATTERNS.items())}) "
)
_ALSO = Pattern(rf"(?>(?:(?:[^\w\s]|\n|\d+|{_SAY}|@again) )*)")
OPENS_SPEECH = Pattern(
    r'(?<= )(?>@opens_speech (?:كه |, )?)(?!@no_speaker |@meaning )(?=(?:\w+ ){2})(?![^.\n(]{0,120}[:"] [^\d])'
)
# «قال تعالى إن الله مع الصابرين»: a formula that words follow at once, in a sentence with no colon or marks.
SPOKEN_WITHOUT_COLON = Pattern(
    r"(?<= )[وف]?(?:قال|يقول) (?:(?:الله )?@exalted|(?:رسول الله |النبي )?@blessing) (?>(?:@exalted )?)"
    r"(?!@no_speaker |لل|ل\w+ه |ب?ان(?:ه|ها)? ي)"
    r'(?=(?:\w+ ){2})(?![^.\n]{0,120}[:"(] [^\d])'
    f"|{OPENS_SPEECH.source}"
)
_SAID_AGAIN = Pattern(r"\b@says_again ")
_AND = Pattern("(?:^| )@and_ ")
_SAYING = Pattern(rf"(?:^| )(?:{_SAY}|[وف]?اجاب) : (?:[^\w\s] |\n )*$")
_ADDRESSES = Pattern(r'(?:(?:^| )[وف]?@addresses (?:الله|@prophet) (?:\w+ ){0,12}| @raised ): (?:\n )*" $')
_IS = Pattern(r' @is_ : (?:\n )*" $')
_LEADS_TO_A_TEXT = Pattern(
    r'(?:^| )(?:[وف]?[لبك]?(?:@his_words|@proof) (?:\w+ ){0,3}|@earlier_prophet (?:[^\s.]+ ){0,8}): (?:\n )*[("] $'
)
_MENTION = Pattern(
    r"(?<= )(?:(?P<god>الله @exalted|[وف]?(?:@addresses|@revealed) الله)"
    r"|(?P<prophet>@blessing|رسول الله|(?:النبي|الرسول)(?! @earlier_prophet )|@raised)"
    r"|(?P<companion>(?<=^ )و?عن (?:\w+ ){1,5}رضي الله عنه(?:ا|ما)?)) "
)
# Neither the Prophet nor a Companion. «ابن» may begin a Companion's name, so it is not here.
_ANOTHER = Pattern("(?:^| )(?:@learned|@scholar_first|@earlier_prophet) ")
_CITED_SCHOLAR = Pattern(r" [وف]?@cites (?:\w+ ){0,2}(?:@learned|ابن) ")
_ON_THE_SUBJECT = Pattern('@about " ')
_NISBA = re.compile(r" ال\w+ي $")  # «قال الشاطبي», but also «قال الشرطي»
_NAMING = Pattern(f'(?:^| ){_JOINED}@naming " $')
# The words that may stand between a cue and its quotation, by whether it names a speaker and ends in a colon.
_REACH = {(True, True): 25, (True, False): 3, (False, True): 12, (False, False): 1}
_WORD = re.compile(r"\w+")
_FILLER = Pattern(
    rf"(?:@exalted|@blessing|{_SAY}|محمد|@noble|@also|\d+|@says|@meaning|@blessings|@honorific) "
)
_BLESSED = r"(?:(?:[()\-,]|@blessings|@blessing|@exalted|@honorific(?: \.)?|محمد) ){0,8}"
_ENDS_IN_A_FORMULA = Pattern(
    rf"(?:^| )(?<!كما )(?<!as )(?:{_SAY} {_TO_SOMEONE}(?:{_GOD}|{_PROPHET}) {_BLESSED}(?:@in_his_book (?:@noble )?)?"
    rf"|(?:{_PROPHET} {_TITLES}|{_GOD} |@companion_blessing (?:\) )?(?:انها? )?){_SAY} "
    rf"|(?:@prophet_first|@god_first) (?:@of @god_first |الله )?{_BLESSED}(?:@once |@noble ){{0,2}}@says "
    rf"|(?:@prophets_words|@gods_words) {_BLESSED}(?:@is_ )?|@meaning )$"
)
_HEADING = Pattern(r"(?:\w+ )?(?:@qudsi|@of_a_hadith|@of_the_quran) (?:@noble ){0,2}(?:@of_the_day )?")
_THAT = Pattern("(?:that|بان) ")
_COMPANION = Pattern(
    r"(?:^| )(?:@companion_blessing|@companion|(?<=^ )و?@on_the_authority_of (?!@by |@prophet |@article )\w+) "
    r"(?:[^\s.]+ ){0,12}$"
)
_TELLS = Pattern(rf"(?:^| )(?:{_SAY}|[وف]?@narrates|@someone_says) ")
_NAMES_THE_PROPHET = Pattern(r"(?:^| )(?:[ولب]?@prophet|للنبي|@blessing|prophets?|messenger|apostle) ")


def introduces_next_line(line: str, following: str, points_down: bool) -> bool:
    """Whether a line with no stop in it is a formula, or a heading such as "Hadith of the day". Both are flat."""
    if not following or _THAT.match(following):
        return False
    return bool(
        _ENDS_IN_A_FORMULA.search(line)
        or _HEADING.fullmatch(line)
        or (points_down and _CUES.search(f" {line}"))
    )


def names_a_companion(lead: str) -> bool:
    """Whether the sentence before a quotation gives it as a Companion's."""
    found = _COMPANION.search(" " + lead.lstrip(" -.()\n0123456789"))
    return bool(found and (_TELLS.search(lead) or lead.rstrip(' "\n(').endswith(":")))


def leads_to_a_text(lead: str) -> bool:
    """Whether the words before a quotation give it as scripture, without saying of which kind: «والدليل:»."""
    return _LEADS_TO_A_TEXT.search(lead) is not None


def names_the_prophet(flat: str, start: int, stop: int) -> bool:
    return _NAMES_THE_PROPHET.search(flat, start - 1, stop) is not None


def is_title(lead: str) -> bool:
    """Whether the marks that follow these words are around a name."""
    return _NAMING.search(lead[-40:]) is not None and not claim_before(lead, None).spoken


def claim_before(lead: str, previous: Claim | None) -> Claim:
    """`lead` is the sentence up to the quotation, from `Draft.flat`; `previous` is the claim just before it."""
    claim = after_his_verse(lead, previous) or _claim_in(lead, previous)
    named = named_before(lead)
    return claim_of(named, _claim_in(named.after, None), claim) if named else claim


def _claim_in(lead: str, previous: Claim | None) -> Claim:
    if previous and _ALSO.fullmatch(lead):
        said = _SAID_AGAIN.search(lead) is not None
        if not said and ": " in lead:  # «[الأحزاب: ٥٦] يقول: ...» is a commentator's gloss.
            return Claim()
        return previous._replace(
            spoken=previous.spoken and said,
            firm=previous.firm and (said or "\n" in lead or lead.endswith(', " ') or bool(_AND.search(lead))),
        )
    cues = list(_CUES.finditer(f" {lead}"))
    if (_SAYING.search(lead[-40:]) or _ADDRESSES.search(lead)) and (named := _named_earlier(lead, cues)):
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
    distance = len(_WORD.findall(_FILLER.compiled.sub("", rest)))
    introduced = ": " in rest[-12:] or "\n" in rest
    firm = distance <= _REACH[cue in speakers or bool(_IS.search(rest[-24:])), introduced]
    if _ON_THE_SUBJECT.fullmatch(rest) and cue not in speakers:
        return Claim()
    named_kinds = {cue.lastgroup for cue in cues}
    match cue.lastgroup:
        case "god" if "qudsi" in named_kinds:
            return Claim("hadith", firm, spoken=True, qudsi=True)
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
    return Claim(
        "hadith", firm=True, spoken=last.lastgroup == "prophet", narrated=last.lastgroup == "companion"
    )
