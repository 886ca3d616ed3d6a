"""Verses and hadith, printed for a person."""

from typing import cast

from masdar.cli.output import out
from masdar.hadith.basis import each_grader
from masdar.hadith.grading import headline
from masdar.hadith.types import FoundHadith, Hadith, HadithHit
from masdar.quran.readings import READINGS
from masdar.quran.types import Passage, Verse
from masdar.sayings.types import Narration


def print_verse(verse: Verse, remark: str = "") -> None:
    _heading(f"{verse['surah']} {verse['reference']}", remark)
    out.print(verse["textArabic"])
    out.print(f"{verse['textEnglish']} ({verse['translator']})")
    if "translation" in verse:
        out.print(f"{verse['translation']} ({verse['translationBy']})")
    out.print(f"{verse['sourceUrl']}\n", style="dim")


def print_passage(passage: Passage) -> None:
    remark = f"page {passage['page']}, juz {passage['juz']}, hizb {passage['hizb']}"
    if own := passage.get("readingReference"):
        remark = f"{own} in {READINGS[passage['reading']].name}"
    print_verse(passage, remark)
    for verse in passage.get("verses") or [passage]:
        for word in verse.get("words", []):
            root = " ".join(word["root"] or "")
            out.print(
                "  ".join(filter(None, [word["text"], root, f"{word['partOfSpeech']}: {word['gloss']}"]))
            )
        for alike in verse.get("similar", []):
            out.print(f"{verse['reference']} is like {alike['reference']}: {alike['textArabic']}")
    for said in passage.get("notices", []):
        if said["code"] != "verses_continue":  # The command prints the rest itself.
            print_note(said["text"])


def print_hadith(hadith: FoundHadith | HadithHit | Narration, remark: str = "") -> None:
    _heading(hadith["reference"], remark)
    out.print(
        f"{headline(hadith['grade'], hadith['grades'])}. {hadith['gradeBasis']}",
        style="green" if _is_plainly_sound(hadith) else "yellow",
    )
    if not hadith["disputed"] and len(hadith["grades"]) > (hadith["grade"] != "Unknown"):
        out.print("; ".join(each_grader(hadith["grades"])))
    for text in filter(None, [hadith["textArabic"], hadith["textEnglish"]]):
        out.print(text)
    if translation := hadith.get("translation"):
        out.print(f"{translation} ({hadith.get('translationBy')})")
    if "editorNotes" in hadith:
        out.print(f"The editor's notes: {hadith['editorNotes']}", style="dim")
    if parallels := cast("FoundHadith", hadith).get("parallels"):
        named = (f"{p['reference']} ({'Disputed' if p.get('disputed') else p['grade']})" for p in parallels)
        out.print(f"Parallels: {'; '.join(named)}", style="dim")
    for name in cast("FoundHadith", hadith).get("chain", []):
        out.print(" ".join(filter(None, [" ", name["after"], name["name"], name["narratorId"]])))
    print_note(hadith.get("numberingNote"))
    out.print(f"{hadith['sourceUrl']}\n", style="dim")


def print_note(note: str | None) -> None:
    if note:
        out.print(note, style="yellow")


def _is_plainly_sound(hadith: Hadith) -> bool:
    return hadith["grade"] in ("Sahih", "Hasan") and not hadith["disputed"]


def _heading(title: str, remark: str) -> None:
    out.print(title + (f"  ({remark.replace('_', ' ')})" if remark else ""), style="bold")
