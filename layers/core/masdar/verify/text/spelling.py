"""Spellings that differ and are still the same word, beyond those that the normaliser folds."""

import re
from collections.abc import Collection, Sequence

from masdar.text.normalise import words
from masdar.text.prefixes import CONJUNCTIONS, PARTICLES_PATTERN, prefixed_forms


def _pairs(text: str) -> dict[str, str]:
    return {"".join(words(old)): "".join(words(new)) for old, new in (p.split("=") for p in text.split("|"))}


_USUAL = {
    unusual_form: usual_form
    for old, new in _pairs(
        "داوود=داود|طاووس=طاوس|السموات=السماوات|سموات=سماوات|الرحمان=الرحمن|إسحق=إسحاق|إسمعيل=إسماعيل"
        "|إبرهيم=إبراهيم|هرون=هارون|سليمن=سليمان|الزنى=الزنا|الصلوة=الصلاة|الزكوة=الزكاة|الحيوة=الحياة"
        "|أولوا=أولو|ويلتى=ويلتا|حسرتى=حسرتا|أسفى=أسفا|الأقصا=الأقصى|رءوف=رؤف|جبرئيل=جبريل"
    ).items()
    if old != new
    for unusual_form, usual_form in zip(prefixed_forms(old), prefixed_forms(new), strict=True)
} | _pairs("بن=ابن|امرئ=امرىء")
UNUSUAL = list(_USUAL)
# Two words that are also written as one, with a letter less.
_RUN_TOGETHER = {
    prefix + apart: prefix + together
    for apart, together in _pairs(
        "أن لا=ألا|أن لن=ألن|إن لم=إلم|من ما=مما|عن ما=عما|أم من=أمن|من من=ممن|عن من=عمن|إن ما=إما"
    ).items()
    for prefix in ("", *CONJUNCTIONS)
}
# The mushaf ends these nouns in ت in some places, where everyday spelling has ة.
_OPEN_TA = re.compile(
    f"(?:ا(?=[{CONJUNCTIONS}]))?{PARTICLES_PATTERN}(?:رحم|نعم|امرا|سن|لعن|معصي|كلم|بقي|قر|فطر|شجر|جن|ابن|غياب|مرضا|جمال|بين)ت"
)


def usual(key: str) -> str:
    return _USUAL.get(key, key)


def everyday_spellings(key: str) -> set[str]:
    """A key of the mushaf, and how else it is typed."""
    return {usual(key), f"{key[:-1]}ه"} if _OPEN_TA.fullmatch(key) else {usual(key)}


def may_start_alike(key: str, spellings: Collection[str]) -> bool:
    """A quick test before `same_letters`. Words that run together lose their second letter: «عن ما», «عما»."""
    return any(
        word[:2] == key[:2] or (word[0] == key[0] and min(len(word), len(key)) <= 3) for word in spellings
    )


def may_end_alike(key: str, spellings: Collection[str]) -> bool:
    return any(
        word[-2:] == key[-2:] or (word[-1] == key[-1] and min(len(word), len(key)) <= 2) for word in spellings
    )


def same_letters(quoted: Sequence[str], source: Sequence[Collection[str]]) -> bool:
    """Whether the words are the same but for where they are divided: «عبدالله», «أين ما».

    Each word of the source is given as its accepted spellings.
    """
    joined = "".join(quoted)
    wholes = [""]
    for spellings in source:
        wholes = [whole + spelling for whole in wholes for spelling in spellings]
    if len(quoted) == len(source):
        return joined in wholes
    if len(quoted) > len(source):
        return joined in wholes or _RUN_TOGETHER.get(joined) in wholes
    return any(joined in (whole, _RUN_TOGETHER.get(whole)) for whole in wholes)
