"""A judged quotation, as the caller sees it."""

from collections.abc import Iterator

from masdar.hadith.collections import COLLECTIONS
from masdar.notices import Notice, noted, notice
from masdar.verify.detect import Quotation
from masdar.verify.judge import Judgement
from masdar.verify.match import Hit, Sources
from masdar.verify.reference import check_citation
from masdar.verify.report.negation import negation_left_off
from masdar.verify.types import CitationCheck, Quote, Searched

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
    negation = negation_left_off(quotation, text, sources)
    at_fault = _is_at_fault(quotation) or bool(negation) or bool(citation and citation["status"] == "wrong")
    quote: Quote = {
        "start": start,
        "end": end,
        "text": text[start:end],
        "claimedAs": claim.kind,
        "verdict": judgement.verdict,
        "needsAttention": at_fault,
        "matches": [hit.match for hit in hits],
        "differences": hits[0].differences if shows_words else [],
        "citation": citation,
    }
    if judgement.occurrences > len(hits):
        quote["occurrences"] = judgement.occurrences
    cut = notice("negation_left_off", word=negation) if negation else None
    return {**quote, **noted([cut, *_notices(quotation, sources.searched)])}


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
    return Judgement(
        judgement.verdict, list(distinct.values())[:_MOST_MATCHES], judgement.occurrences, judgement.blended
    )


def _is_at_fault(quotation: Quotation) -> bool:
    match quotation.judgement.verdict:
        case "paraphrase":
            return _is_of_another_kind(quotation) and not _is_qudsi(quotation)
        case "not_found":  # A scholar's words may be in any of thousands of books that are not held.
            return quotation.claim.kind != "book"
        case verdict:
            return verdict != "exact"


def _is_of_another_kind(quotation: Quotation) -> bool:
    claim, source = quotation.claim, quotation.judgement.hits[0].match["source"]
    if source == "quran":
        return claim.kind == "hadith"
    return claim.kind == "quran" or claim.divine


def _is_qudsi(quotation: Quotation) -> bool:
    return quotation.claim.divine and quotation.judgement.hits[0].divine


def _may_be_anothers(quotation: Quotation) -> bool:
    claim = quotation.claim
    as_the_prophets = claim.kind == "hadith" and claim.spoken and not claim.divine
    return as_the_prophets and all(hit.before_prophet for hit in quotation.judgement.hits)


def _notices(quotation: Quotation, searched: Searched) -> Iterator[Notice]:
    judgement = quotation.judgement
    if not judgement.hits:
        arabic = quotation.wording.arabic
        code = "quotation_not_found" if arabic else "translation_not_found"
        yield notice(code, places=_places(searched, books=arabic))
        return
    best = judgement.hits[0].match
    if judgement.verdict == "quoted_only":
        yield notice(
            "only_quoted_in_book", places=_places(searched, books=False), reference=best["reference"]
        )
    else:
        yield from _on_attribution(quotation, searched)
    if _may_be_anothers(quotation):
        yield notice("prophet_not_named", reference=best["reference"])
    if judgement.blended:
        yield notice("blended", references=[hit.match["reference"] for hit in judgement.hits[:2]])
    if best.get("matchedIn") == "footnote":
        yield notice("words_in_footnote")
    elif (page := judgement.hits[0].page) and page.is_hadith_primary:
        yield notice("book_ungraded")
        if page.section == "unknown":
            yield notice("notes_not_told_apart")
    if quotation.wording.ellipses and best["exact"]:
        yield notice("words_left_out")
    if judgement.verdict == "paraphrase":
        yield notice("not_a_published_translation")
    if quotation.open_ended:
        yield notice("end_unmarked")


def _on_attribution(quotation: Quotation, searched: Searched) -> Iterator[Notice]:
    hits = quotation.judgement.hits
    source, reference = hits[0].match["source"], hits[0].match["reference"]
    if _is_qudsi(quotation):
        yield notice("hadith_qudsi")
    elif _is_of_another_kind(quotation) and source == "quran":
        yield notice(
            "verse_not_hadith" if searched["collections"] else "not_checked_as_hadith", reference=reference
        )
    elif _is_of_another_kind(quotation):
        yield notice("hadith_not_verse" if searched["quran"] else "not_checked_as_verse", reference=reference)
    elif quotation.claim.kind == "book" and source != "library":
        yield notice("words_are_a_verse" if source == "quran" else "words_are_a_hadith", reference=reference)
    elif source == "hadith" and (verses := [hit for hit in hits if hit.match["source"] == "quran"]):
        yield notice("also_a_verse", reference=verses[0].match["id"])


def _places(searched: Searched, *, books: bool) -> str | Notice:
    places: list[str | Notice] = [notice("place_quran")] if searched["quran"] else []
    places += [
        notice("place_collection", name=c.name, arabic=c.arabic)
        for c in map(COLLECTIONS.__getitem__, searched["collections"])
    ]
    if books and (count := searched["books"]):
        places.append(notice("place_books", count=count) if count > 1 else notice("place_one_book"))
    if len(places) > 1:
        return notice("place_alternatives", others=places[:-1], last=places[-1])
    return places[0] if places else notice("place_any")
