"""Cutting a result down to what an assistant can take in, verdicts last."""

from collections.abc import Callable
from itertools import accumulate

from masdar.limits import MAX_RESULT_BYTES, json_size
from masdar.notices import noted, notice
from masdar.text.excerpts import opening
from masdar.verify.types import Quote, Verification

_ROOM = MAX_RESULT_BYTES - 2000  # for the rest of the result
_SNIPPET = 80  # characters
_MOST_DIFFERENCES = 10


def shortened(result: Verification) -> Verification:
    quotes = result["quotes"]
    if json_size(quotes) <= _ROOM:
        return result
    notices = [*result.get("notices", []), notice("matches_shortened")]
    for cut in _CUTS:
        for needs_attention in (False, True):
            if json_size(quotes) > _ROOM:
                quotes = [
                    cut(quote) if quote["needsAttention"] == needs_attention else quote for quote in quotes
                ]
    fitting = max(1, sum(size <= _ROOM for size in accumulate(json_size(quote) + 1 for quote in quotes)))
    if rest := quotes[fitting:]:
        faults = sum(quote["needsAttention"] for quote in rest)
        offset = quotes[fitting - 1]["end"]
        notices.append(notice("quotations_left_out", count=len(rest), faults=faults, offset=offset))
    return {"quotes": quotes[:fitting], "searched": result["searched"], "truncated": True, **noted(notices)}


def _best_match_only(quote: Quote) -> Quote:
    return quote | {"matches": quote["matches"][:1]}


def _start_of_each_text(quote: Quote) -> Quote:
    matches = [match.copy() for match in quote["matches"]]
    for match in matches:
        match["text"] = match["matchedText"] = opening(match["matchedText"], _SNIPPET)
        match.pop("textArabic", None)
        match.pop("parallels", None)
    differences = [
        found | {"source": opening(found["source"], _SNIPPET)}
        for found in quote["differences"][:_MOST_DIFFERENCES]
    ]
    return quote | {"matches": matches, "differences": differences}


_CUTS: list[Callable[[Quote], Quote]] = [_best_match_only, _start_of_each_text]
