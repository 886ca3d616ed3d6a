"""Quotations that stand in quotation marks, brackets or emphasis."""

from masdar.verify.detect.attribution import is_signed_by_another
from masdar.verify.detect.citations import Citation, citation_after, is_citation
from masdar.verify.detect.claims import (
    claim_before,
    is_title,
    leads_to_a_text,
)
from masdar.verify.detect.commentary import is_in_braces
from masdar.verify.detect.context import Context, context_of, lead_of
from masdar.verify.detect.enclosures import Enclosure
from masdar.verify.detect.findings import Findings
from masdar.verify.detect.lists import claim_of_its_list
from masdar.verify.detect.quotation import Quotation
from masdar.verify.detect.stated_grade import is_a_grade
from masdar.verify.detect.vowels import is_set_off
from masdar.verify.text.claim import Claim
from masdar.verify.text.wording import Wording


class InMarks:
    def __init__(self, findings: Findings) -> None:
        self._findings, self._draft, self._outline = findings, findings.draft, findings.outline

    def try_enclosure(self, first: int, end: int, enclosure: Enclosure) -> None:
        draft, outline = self._draft, self._outline
        aside = enclosure.style in ("brackets", "emphasis")
        if (aside and not enclosure.closed) or (
            enclosure.style == "emphasis" and outline.next_opening(first) < end
        ):
            return
        if enclosure.style == "emphasis" and self._stresses_the_first_words(first, end):
            return
        lone_word = (
            aside and end - first == 1 and not self._findings.found and not is_set_off(draft, first, end)
        )
        if lone_word or is_citation(draft, first, end) or (aside and is_a_grade(draft.keys[first:end])):
            return
        if (
            enclosure.style != "ornate"
            and end - first <= 8
            and is_title(lead_of(draft, first, self._findings.floor))
        ):
            # A title that has a page after it is a part of the next quotation's reference.
            self._findings.floor = (
                self._findings.floor if end < draft.size and draft.keys[end].isdecimal() else end
            )
            return
        words = self._findings.without_recitation(first, outline.before_reference(first, end))
        previous = None if aside else self._findings.previous
        context = context_of(draft, first, words[1], self._findings.floor, previous)
        cited, alone = context.attributed, first == 0 and max(context.end, end) == draft.size
        claim = context.claim
        if not claim.kind and not aside and not is_signed_by_another(draft, end):
            claim = (
                claim_of_its_list(draft, first, self._findings.found[-1] if self._findings.found else None)
                or claim
            )
        if enclosure.style == "ornate":
            claim = claim._replace(kind="quran", firm=True)
        elif alone:
            claim = claim._replace(firm=True)
        elif aside and not cited and not self._is_introduced(first, end, context):
            claim, context = Claim(), context._replace(citation=None)
        elif aside and not claim.spoken and outline.is_label(*words, max(context.end, end)):
            claim = Claim()
        if aside and not claim.firm and not self._may_be_quoted(first, end, enclosure):
            return
        quotation = self._findings.judged(*words, context._replace(claim=claim))
        if not quotation:
            return
        if quotation.judgement.verdict != "exact":
            if not claim.spoken and outline.holds_formula(first, end):
                return
            if claim.kind == "quran" and outline.reference_inside(*words):
                self._offer_in_parts(*words, claim, to_the_end=enclosure.closed)
                return
            # Nothing can be said of a scholar's words that are not held, but the verses among them can be checked.
            has_page = context.citation and self._findings.sources.books.held and not claim.commentator
            checkable = quotation.judgement.hits or has_page
            if (
                (claim.kind == "book" or claim.commentator)
                and not checkable
                and outline.holds_a_verse(first, end)
            ):
                return
        if not claim.kind and not quotation.judgement.hits and is_set_off(draft, first, end):
            quotation.claim = self._claim_of_vowelled(first) or claim
        if words == (first, end):
            quotation.offsets = outline.inside(enclosure)
        quotation.citation = quotation.citation or self._after_translation(quotation, end)
        plain = enclosure.style == "ornate" or cited or alone or (claim.spoken and ":" in draft.gaps[first])
        self._findings.offer(quotation, max(context.end, end), plain=plain)

    def _stresses_the_first_words(self, first: int, end: int) -> bool:
        """«قال تعالى: **إن الله** مع الصابرين» does not end with its emphasis."""
        draft = self._draft
        goes_on = end < draft.size and not draft.gaps[end] and not self._outline.starts_reference(end)
        is_part = (
            goes_on
            and ":" in draft.gaps[first]
            and (end - first < 4 or self._findings.unmarked.runs_across(end))
        )
        return (
            is_part
            and claim_before(lead_of(draft, first, self._findings.floor), self._findings.previous).spoken
        )

    def _offer_in_parts(self, first: int, end: int, claim: Claim, *, to_the_end: bool) -> None:
        """One pair of marks may hold several verses, each with its reference. If unclosed, it holds the first."""
        while first < end:
            stop, after = self._outline.reference_inside(first, end) or (end, end)
            context = self._findings.context(first, stop)
            if quotation := self._findings.judged(first, stop, context._replace(claim=claim)):
                self._findings.offer(quotation, context.end)
            first = after if to_the_end else end

    def _claim_of_vowelled(self, first: int) -> Claim | None:
        """Writers give scripture its vowels, so it takes less to show that these words are meant as such."""
        if is_in_braces(self._draft, first):
            return Claim("quran", firm=True)
        return (
            Claim(firm=True) if leads_to_a_text(lead_of(self._draft, first, self._findings.floor)) else None
        )

    def _may_be_quoted(self, first: int, end: int, enclosure: Enclosure) -> bool:
        """Most brackets and headings are not worth a search."""
        if any(self._findings.unmarked.runs_across(word) for word in range(first + 1, end)):
            return True
        is_heading = end - first == 1 and enclosure.style == "emphasis"
        return not is_heading and self._findings.is_in_a_verse(first, end)

    def _after_translation(self, quotation: Quotation, end: int) -> Citation | None:
        """Arabic, its translation, and then one reference for both."""
        draft, stop = self._draft, self._outline.ends.get(end)
        translated = stop and quotation.wording.arabic and not Wording.of(draft, end, stop).arabic
        return citation_after(draft, stop) if stop and translated else None

    def _is_introduced(self, first: int, end: int, context: Context) -> bool:
        """Brackets and emphasis also hold asides and headings."""
        before, after, claim = self._draft.gaps[first], self._draft.gaps[end], context.claim
        if ":" in after or end - first < 2:
            return False
        block_quote = ">" in self._draft.between(first)
        if block_quote and context.citation and context.citation.end == first:
            return True
        if "\n" in before and not block_quote:
            return (
                claim.spoken
                and ":" in before
                and before.count("\n") <= 2
                and "#" not in self._draft.between(first)
            )
        return ":" in before or (claim.spoken and end - first >= 3 and not self._draft.keys[first].isascii())
