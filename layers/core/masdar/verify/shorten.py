"""Cutting a result down to what an assistant can take in. Quotations are the last thing to go."""

from collections.abc import Callable
from itertools import accumulate

from masdar.limits import MAX_RESULT_BYTES, json_size
from masdar.notices import noted, notice
from masdar.text.excerpts import opening
from masdar.verify.types import Match, Quote, Verification

_ROOM = MAX_RESULT_BYTES - 2500  # for the rest of the result
_SNIPPET = 80  # characters
_MOST_DIFFERENCES = 10
_LISTS_THE_BOOKS = ("quotation_not_found", "translation_not_found")


def shortened(result: Verification) -> Verification:
    """`truncated` is set only if quotations are left out."""
    quotes = result["quotes"].copy()
    sizes = [json_size(quote) + 1 for quote in quotes]
    if (total := sum(sizes)) <= _ROOM:
        return result
    # Sound quotations before those that must be mended, and the largest first.
    order = sorted(range(len(quotes)), key=lambda index: (quotes[index]["needsAttention"], -sizes[index]))
    for cut, index in ((cut, index) for cut in _CUTS for index in order):
        if total <= _ROOM:
            break
        quotes[index], before = cut(quotes[index]), sizes[index]
        sizes[index] = json_size(quotes[index]) + 1
        total += sizes[index] - before
    fitting = max(1, sum(size <= _ROOM for size in accumulate(sizes)))
    notices = [*result.get("notices", []), notice("matches_shortened")]
    cut_result: Verification = {**result, "quotes": quotes[:fitting]}
    if rest := quotes[fitting:]:
        faults = sum(quote["needsAttention"] for quote in rest)
        offset = quotes[fitting - 1]["end"]
        notices.append(notice("quotations_left_out", count=len(rest), faults=faults, offset=offset))
        cut_result["truncated"] = True
    return {**cut_result, **noted(notices)}


def _best_match_only(quote: Quote) -> Quote:
    """A match that a notice names stays, as the notice is of no use without it."""
    named = {
        value
        for said in quote.get("notices", [])
        for value in said["values"].values()
        if isinstance(value, str)
    }
    matches = quote["matches"]
    kept = matches[:1] + [match for match in matches[1:] if match["reference"] in named]
    rulings = sorted(quote["rulings"], key=lambda ruling: not ruling["verdicts"])
    return quote | {"matches": kept, "rulings": rulings[:1]}


def _matched_words_only(quote: Quote) -> Quote:
    matches = [_without_context(match) for match in quote["matches"]]
    notices = [
        notice("not_in_what_was_searched") if said["code"] in _LISTS_THE_BOOKS else said
        for said in quote.get("notices", [])
    ]
    return {**quote, "matches": matches, **noted(notices)}


def _without_context(match: Match) -> Match:
    """What a book says around some words may be to reject them, so that stays."""
    shorter = match if match["source"] in ("library", "tafsir") else match | {"text": match["matchedText"]}
    if "parallels" in match:
        shorter["parallels"] = []
        del shorter["gradeNotices"]  # `gradeBasis` says the same.
    return shorter


def _start_of_each_text(quote: Quote) -> Quote:
    matches = [match.copy() for match in quote["matches"][:1]]
    for match in matches:
        match["text"] = match["matchedText"] = opening(match["matchedText"], _SNIPPET)
        match.pop("textArabic", None)
        match.pop("sources", None)
        if "grades" in match:
            match["grades"] = match["grades"][:1]
    differences = [
        found | {"source": opening(found["source"], _SNIPPET)}
        for found in quote["differences"][:_MOST_DIFFERENCES]
    ]
    shorter = quote | {"matches": matches, "differences": differences, "rulings": []}
    if (citation := quote["citation"]) and "cited" in citation:
        cited = citation["cited"] | {"text": opening(citation["cited"]["text"], _SNIPPET)}
        shorter["citation"] = citation = citation | {"cited": cited}
        if any(match["id"] == cited["id"] for match in matches):
            del citation["cited"]
    return shorter


_CUTS: list[Callable[[Quote], Quote]] = [_best_match_only, _matched_words_only, _start_of_each_text]
