"""What a chat's export puts around each message: the time, and the sender's name."""

import re
from collections.abc import Iterator

from masdar.languages.patterns import Pattern
from masdar.quran.surahs import surah_named
from masdar.text.flat import flat_line
from masdar.verify.detect.plain.rewriting import Change

_SPACE = r"[^\S\r\n]*+"
_MARGIN = r"(?>(?:[^\S\r\n]|[\u200e\u200f\u202a-\u202c\ufeff>]){0,8})"
_MARK = "[\u200e\u200f]?"
_DATE = rf"\d{{1,4}}{_MARK}[/.-]\d{{1,2}}(?:{_MARK}[/.-]\d{{2,4}})?"
_HALF_DAY = r"(?:[AaPp]\.? ?[Mm]\b\.?|(?:صباحا|مساء|ص|م)[\u064b-\u0652]?(?![\w.])(?! ?:? ?\d))"
_CLOCK = r"(?<![\d:])(?P<hour>\d{1,2})[:.](?P<minute>\d{2})(?P<seconds>[:.]\d{2})?(?!\d)"
_JOINT = rf"[,،]?{_SPACE}{_MARK}(?:at )?"
_STAMP = (
    rf"(?P<date>(?:{_DATE}|(?i:today|yesterday)){_JOINT})?{_CLOCK}(?P<half>{_SPACE}{_HALF_DAY})?"
    rf"(?P<later_date>[,،]{_SPACE}{_DATE})?"
)
_NAME = r"(?P<name>[^\r\n:«»\"“”﴿﴾{}\[\]]{1,50}?)"
# WhatsApp's, on either phone and in the browser, and a copy from Telegram.
_TIME_THEN_NAME = re.compile(
    rf"(?m)^{_MARGIN}\[?{_MARK}{_STAMP}\]?(?:{_SPACE}[-–])?{_SPACE}(?:{_NAME}:(?!\d|//))?"
)
# Telegram's, Discord's and Slack's have a line to themselves.
_NAME_THEN_TIME = re.compile(rf"(?m)^{_NAME}(?P<comma>,)? [\[(]?{_STAMP}[\])]?:?{_SPACE}(?=\r?\n)")
_TIME = re.compile(rf"{_CLOCK}{_SPACE}(?:{_HALF_DAY}|[✓✔])")
_LONGEST_NAME = 5  # words
_NOT_A_SENDER = Pattern(
    "(?:^| )(?:[وف]?@says_first|@says|@of_the_quran|@of_a_hadith|@exalted|@reported_it|@title|@surah|@quran) "
)


def chat_changes(text: str) -> Iterator[Change]:
    """«[10:45]» alone may be a verse's number, so it takes a date, a half of the day or a sender to make it a time."""
    changes = [Change(*found.span(), "") for found in _TIME.finditer(text) if _is_a_time(found)]
    for found in _TIME_THEN_NAME.finditer(text):
        sent = bool(found["name"]) and _is_a_sender(found["name"], int(found["hour"]))
        if _is_a_time(found) and (sent or _is_plainly_a_time(found)):
            end = found.end() if sent or not found["name"] else found.start("name")
            changes.append(Change(found.start(), end, ""))
    for found in _NAME_THEN_TIME.finditer(text):
        if _is_a_time(found) and _is_plainly_a_time(found) and _is_a_sender(found["name"], 0):
            changes.append(Change(found.start(), found.end() + 1 + text.startswith("\r", found.end()), ""))
    return iter(sorted(changes, key=lambda change: (change.start, -change.end)))


def _is_a_time(found: re.Match[str]) -> bool:
    return int(found["hour"]) < 24 and int(found["minute"]) < 60


def _is_plainly_a_time(found: re.Match[str]) -> bool:
    return any(found[part] for part in ("date", "seconds", "half", "later_date"))


def _is_a_sender(name: str, hour: int) -> bool:
    """Not «قال تعالى», nor the surah whose number the hour is."""
    flat, surah = flat_line(name), surah_named(name, allow_slip=False)
    is_short = sum(word.isalpha() for word in flat.split()) <= _LONGEST_NAME
    return is_short and not _NOT_A_SENDER.search(flat) and not (surah and surah.number == hour)
