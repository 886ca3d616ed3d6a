"""Entries as they are stored, and a trace as it is returned."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

VerdictClass: TypeAlias = Literal["accepted", "weak", "fabricated", "not_the_prophets"]

Verdict = TypedDict("Verdict", {"words": str, "class": VerdictClass, "by": str, "byArabic": str})
