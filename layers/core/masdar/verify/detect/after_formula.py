"""Quotations with no marks that follow a formula, such as «قال تعالى»."""

from masdar.verify.detect.citations import is_citation
from masdar.verify.detect.claims import (
    claim_before,
    names_a_companion,
)
from masdar.verify.detect.context import Context, lead_of
from masdar.verify.detect.findings import Findings
from masdar.verify.detect.quotation import Quotation
from masdar.verify.detect.significance import is_distinctive
from masdar.verify.text.claim import Claim
from masdar.verify.text.diacritics import is_vowelled
from masdar.verify.text.wording import Wording


class AfterFormula:
    def __init__(self, findings: Findings) -> None:
        self._findings, self._draft, self._outline = findings, findings.draft, findings.outline

    def try_formula(self, first: int, *, numbered: bool = False) -> None:
        """A `numbered` line after a formula is as often the first of the writer's own points."""
        draft = self._draft
        if self._outline.next_opening(first) == first or draft.gaps[first].count("\n") > 2:
            return
        lead = lead_of(draft, first, self._findings.floor)
        translates = self._findings.claim_of_translation(first) is not None
        if not (translates or claim_before(lead, self._findings.previous).kind or names_a_companion(lead)):
            return
        first, end = self._findings.without_recitation(
            first, self._findings.unmarked.end_after_formula(first)
        )
        if self._is_glossed(first, end) and not self._outline.starts_reference(end):
            end = self._findings.vowelled[first]
        context = self._findings.context(first, end)
        if not context.claim.kind:
            return
        has_speaker = context.claim.spoken or context.claim.narrated or translates
        if has_speaker and not context.attributed and (cited_to := self._end_at_reference(first, end)):
            end, context = cited_to, self._findings.context(first, cited_to)
        # What follows may be another introduction: «قال تعالى: في سورة البقرة: ...».
        leads_on = end < draft.size and (":" in draft.gaps[end] or self._outline.next_opening(end) == end)
        if is_citation(draft, first, min(first + 3, end)) and any(
            map(str.isdecimal, draft.keys[first : first + 3])
        ):
            return
        if end - first < 3 - context.claim.spoken or (
            leads_on and end - first < 5 and "." not in draft.gaps[end]
        ):
            return
        if not context.claim.spoken and self._outline.holds_formula(first, end):
            return
        closed = context.attributed or not leads_on or "." in draft.gaps[end]
        vowelled = is_vowelled(draft.written(max(first, end - 4), end))
        names_whose = has_speaker or context.claim.commentator is not None
        firm = (
            context.claim.firm
            and closed
            and (context.attributed or not numbered)
            and (names_whose or context.attributed or vowelled)
        )
        context = context._replace(claim=context.claim._replace(firm=firm))
        quotation = self._findings.judged(first, end, context)
        if quotation and not context.attributed and quotation.trails_off and not vowelled:
            quotation = self._leading_clauses(first, end, context) or quotation
        if (
            quotation
            and not context.attributed
            and (further := self._findings.unmarked.end_of_source(quotation)) > quotation.end
        ):
            end, context = further, self._findings.context(first, further)
            quotation = self._findings.judged(first, end, context)
        if quotation:
            self._findings.offer(quotation, context.end if quotation.end == end else quotation.end)

    def _is_glossed(self, first: int, end: int) -> bool:
        """Whether these words take turns between a verse's, with their vowels, and a commentator's."""
        stop = self._findings.vowelled.get(first, end)
        later = [word for word in range(stop, end) if word in self._findings.vowelled]
        return (
            bool(later)
            and self._findings.is_in_a_verse(first, stop)
            and self._findings.is_in_a_verse(later[0], self._findings.vowelled[later[0]])
        )

    def _end_at_reference(self, first: int, end: int) -> int | None:
        """Between a formula and a reference all is claimed, in however many sentences, but for a second source."""
        further = self._outline.reference_ahead(end)
        if (
            not further
            or Wording.of(self._draft, end, further).arabic != Wording.of(self._draft, first, end).arabic
        ):
            return None
        rest = self._findings.judged(end, further, Context(Claim(), None, further))
        if (
            rest
            and rest.judgement.verdict == "exact"
            and is_distinctive(rest.judgement.hits[0], self._findings.sources)
        ):
            whole = self._findings.judged(first, further, Context(Claim(), None, further))
            return further if whole and whole.judgement.verdict == "exact" else None
        return further

    def _leading_clauses(self, first: int, end: int, context: Context) -> Quotation | None:
        """The quotation may stop at a comma, where the writer's own words take over."""
        commas = [word for word in range(first + 2, end) if self._draft.gaps[word]]
        for comma in commas[:3][::-1]:
            clauses = self._findings.judged(first, comma, Context(Claim(), None, comma))
            exact = clauses and clauses.judgement.verdict == "exact"
            if clauses and exact and is_distinctive(clauses.judgement.hits[0], self._findings.sources):
                return self._findings.judged(first, comma, context, open_ended=True)
        return None
