"""Whether the reference given for a quotation is right."""

from masdar.notices import noted
from masdar.verify.detect import Citation, Cited, CitedHadith, CitedPage, CitedVerses
from masdar.verify.judge import Judgement
from masdar.verify.match import Hit, Sources
from masdar.verify.reference.finding import Finding
from masdar.verify.reference.hadith_check import check_hadith
from masdar.verify.reference.page_check import check_page
from masdar.verify.reference.reading_check import check_in_any_count
from masdar.verify.text.wording import Wording
from masdar.verify.types import CitationCheck


def check_citation(
    citation: Citation, wording: Wording, judgement: Judgement, sources: Sources
) -> tuple[CitationCheck, list[Hit]]:
    """The check, and the matches at the places cited. Every place named must hold the words."""

    def check(cited: Cited) -> Finding:
        match cited:
            case CitedVerses():
                return check_in_any_count(cited, wording, judgement, sources)
            case CitedHadith():
                return check_hadith(cited, wording, judgement.hits, sources)
            case CitedPage():
                return check_page(cited, wording, sources.books)

    findings = [check(cited) for cited in citation.cited]
    status = min((finding.status for finding in findings), key=("wrong", "unchecked", "correct").index)
    result: CitationCheck = {"text": citation.text, "status": status}
    if status == "wrong":
        named = (finding.should_be for finding in findings if finding.should_be)
        result["shouldBe"] = next(named, None) or _true_place(judgement)
    notes = {finding.note["text"]: finding.note for finding in findings if finding.note}
    result.update(noted(notes.values()))  # type: ignore[typeddict-item]
    return result, [finding.hit for finding in findings if finding.hit]


def _true_place(judgement: Judgement) -> str | None:
    if not judgement.hits or judgement.verdict == "quoted_only":
        return None
    best = judgement.hits[0].match
    return best["id"] if best["source"] == "quran" else best["reference"]
