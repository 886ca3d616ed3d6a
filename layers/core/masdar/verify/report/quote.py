"""A judged quotation, as the caller sees it."""

from dataclasses import replace

from masdar.notices import noted
from masdar.verify.detect import Quotation
from masdar.verify.judge import Judgement
from masdar.verify.match import Hit, Sources
from masdar.verify.reference import check_citation
from masdar.verify.report.reasons import remarks_on
from masdar.verify.types import CitationCheck, Quote

_MOST_MATCHES = 5


def report(quotation: Quotation, text: str, sources: Sources) -> Quote:
    claim, judgement, citation = quotation.claim, quotation.judgement, None
    is_verse = claim.kind == "quran" or any(hit.match["source"] == "quran" for hit in judgement.hits[:1])
    if quotation.citation and (quotation.citation.kind or is_verse):
        citation, cited = check_citation(quotation.citation, quotation.wording, judgement, sources)
        judgement = quotation.judgement = _with_cited(quotation, cited, citation)
    hits, (start, end) = judgement.hits, quotation.offsets
    shows_words = judgement.verdict == "differs" or (
        judgement.verdict == "paraphrase" and hits[0].comparison.covered
    )
    remarks = list(remarks_on(quotation, citation, text, sources))
    reasons = list(dict.fromkeys(remark.reason for remark in remarks if remark.reason))
    quote: Quote = {
        "start": start,
        "end": end,
        "text": text[start:end],
        "language": quotation.wording.language.code,
        "claimedAs": claim.kind,
        "verdict": judgement.verdict,
        "needsAttention": bool(reasons),
        "reasons": reasons,
        "matches": [hit.match for hit in hits],
        "differences": hits[0].differences if shows_words else [],
        "citation": citation,
        "statedGrade": None,
        "edits": [],
    }
    if judgement.occurrences > len(hits):
        quote["occurrences"] = judgement.occurrences
    return {**quote, **noted(remark.notice for remark in remarks)}


def _with_cited(quotation: Quotation, cited: list[Hit], citation: CitationCheck) -> Judgement:
    """The place that the writer meant comes first, if it is as good a match as any."""
    judgement = quotation.judgement
    if not judgement.hits and cited:  # It was too faint to be found without the reference.
        inexact = Judgement(
            "differs" if quotation.wording.arabic or cited[0].comparison.contrary else "paraphrase", cited
        )
        return Judgement("exact", cited) if cited[0].exact else inexact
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
    return replace(judgement, hits=list(distinct.values())[:_MOST_MATCHES])
