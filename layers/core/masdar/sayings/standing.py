"""What the scholars held here say of some words, taken together. Nothing is concluded that none of them said."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from masdar.datasets.sayings import BOOKS
from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.grading import CHAIN, credited, distinct, verdict_on_hadith
from masdar.hadith.soundness import Soundness
from masdar.notices import Notice, notice
from masdar.sayings.entries import Entry
from masdar.sayings.narrations import Found
from masdar.sayings.types import Standing, Verdict, VerdictClass
from masdar.text.excerpts import opening
from masdar.text.normalise import fold

# A heading that is this much less like the saying than the best is of another wording.
_MARGIN = 0.12
_MOST_CITED = 3
_LONGEST_HEADING = 90  # characters
_FROM_THE_PROPHET = re.compile(r"\b(?:مرفوعا|رفعه|يرفعه|(?:قال|قول) (?:النبي|رسول الله))\b")
# "Not sound", as against "weak", is also said of a fabrication.
_DENIAL = re.compile(r"(?:لا|لم|ليس|غير)")
_GRADES: dict[str, VerdictClass] = {
    "Sahih": "accepted",
    "Hasan": "accepted",
    "Da'if": "weak",
    "Mawdu'": "fabricated",
}


class Opinion(NamedTuple):
    class_: VerdictClass
    by: str
    cited: Notice
    entry: int | None = None  # its position
    on_chain: bool = False
    only_denies: bool = False


class Conclusion(NamedTuple):
    standing: Standing
    basis: Notice
    # The positions of the entries that the basis cites.
    entries: Sequence[int] = ()


def conclude(narrations: Sequence[Found], entries: Sequence[Entry], *, translated: bool) -> Conclusion:
    """`narrations` are the soundest first."""
    holding = [found for found in narrations if found.holds_saying]
    prophetic = [found for found in holding if not _is_anothers(found)]
    if sahih := next((found for found in prophetic if found.in_sahihs), None):
        return Conclusion("accepted", notice("basis_in_sahihs", place=_place(sahih)))
    # A few words may be anyone's by chance.
    holding = [
        found for found in holding if found.likeness and (found.likeness.exact or found.likeness.size > 3)
    ]
    # The two Sahihs have the words as someone else's, and no narration that anyone accepts makes them the Prophet's.
    if (
        holding
        and holding[0].in_sahihs
        and not any(found.soundness <= Soundness.DISPUTED for found in prophetic)
    ):
        return _anothers_words(holding[0])
    graded = _grades(prophetic)
    is_sound = any(opinion.class_ == "accepted" for opinion in graded)
    about = entries_about(entries, is_narrated=bool(prophetic), is_sound=is_sound)
    opinions = graded + _verdicts(about, entries)
    accepting = [opinion for opinion in opinions if opinion.class_ == "accepted"]
    rejecting = [opinion for opinion in opinions if opinion.class_ != "accepted"]
    if accepting and rejecting:
        basis = notice("basis_disputed", accepting=_cited(accepting[:2]), rejecting=_cited(rejecting[:2]))
        return Conclusion("disputed", basis, _entries(accepting[:2] + rejecting[:2]))
    # An entry may say, in no set formula, the opposite of the verdicts that could be read.
    if accepting and (
        is_sound or not any(entry.record["against"] for entry in entries if entry.holds_saying)
    ):
        return _on_the_word_of("accepted", accepting)
    close = next((found for found in narrations if found.is_sound_but_only_close), None)
    if translated and close and graded and rejecting:
        basis = notice("basis_translation_of_either", rejected=_place(prophetic[0]), sound=_place(close))
        return Conclusion("see_rulings", basis)
    if translated and any(
        each.may_be_rendered and each.soundness <= Soundness.DISPUTED for each in narrations
    ):
        rejecting = []  # Someone accepts what it may be a translation of, so they are only one side.
    if rejecting and all(opinion.on_chain for opinion in rejecting):
        return Conclusion("see_rulings", notice("basis_chain_only", opinions=_cited(rejecting[:_MOST_CITED])))
    if rejecting and not any(entry.record["in_favour"] for entry in about):
        return _on_the_word_of(_commonest(rejecting), rejecting)
    if rejecting:
        cited = rejecting[:_MOST_CITED]
        return Conclusion(
            "see_rulings", notice("basis_also_in_favour", opinions=_cited(cited)), _entries(cited)
        )
    # An entry may report them from the Prophet, out of a book that is not held.
    is_also_his = any(_FROM_THE_PROPHET.search(fold(entry.record["text"])) for entry in about)
    if holding and not prophetic and not is_also_his:
        if his := next(filter(_is_his_in_another_order, narrations), None):
            basis = notice("basis_anothers_or_his", place=_place(holding[0]), sound=his.hadith["reference"])
            return Conclusion("see_rulings", basis)
        return _anothers_words(holding[0])
    if listed := about or [entry for entry in entries if entry.is_about_saying]:
        places = [_page_and_heading(each) for each in listed[:_MOST_CITED]]
        return Conclusion("see_rulings", notice("basis_see_rulings", places=places))
    if prophetic:
        return Conclusion("ungraded", notice("basis_ungraded", place=_place(prophetic[0])))
    return Conclusion("not_found", notice("basis_only_alike" if narrations or entries else "basis_not_found"))


def entries_about(
    entries: Sequence[Entry], *, is_narrated: bool = False, is_sound: bool = False
) -> list[Entry]:
    """The entries whose heading is this very saying."""
    alike = [(entry, entry.likeness) for entry in entries if entry.likeness and entry.is_same_saying]
    if is_sound:
        # The fault may lie in the one word that the heading adds, or in the one chain that the entry gives.
        return [
            entry
            for entry, likeness in alike
            if min(likeness.found, likeness.spanned) >= 0.9 and not BOOKS[entry.record["book"]].by_chain
        ]
    whole = [(entry, likeness) for entry, likeness in alike if likeness.is_whole]
    likest = [entry for entry, likeness in whole if likeness.score >= whole[0][1].score - _MARGIN]
    if is_narrated or any(entry.record["verdicts"] for entry in likest):
        return likest
    # Failing that, headings that give more of it, or less.
    others = [
        entry
        for entry, likeness in alike
        if entry not in likest
        and max(likeness.found, likeness.spanned) >= 0.9
        and not (likest and BOOKS[entry.record["book"]].by_chain)
    ]
    return likest + others


def _is_anothers(found: Found) -> bool:
    return found.speaker is not None and found.speaker.role == "other" and not found.tells_of_prophet


def _is_his_in_another_order(found: Found) -> bool:
    has_the_words = found.likeness is not None and not found.likeness.lacking
    return has_the_words and found.is_surely_his and found.soundness.accepted


def _anothers_words(found: Found) -> Conclusion:
    name = found.speaker and found.speaker.name
    speaker = name or notice("basis_someone_else")
    return Conclusion(
        "not_the_prophets", notice("basis_anothers_words", place=_place(found), speaker=speaker)
    )


def _grades(narrations: Sequence[Found]) -> list[Opinion]:
    """A weak chain says nothing against a sound one, so only the soundest narration speaks."""
    graded = [found for found in narrations if found.soundness != Soundness.UNGRADED]
    speaking = graded[:1]
    # A compilation has no chains of its own, so its grade may be of the very one that is faulted in its source.
    if speaking and _is_compiled(graded[0]) and not graded[0].hadith.get("sources"):
        speaking += [found for found in graded if not _is_compiled(found)][:1]
    return [opinion for found in speaking for opinion in _opinions_on(found)]


def _is_compiled(found: Found) -> bool:
    return COLLECTIONS[found.hadith["id"].partition(":")[0]].is_compilation


def _opinions_on(found: Found) -> list[Opinion]:
    hadith = found.hadith
    given = [(each["label"], credited(each), each["grade"]) for each in distinct(hadith["grades"])]
    plain = [each for each in given if each[0] in _GRADES]
    return [
        Opinion(
            _GRADES[label],
            by,
            notice("basis_grade", scholar=by, grade=words, place=_place(found)),
            on_chain=label == "Da'if" and bool(CHAIN.search(fold(words))) and not verdict_on_hadith(words),
        )
        for label, by, words in plain or [(hadith["grade"], hadith["gradeBasis"], hadith["grade"])]
    ]


def _verdicts(about: Sequence[Entry], entries: Sequence[Entry]) -> list[Opinion]:
    """Each scholar's once, from his own book if it is here. A rejection that another entry answers is not plain."""
    answered = {name for entry in entries if entry.wording != "other" for name in entry.record["answered"]}
    read = [
        (entry, verdict)
        for entry in entries
        for verdict in entry.record["verdicts"]
        # A part of a sound hadith is sound, but a part of a fabrication need not be false.
        if (
            entry.holds_saying
            if verdict["class"] == "accepted"
            else entry in about and verdict["by"] not in answered
        )
    ]
    opinions: dict[tuple[str, VerdictClass], Opinion] = {}
    for entry, verdict in sorted(
        read, key=lambda pair: BOOKS[pair[0].record["book"]].author != pair[1]["by"]
    ):
        denies = bool(_DENIAL.match(verdict["words"]))
        opinion = Opinion(
            verdict["class"], verdict["by"], _quoted(verdict, entry), entry.position, only_denies=denies
        )
        opinions.setdefault((opinion.by, opinion.class_), opinion)
    return list(opinions.values())


def _commonest(rejecting: Sequence[Opinion]) -> VerdictClass:
    """What most of them say. "Weak" prevails over as many who say "fabricated", but a bare "not sound" yields."""
    classes = [opinion.class_ for opinion in rejecting]
    order: list[VerdictClass] = ["fabricated", "not_the_prophets", "weak"]
    commonest = max(order, key=classes.count)
    plainly_weak = sum(opinion.class_ == "weak" and not opinion.only_denies for opinion in rejecting)
    return "weak" if commonest == "fabricated" and plainly_weak >= classes.count(commonest) else commonest


def _on_the_word_of(class_: VerdictClass, opinions: Sequence[Opinion]) -> Conclusion:
    agreeing = [opinion for opinion in opinions if opinion.class_ == class_]
    others = [opinion for opinion in opinions if opinion.class_ != class_][:1]
    cited = agreeing[: _MOST_CITED - len(others)] + others
    return Conclusion(class_, notice("basis_opinions", opinions=_cited(cited)), _entries(cited))


def _cited(opinions: Sequence[Opinion]) -> list[Notice]:
    return [opinion.cited for opinion in opinions]


def _entries(opinions: Sequence[Opinion]) -> list[int]:
    return [opinion.entry for opinion in opinions if opinion.entry is not None]


def _quoted(verdict: Verdict, entry: Entry) -> Notice:
    return notice(
        "basis_verdict",
        scholar=verdict["by"],
        scholar_arabic=verdict["byArabic"],
        words=verdict["words"],
        place=_page_and_heading(entry),
    )


def _page_and_heading(entry: Entry) -> Notice:
    """The heading is given where it is not just the words asked about."""
    likeness = entry.likeness
    if likeness is None or not (likeness.lacking or likeness.contrary or likeness.spanned < 0.9):
        return _page(entry)
    heading = opening(entry.record["saying"], _LONGEST_HEADING)
    return notice("basis_under_heading", place=_page(entry), heading=heading)


def _page(entry: Entry) -> Notice:
    record, book = entry.record, BOOKS[entry.record["book"]]
    if page := record["printed_page"]:
        return notice("book_and_page", book=book.title, book_arabic=book.title_arabic, page=page)
    return notice(
        "book_and_entry", book=book.title, book_arabic=book.title_arabic, entry=record["entry"] or "?"
    )


def _place(found: Found) -> Notice | str:
    reference = found.hadith["reference"]
    return reference if found.wording == "same" else notice("basis_close_wording", reference=reference)
