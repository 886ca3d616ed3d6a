"""Filing graders' words under labels, and setting out where they disagree. Masdar itself never grades."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from masdar.hadith.types import GradeLabel, Grading
from masdar.text.normalise import fold

ACCEPTING: tuple[GradeLabel, ...] = ("Sahih", "Hasan")
REJECTING: tuple[GradeLabel, ...] = ("Da'if", "Mawdu'")

_STRENGTHS: dict[GradeLabel, str] = {  # weakest first
    "Mawdu'": "mawdu|maudu|mawdoo|fabricated|batil|no basis|موضوع|باطل|لا اصل له",
    "Da'if": "da? ?(?:if|eef)|weak|munkar|shadh|malool|ضعيف|منكر|شاذ|واه",
    "Hasan": "hasan|jayyid|qawi|حسن|جيد|قوي",
    "Sahih": "hasan sahih|sahih|saheeh|agreed upon|muttafaq(?:un)? alayh?|حسن صحيح|صحيح|متفق عليه",
}
_ANY = "|".join(reversed(_STRENGTHS.values()))
STRENGTH = re.compile(rf"\b(?<!\bnot )(?<!غير )(?:{_ANY})\b")
# Further on, such a word is about a narrator or another report.
_OPENING_WORDS = 6
_QUOTING = re.compile(r"^(?:\w+ ){1,5}said ")
_ON_THE_HADITH = re.compile(
    rf"\b(?:(?:wal|(?:and|but) the) had(?:i|ee)th(?: is)?|و?(?:لكن )?ال(?:حديث|اثر)|(?:وهو|ولكنه) حديث) ({_ANY})\b"
)
CHAIN = re.compile(r"\b(?:in chain|isnaa?d|sanad|الاسناد|[وب]?اسناده?|باسانيد|و?سنده|بسند)\b")
BROKEN = re.compile(r"\b(?:mursal|munqati|مرسل|منقطع|معضل)\b")
_MENDED = re.compile(r"\b(?:فيصح|فصح|ف?يتقوي)\b")
_A_PART = "قوله|بلفظ|(?:ال)?(?:شطر|جمله|قصه|فقره)"
_EXCEPTING = re.compile(rf"\b(?:دون(?:ها?)?|(?:الا|لكن) (?:{_A_PART})|except|without)\b")
SEVERAL_PARTS = re.compile(r'^(?:1:|"?\()')


def weakest(labels: Iterable[GradeLabel]) -> GradeLabel:
    """The label of a record whose parts are graded apart. A part with no grade is not vouched for."""
    order: list[GradeLabel] = ["Mawdu'", "Da'if", "Unknown", "Hasan", "Sahih"]
    return min(labels, key=order.index, default="Unknown")


def _filed(strength: str) -> GradeLabel:
    return next(label for label, forms in _STRENGTHS.items() if re.fullmatch(forms, strength))


def verdict_on_hadith(grade: str) -> GradeLabel | None:
    """What follows a verdict on the chain in "its chain is weak, but the hadith is sound"."""
    found = _ON_THE_HADITH.search(fold(grade))
    return _filed(found[1]) if found else None


@lru_cache(maxsize=4096)
def label_of(grade: str) -> GradeLabel:
    """The strength that a grader's words open with, unless they go on to judge the hadith apart from its chain."""
    said = _QUOTING.sub("", fold(grade))
    if SEVERAL_PARTS.match(grade):
        return weakest(map(_filed, STRENGTH.findall(said)))
    if on_hadith := verdict_on_hadith(grade):
        return on_hadith
    first = STRENGTH.search(said)
    if not first or said.count(" ", 0, first.start()) >= _OPENING_WORDS:
        return "Unknown"
    label = _filed(first[0])
    # Sound links on either side of a break do not make a sound hadith, and a weakness may be made good.
    reversal = BROKEN if label in ACCEPTING else _MENDED
    return "Unknown" if reversal.search(said) else label


def excepts_a_part(grade: str) -> bool:
    """Whether a grader's label does not hold for all of the record: «صحيح دون قوله ...»."""
    return _EXCEPTING.search(fold(grade)) is not None


def labelled(grading: Grading) -> Grading:
    """The grading with its label. One stored by an earlier release has none."""
    return grading if "label" in grading else {**grading, "label": label_of(grading["grade"])}


def is_disputed(grades: Sequence[Grading]) -> bool:
    labels = {labelled(grading)["label"] for grading in grades}
    return not (labels.isdisjoint(ACCEPTING) or labels.isdisjoint(REJECTING))


def scholar_of(grading: Grading) -> str:
    """Whose opinion it is, which is not always the name that the source prints."""
    return grading.get("opinionOf", grading["grader"])


def credited(grading: Grading) -> str:
    grader, scholar = grading["grader"], scholar_of(grading)
    return grader if grader.lower().startswith(scholar.lower()) else f"{scholar}, as given by {grader}"


def distinct(grades: Iterable[Grading]) -> list[Grading]:
    """Each opinion once: a scholar appears again only with another label."""
    first: dict[tuple[str, GradeLabel], Grading] = {}
    for grading in map(labelled, grades):
        first.setdefault((scholar_of(grading).lower(), grading["label"]), grading)
    return list(first.values())


def side(grades: Sequence[Grading], labels: Sequence[GradeLabel]) -> list[Grading]:
    """Those who give one of these labels, each once."""
    chosen = [grading for grading in distinct(grades) if grading["label"] in labels]
    return list({scholar_of(grading).lower(): grading for grading in reversed(chosen)}.values())[::-1]


def headline(grade: GradeLabel, grades: Sequence[Grading]) -> str:
    """The label or, in a dispute, those of both sides: "Sahih or Da'if"."""
    if not is_disputed(grades):
        return grade
    given = {labelled(grading)["label"] for grading in grades}
    return " or ".join(label for label in (*ACCEPTING, *REJECTING) if label in given)
