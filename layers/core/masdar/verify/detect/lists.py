"""The items of a list, which are all of the kind that its heading gives, whatever comment stands between them."""

import re

from masdar.verify.detect.quotation import Quotation
from masdar.verify.text.claim import Claim
from masdar.verify.text.draft import Draft

_MARGIN = re.compile(r"\n(?P<marker>[ \t]*(?:[-*•]|\d{1,2}[.)-]) )(?P<marks>[^\w\n]{1,8})\Z")
_HEADING = re.compile(r"(?m)^[ \t]*(?:#|\*\*[^\n]*\*\*:?[ \t]*\r?$)|:[* \t]*\r?$")
_LONGEST_MARGIN, _LONGEST_COMMENT = 24, 600  # characters


def claim_of_its_list(draft: Draft, first: int, previous: Quotation | None) -> Claim | None:
    """The claim of the item above, if the words from `first` open the next item just as that one's did."""
    if not previous or not previous.claim.firm or previous.claim.kind not in ("quran", "hadith"):
        return None
    start, margin = draft.tokens[first].start, _margin(draft, first)
    if (
        not margin
        or margin != _margin(draft, previous.first)
        or start - previous.offsets[1] > _LONGEST_COMMENT
    ):
        return None
    return (
        None
        if _HEADING.search(draft.text, previous.offsets[1], start)
        else Claim(previous.claim.kind, firm=True)
    )


def _margin(draft: Draft, first: int) -> str | None:
    start = draft.tokens[first].start
    found = _MARGIN.search(draft.text, max(start - _LONGEST_MARGIN, 0), start)
    return re.sub(r"\d", "", found[0]) if found else None
