"""A quotation in neither Arabic nor English. It may take its claim and its reference from the Arabic beside it."""

from dataclasses import replace
from functools import partial

from masdar.quran.grammar import CitedVerses
from masdar.verify.detect.cited_records import cited_records
from masdar.verify.detect.quotation import Quotation
from masdar.verify.judge import judge_foreign
from masdar.verify.match import Sources
from masdar.verify.text.claim import Claim


def judged_as_foreign(
    quotation: Quotation, original: Quotation | None, sources: Sources, *, in_marks: bool
) -> Quotation:
    claim, citation, language = quotation.claim, quotation.citation, quotation.wording.language
    if original:
        if not claim.kind and (claim.firm or citation or in_marks):
            claim = claim_after(original)
        citation = citation or original.citation
    if citation and not (citation.kind or claim.kind or language.reference_words.surah_names):
        # This language's word for the Quran is not known, so the numbers are taken for a verse's.
        verses = (each._replace(doubtful=False) for each in citation.cited if isinstance(each, CitedVerses))
        claim, citation = Claim("quran", firm=True), replace(citation, cited=[*verses])
    hits, cited = original.judgement.best if original else [], partial(cited_records, citation)
    wording, judgement = judge_foreign(quotation.wording, claim, sources, cited, hits)
    return replace(
        quotation,
        wording=wording,
        claim=claim,
        citation=citation,
        judgement=judgement,
        original=original,
        language=language.code,
    )


def claim_after(original: Quotation) -> Claim:
    """A translation is claimed to be whatever its Arabic is."""
    claim, hits = original.claim, original.judgement.hits
    if not claim.kind and hits and hits[0].match["source"] in ("quran", "hadith"):
        claim = Claim("quran" if hits[0].match["source"] == "quran" else "hadith")
    return claim._replace(firm=True)
