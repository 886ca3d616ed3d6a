"""The quotations that have been found so far, and the steps that every way of finding one shares."""

from functools import cached_property, partial

from masdar.languages.ar import LANGUAGE as ARABIC
from masdar.languages.patterns import Pattern
from masdar.verify.detect.cited_records import cited_records
from masdar.verify.detect.commentary import as_a_fragment
from masdar.verify.detect.context import Context, context_of
from masdar.verify.detect.outline import Outline
from masdar.verify.detect.quotation import Quotation
from masdar.verify.detect.significance import is_distinctive
from masdar.verify.detect.unmarked import Unmarked
from masdar.verify.detect.vowels import stretches
from masdar.verify.judge import judge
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
        return context_of(self.draft, first, end, self.floor, self.previous)

    def judged(self, first: int, end: int, context: Context, *, open_ended: bool = False) -> Quotation | None:
        draft = self.draft
        wording = self.sources.with_language(Wording.of(draft, first, end))
        keys = wording.without_numbers.keys
        if len(NARRATING.cover(keys)) == len(keys):
            return None
        offsets = wording.offsets(0, len(wording.tokens))
        judgement = judge(wording, context.claim, self.sources, partial(cited_records, context.citation))
        return Quotation(first, end, offsets, wording, context.claim, context.citation, judgement, open_ended)

    def offer(self, quotation: Quotation, end: int, *, plain: bool = False) -> None:
        """Keep what is claimed, and what is plainly a source's. A `plain` claim needs no particular length."""
        claim, hits, wording = quotation.claim, quotation.judgement.hits, quotation.wording
        agrees = bool(hits) and claim.kind == hits[0].match["source"]
        if claim.firm:
            keep = plain or len(wording.keys) >= 3 or (agrees and hits[0].exact)
        else:
            quotation.claim = claim if agrees else Claim(commentator=claim.commentator)
            introduced = agrees and hits[0].exact and len(wording.keys) - len(wording.stock) >= 2
            keep = bool(hits) and (introduced or is_distinctive(hits[0], self.sources))
            if not keep and (fragment := as_a_fragment(quotation, self.found, self.draft, self.sources)):
                keep, quotation.judgement = True, fragment
        if keep:
            self.found.append(quotation)
            self.floor = end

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
