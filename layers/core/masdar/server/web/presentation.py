"""What the page and the view show beside a checked quotation. Each check over MCP imports this, so it is light."""

from typing import Any

from typing_extensions import TypedDict

from masdar.api import Masdar
from masdar.server.web.findings import Finding, finding_on
from masdar.server.web.records import editions, whole_hadith
from masdar.verify.types import Match, Quote, Verification


class AddedToMatch(TypedDict):
    cut: list[bool]  # whether its text is cut at the start, and at the end
    edition: str | None
    standsAlone: bool  # whether the matched words may be cited without those around them


class AddedToQuote(TypedDict):
    finding: Finding
    matches: list[AddedToMatch]


def additions(services: Masdar, found: Verification) -> list[AddedToQuote]:
    """One for each quotation, in order."""
    matches = [match for quote in found["quotes"] for match in quote["matches"]]
    hadith_ids = {match["id"] for match in matches if match["source"] == "hadith"}
    whole = whole_hadith(services, hadith_ids) if hadith_ids else {}
    books = editions(services, {_book_id(match) for match in matches if match["source"] == "library"})

    def added_to(match: Match, quote: Quote) -> AddedToMatch:
        text = match["text"].strip()
        if match["source"] == "hadith":
            texts = [each.strip() for each in whole.get(match["id"], ())]
            cut = [not any(t.startswith(text) for t in texts), not any(t.endswith(text) for t in texts)]
        else:
            cut = [match["source"] != "quran"] * 2
        return {
            "cut": cut,
            "edition": books.get(_book_id(match)) if match["source"] == "library" else None,
            "standsAlone": match is quote["matches"][0] and _stands_alone(quote),
        }

    return [
        {"finding": finding_on(quote), "matches": [added_to(match, quote) for match in quote["matches"]]}
        for quote in found["quotes"]
    ]


def presented(services: Masdar, found: Verification) -> dict[str, Any]:
    """The result with its additions in place."""

    def joined(quote: Quote, added: AddedToQuote) -> dict[str, Any]:
        matches = [{**match, **more} for match, more in zip(quote["matches"], added["matches"], strict=True)]
        return {**quote, **added, "matches": matches}

    return {**found, "quotes": [*map(joined, found["quotes"], additions(services, found))]}


def _stands_alone(quote: Quote) -> bool:
    """Only the best match of exact words is checked for a negation or another speaker beside them."""
    return quote["verdict"] == "exact" and {"cut_short", "speaker"}.isdisjoint(quote["reasons"])


def _book_id(match: Match) -> int:
    return int(match["id"].partition(":")[0])
