"""How a checked quotation is headed and coloured. Only exact words with nothing against them are `good`."""

from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from masdar.verify.types import Quote, Reason

Tone: TypeAlias = Literal["good", "caution", "weak", "bad", "absent"]

# The gravest first.
_TONES: dict[Reason, Tone] = {
    "misattributed": "bad",
    "cut_short": "bad",
    "speaker": "bad",
    "words_differ": "bad",
    "rejected": "weak",
    "quoted_only": "bad",
    "not_found": "absent",
    "stated_grade": "bad",
    "wrong_reference": "bad",
    "unconfirmed": "caution",
}


class Finding(TypedDict):
    tone: Tone
    headings: list[str]  # the page words each as `finding.NAME`, and is headed by the first


def finding_on(quote: Quote) -> Finding:
    found: list[tuple[str, Tone]] = [(why, tone) for why, tone in _TONES.items() if why in quote["reasons"]]
    if "rejected" in quote["reasons"] and _is_fabricated(quote):
        found = [("fabricated", "bad"), *(each for each in found if each[0] != "rejected")]
    if not found:
        doubt = _doubt(quote)
        found = [(doubt, "caution") if doubt else ("exact", "good")]
    return {"tone": found[0][1], "headings": [heading for heading, _ in found]}


def _is_fabricated(quote: Quote) -> bool:
    """By the grade of the record that has the words or, if none has, by every verdict on them."""
    if grades := [
        match["grade"] for match in quote["matches"][:1] if match.get("grade", "Unknown") != "Unknown"
    ]:
        return grades == ["Mawdu'"]
    rulings = [ruling for ruling in quote["rulings"] if ruling["wording"] != "other"]
    return {verdict["class"] for ruling in rulings for verdict in ruling["verdicts"]} == {"fabricated"}


def _doubt(quote: Quote) -> str | None:
    """What a reader must still know of a quotation that needs no mending."""
    if quote["verdict"] != "exact":
        return "paraphrase"
    match, citation, stated = quote["matches"][0], quote["citation"], quote["statedGrade"]
    in_book = match["source"] == "library"
    doubts = {
        "disputed": match.get("disputed"),
        "graded_weak": match.get("grade") in ("Da'if", "Mawdu'"),
        "footnote": match.get("matchedIn") == "footnote",
        "in_book": in_book and not quote["claimedAs"],  # which may quote the words to reject them
        "ungraded": match.get("grade") == "Unknown" or (in_book and quote["claimedAs"] == "hadith"),
        "grade_unchecked": stated and stated["status"] == "unchecked",
        "reference_unchecked": citation and citation["status"] == "unchecked",
    }
    return next((name for name, holds in doubts.items() if holds), None)
