"""Quotations with neither marks nor a formula: their vowels, a source below them or their very words show them."""

import re

from masdar.languages.patterns import Pattern
from masdar.verify.detect.context import Context
from masdar.verify.detect.findings import Findings
from masdar.verify.detect.quotation import Quotation
from masdar.verify.detect.unmarked import SharedRun
from masdar.verify.text.claim import Claim
from masdar.verify.text.diacritics import is_vowelled
from masdar.verify.text.wording import Wording

_DASH = re.compile("[—–―~]|--")
_REPORTED = Pattern("@reported_it |@two_sahihs ")


class InProse:
    def __init__(self, findings: Findings) -> None:
        self._findings, self._draft, self._outline = findings, findings.draft, findings.outline

    def try_line(self, first: int) -> None:
        """Vowels set a line off as marks do. With a reference it is a quotation, whatever its words."""
        draft, outline = self._draft, self._outline
        if not is_vowelled(draft.written(first, min(first + 4, draft.size))):
            return
        limit = outline.next_opening(first)
        ends = (w for w in range(first + 1, limit) if outline.divides(w) or outline.starts_reference(w))
        end = next(ends, limit)
        if end - first < 3 or self._findings.unmarked.runs_across(end):
            return
        context = self._findings.context(first, end)
        if not context.attributed:
            if end < draft.size and ("\n" not in draft.gaps[end] or ":" in draft.gaps[end]):
                return
            context = context._replace(claim=context.claim._replace(firm=False))
        quotation = self._findings.judged(first, end, context)
        if quotation and (context.attributed or quotation.is_filled(slack=2)):
            self._findings.offer(quotation, context.end)

    def try_vowelled(self, first: int, end: int) -> None:
        if self._findings.is_in_a_verse(first, end) and (
            quotation := self._findings.judged(first, end, Context(Claim(), None, end))
        ):
            self._findings.offer(quotation, end)

    def try_signed_line(self, first: int) -> None:
        """A line with its source below it, as forwarded messages have. English prose often ends with its sources."""
        draft, end = self._draft, self._outline.signed_line(first)
        if (
            not end
            or not (context := self._findings.context(first, end)).attributed
            or not context.claim.firm
        ):
            return
        below, wording = draft.gaps[end].count("\n"), Wording.of(draft, first, end)
        foreign = self._findings.sources.with_language(wording).is_foreign
        signed = bool(_DASH.search(draft.between(end))) or not context.citation
        reported = end < draft.size and _REPORTED.match(draft.flat, draft.flat_starts[end])
        if not (below or reported or signed or foreign) or context.claim.kind == "book":
            return
        comments = (
            not foreign
            and self._findings.found
            and self._findings.floor == first
            and not self._findings.found[-1].citation
            and self._findings.found[-1].end == first
        )
        is_plain = (wording.arabic or foreign) and (reported or below == 1)
        firm = not comments and bool(signed or is_plain or (foreign and self._findings.original(first)))
        quotation = self._findings.judged(
            first, end, context._replace(claim=context.claim._replace(firm=firm))
        )
        if quotation and not self._has_a_lead(quotation):
            self._findings.offer(quotation, context.end)

    def _has_a_lead(self, quotation: Quotation) -> bool:
        """Whether a source's words begin only after some of the writer's own."""
        steps = quotation.judgement.hits[0].comparison.steps if quotation.judgement.hits else []
        runs = self._findings.unmarked.runs_within(quotation.first + 2, quotation.end)
        return (
            bool(runs)
            and not (steps and steps[0].same)
            and any(self._findings.unmarked.around(run, self._findings.floor) for run in runs)
        )

    def try_shared_run(self, shared_run: SharedRun) -> None:
        words = self._findings.unmarked.around(shared_run, self._findings.floor)
        if not words:
            return
        first, end = words
        if shared_run.corpus.kind == "hadith" and self._outline.holds_formula(first, end):
            return
        context = self._findings.context(first, end)
        if not context.attributed:
            # Whatever the sentence has said so far is not about words in the middle of it.
            beside = context.citation and first - context.citation.end <= 1
            context = Context(Claim(), context.citation if beside else None, end)
        quotation = self._findings.judged(first, end, context)
        if quotation and quotation.starts_with_writers_that:
            quotation = self._findings.judged(first + 1, end, context)
        if quotation and (quotation.judgement.hits or context.attributed):
            self._findings.offer(quotation, context.end)
