"""Parting a commentator's text from the notes that an editor put under it."""

import re

_MARKER = r"\(\d{1,3}\)"
_EDITORS_WORDS = (
    r"في (?:المطبوعة|المخطوطة)|انظر (?:تفسير|ما سلف|معاني|مجاز)|(?:الأثر|الخبر|الحديث|الآثار|الأثران) ?:? ?\d"
    r"|(?:هذا )?(?:البيت|البيتان|الرجز) (?:ل|من )|ديوانه"
)
_RULE = r"(?:[-_]{3,}\s*)?الهوامش|[-_]{5,}"
# A rule or a title; or, where both are lost, a marker and then the words with which editors open a note.
_NOTES = re.compile(rf"(?:(?:{_RULE})[\s:]*)+|{_MARKER}\s*(?:{_EDITORS_WORDS})")
_MORE_NOTES = re.compile(rf"(?:{_RULE})[\s:]*{_MARKER}")
_SECTION = re.compile(r"(?<=[.)])\s*القول في تأويل قول")
# A note may copy out the end of a manuscript's volume, which names the section that follows.
_COLOPHON = re.compile("يتلوه|المخطوط")


def without_notes(text: str) -> tuple[str, bool]:
    """The commentator's own text, and whether that is surely all of it."""
    if not (notes := _NOTES.search(text)):
        return text, True
    own, rest = text[: notes.start()].rstrip(), text[notes.end() :]
    # He may go on after the notes. Only the heading of a section shows where, and only notes of its own show
    # that it is no part of a note.
    section, more_notes = _SECTION.search(rest), _MORE_NOTES.search(rest)
    if section and more_notes and section.start() < more_notes.start():
        more, whole = without_notes(rest[section.start() :].lstrip())
        return f"{own}\n{more}", whole
    goes_on = section and not _COLOPHON.search(rest, max(section.start() - 300, 0))
    return own, not (more_notes or goes_on)
