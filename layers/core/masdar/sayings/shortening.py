"""Cutting the longest texts of a trace until it fits in a result."""

from collections.abc import Sequence

from masdar.limits import MAX_RESULT_BYTES, json_size
from masdar.notices import Notice, notice
from masdar.sayings.types import Narration, Ruling, Trace
from masdar.text.excerpts import excerpt

_ROOM_FOR_NOTICES = 2_000


def shorten(trace: Trace, spans: Sequence[tuple[int, int]]) -> Notice | None:
    """`spans` are where the saying is in each narration's Arabic, which is cut around it."""
    whole, longest = [each["textArabic"] for each in trace["narrations"]], 0
    while (size := json_size(trace)) > MAX_RESULT_BYTES - _ROOM_FOR_NOTICES and longest != 1:
        texts = [
            *(each["textArabic"] for each in trace["narrations"]),
            *(each["text"] for each in trace["rulings"]),
        ]
        longest = max(1, int((longest or max(map(len, texts))) * min(0.7, MAX_RESULT_BYTES / size)))
        for narration, arabic, span in zip(trace["narrations"], whole, spans, strict=True):
            _cut_narration(narration, arabic, span, longest)
        for ruling in trace["rulings"]:
            cut_ruling(ruling, longest)
    return notice("trace_shortened") if longest else None


def cut_ruling(ruling: Ruling, length: int) -> None:
    """Its verdicts stay in its text, and so does the start of its heading, which may follow a chain."""
    text = ruling["text"]
    if len(text) <= length:
        return
    start = max(text.find(ruling["saying"]), 0)
    comment = start + len(ruling["saying"])
    end = max(
        (text.find(each["words"], comment) + len(each["words"]) for each in ruling["verdicts"]), default=0
    )
    room = max(length, end - start + 1, len(ruling["saying"]) + 1)
    if len(shorter := excerpt(text[start:], room, 0, room)) < len(text):
        ruling["text"], ruling["truncated"] = shorter, True


def _cut_narration(narration: Narration, arabic: str, span: tuple[int, int], length: int) -> None:
    if len(arabic) > length:
        narration["textArabic"], narration["truncated"] = excerpt(arabic, length, *span), True
    if len(narration["textEnglish"]) > length:
        narration["textEnglish"], narration["truncated"] = excerpt(narration["textEnglish"], length), True
