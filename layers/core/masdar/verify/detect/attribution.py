"""Words after a quotation, or below it, that say whose it is: "— Prophet Muhammad", «هكذا قال رسول الله»."""

import re
from typing import NamedTuple

from masdar.languages.patterns import Pattern
from masdar.verify.detect.citations import citation_after
from masdar.verify.text.claim import Claim
from masdar.verify.text.draft import Draft

_HONOURS = r"(?:(?:\( |- |, )?(?:@blessings|@blessing|@exalted|@honorific)(?: [)\-](?= ))? ){0,3}"
_THE = r"(?:(?:@article|@holy|@dear) (?:- )?){0,3}"
_TITLE = "(?:@prophet_first|@prophet|محمد) (?:@of @god_first |@noble )?(?:, )??"
_PROPHET = rf"{_THE}(?:{_TITLE}){{1,3}}(?!@earlier_prophet ){_HONOURS}"
_GOD = rf"{_THE}(?:@god_first|@god|@exalted) {_HONOURS}"
_SPEAKER = rf"(?:(?P<prophet>{_PROPHET}|@blessing )|(?P<god>{_GOD}))"
# Arabic sets these between dashes after any mention of a name.
_ONLY_HONOURS = Pattern(_HONOURS)
_KIND = (
    rf"{_THE}(?:(?P<quran>@quran|@verse) (?:(?:@noble|@of_the_quran) ){{0,2}}"
    rf"|(?P<hadith>(?:@sound )?(?:@qudsi|@hadith)) (?:@noble ){{0,2}}(?:(?:@of )?(?P<of_the_prophet>{_PROPHET}))?)"
)
_CLOSERS = r'(?>(?:[")\.,;!?] )*)'
_SIGNATURE = Pattern(
    rf'{_CLOSERS}(?P<line>(?:\n (?:" )?){{1,2}})?(?P<mark>(?:[\-(] ){{1,3}})?(?:@says_first )?(?:{_KIND}|{_SPEAKER})'
)
_SPEECH_TAG = Pattern(
    rf"{_CLOSERS}(?:- )?(?:و?@thus )?(?P<before>@says |@says_first |@said_it |@is_a_saying )?"
    rf"(?:{_SPEAKER}|{_KIND})(?P<after>(?:@also |@once )?@says (?:@us )?)?"
)
_ATTESTED = Pattern(rf"(?>(?:[^\w\s] |\n )*)(?:(?P<quran>@attests_verse)|@attests_hadith) {_HONOURS}")
_ANOTHERS_SIGNATURE = re.compile(rf"{_CLOSERS}(?:\n )?- (?:- )?(?:[^\W\d]+ (?:[\-.] )?){{1,6}}(?:\n|$)")
_POINTS_BACK = Pattern(
    r'(?:\. )?" (?>(?:[.\-)\n] )*)(?:[^\W\d]+ )?[وف]?@points_back (?:@holy |@noble )?(?:(?P<quran>@verse)|@hadith) '
    r'(?!(?:[^\s.]+ ){0,12}[:"] )'
)
_ONLY_A_NAME = Pattern(rf"{_THE}(?:muhammad|محمد) $")


class Attribution(NamedTuple):
    claim: Claim
    end: int  # the first word after it
    attests: bool = (
        False  # «صدق الله العظيم», which people also say after words that a formula has introduced
    )


def attribution_after(draft: Draft, end: int) -> Attribution | None:
    """Whom the words before `end` are ascribed to, unless what follows introduces the next quotation."""
    if end == draft.size:
        return None
    start = draft.flat_end(end)
    if attested := _ATTESTED.match(draft.flat, start):
        claim = Claim("quran" if attested["quran"] else "hadith", firm=True)
        return Attribution(claim, draft.word_from_flat(attested.end()), attests=True)
    for found in (_speech_tag(draft, end, start), _signature(draft, end, start)):
        if found and not _ONLY_A_NAME.fullmatch(found["prophet"] or ""):
            after = draft.word_from_flat(found.end())
            # "…," the Prophet said, "…": the same words introduce the rest.
            goes_on = draft.gaps[after].endswith(', " ')
            return Attribution(_claim(found), end if goes_on else after)
    return None


def claim_of_next_sentence(draft: Draft, end: int) -> Claim | None:
    """ "This verse shows …", after words in marks. It may as well announce the next ones, if a colon follows."""
    found = _POINTS_BACK.match(draft.flat, draft.flat_end(end))
    return Claim("quran" if found["quran"] else "hadith", firm=True) if found else None


def is_signed_by_another(draft: Draft, end: int) -> bool:
    """ "— Rumi". A hyphen that starts a line is more often a list's."""
    written = draft.between(end)
    is_an_item = "\n" in written and "- " in written.rpartition("\n")[2]
    return not is_an_item and _ANOTHERS_SIGNATURE.match(draft.flat, draft.flat_end(end)) is not None


def _signature(draft: Draft, end: int, start: int) -> re.Match[str] | None:
    found = _SIGNATURE.match(draft.flat, start)
    if not found or "#" in draft.between(end):
        return None
    if (name := found["prophet"] or found["god"]) and _ONLY_HONOURS.fullmatch(name):
        return None
    mark, is_a_kind = found["mark"] or "", bool(found["quran"] or found["hadith"])
    # With no mark it may be a heading, and in brackets a name may explain a word.
    set_off = "-" in mark or (found["line"] and mark) or (is_a_kind and mark)
    if not (set_off or (found["line"] == "\n " and found["prophet"])):
        return None
    after = draft.word_from_flat(found.end())
    gap = draft.gaps[after]
    ends = after == draft.size or "\n" in gap or "." in gap or (is_a_kind and ")" in gap)
    return found if ":" not in gap and (ends or citation_after(draft, after)) else None


def _speech_tag(draft: Draft, end: int, start: int) -> re.Match[str] | None:
    found = _SPEECH_TAG.match(draft.flat, start)
    if not found or not (found["before"] or found["after"]):
        return None
    after = draft.word_from_flat(found.end())
    gap, inside_a_sentence = draft.gaps[after], "," in draft.gaps[end] and '"' in draft.gaps[end]
    if ":" in gap:
        return None
    if inside_a_sentence and draft.gaps[end].startswith(","):
        return found
    ends = after == draft.size or gap.lstrip(") -")[:1] in (".", "\n", "!")
    return found if ends or citation_after(draft, after) else None


def _claim(found: re.Match[str]) -> Claim:
    if found["god"]:
        return Claim("quran", firm=True, spoken=True, divine=True)
    if found["quran"]:
        return Claim("quran", firm=True)
    return Claim("hadith", firm=True, spoken=bool(found["prophet"] or found["of_the_prophet"]))
