"""The quotations that have been found so far, and the steps that every way of finding one shares."""

from functools import cached_property, partial

from masdar.languages.ar import LANGUAGE as ARABIC
from masdar.languages.patterns import Pattern
from masdar.verify.detect.cited_records import cited_records
from masdar.verify.detect.commentary import as_a_fragment
from masdar.verify.detect.context import Context, context_of
from masdar.verify.detect.foreign import claim_after, judged_as_foreign
from masdar.verify.detect.outline import Outline
from masdar.verify.detect.quotation import Quotation
from masdar.verify.detect.side_by_side import announces_translation, are_side_by_side
from masdar.verify.detect.significance import is_distinctive
from masdar.verify.detect.unmarked import Unmarked
from masdar.verify.detect.vowels import stretches
from masdar.verify.judge import Judgement, judge
from masdar.verify.match import Sources
from masdar.verify.text.claim import Claim
from masdar.verify.text.draft import Draft
from masdar.verify.text.stock_phrases import NARRATING, RECITING
from masdar.verify.text.wording import Wording

_AND_SO_ON = Pattern("@and_so_on")


class Findings:
    """They are found from left to right. What one quotation has used, words or reference, no other can."""

    def __init__(self, draft: Draft, sources: Sources) -> None:
        self.draft, self.outline, self.sources = draft, Outline(draft), sources
        self.floor = 0  # the first word that is still free
        self.found: list[Quotation] = []

    @cached_property
    def unmarked(self) -> Unmarked:
        return Unmarked(self.draft, self.outline, self.sources)

    @cached_property
    def vowelled(self) -> dict[int, int]:
        return dict(stretches(self.draft))

    @property
    def previous(self) -> Claim | None:
        return self.found[-1].claim if self.found else None

    def context(self, first: int, end: int) -> Context:
        context = context_of(self.draft, first, end, self.floor, self.previous)
        return context._replace(claim=self.claim_of_translation(first) or context.claim)

    def claim_of_translation(self, first: int) -> Claim | None:
        """After "Artinya:" the words are claimed to be what the Arabic is."""
        original = self.original(first)
        return claim_after(original) if original and announces_translation(self.draft, first) else None

    def original(self, first: int) -> Quotation | None:
        """The Arabic that the words from here stand beside."""
        last = self.found[-1] if self.found else None
        return (
            last if last and last.wording.arabic and are_side_by_side(self.draft, self.floor, first) else None
        )

    def judged(self, first: int, end: int, context: Context, *, open_ended: bool = False) -> Quotation | None:
        draft = self.draft
        wording = self.sources.with_language(Wording.of(draft, first, end))
        keys = wording.without_numbers.keys
        if len(NARRATING.cover(keys)) == len(keys):
            return None
        offsets = wording.offsets(0, len(wording.tokens))
        claim, citation = context.claim, context.citation
        judgement = (
            Judgement("not_found")
            if wording.is_foreign
            else judge(wording, claim, self.sources, partial(cited_records, citation))
        )
        quotation = Quotation(first, end, offsets, wording, claim, citation, judgement, open_ended)
        return self._foreign(quotation, self.original(first)) if wording.is_foreign else quotation

    def _foreign(self, quotation: Quotation, original: Quotation | None) -> Quotation:
        in_marks = (quotation.first, quotation.end) in self.outline.enclosed
        return judged_as_foreign(quotation, original, self.sources, in_marks=in_marks)

    def offer(self, quotation: Quotation, end: int, *, plain: bool = False) -> None:
        """Keep what is claimed, and what is plainly a source's. A `plain` claim needs no particular length."""
        claim, hits, wording = quotation.claim, quotation.judgement.hits, quotation.wording
        agrees = bool(hits) and claim.kind == hits[0].match["source"]
        if claim.firm:
            keep = plain or len(wording.keys) >= 3 or (agrees and hits[0].exact)
        else:
            quotation.claim = claim if agrees else Claim(commentator=claim.commentator)
            introduced = agrees and hits[0].exact and len(wording.keys) - len(wording.stock) >= 2
            introduced |= wording.is_foreign and bool(quotation.original or quotation.citation)
            keep = (
                bool(hits)
                and not quotation.judgement.unread
                and (introduced or is_distinctive(hits[0], self.sources))
            )
            if not keep and (fragment := as_a_fragment(quotation, self.found, self.draft, self.sources)):
                keep, quotation.judgement = True, fragment
        if keep:
            self._pair(quotation)
            self.found.append(quotation)
            self.floor = end

    def _pair(self, later: Quotation) -> None:
        """The reference may follow the second of the two, and the Arabic may be the second."""
        if original := later.original:
            original.citation = original.citation or later.citation
            if later.claim.firm and not original.claim.kind:
                original.claim = Claim(later.claim.kind, firm=True)
        elif later.wording.arabic and self.found and (earlier := self.found[-1]).wording.is_foreign:
            is_alone = not earlier.original and not earlier.citation
            if is_alone and are_side_by_side(self.draft, self.floor, later.first):
                self.found[-1] = self._foreign(earlier, later)

    def is_in_a_verse(self, first: int, end: int) -> bool:
        wording = Wording.of(self.draft, first, end)
        quran = self.sources.quran(ARABIC) if wording.arabic and wording.keys else None
        return bool(quran and len(quran.occurrences(wording)[0]))

    def without_recitation(self, first: int, end: int) -> tuple[int, int]:
        """The basmala before verses is no part of them, except in al-Fatihah. Nor is «الآية» after them."""
        keys = self.draft.keys
        while (length := RECITING.length_at(keys, first)) and first + length < end:
            quran, opening = (
                self.sources.quran(ARABIC),
                Wording.of(self.draft, first, min(first + length + 3, end)),
            )
            if quran and len(quran.occurrences(quran.compared(opening))[0]):
                break
            first += length
        last = end - (keys[end - 1].isdecimal())
        if last - first > 3 and RECITING.length_at(keys, last - 3) == 3:
            end = last - 3
        if end - first > 2 and "." in self.draft.gaps[end - 1] and _AND_SO_ON.fullmatch(keys[end - 1]):
            end -= 1
        return first, end
