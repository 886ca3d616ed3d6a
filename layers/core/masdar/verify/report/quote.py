"""A judged quotation, as the caller sees it."""

from collections.abc import Iterator

from masdar.hadith.collections import COLLECTIONS
from masdar.verify.detect import Quotation
from masdar.verify.judge import Judgement
from masdar.verify.match import Hit, Sources
from masdar.verify.reference import check_citation
from masdar.verify.report.negation import negation_left_off
from masdar.verify.types import CitationCheck, Quote, Searched

_MOST_MATCHES = 5
_CALLED = {"quran": "a verse", "hadith": "a hadith", "library": "a hadith"}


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
    notes = list(_notes(quotation, sources.searched))
    if negation:
        notes.insert(
            0, f"The source has «{negation}» just before these words. Quote it too, or the sense is reversed."
        )
    if note := " ".join(notes):
        quote["note"] = note
    return quote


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


def _notes(quotation: Quotation, searched: Searched) -> Iterator[str]:
    judgement = quotation.judgement
    if not judgement.hits:
        yield _not_found(quotation, searched)
        return
    best = judgement.hits[0].match
    if judgement.verdict == "quoted_only":
        yield (
            f"Not in {_places(searched, books=False)}. {best['reference']} prints these words, perhaps only to reject"
            " them: read the text around them."
        )
    else:
        yield from _on_attribution(quotation, searched)
    if _may_be_anothers(quotation):
        yield f"{best['reference']} does not name the Prophet before these words. Read it to see who says them."
    if judgement.blended:
        yield f"It mixes the words of {' and '.join(hit.match['reference'] for hit in judgement.hits[:2])}."
    if best.get("matchedIn") == "footnote":
        yield "The words are in an editor's footnote, not in the author's text."
    elif (page := judgement.hits[0].page) and page.is_hadith_primary:
        yield "No grade is held for the words of this book."
        if page.section == "unknown":
            yield "This copy does not tell the compiler's text from an editor's notes."
    if quotation.wording.ellipses and best["exact"]:
        yield "The words left out at the ellipsis are in `matchedText`."
    if judgement.verdict == "paraphrase":
        yield "This is not a published translation: compare its meaning with the match."
    if quotation.open_ended:
        yield "Nothing marks the end of the quotation; the rest of the sentence is not the source's."


def _on_attribution(quotation: Quotation, searched: Searched) -> Iterator[str]:
    hits = quotation.judgement.hits
    source, reference = hits[0].match["source"], hits[0].match["reference"]
    if _is_qudsi(quotation):
        yield "This is a hadith qudsi, not a verse of the Quran."
    elif _is_of_another_kind(quotation):
        other, was_searched = (
            ("a hadith", searched["collections"]) if source == "quran" else ("a verse", searched["quran"])
        )
        if was_searched:
            yield f"This is {_CALLED[source]} ({reference}), not {other}."
        else:
            yield f"These words are in {reference}. Whether they are also {other} was not checked."
    elif quotation.claim.kind == "book" and source != "library":
        yield f"These words are {_CALLED[source]} ({reference})."
    elif source == "hadith" and (verses := [hit for hit in hits if hit.match["source"] == "quran"]):
        yield f"These words are also in the Quran ({verses[0].match['id']})."


def _not_found(quotation: Quotation, searched: Searched) -> str:
    if quotation.wording.arabic:
        return f"Not found in {_places(searched, books=True)}. Other books were not searched."
    return (
        f"No English translation of {_places(searched, books=False)} that is held is close to this. A free rendering,"
        " a transliteration or another language may be missed: search for it, or check its Arabic."
    )


def _places(searched: Searched, *, books: bool) -> str:
    places = ["the Quran"] * searched["quran"] + [COLLECTIONS[slug].name for slug in searched["collections"]]
    if books and searched["books"]:
        places.append(f"{searched['books']:,} library book{'s' * (searched['books'] > 1)}")
    return " or ".join(filter(None, [", ".join(places[:-1]), *places[-1:]])) or "any corpus that is loaded"
