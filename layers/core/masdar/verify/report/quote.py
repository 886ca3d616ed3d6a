"""A judged quotation, as the caller sees it."""

from collections import Counter
from dataclasses import replace
from functools import partial

from masdar.hadith.grading import REJECTING
from masdar.notices import noted, notice
from masdar.verify.detect import Quotation, Statement, Surroundings
from masdar.verify.judge import Judgement, not_compared
from masdar.verify.match import Hit, Sources
from masdar.verify.reference import check_citation
from masdar.verify.report.edits import word_edits
from masdar.verify.report.grade import graded_first
from masdar.verify.report.reading_notice import may_be_a_reading
from masdar.verify.report.reasons import remarks_on
from masdar.verify.report.reference_edits import reference_edits
from masdar.verify.report.rulings import ruled_on
from masdar.verify.report.stated_grade import check_grade
from masdar.verify.text.draft import Draft
from masdar.verify.types import CitationCheck, Quote

_MOST_MATCHES = 5


def report(quotations: list[Quotation], draft: Draft, sources: Sources) -> list[Quote]:
    floors = [0, *(quotation.end for quotation in quotations)]
    ceilings = [*(quotation.first for quotation in quotations[1:]), draft.size]
    uses = Counter(
        quotation.citation.first for quotation in quotations if quotation.citation and not quotation.original
    )
    quotes = []
    for quotation, floor, ceiling in zip(quotations, floors, ceilings, strict=False):
        quote = _quote(quotation, Surroundings(draft, quotation, floor, ceiling), draft, sources)
        # A reference that serves several quotations may be right for one of the others.
        if quotation.citation and uses[quotation.citation.first] == (not quotation.original):
            quote["edits"] += reference_edits(quotation, quote["citation"], draft)
        quote["edits"].sort(key=lambda edit: edit["start"])
        quotes.append(quote)
    return quotes


def _quote(quotation: Quotation, around: Surroundings, draft: Draft, sources: Sources) -> Quote:
    citation, cited = _check_reference(quotation, sources)
    judgement, text, (start, end) = quotation.judgement, draft.text, quotation.offsets
    hits = judgement.hits
    may_be_graded = not judgement.unread and (quotation.claim.kind == "hadith" or not _is_a_verse(quotation))
    statements = around.statements() if may_be_graded else []
    grade, contradicted = check_grade(statements, quotation, draft, sources) if statements else (None, False)
    disclaimed = partial(_is_disclaimed, statements, around)
    ruled = ruled_on(quotation, sources)
    remarks = list(
        remarks_on(quotation, citation, ruled, text, sources, disclaimed, contradicted=contradicted)
    )
    reasons = list(dict.fromkeys(remark.reason for remark in remarks if remark.reason))
    mends = [] if may_be_a_reading(quotation, sources) else word_edits(quotation, cited, text)
    first = cited[:1] if judgement.is_a_held_translation and cited and cited[0] in hits else []
    shown = dict.fromkeys([*first, *graded_first(judgement)])
    quote: Quote = {
        "start": start,
        "end": end,
        "text": text[start:end],
        "language": quotation.language or quotation.wording.language.code,
        "claimedAs": quotation.claim.kind,
        "verdict": judgement.verdict,
        "needsAttention": bool(reasons),
        "reasons": reasons,
        "matches": [hit.match for hit in shown],
        "differences": judgement.differences,
        "citation": citation,
        "statedGrade": grade,
        "rulings": ruled.rulings,
        "edits": mends + [remark.edit for remark in remarks if remark.edit],
    }
    if judgement.occurrences > sum(hit.exact for hit in hits) > 0:
        quote["occurrences"] = judgement.occurrences
    return {**quote, **noted(remark.notice for remark in remarks)}


def _is_a_verse(quotation: Quotation) -> bool:
    return quotation.claim.kind == "quran" or any(
        hit.match["source"] == "quran" for hit in quotation.judgement.hits[:1]
    )


def _is_disclaimed(statements: list[Statement], around: Surroundings) -> bool:
    return any(statement.label in REJECTING for statement in statements) or around.disclaims()


def _check_reference(quotation: Quotation, sources: Sources) -> tuple[CitationCheck | None, list[Hit]]:
    """The check, and the matches at the places cited if they are right. Those places join the judgement's."""
    if not quotation.citation or not (quotation.citation.kind or _is_a_verse(quotation)):
        return None, []
    if quotation.claim.commentator and quotation.citation.kind == "quran" and not _is_a_verse(quotation):
        return None, []  # It is the verse that he is explaining.
    if original := _borne_out_by(quotation):
        if quotation.judgement.unread:  # The place cited has joined the Arabic's matches by now.
            quotation.judgement.hits = [not_compared(hit) for hit in original.judgement.best]
        check, _ = check_citation(quotation.citation, original.wording, original.judgement, sources)
        return check, []
    citation, cited = check_citation(quotation.citation, quotation.wording, quotation.judgement, sources)
    quotation.judgement = _with_cited(quotation, cited, citation)
    return citation, cited if citation["status"] == "correct" else []


def _borne_out_by(quotation: Quotation) -> Quotation | None:
    """The Arabic, which decides the reference of a translation that is not plainly another text's."""
    original, judgement = quotation.original, quotation.judgement
    if not original or not original.judgement.hits or not judgement.hits:
        return None
    ours = {hit.match["id"] for hit in judgement.hits}
    return (
        original if judgement.unread or any(h.match["id"] in ours for h in original.judgement.hits) else None
    )


def _with_cited(quotation: Quotation, cited: list[Hit], citation: CitationCheck) -> Judgement:
    """The place that the writer meant comes first, if it is as good a match as any."""
    judgement = quotation.judgement
    if not judgement.hits and cited:  # It was too faint to be found without the reference.
        if cited[0].exact or quotation.wording.arabic:
            return Judgement("exact" if cited[0].exact else "differs", cited)
        return Judgement("paraphrase", cited, unconfirmed=notice("sense_unconfirmed"))
    leads = [
        hit
        for hit in cited
        if hit.exact == judgement.hits[0].exact
        and (hit.match["source"] == judgement.hits[0].match["source"] or quotation.claim.kind == "book")
        and (
            citation["status"] != "wrong" or citation["shouldBe"] in (hit.match["id"], hit.match["reference"])
        )
    ]
    distinct: dict[str, Hit] = {}
    for hit in [*leads, *judgement.hits[:1], *cited, *judgement.hits]:
        distinct.setdefault(hit.match["id"], hit)
    return replace(judgement, hits=list(distinct.values())[:_MOST_MATCHES], leads_with_cited=bool(leads))
