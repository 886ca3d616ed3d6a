"""What the words on either side of a quotation say about it."""

from typing import NamedTuple

from masdar.languages.patterns import Pattern, keys
from masdar.verify.detect.citations import Citation, both, citation_after, citation_before
from masdar.verify.detect.claims import claim_before
from masdar.verify.text.claim import Claim
from masdar.verify.text.draft import Draft

_LONGEST_LEAD = 45  # words
_FURTHEST_REFERENCE = {"quran": 12, "hadith": 35, "book": 6, None: 0}  # words before the quotation
_NEW_POINT = Pattern("(?:^| )@new_point ")
_DENIED = Pattern(" [وف]?@not_in $")
_REPORTED = Pattern("و?(?:@reported_it|@reported)")
_ATTESTED = Pattern(r"(?>(?:[^\w\s] )*)(?:@attests_verse|(?P<prophet>@attests_hadith)) ")


class Context(NamedTuple):
    claim: Claim
    citation: Citation | None
    end: int  # the first word after the quotation and its reference


def ends_sentence(draft: Draft, word: int) -> bool:
    """Whether a sentence ends before this word."""
    gap = draft.gaps[word]
    if "\n" in gap or "?" in gap or "!" in gap:
        return True
    before = draft.keys[word - 1]
    return "." in gap and len(before) > 1 and before not in keys("abbreviation")


def lead_of(draft: Draft, first: int, floor: int) -> str:
    return draft.flat[_lead_start(draft, first, floor) : draft.flat_starts[first]]


def _lead_start(draft: Draft, first: int, floor: int) -> int:
    """The sentence before a word starts here in `Draft.flat`. It takes in earlier lines that end in a colon."""
    last = first - 1
    if (
        last > floor and draft.keys[last].isdecimal() and "\n" in draft.gaps[last]
    ):  # the number of a list's item
        last -= 1
    for word in range(last, max(floor, first - _LONGEST_LEAD), -1):
        if ends_sentence(draft, word) and ":" not in draft.gaps[word] and not draft.keys[word].isdecimal():
            return draft.flat_starts[word]
    return (
        draft.flat_end(floor) if first - floor <= _LONGEST_LEAD else draft.flat_starts[first - _LONGEST_LEAD]
    )


def context_of(draft: Draft, first: int, end: int, floor: int, previous: Claim | None) -> Context:
    """`floor` is the first word that the last quotation has not used, and `previous` was its claim."""
    start, stop = _lead_start(draft, first, floor), draft.flat_starts[first]
    lead = draft.flat[start:stop]
    claim = claim_before(lead, previous if start <= draft.flat_starts[floor] else None)
    after = citation_after(draft, end)
    if not claim.firm and (attested := _ATTESTED.match(draft.flat, draft.flat_end(end))):
        claim = Claim("hadith" if attested["prophet"] else "quran", firm=True)
    before = citation_before(draft, start, stop)
    if before and not _introduces(draft, before, first, claim):
        before = None
    if before and after and _is_next_heading(draft, before, after):
        after = None
    citation = both(before, after)
    if citation and citation.kind is None and claim.kind == "quran":
        claim = claim._replace(firm=True)
    if citation and citation.kind == "hadith" and claim.by_another:
        claim = claim._replace(firm=True)  # The collections also report what others said.
    elif citation and citation.kind and (citation.kind != "book" or claim.kind in (None, "book")):
        near = after is not None or ":" in draft.gaps[first] or first - citation.end <= 3
        divine = claim.divine and citation.kind == "hadith"
        claim = Claim(citation.kind, claim.firm or near, claim.spoken, divine)
    return Context(claim, citation, after.end if after else end)


def _is_next_heading(draft: Draft, before: Citation, after: Citation) -> bool:
    """In a list whose references stand above their quotations, the one below is the next quotation's."""
    above, below = draft.gaps[before.first], draft.gaps[after.first]
    start_lines = (not before.first or "\n" in above) and "\n" in below
    if not start_lines or above.rpartition("\n ")[2] != below.rpartition("\n ")[2]:
        return False
    if after.end == draft.size or _REPORTED.fullmatch(draft.keys[after.first]):
        return False
    joined = both(before, after)
    return before.kind != after.kind or bool(joined and len(joined.cited) > len(after.cited))


def _introduces(draft: Draft, citation: Citation, first: int, claim: Claim) -> bool:
    between = draft.flat[draft.flat_end(citation.end) : draft.flat_starts[first]]
    if first - citation.end > _FURTHEST_REFERENCE[citation.kind] or _NEW_POINT.search(between):
        return False
    start = draft.flat_starts[citation.first]
    if _DENIED.search(draft.flat, max(start - 30, 0), start):
        return False
    if "." in draft.gaps[first] and not draft.keys[first - 1].isdecimal():
        return False
    # «روى البخاري أن الله أنزل: ...» cites the story, and not the verse.
    if claim.kind == "book":
        return citation.kind != "quran"
    return not claim.spoken or citation.kind in (claim.kind, "book")
