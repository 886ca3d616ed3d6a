"""Filing a grader's words under one label. Masdar never grades: words that give no strength are Unknown."""

import re
from typing import NamedTuple

from masdar.hadith.grading import CHAIN, SEVERAL_PARTS, STRENGTH, is_disputed, label_of
from masdar.hadith.types import GradeLabel, Grading
from masdar.text.normalise import fold, tokens

_COMPANION = re.compile(r"\b(?:mauquf|muquf|موقوف)\b")
_SUCCESSOR = re.compile(r"\b(?:maqtu|مقطوع)\b")
_MAWQUF, _MAQTU = "the report stops at a Companion (mawquf)", "the report stops at a Successor (maqtu')"
_STOPS = [(_COMPANION, _MAWQUF), (_SUCCESSOR, _MAQTU)]
# Words that add nothing that a reader must be warned of.
_HARMLESS = re.compile(
    r"\b(?:li ?ghairihi?|jiddan|very|weak|fabricated|mutawatir|marfu|and|hadith|this|is|sah|said|abu eisa"
    r"|at tirmidhi|[قخم]|حديث)\b"
)


class Verdict(NamedTuple):
    label: GradeLabel
    basis: str
    grades: list[Grading]

    @property
    def disputed(self) -> bool:
        return is_disputed(self.grades)


def _basis(grading: Grading) -> str:
    said, remarks = fold(grading["grade"]), []
    if SEVERAL_PARTS.match(grading["grade"]):
        remarks.append("parts of the text are graded apart, and the label is the weakest part's")
    else:
        if CHAIN.search(said):
            remarks.append("the grade covers only the chain")
        if _COMPANION.search(said):
            also = "marfu" in said or "مرفوع" in said
            remarks.append(f"{'one form of ' if also else ''}{_MAWQUF}")
        if _SUCCESSOR.search(said):
            remarks.append(_MAQTU)
        rest = STRENGTH.sub("", said, count=1)
        for known in (
            CHAIN,
            _COMPANION,
            _SUCCESSOR,
            _HARMLESS,
            re.compile(r"\b(?:sahih|hasan|lighairihi)\b"),
        ):
            rest = known.sub("", rest)
        if label_of(grading["grade"]) == "Unknown":
            remarks.append("these words give no strength")
        elif rest.strip():
            remarks.append("the grade is qualified, or covers only part of the text")
    return "; ".join([f"{grading['grader']}: {grading['grade']}", *remarks])


def by_graders(shown: Grading | None, others: list[Grading]) -> Verdict:
    """The grade that sunnah.com shows, with the other graders beside it."""
    if shown is None:
        return Verdict(
            "Unknown",
            "sunnah.com shows no grade" + ("; other graders are in `grades`" if others else ""),
            others,
        )
    beside = [grading for grading in others if grading["grader"] != shown["grader"]]
    basis = _basis(shown)
    for pattern, stop in _STOPS:
        if stop not in basis and any(pattern.search(fold(grading["grade"])) for grading in beside):
            basis += f"; another grader says that {stop}"
    return Verdict(label_of(shown["grade"]), basis, [shown, *beside])


def shown_grading(text: str | None) -> Grading | None:
    """Split "Hasan (Darussalam)". A stray number in the grade's place is no grade."""
    found = re.fullmatch(r"(?!\d+\s*\()(.*\S)\s*\(([^()]+)\)", (text or "").strip(), re.DOTALL)
    return {"grader": found[2].replace("الألباني", "Al-Albani"), "grade": found[1]} if found else None


def by_standing(collection_name: str, in_introduction: bool) -> Verdict:
    if in_introduction:
        basis = (
            "In Muslim's introduction, which is outside his standard and quotes some reports to reject them"
        )
        return Verdict("Unknown", basis, [])
    return Verdict("Sahih", f"By the standing of {collection_name}; not graded one by one", [])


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
_NOTED_STRENGTH = re.compile(r"(?:[حج]دي?ث|ب?اسناده?|باسانيد|وقالا?) (?:حسن صحيح|صحيح|حسن|ضعيف)ه?\b")
_NOTE_WORDS = 16
_QUOTED_GRADERS = {"الترمذي": "at-Tirmidhi", "الحاكم": "al-Hakim"}


def by_compilers_note(arabic: str) -> Verdict:
    """What an-Nawawi's first note on a record says."""
    found = tokens(arabic)
    text = " ".join(token.key for token in found)
    start = _NOTE_START.search(text)
    if not start:
        return Verdict("Unknown", "an-Nawawi's note on this record gives no source or grade", [])
    note = _NOTE_END.split(" ".join(text[start.start() :].split()[:_NOTE_WORDS]))[0]
    first = text.count(" ", 0, start.start())

    def as_written(length: int) -> str:
        return arabic[found[first].start : found[first + note.count(" ", 0, length)].end]

    label: GradeLabel
    grader, remark = "an-Nawawi", ""
    if sahihs := _TWO_SAHIHS.match(note):
        label, said = "Sahih", as_written(sahihs.end())
    elif strength := _NOTED_STRENGTH.search(note):
        label, said = label_of(strength[0].removesuffix("ه")), as_written(strength.end())
        remark = "; the grade covers only the chain" if "اسن" in strength[0] or "اسان" in strength[0] else ""
        lead = [key.removeprefix("و") for key in note[: strength.end()].split()]
        if "قال" in lead and (names := [key for key in lead if key in _QUOTED_GRADERS]):
            grader = f"{_QUOTED_GRADERS[names[-1]]}, as quoted by an-Nawawi"
    else:
        label, said, remark = (
            "Unknown",
            re.split(r'[)".]', as_written(len(note)))[0],
            "; it names none of the usual grades",
        )
    if re.search(r"\bموقوفا\b", text[: start.start()]):
        remark += f"; {_MAWQUF}"
    if re.search(r"\b(?:و ?في روايه|وعن)\b", text[start.end() :]):
        remark += "; the note is on the first of several wordings in this record"
    return Verdict(label, f"an-Nawawi's own note: {said}{remark}", [{"grader": grader, "grade": said}])
