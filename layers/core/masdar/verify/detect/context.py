"""What the words on either side of a quotation say about it."""

from typing import NamedTuple

from masdar.languages.patterns import Pattern, keys
from masdar.verify.detect.attribution import attribution_after, claim_of_next_sentence, is_signed_by_another
from masdar.verify.detect.citations import Citation, both, citation_after, citation_before, citation_in_notes
from masdar.verify.detect.claims import claim_before, names_a_companion, names_the_prophet
from masdar.verify.detect.commentators import his_words, named_after
from masdar.verify.text.claim import Claim
from masdar.verify.text.draft import Draft

_LONGEST_LEAD = 45  # words
_FURTHEST_REFERENCE = {"quran": 12, "hadith": 35, "book": 6, None: 0}  # words before the quotation
_NEW_POINT = Pattern("(?:^| )@new_point ")
_DENIED = Pattern(" [وف]?@not_in $")
_SAID_AFTER = Pattern(r'(?:[.!?,] )*" (?:[.,] )?(?:\( [^()\n]{1,80}\) )?(?P<verb>@said_after) ')
_REPORTED = Pattern("و?(?:@reported_it|@reported)")


class Context(NamedTuple):
    claim: Claim
    citation: Citation | None
    end: int  # the first word after the quotation and its reference
    attributed: bool = (
        False  # a reference, a note or an attribution follows the words, and so shows where they end
    )


def ends_sentence(draft: Draft, word: int) -> bool:
    """Whether a sentence ends before this word."""
    gap = draft.gaps[word]
    if "\n" in gap or "?" in gap or "!" in gap:
        return True
    before = draft.keys[word - 1]
    if "." not in gap or len(before) == 1 or before in keys("abbreviation"):
        return False
    if word == draft.size:
        return True
    if before.isdecimal():  # "255. ayet"
        return draft.keys[word] not in keys("verse_after")
    return before not in keys("honorific_abbreviated") or draft.written(word, word + 1)[0].isupper()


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
    if not claim.spoken and (verb := _SAID_AFTER.match(draft.flat, draft.flat_end(end))):
        # "Peygamberimiz “…” buyurdu" claims what "Peygamberimiz buyurdu: “…”" does.
        said = claim_before(lead.rstrip('", :') + f' {verb["verb"]} : " ', None)
        claim = said if said.kind else claim
    is_carried = claim.kind is not None and not claim_before(lead, None).kind
    if not (claim.spoken or claim.by_another or claim.kind == "quran") and _is_narrative(
        draft, lead, first, end
    ):
        claim = Claim("hadith", firm=True, narrated=True)
    after = citation_after(draft, end)
    attribution = attribution_after(draft, after.end if after else end)
    if attribution:
        after = after or citation_after(draft, attribution.end)
        agrees = attribution.attests or (
            claim.kind == attribution.claim.kind and not attribution.claim.spoken
        )
        claim = claim if claim.firm and agrees else attribution.claim
    elif is_carried and not after and is_signed_by_another(draft, end):
        claim = Claim()
    elif not claim.kind and (not first or ends_sentence(draft, first)) and ":" not in draft.gaps[first]:
        claim = claim_of_next_sentence(draft, end) or claim
    before = citation_before(draft, start, stop)
    if before and not _introduces(draft, before, first, claim):
        before = None
    if before and after and _closes_the_line_above(draft, before, first, claim):
        before = None
    if before and after and _is_next_heading(draft, before, after):
        after = None
    last = max(end, after.end if after else end, attribution.end if attribution else end)
    note = citation_in_notes(draft, end, last) or (
        citation_in_notes(draft, first, first)
        if first > floor and claim.firm and not ends_sentence(draft, first)
        else None
    )
    after = both(after, note)
    citation = both(before, after)
    commentator, cited_as = claim.commentator, citation and citation.kind
    if claim.kind in (None, "book") and cited_as != "hadith":
        signed = named_after(draft.flat, draft.flat_end(end))
        if signed or (commentator and claim.kind):
            claim = his_words(commentator or signed)
            return Context(claim, citation, last, attributed=bool(after or attribution or signed))
    if citation and citation.kind is None and claim.kind == "quran":
        claim = claim._replace(firm=True)
    if citation and citation.kind == "hadith" and claim.by_another:
        claim = claim._replace(firm=True)  # The collections also report what others said.
    elif citation and citation.kind and (citation.kind != "book" or claim.kind in (None, "book")):
        near = after is not None or ":" in draft.gaps[first] or first - citation.end <= 3
        divine = claim.divine and citation.kind == "hadith"
        claim = Claim(citation.kind, claim.firm or near, claim.spoken, divine, narrated=claim.narrated)
    claim = claim._replace(commentator=commentator)
    return Context(claim, citation, last, attributed=bool(after or attribution))


def _is_narrative(draft: Draft, lead: str, first: int, end: int) -> bool:
    """What a Companion tells of the Prophet is a hadith. His other sayings are mostly in books that are not held."""
    return names_a_companion(lead) and names_the_prophet(
        draft.flat, draft.flat_starts[first], draft.flat_end(end)
    )


def _closes_the_line_above(draft: Draft, before: Citation, first: int, claim: Claim) -> bool:
    """In a list whose references end their lines, the one above is another item's."""
    opening, below = draft.gaps[before.first], draft.gaps[first]
    ends_a_line = before.first > 0 and "(" in opening and "\n" not in opening and before.end == first
    return ends_a_line and "\n" in below and ":" not in below and not claim.spoken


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
