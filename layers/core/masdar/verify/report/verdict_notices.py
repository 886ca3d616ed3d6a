"""What is said about the verdict on a quotation's words."""

from collections.abc import Iterator

from masdar.hadith.collections import COLLECTIONS
from masdar.notices import Notice, notice, worded
from masdar.verify.detect import Quotation
from masdar.verify.types import Searched


def is_of_another_kind(quotation: Quotation) -> bool:
    claim, source = quotation.claim, quotation.judgement.hits[0].match["source"]
    if quotation.judgement.faint:
        return False
    if source == "quran":
        return claim.kind == "hadith"
    return claim.kind == "quran" or claim.divine


def is_qudsi(quotation: Quotation) -> bool:
    return quotation.claim.divine and quotation.judgement.hits[0].divine


def verdict_notices(quotation: Quotation, searched: Searched) -> Iterator[Notice]:
    judgement = quotation.judgement
    if judgement.about:
        yield judgement.about
        return
    if not judgement.hits:
        arabic = quotation.wording.arabic
        code = "quotation_not_found" if arabic else "translation_not_found"
        yield notice(code, **_places(searched, books=arabic))
        return
    best = judgement.hits[0].match
    if judgement.verdict == "quoted_only":
        yield notice("only_quoted_in_book", **_places(searched, books=False), reference=best["reference"])
    else:
        yield from _on_attribution(quotation, searched)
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
        if quotation.wording.is_foreign and not judgement.unconfirmed:
            yield notice("passed_on_words_alone")
    if quotation.open_ended:
        yield notice("end_unmarked")


def _on_attribution(quotation: Quotation, searched: Searched) -> Iterator[Notice]:
    hits = quotation.judgement.hits
    source, reference = hits[0].match["source"], hits[0].match["reference"]
    if is_qudsi(quotation):
        yield notice("hadith_qudsi")
    elif is_of_another_kind(quotation) and source == "quran":
        yield notice(
            "verse_not_hadith" if searched["collections"] else "not_checked_as_hadith", reference=reference
        )
    elif is_of_another_kind(quotation):
        yield notice("hadith_not_verse" if searched["quran"] else "not_checked_as_verse", reference=reference)
    elif quotation.claim.kind == "book" and source in ("quran", "hadith"):
        yield notice("words_are_a_verse" if source == "quran" else "words_are_a_hadith", reference=reference)
    elif source == "hadith" and (verses := [hit for hit in hits if hit.match["source"] == "quran"]):
        yield notice("also_a_verse", reference=verses[0].match["id"])


def _places(searched: Searched, *, books: bool) -> dict[str, str]:
    """Worded here, since a notice within a notice for each collection would outweigh the rest of a result."""
    listed = _listed(searched, books=books)
    return {"places": listed["text"], "places_arabic": worded(listed, "ar")}


def _listed(searched: Searched, *, books: bool) -> Notice:
    places: list[Notice] = [notice("place_quran")] if searched["quran"] else []
    places += [
        notice("place_collection", name=c.name, arabic=c.arabic)
        for c in map(COLLECTIONS.__getitem__, searched["collections"])
    ]
    if books and (count := searched["books"]):
        places.append(notice("place_books", count=count) if count > 1 else notice("place_one_book"))
    if len(places) > 1:
        return notice("place_alternatives", others=places[:-1], last=places[-1])
    return places[0] if places else notice("place_any")
