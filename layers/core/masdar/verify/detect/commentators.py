"""Which commentator a quotation is given as. Text here is that of `Draft.flat`."""

import re
from functools import cache
from typing import NamedTuple

from masdar.datasets.tafsir import COMMENTARIES
from masdar.languages.patterns import Pattern
from masdar.text.normalise import words
from masdar.verify.text.claim import Claim, Commentator

_ARTICLE = r"(?:a[lst] (?:- )?|al)?"
_TAFSIR = r"(?:[وبلف]?(?:ال)?تفسير(?:ه)?|tafs(?:ir|eer)|commentary|exegesis)"
_VERB = (
    r"(?:[وف]?(?:@says_first|@cites|@occurs|كتب|يذكر|يفسر|يعلق|فسرها|روي|اخرج)|@says|@writes|according"
    r"|(?:explain|comment|mention|remark|record)(?:s|ed)?|(?:note|observe)[sd]|adds|added)"
)
_SPEAKS, _OF_HIS_TAFSIR = Pattern(f" {_VERB} "), Pattern(f" {_TAFSIR} ")
_ON_A_VERSE = Pattern(r" (?:[وف]?(?:@of_the_quran|قوله|قول الله)|@verse|\d+ : \d+) ")
_IN = Pattern(r" (?:في|in) (?>(?:(?:his|the|famous|well|known|-|\"|book|كتابه|كتاب) )*)")
_ABOUT = Pattern(
    r"(?:@of_the_quran|@verse|@surah|هذه|هذا|ذلك|قوله|قول|معني|تاويل|بيان|this|explaining|explanation|\d+) "
)
# «قال النووي نقلا عن القرطبي» and «قال ابن القيم ردا على الطبري» are not his words.
_BEFORE_HIS_NAME = Pattern(
    rf"(?:^|(?<![\w]) |(?<= )(?:{_VERB}|{_TAFSIR}|في|عند|in|to|as|and|from) )"
    r"(?:(?:@learned|@scholar_first|المفسر|ابو|جعفر|محمد|بن|جرير|عبد|الرحمن|ناصر|the|great|scholar|hafiz|al|-) )*$"
)
_BEFORE_THE_VERSE = Pattern(r"(?:قوله|قول الله|@exalted|@verse|words|saying|statement|phrase) (?:[^\w:] )*$")
_A_HADITH = Pattern(r"\b(?:hadith|hadeeth|narration) (?:\W )*$")
_CONCERNING = Pattern(rf" (?:في|عن|عند|علي|حول|مفسرا|on|in|of|about|regarding|explaining|{_TAFSIR}) ")
_GOES_ON = Pattern(
    rf"(?>(?:(?:[^\w\s]|\n|{_VERB}|he|then|ثم|@mercy|الايه|ما نصه) )*)"
    r"(?:(?:\w+ ){0,3}(?:: )?\d+ (?:[^\w\s] |\n )*)?"
)
_SIGNED = Pattern(
    r"(?:[^\w\s] |\n )*?(?P<opens>[(\[\-—–] |\n |(?=انظر|source))"
    r"(?:(?:[^\w\s]|انظر|المصدر|من|source|see|from) )*"
)
_LONGEST_TAIL = 16  # words between his name and the quotation


class Named(NamedTuple):
    commentator: Commentator
    after: str  # what stands between his name and the quotation


@cache
def _names() -> re.Pattern[str]:
    def written(name: str) -> str:
        keys = [key for key in words(name) if key != "al"]
        return (
            _ARTICLE + f" (?:- )?{_ARTICLE}".join(keys) + "s?" if keys[0].isascii() else "و?" + " ".join(keys)
        )

    groups = (
        f"(?P<{slug.replace('-', '_')}>{'|'.join(map(written, (slug, *each.names)))})"
        for slug, each in COMMENTARIES.items()
    )
    return re.compile(f"(?<= )(?:{'|'.join(groups)}) ")


def _slug(found: re.Match[str]) -> str:
    return (found.lastgroup or "").replace("_", "-")


def named_before(lead: str) -> Named | None:
    """The commentator whose words a sentence introduces."""
    lead = f" {lead}"
    for name in _names().finditer(lead):
        before, after = lead[: name.start()], lead[name.end() - 1 :]
        is_a_title = _is_a_title(_slug(name), name[0])
        in_his_tafsir = is_a_title or bool(_OF_HIS_TAFSIR.search(lead) or _ON_A_VERSE.search(after))
        introduces = _SPEAKS.search(lead) or (in_his_tafsir and ": " in after[-8:])
        if introduces and _BEFORE_HIS_NAME.search(before) and len(words(after)) <= _LONGEST_TAIL:
            if _names_another_book(after) or any(
                _slug(other) != _slug(name) for other in _names().finditer(after)
            ):
                continue
            return Named(Commentator(_slug(name), in_his_tafsir), after[1:])
    return None


def _is_a_title(slug: str, name: str) -> bool:
    commentary = COMMENTARIES[slug]
    return words(name)[-1] in words(f"{commentary.title} {commentary.title_arabic}")


def _names_another_book(after: str) -> bool:
    for found in _IN.finditer(after):
        at = found.end()
        return not (
            _OF_HIS_TAFSIR.match(after, at - 1) or _ABOUT.match(after, at) or _names().match(after, at)
        )
    return False


def his_words(commentator: Commentator | None) -> Claim:
    return Claim("book", firm=True, by_another=True, commentator=commentator)


def claim_of(named: Named, claim_after: Claim, claim: Claim) -> Claim:
    """Given what is claimed by the words after his name, and by the whole sentence."""
    if claim_after.kind == "hadith" or _A_HADITH.search(named.after):
        return claim
    cites_a_verse = claim_after.kind == "quran" and (
        claim_after.spoken or not _CONCERNING.search(f" {named.after}")
    )
    if cites_a_verse or _BEFORE_THE_VERSE.search(named.after):  # His own words may follow it.
        return (Claim() if claim.kind == "book" else claim)._replace(commentator=named.commentator)
    return his_words(named.commentator)


def after_his_verse(lead: str, previous: Claim | None) -> Claim | None:
    """«قال ابن كثير في قوله تعالى ﴿…﴾: «…»»."""
    if (
        previous
        and previous.commentator
        and previous.kind != "book"
        and ": " in lead
        and _GOES_ON.fullmatch(lead)
    ):
        return his_words(previous.commentator)
    return None


def named_after(flat: str, position: int) -> Commentator | None:
    """«…» (تفسير ابن كثير), or the same below it. `position` is where the quotation's last word ends."""
    if not (signed := _SIGNED.match(flat, position)):
        return None
    at = _OF_HIS_TAFSIR.end(flat, signed.end() - 1)
    name = _names().match(flat, max(at, signed.end()))
    if not name or _SPEAKS.match(flat, name.end() - 1):
        return None
    in_his_tafsir = (
        at >= signed.end()
        or _is_a_title(_slug(name), name[0])
        or bool(_OF_HIS_TAFSIR.search(flat, name.end() - 1, name.end() + 14))
    )
    ends = not flat[name.end() : name.end() + 1].isalpha()
    return (
        Commentator(_slug(name), in_his_tafsir)
        if ends or (in_his_tafsir and signed["opens"] != "\n ")
        else None
    )
