"""The turns of a record's English. Translators' quotation marks are too uneven to follow, so only verbs are."""

import re
from functools import lru_cache

from masdar.hadith.speaker.turns import ALLAH, OTHER, PROPHET, UNKNOWN, Speaker, Turn

_SAYS = r"(?:said|says|say|saying|replied|answered|asked|added|remarked|observed|exclaimed|commented|declared|stated)"
_ASIDE = r"(?: ?[(\[][^()\[\]]{0,70}[)\]]|,? may Allah (?:bless|be pleased)[a-z ]{0,30},?| ?\ufdfa)*"
_PROPHET = r"(?:(?:Allah|God)['’]s (?:Messenger|Apostle|Prophet)|(?:Messenger|Apostle|Prophet)(?: of (?:Allah|God))?)"
_NAME_WORD = r"['`‘]?(?:a[a-z]{1,2}-)?[A-Z][\w'`‘’-]*"
_NOT_A_NAME = (
    r"(?!(?:He|She|They|We|I|It|You|The|Then|So|And|But|When|Allah|God|Lord|Who|Prophet|Messenger)\b)"
)
_NAME = rf"{_NOT_A_NAME}{_NAME_WORD}(?: (?:(?:bin|bint|ibn|b\.) )?{_NAME_WORD}){{0,4}}"
_ADVERBS = r"(?: (?:then|also|further|again|once|used to|would|had|has|as|having|was))*"
_TURN = re.compile(
    rf"(?<![\w'`‘-])(?:(?P<prophet>(?i:{_PROPHET}|he \((?:the (?:Holy )?Prophet|صلى|saw|pbuh)[^()]*\)))"
    rf"|(?P<allah>Allah(?:,? (?:the )?(?:Exalted|Almighty|Most High|Mighty and Sublime),?)?)"
    rf"|(?P<name>{_NAME})|(?P<he>[Hh]e|and|then|who)"
    r"|(?P<someone>I|[Ww]e|[Ss]he|[Tt]hey|man|woman|people|[Bb]edouin|narrator|[Cc]ompanions))"
    rf"{_ASIDE},?{_ADVERBS} ?{_SAYS}\b|\b{_SAYS}(?=:|, ?[\"'“‘])|^(?:Narrated (?P<narrator>{_NAME}))"
)

_AGENT = re.compile(
    rf"\s*(?:(?:Then|So|And),? )?({_NAME}){_ASIDE} (?:[a-z]+ed|stood|came|went|got|sat|rose) "
)
_ANOTHER = re.compile(rf"(?i:{_PROPHET})|\b(?:[Hh]e|him|who|that|when|while)\b")


@lru_cache(maxsize=1024)
def english_turns(text: str) -> list[Turn]:
    turns, start, speaker = [], 0, OTHER
    for verb in _TURN.finditer(text):
        turns.append(Turn(start, verb.start(), speaker))
        start, speaker = verb.end(), _subject(verb)
    return [*turns, Turn(start, len(text), speaker)]


def _agent(text: str, end: int) -> str | None:
    """The name that opens the sentence, as in "Umar stood up and said", if no one else has come into it."""
    start = max(text.rfind(mark, 0, end) for mark in '.!?:"”') + 1
    opening = _AGENT.match(text, start, end)
    return opening[1] if opening and not _ANOTHER.search(text, opening.end(), end) else None


def _subject(verb: re.Match[str]) -> Speaker:
    if name := verb["name"] or verb["narrator"]:
        return Speaker("other", name)
    if verb["he"] == "and" and (name := _agent(verb.string, verb.start())):
        return Speaker("other", name)
    return PROPHET if verb["prophet"] else ALLAH if verb["allah"] else OTHER if verb["someone"] else UNKNOWN
