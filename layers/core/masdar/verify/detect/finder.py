"""Finding the quotations in a text: by their marks, by a formula before them, or by their words alone."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property, partial

from masdar.hadith.wording import chain_length
from masdar.languages.ar import LANGUAGE as ARABIC
from masdar.languages.patterns import Pattern
from masdar.verify.detect.attribution import is_signed_by_another
from masdar.verify.detect.citations import Citation, citation_after, is_citation
from masdar.verify.detect.claims import (
    SPOKEN_WITHOUT_COLON,
    claim_before,
    is_title,
    leads_to_a_text,
    names_a_companion,
)
from masdar.verify.detect.commentary import as_a_fragment, is_in_braces
from masdar.verify.detect.context import Context, context_of, ends_sentence, lead_of
from masdar.verify.detect.enclosures import Enclosure
from masdar.verify.detect.lists import claim_of_its_list
from masdar.verify.detect.outline import Outline
from masdar.verify.detect.quotation import Quotation
from masdar.verify.detect.significance import is_distinctive
from masdar.verify.detect.stated_grade import is_a_grade
from masdar.verify.detect.unmarked import SharedRun, Unmarked
from masdar.verify.detect.vowels import is_set_off, stretches
from masdar.verify.judge import judge
from masdar.verify.match import Sources
from masdar.verify.text.claim import Claim
from masdar.verify.text.diacritics import is_vowelled
from masdar.verify.text.draft import Draft
from masdar.verify.text.stock_phrases import NARRATING, RECITING, STOCK, starts_with_chain
from masdar.verify.text.wording import Wording

_LONGEST_SAYING = 60  # words of a text that is taken as one quotation although it is found nowhere
_DASH = re.compile("[—–―~]|--")
_AND_SO_ON = Pattern("@and_so_on")
_REPORTED = Pattern("@reported_it |@two_sahihs ")


class Finder:
    """Reads from left to right. What one quotation has used, words or reference, no other can."""

    def __init__(self, draft: Draft, sources: Sources) -> None:
        self._draft, self._outline, self._sources = draft, Outline(draft), sources
        self._floor = 0  # the first word that is still free
        self._found: list[Quotation] = []

    @cached_property
    def _unmarked(self) -> Unmarked:
        return Unmarked(self._draft, self._outline, self._sources)

    @cached_property
    def _vowelled(self) -> dict[int, int]:
        return dict(stretches(self._draft))

    def quotations(self, most: int) -> list[Quotation]:
        draft, outline = self._draft, self._outline
        if not draft.size:
            return []
        bare = not outline.has_marks and draft.size <= _LONGEST_SAYING and not outline.holds_claim()
        whole = self._whole() if bare else None
        if whole and whole.is_filled(slack=2) and not whole.starts_with_address:
            return [whole]
        for first, _, attempt in sorted(self._attempts(), key=lambda attempt: attempt[:2]):
            if first >= self._floor and len(self._found) < most:
                attempt()
        if passage := self._one_passage():
            return [passage]
        if whole and not self._found and not any(ends_sentence(draft, i) for i in range(1, outline.body_end)):
            return [whole]
        return self._found

    def _attempts(self) -> Iterator[tuple[int, tuple[int, int], Callable[[], None]]]:
        """Each place where a quotation may start, with its precedence over others that start there."""
        draft = self._draft
        for (first, end), enclosure in self._outline.enclosed.items():
            yield first, (0, -end), partial(self._try_enclosure, first, end, enclosure)
        for word, gap in enumerate(draft.gaps[:-1]):
            if word and ":" in gap and not draft.keys[word].isdecimal():
                yield word, (1, 0), partial(self._try_formula, word)
            elif word and ":" in gap and "\n" in gap and word + 1 < draft.size:
                yield word + 1, (1, 0), partial(self._try_formula, word + 1, numbered=True)
            if not word or "\n" in gap:
                yield word, (2, 0), partial(self._try_line, word)
                yield word, (2, 1), partial(self._try_signed_line, word)
        for formula in SPOKEN_WITHOUT_COLON.finditer(draft.flat):
            word = draft.word_from_flat(formula.end())
            yield word, (1, 1), partial(self._try_formula, word)
        for first, end in self._vowelled.items():
            yield first, (4, 0), partial(self._try_vowelled, first, end)
        for shared_run in self._unmarked.shared_runs:
            yield shared_run.first, (3, -shared_run.end), partial(self._try_shared_run, shared_run)

    def _try_enclosure(self, first: int, end: int, enclosure: Enclosure) -> None:
        draft, outline = self._draft, self._outline
        aside = enclosure.style in ("brackets", "emphasis")
        if (aside and not enclosure.closed) or (
            enclosure.style == "emphasis" and outline.next_opening(first) < end
        ):
            return
        if enclosure.style == "emphasis" and self._stresses_the_first_words(first, end):
            return
        lone_word = aside and end - first == 1 and not self._found and not is_set_off(draft, first, end)
        if lone_word or is_citation(draft, first, end) or (aside and is_a_grade(draft.keys[first:end])):
            return
        if enclosure.style != "ornate" and end - first <= 8 and is_title(lead_of(draft, first, self._floor)):
            # A title that has a page after it is a part of the next quotation's reference.
            self._floor = self._floor if end < draft.size and draft.keys[end].isdecimal() else end
            return
        words = self._without_recitation(first, outline.before_reference(first, end))
        previous = None if aside else self._previous
        context = context_of(draft, first, words[1], self._floor, previous)
        cited, alone = context.attributed, first == 0 and max(context.end, end) == draft.size
        claim = context.claim
        if not claim.kind and not aside and not is_signed_by_another(draft, end):
            claim = claim_of_its_list(draft, first, self._found[-1] if self._found else None) or claim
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
        quotation = self._judged(*words, context._replace(claim=claim))
        if not quotation:
            return
        if quotation.judgement.verdict != "exact":
            if not claim.spoken and outline.holds_formula(first, end):
                return
            if claim.kind == "quran" and outline.reference_inside(*words):
                self._offer_in_parts(*words, claim, to_the_end=enclosure.closed)
                return
            # Nothing can be said of a scholar's words that are not held, but the verses among them can be checked.
            checkable = quotation.judgement.hits or (context.citation and self._sources.books.held)
            if claim.kind == "book" and not checkable and outline.holds_a_verse(first, end):
                return
        if not claim.kind and not quotation.judgement.hits and is_set_off(draft, first, end):
            quotation.claim = self._claim_of_vowelled(first) or claim
        if claim.commentator and not quotation.judgement.hits and "﴿" in draft.written(first, end):
            return  # The verse inside it is checked instead.
        if words == (first, end):
            quotation.offsets = outline.inside(enclosure)
        quotation.citation = quotation.citation or self._after_translation(quotation, end)
        plain = enclosure.style == "ornate" or cited or alone or (claim.spoken and ":" in draft.gaps[first])
        self._offer(quotation, max(context.end, end), plain=plain)

    def _stresses_the_first_words(self, first: int, end: int) -> bool:
        """«قال تعالى: **إن الله** مع الصابرين» does not end with its emphasis."""
        draft = self._draft
        goes_on = end < draft.size and not draft.gaps[end] and not self._outline.starts_reference(end)
        is_part = (
            goes_on and ":" in draft.gaps[first] and (end - first < 4 or self._unmarked.runs_across(end))
        )
        return is_part and claim_before(lead_of(draft, first, self._floor), self._previous).spoken

    def _offer_in_parts(self, first: int, end: int, claim: Claim, *, to_the_end: bool) -> None:
        """One pair of marks may hold several verses, each with its reference. If unclosed, it holds the first."""
        while first < end:
            stop, after = self._outline.reference_inside(first, end) or (end, end)
            context = self._context(first, stop)
            if quotation := self._judged(first, stop, context._replace(claim=claim)):
                self._offer(quotation, context.end)
            first = after if to_the_end else end

    def _claim_of_vowelled(self, first: int) -> Claim | None:
        """Writers give scripture its vowels, so it takes less to show that these words are meant as such."""
        if is_in_braces(self._draft, first):
            return Claim("quran", firm=True)
        return Claim(firm=True) if leads_to_a_text(lead_of(self._draft, first, self._floor)) else None

    def _may_be_quoted(self, first: int, end: int, enclosure: Enclosure) -> bool:
        """Most brackets and headings are not worth a search."""
        if any(self._unmarked.runs_across(word) for word in range(first + 1, end)):
            return True
        is_heading = end - first == 1 and enclosure.style == "emphasis"
        return not is_heading and self._is_in_a_verse(first, end)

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

    def _try_formula(self, first: int, *, numbered: bool = False) -> None:
        """A `numbered` line after a formula is as often the first of the writer's own points."""
        draft = self._draft
        if self._outline.next_opening(first) == first or draft.gaps[first].count("\n") > 2:
            return
        lead = lead_of(draft, first, self._floor)
        if not claim_before(lead, self._previous).kind and not names_a_companion(lead):
            return
        first, end = self._without_recitation(first, self._unmarked.end_after_formula(first))
        if self._is_glossed(first, end) and not self._outline.starts_reference(end):
            end = self._vowelled[first]
        context = self._context(first, end)
        if not context.claim.kind:
            return
        has_speaker = context.claim.spoken or context.claim.narrated
        if has_speaker and not context.attributed and (further := self._end_at_reference(first, end)):
            end, context = further, self._context(first, further)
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
        names_whose = context.claim.spoken or context.claim.narrated or context.claim.commentator is not None
        firm = (
            context.claim.firm
            and closed
            and (context.attributed or not numbered)
            and (names_whose or context.attributed or vowelled)
        )
        context = context._replace(claim=context.claim._replace(firm=firm))
        quotation = self._judged(first, end, context)
        if quotation and not context.attributed and quotation.trails_off and not vowelled:
            quotation = self._leading_clauses(first, end, context) or quotation
        if (
            quotation
            and not context.attributed
            and (further := self._unmarked.end_of_source(quotation)) > quotation.end
        ):
            end, context = further, self._context(first, further)
            quotation = self._judged(first, end, context)
        if quotation:
            self._offer(quotation, context.end if quotation.end == end else quotation.end)

    def _end_at_reference(self, first: int, end: int) -> int | None:
        """Between a formula and a reference all is claimed, in however many sentences, but for a second source."""
        further = self._outline.reference_ahead(end)
        if (
            not further
            or Wording.of(self._draft, end, further).arabic != Wording.of(self._draft, first, end).arabic
        ):
            return None
        rest = self._judged(end, further, Context(Claim(), None, further))
        if (
            rest
            and rest.judgement.verdict == "exact"
            and is_distinctive(rest.judgement.hits[0], self._sources)
        ):
            whole = self._judged(first, further, Context(Claim(), None, further))
            return further if whole and whole.judgement.verdict == "exact" else None
        return further

    def _leading_clauses(self, first: int, end: int, context: Context) -> Quotation | None:
        """The quotation may stop at a comma, where the writer's own words take over."""
        commas = [word for word in range(first + 2, end) if self._draft.gaps[word]]
        for comma in commas[:3][::-1]:
            clauses = self._judged(first, comma, Context(Claim(), None, comma))
            exact = clauses and clauses.judgement.verdict == "exact"
            if clauses and exact and is_distinctive(clauses.judgement.hits[0], self._sources):
                return self._judged(first, comma, context, open_ended=True)
        return None

    def _try_line(self, first: int) -> None:
        """Vowels set a line off as marks do. With a reference it is a quotation, whatever its words."""
        draft, outline = self._draft, self._outline
        if not is_vowelled(draft.written(first, min(first + 4, draft.size))):
            return
        limit = outline.next_opening(first)
        ends = (w for w in range(first + 1, limit) if outline.divides(w) or outline.starts_reference(w))
        end = next(ends, limit)
        if end - first < 3 or self._unmarked.runs_across(end):
            return
        context = self._context(first, end)
        if not context.attributed:
            if end < draft.size and ("\n" not in draft.gaps[end] or ":" in draft.gaps[end]):
                return
            context = context._replace(claim=context.claim._replace(firm=False))
        quotation = self._judged(first, end, context)
        if quotation and (context.attributed or quotation.is_filled(slack=2)):
            self._offer(quotation, context.end)

    def _try_vowelled(self, first: int, end: int) -> None:
        if self._is_in_a_verse(first, end) and (
            quotation := self._judged(first, end, Context(Claim(), None, end))
        ):
            self._offer(quotation, end)

    def _is_in_a_verse(self, first: int, end: int) -> bool:
        wording = Wording.of(self._draft, first, end)
        quran = self._sources.quran(ARABIC) if wording.arabic and wording.keys else None
        return bool(quran and len(quran.occurrences(wording)[0]))

    def _is_glossed(self, first: int, end: int) -> bool:
        """Whether these words take turns between a verse's, with their vowels, and a commentator's."""
        stop = self._vowelled.get(first, end)
        later = [word for word in range(stop, end) if word in self._vowelled]
        return (
            bool(later)
            and self._is_in_a_verse(first, stop)
            and self._is_in_a_verse(later[0], self._vowelled[later[0]])
        )

    def _try_signed_line(self, first: int) -> None:
        """A line with its source below it, as forwarded messages have. English prose often ends with its sources."""
        draft, end = self._draft, self._outline.signed_line(first)
        if not end or not (context := self._context(first, end)).attributed or not context.claim.firm:
            return
        below, arabic = draft.gaps[end].count("\n"), Wording.of(draft, first, end).arabic
        signed = bool(_DASH.search(draft.between(end))) or not context.citation
        reported = end < draft.size and _REPORTED.match(draft.flat, draft.flat_starts[end])
        if not (below or reported or signed) or context.claim.kind == "book":
            return
        comments = (
            self._found
            and self._floor == first
            and not self._found[-1].citation
            and self._found[-1].end == first
        )
        firm = not comments and bool(signed or (arabic and (reported or below == 1)))
        quotation = self._judged(first, end, context._replace(claim=context.claim._replace(firm=firm)))
        if quotation and not self._has_a_lead(quotation):
            self._offer(quotation, context.end)

    def _has_a_lead(self, quotation: Quotation) -> bool:
        """Whether a source's words begin only after some of the writer's own."""
        steps = quotation.judgement.hits[0].comparison.steps if quotation.judgement.hits else []
        runs = self._unmarked.runs_within(quotation.first + 2, quotation.end)
        return (
            bool(runs)
            and not (steps and steps[0].same)
            and any(self._unmarked.around(run, self._floor) for run in runs)
        )

    def _try_shared_run(self, shared_run: SharedRun) -> None:
        words = self._unmarked.around(shared_run, self._floor)
        if not words:
            return
        first, end = words
        if shared_run.corpus.kind == "hadith" and self._outline.holds_formula(first, end):
            return
        context = self._context(first, end)
        if not context.attributed:
            # Whatever the sentence has said so far is not about words in the middle of it.
            beside = context.citation and first - context.citation.end <= 1
            context = Context(Claim(), context.citation if beside else None, end)
        quotation = self._judged(first, end, context)
        if quotation and quotation.starts_with_writers_that:
            quotation = self._judged(first + 1, end, context)
        if quotation and (quotation.judgement.hits or context.attributed):
            self._offer(quotation, context.end)

    def _whole(self) -> Quotation | None:
        draft = self._draft
        first, end = self._without_recitation(0, self._outline.body_end)
        if SPOKEN_WITHOUT_COLON.match(draft.flat, draft.flat_starts[0]):
            return None
        context = context_of(draft, first, end, first, None)
        return self._judged(first, end, context._replace(claim=context.claim._replace(firm=True)))

    def _one_passage(self) -> Quotation | None:
        """The text, if it is a source's throughout and there is more to it than the quotations found."""
        draft, outline = self._draft, self._outline
        shared = {word for run in self._unmarked.shared_runs for word in range(run.first, run.end)}
        if len(shared) < 0.6 * draft.size:
            return None
        used = {word for quotation in self._found for word in range(quotation.first, quotation.end)}
        with_chain = starts_with_chain(draft.keys)
        framing = STOCK.cover(draft.keys) | set(range(0 if with_chain else chain_length(draft.keys)))
        loose = set(range(outline.body_end)) - used - framing
        needed = len(loose & shared) >= 3 if outline.has_marks else bool(loose) or len(self._found) > 1
        passage = self._whole() if needed else None
        if not passage or not passage.is_filled(slack=0):
            return None
        # The writer's own marks stand, unless a whole narration has been copied, or miscopied.
        miscopied = (
            passage.judgement.verdict == "differs" and passage.judgement.hits[0].comparison.similarity >= 0.9
        )
        sound = all(quotation.judgement.verdict == "exact" for quotation in self._found)
        return passage if with_chain or not outline.has_marks or (miscopied and sound) else None

    def _judged(
        self, first: int, end: int, context: Context, *, open_ended: bool = False
    ) -> Quotation | None:
        draft = self._draft
        wording = self._sources.with_language(Wording.of(draft, first, end))
        keys = wording.without_numbers.keys
        if len(NARRATING.cover(keys)) == len(keys):
            return None
        offsets = wording.offsets(0, len(wording.tokens))
        judgement = judge(wording, context.claim, self._sources)
        return Quotation(first, end, offsets, wording, context.claim, context.citation, judgement, open_ended)

    def _offer(self, quotation: Quotation, end: int, *, plain: bool = False) -> None:
        """Keep what is claimed, and what is plainly a source's. A `plain` claim needs no particular length."""
        claim, hits, wording = quotation.claim, quotation.judgement.hits, quotation.wording
        agrees = bool(hits) and claim.kind == hits[0].match["source"]
        if claim.firm:
            keep = plain or len(wording.keys) >= 3 or (agrees and hits[0].exact)
        else:
            quotation.claim = claim if agrees else Claim(commentator=claim.commentator)
            introduced = agrees and hits[0].exact and len(wording.keys) - len(wording.stock) >= 2
            keep = bool(hits) and (introduced or is_distinctive(hits[0], self._sources))
            if not keep and (fragment := as_a_fragment(quotation, self._found, self._draft, self._sources)):
                keep, quotation.judgement = True, fragment
        if keep:
            self._found.append(quotation)
            self._floor = end

    @property
    def _previous(self) -> Claim | None:
        return self._found[-1].claim if self._found else None

    def _context(self, first: int, end: int) -> Context:
        return context_of(self._draft, first, end, self._floor, self._previous)

    def _without_recitation(self, first: int, end: int) -> tuple[int, int]:
        """The basmala before verses is no part of them, except in al-Fatihah. Nor is «الآية» after them."""
        keys = self._draft.keys
        while (length := RECITING.length_at(keys, first)) and first + length < end:
            quran, opening = (
                self._sources.quran(ARABIC),
                Wording.of(self._draft, first, min(first + length + 3, end)),
            )
            if quran and len(quran.occurrences(quran.compared(opening))[0]):
                break
            first += length
        last = end - (keys[end - 1].isdecimal())
        if last - first > 3 and RECITING.length_at(keys, last - 3) == 3:
            end = last - 3
        if end - first > 2 and "." in self._draft.gaps[end - 1] and _AND_SO_ON.fullmatch(keys[end - 1]):
            end -= 1
        return first, end
