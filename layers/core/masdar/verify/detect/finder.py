"""Finding the quotations in a text: by their marks, by a formula before them, or by their words alone."""

from collections.abc import Callable, Iterator
from functools import partial

from masdar.hadith.wording import chain_length
from masdar.verify.detect.after_formula import AfterFormula
from masdar.verify.detect.claims import (
    SPOKEN_WITHOUT_COLON,
)
from masdar.verify.detect.context import context_of, ends_sentence
from masdar.verify.detect.findings import Findings
from masdar.verify.detect.in_marks import InMarks
from masdar.verify.detect.in_prose import InProse
from masdar.verify.detect.quotation import Quotation
from masdar.verify.match import Sources
from masdar.verify.text.draft import Draft
from masdar.verify.text.stock_phrases import STOCK, starts_with_chain

_LONGEST_SAYING = 60  # words of a text that is taken as one quotation although it is found nowhere


class Finder:
    def __init__(self, draft: Draft, sources: Sources) -> None:
        self._findings = Findings(draft, sources)
        self._draft, self._outline = draft, self._findings.outline

    def quotations(self, most: int) -> list[Quotation]:
        draft, outline = self._draft, self._outline
        if not draft.size:
            return []
        bare = not outline.has_marks and draft.size <= _LONGEST_SAYING and not outline.holds_claim()
        whole = self._whole() if bare else None
        if whole and whole.is_filled(slack=2) and not whole.starts_with_address:
            return [whole]
        for first, _, attempt in sorted(self._attempts(), key=lambda attempt: attempt[:2]):
            if first >= self._findings.floor and len(self._findings.found) < most:
                attempt()
        if passage := self._one_passage():
            return [passage]
        if (
            whole
            and not self._findings.found
            and not any(ends_sentence(draft, i) for i in range(1, outline.body_end))
        ):
            return [whole]
        return self._findings.found

    def _attempts(self) -> Iterator[tuple[int, tuple[int, int], Callable[[], None]]]:
        """Each place where a quotation may start, with its precedence over others that start there."""
        draft = self._draft
        marks, formula, prose = InMarks(self._findings), AfterFormula(self._findings), InProse(self._findings)
        for (first, end), enclosure in self._outline.enclosed.items():
            yield first, (0, -end), partial(marks.try_enclosure, first, end, enclosure)
        for word, gap in enumerate(draft.gaps[:-1]):
            if word and ":" in gap and not draft.keys[word].isdecimal():
                yield word, (1, 0), partial(formula.try_formula, word)
            elif word and ":" in gap and "\n" in gap and word + 1 < draft.size:
                yield word + 1, (1, 0), partial(formula.try_formula, word + 1, numbered=True)
            if not word or "\n" in gap:
                yield word, (2, 0), partial(prose.try_line, word)
                yield word, (2, 1), partial(prose.try_signed_line, word)
        for spoken in SPOKEN_WITHOUT_COLON.finditer(draft.flat):
            word = draft.word_from_flat(spoken.end())
            yield word, (1, 1), partial(formula.try_formula, word)
        for first, end in self._findings.vowelled.items():
            yield first, (4, 0), partial(prose.try_vowelled, first, end)
        for shared_run in self._findings.unmarked.shared_runs:
            yield shared_run.first, (3, -shared_run.end), partial(prose.try_shared_run, shared_run)

    def _whole(self) -> Quotation | None:
        draft = self._draft
        first, end = self._findings.without_recitation(0, self._outline.body_end)
        if SPOKEN_WITHOUT_COLON.match(draft.flat, draft.flat_starts[0]):
            return None
        context = context_of(draft, first, end, first, None)
        return self._findings.judged(first, end, context._replace(claim=context.claim._replace(firm=True)))

    def _one_passage(self) -> Quotation | None:
        """The text, if it is a source's throughout and there is more to it than the quotations found."""
        draft, outline = self._draft, self._outline
        shared = {word for run in self._findings.unmarked.shared_runs for word in range(run.first, run.end)}
        if len(shared) < 0.6 * draft.size:
            return None
        used = {word for quotation in self._findings.found for word in range(quotation.first, quotation.end)}
        with_chain = starts_with_chain(draft.keys)
        framing = STOCK.cover(draft.keys) | set(range(0 if with_chain else chain_length(draft.keys)))
        loose = set(range(outline.body_end)) - used - framing
        needed = (
            len(loose & shared) >= 3 if outline.has_marks else bool(loose) or len(self._findings.found) > 1
        )
        passage = self._whole() if needed else None
        if not passage or not passage.is_filled(slack=0):
            return None
        # The writer's own marks stand, unless a whole narration has been copied, or miscopied.
        miscopied = (
            passage.judgement.verdict == "differs" and passage.judgement.hits[0].comparison.similarity >= 0.9
        )
        sound = all(quotation.judgement.verdict == "exact" for quotation in self._findings.found)
        return passage if with_chain or not outline.has_marks or (miscopied and sound) else None
