"""A record's grade and its basis, from what its graders or its compiler say."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from masdar.hadith.basis import in_one_line
from masdar.hadith.grading import (
    BROKEN,
    CHAIN,
    SEVERAL_PARTS,
    STRENGTH,
    distinct,
    is_disputed,
    label_of,
    verdict_on_hadith,
    weakest,
)
from masdar.hadith.types import GradeLabel, Grading
from masdar.notices import Notice, notice
from masdar.text.normalise import fold, tokens

_COMPANION = re.compile(r"\b(?:mauquf|muquf|mawqoof|موقوفا?)\b")
_SUCCESSOR = re.compile(r"\b(?:maqtu|مقطوع)\b")
_STOPS = [(_COMPANION, "grade_mawquf"), (_SUCCESSOR, "grade_maqtu")]
# Words that add nothing that a reader must be warned of.
_HARMLESS = re.compile(
    r"\b(?:li ?ghairihi?|jiddan|very|weak|fabricated|mutawatir|marfu|and|hadith|this|is|sah|said|abu eisa"
    r"|at tirmidhi|its|lts|a|\d+|al ?bukhari|muslim|hadeeth|لغيره|جدا|[قخم]|حديث)\b"
)
# A grader's reasons, and his pointers to other books, do not qualify his grade.
_REASON = re.compile(r"\b(?:because|see|لضعف|لانقطاعه|لجهاله|فيه|من اجل|و?اخرجه|وهو مكرر)\b.*")
_ON_BOTH = re.compile(r".+\b(?:its|lts|this)(?: is a \w+)? isnad")  # the hadith first, and then its chain
# One name for each scholar, however a source spells it.
_NAMES = {"الالباني": "Al-Albani", "zubair alizai": "Zubair Ali Zai"}


class Verdict(NamedTuple):
    label: GradeLabel
    notices: list[Notice]
    grades: list[Grading]

    @property
    def basis(self) -> str:
        return in_one_line(self.notices)

    @property
    def disputed(self) -> bool:
        return is_disputed(self.grades)


UNGRADED = Verdict("Unknown", [notice("grade_none_given")], [])


@lru_cache(maxsize=4096)
def _remarks(grade: str) -> tuple[str, ...]:
    """The codes of what a reader must be warned of."""
    if SEVERAL_PARTS.match(grade):
        return ("grade_parts_apart",)
    said, remarks = fold(grade), []
    if verdict_on_hadith(grade):
        remarks.append("grade_hadith_not_chain")
    elif CHAIN.search(_REASON.sub("", said)) and not _ON_BOTH.match(said):
        remarks.append("grade_chain_only")
    if _COMPANION.search(said):
        remarks.append("grade_one_form_mawquf" if "marfu" in said or "مرفوع" in said else "grade_mawquf")
    if _SUCCESSOR.search(said):
        remarks.append("grade_maqtu")
    rest = STRENGTH.sub("", _REASON.sub("", said), count=1)
    for known in (CHAIN, _COMPANION, _SUCCESSOR, _HARMLESS, re.compile(r"\b(?:sahih|hasan|lighairihi)\b")):
        rest = known.sub("", rest)
    if label_of(grade) == "Unknown":
        remarks.append("grade_chain_broken" if BROKEN.search(said) else "grade_no_strength")
    elif rest.strip() and not verdict_on_hadith(grade):
        remarks.append("grade_qualified")
    return tuple(remarks)


def by_graders(shown: Grading | None, others: list[Grading]) -> Verdict:
    """The grade that the source shows, with the other graders beside it."""
    if shown is None:
        codes = ["grade_none_shown", "grade_others_listed"] if others else ["grade_none_shown"]
        return Verdict("Unknown", list(map(notice, codes)), distinct(others))
    beside = [grading for grading in others if grading["grader"] != shown["grader"]]
    basis = [_given(shown), *map(notice, _remarks(shown["grade"]))]
    for pattern, stop in _STOPS:
        if not pattern.search(fold(shown["grade"])) and any(pattern.search(fold(g["grade"])) for g in beside):
            basis.append(notice("grade_another_says", remark=notice(stop)))
    return Verdict(label_of(shown["grade"]), basis, distinct([shown, *beside]))


def by_parts(grading: Grading, label: GradeLabel) -> Verdict:
    """For words that grade each of a record's reports in turn."""
    return Verdict(label, [_given(grading), notice("grade_parts_apart")], [{**grading, "label": label}])


def by_notes(editor: str, notes: Sequence[str]) -> Verdict:
    """An editor's verdicts on one record: several, if it has several reports."""
    grading: Grading = {"grader": editor, "grade": "; ".join(notes)}
    return by_parts(grading, weakest(map(label_of, notes))) if len(notes) > 1 else by_graders(grading, [])


def _given(grading: Grading) -> Notice:
    return notice("grade_given", grader=grading["grader"], grade=grading["grade"])


def shown_grading(text: str | None) -> Grading | None:
    """Split "Hasan (Darussalam)". A stray number in the grade's place is no grade."""
    found = re.fullmatch(r"(?!\d+\s*\()(.*\w.*?)\s*\(([^()]+)\)", (text or "").strip(), re.DOTALL)
    return {"grader": _NAMES.get(fold(found[2]), found[2]), "grade": found[1]} if found else None


def by_standing(collection_name: str, in_introduction: bool) -> Verdict:
    if in_introduction:
        return Verdict("Unknown", [notice("grade_in_introduction")], [])
    return Verdict("Sahih", [notice("grade_by_standing", name=collection_name)], [])


# The source has slips («متفق عله», «جديث», «حدث»), and «رواة الحديث» folds to «رواه الحديث».
_AGREED = r"متفق (?:علي?ه|علي صحته)"
_NOTE_START = re.compile(
    rf"\b(?:{_AGREED}|رواه(?:ما)?(?! الحديث)|اخرجه (?:البخاري|مسلم)|حديث (?:حسن|صحيح))\b"
)
_NOTE_END = re.compile(r" (?:و ?في|و ?زاد|زاد|وعن|قوله|وقد|ومعني|و ?روي|ورواه|وهذا|وهو)\b")
_TWO_SAHIHS = re.compile(
    rf"{_AGREED}|رواه اماما المحدثين|(?:رواه(?:ما)?|اخرجه) (?:البخاري(?: و ?مسلم)?|مسلم)\b"
    r"(?! (?:تعليقا|في (?:تاريخه|مقدمه|اول صحيحه)))"
)
_NOTED_STRENGTH = re.compile(
    r"(?:[حج]دي?ث|[وب]?اسناده?|باسانيد|بسند|وسنده|وقالا?) (?:حسن صحيح|صحيح|حسن|ضعيف)ه?\b"
)
_NOTE_WORDS = 16
_QUOTED_GRADERS = {"الترمذي": "at-Tirmidhi", "الحاكم": "al-Hakim"}


def by_compilers_note(arabic: str, compiler: str = "an-Nawawi") -> Verdict:
    """What the compiler's first note on a record says."""
    found = tokens(arabic)
    text = " ".join(token.key for token in found)
    start = _NOTE_START.search(text)
    if not start:
        return Verdict("Unknown", [notice("grade_not_in_note", grader=compiler)], [])
    note = _NOTE_END.split(" ".join(text[start.start() :].split()[:_NOTE_WORDS]))[0]
    first = text.count(" ", 0, start.start())

    def as_written(length: int) -> str:
        return arabic[found[first].start : found[first + note.count(" ", 0, length)].end]

    label: GradeLabel
    grader, quoted, remarks = compiler, "", []
    if sahihs := _TWO_SAHIHS.match(note):
        label, said = "Sahih", as_written(sahihs.end())
    elif strength := _NOTED_STRENGTH.search(note):
        label, said = label_of(strength[0].removesuffix("ه")), as_written(strength.end())
        if CHAIN.search(strength[0]):
            remarks.append("grade_chain_only")
        lead = [key.removeprefix("و") for key in note[: strength.end()].split()]
        if "قال" in lead and (names := [key for key in lead if key in _QUOTED_GRADERS]):
            quoted = _QUOTED_GRADERS[names[-1]]
            grader = f"{quoted}, as quoted by {compiler}"
    else:
        label, said = "Unknown", re.split(r'[)".]', as_written(len(note)))[0]
        remarks.append("grade_note_unusual")
    if re.search(r"\bموقوفا\b", text[: start.start()]):
        remarks.append("grade_mawquf")
    if re.search(r"\b(?:و ?في روايه|وعن)\b", text[start.end() :]):
        remarks.append("grade_note_on_first")
    grading: Grading = {"grader": grader, "grade": said, "label": label}
    if quoted:
        grading["opinionOf"] = quoted
    basis = [notice("grade_compilers_note", grader=compiler, grade=said), *map(notice, remarks)]
    return Verdict(label, basis, [grading])
