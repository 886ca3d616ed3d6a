"""Whether the reference given for a quotation is right."""

from dataclasses import replace

from masdar.notices import noted, notice
from masdar.verify.detect import Citation, Cited, CitedHadith, CitedPage, CitedVerses
from masdar.verify.judge import Judgement
from masdar.verify.match import Hit, Sources
from masdar.verify.reference.finding import Finding
from masdar.verify.reference.hadith_check import check_hadith
from masdar.verify.reference.page_check import check_page
from masdar.verify.reference.reading_check import check_in_any_count
from masdar.verify.reference.unread_check import check_unread
from masdar.verify.text.wording import Wording
from masdar.verify.types import CitationCheck


def check_citation(
    citation: Citation, wording: Wording, judgement: Judgement, sources: Sources
) -> tuple[CitationCheck, list[Hit]]:
    """The check, and the matches at the places cited. Every place named must hold the words."""

    if judgement.faint:
        judgement = replace(judgement, hits=[])

    def check(cited: Cited) -> Finding:
        match cited:
            case CitedVerses() | CitedHadith() if judgement.unread or not _is_held(cited, wording, sources):
                return check_unread(cited, wording.language, sources)
            case CitedVerses():
                return check_in_any_count(cited, wording, judgement, sources)
            case CitedHadith():
                return check_hadith(cited, wording, judgement.hits, sources)
            case CitedPage():
                return check_page(cited, wording, sources.books)

    findings = [check(cited) for cited in citation.cited[: -1 if citation.unread else None]]
    if citation.unread:
        findings.append(Finding("unchecked", notice("number_not_read")))
    worst_first = sorted(
        findings, key=lambda finding: ("wrong", "unchecked", "correct").index(finding.status)
    )
    status = worst_first[0].status
    result: CitationCheck = {"text": citation.text, "status": status}
    if status == "wrong":
        named = (finding.should_be for finding in findings if finding.should_be)
        result["shouldBe"] = next(named, None) or _true_place(judgement)
    if place := next((finding.cited for finding in worst_first if finding.cited), None):
        result["cited"] = place
    notes = {finding.note["text"]: finding.note for finding in findings if finding.note}
    result.update(noted(notes.values()))  # type: ignore[typeddict-item]
    return result, [finding.hit for finding in findings if finding.hit]


def _is_held(cited: CitedVerses | CitedHadith, wording: Wording, sources: Sources) -> bool:
    """Whether the cited kind of source can be read in the quotation's language."""
    open_corpus = sources.quran if isinstance(cited, CitedVerses) else sources.hadith
    return not wording.is_foreign or open_corpus(wording.language) is not None


def _true_place(judgement: Judgement) -> str | None:
    if not judgement.hits or judgement.unread or judgement.verdict == "quoted_only":
        return None
    best = judgement.hits[0].match
    return best["id"] if best["source"] == "quran" else best["reference"]
