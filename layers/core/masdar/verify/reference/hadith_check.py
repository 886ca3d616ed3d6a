"""Whether a quotation is in the hadith collection, and under the number, that is cited for it."""

from functools import cached_property

from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.parallels import parallels_of
from masdar.library.scopes import Scope
from masdar.notices import notice
from masdar.verify.detect import CitedHadith
from masdar.verify.match import Books, Hadith, Hit, Sources
from masdar.verify.reference.finding import Finding
from masdar.verify.reference.page_check import check_page
from masdar.verify.text.wording import Wording

_MUSNAD_IN_SHAMELA = 25794
_SAME_HADITH = 0.85  # the similarity at which other words are surely another narration of it


def check_hadith(cited: CitedHadith, wording: Wording, found: list[Hit], sources: Sources) -> Finding:
    if cited.page:
        on_page = check_page(cited.page, wording, sources.books)
        if on_page.status != "unchecked" or on_page.hit:
            return on_page
    hadith = sources.hadith(wording.language)
    if hadith and cited.slug in hadith.collections:
        return _Check(cited, wording, found, hadith, sources.books).finding()
    hit = _in_print(cited.slug, wording, sources.books)
    if hit and not (cited.label or cited.page or cited.other_numbering):
        return Finding("correct", hit=hit)
    return Finding("unchecked", notice("collection_not_held"), hit)


def _in_print(slug: str | None, wording: Wording, books: Books) -> Hit | None:
    """Shamela's copies also have the chapter headings, and the reports given in them."""
    book_id = COLLECTIONS[slug].shamela_id if slug in COLLECTIONS else _MUSNAD_IN_SHAMELA if slug else None
    if book_id is None or not any(book.id == book_id for book in books.held):
        return None
    hits = books.exact(wording, Scope([book_id]))
    return next((hit for hit in hits if hit.exact and hit.match["matchedIn"] != "footnote"), None)


class _Check:
    """Scholars cite a collection for a hadith that it has in slightly other words, so that is not wrong."""

    def __init__(
        self, cited: CitedHadith, wording: Wording, found: list[Hit], hadith: Hadith, books: Books
    ) -> None:
        self._cited, self._wording, self._hadith, self._books = cited, wording, hadith, books
        self._found = found
        self._narrations = [hit for hit in found if hit.match["source"] == "hadith"]
        self._slug = cited.slug or ""
        self._is_held_numbering = not (cited.page or cited.other_numbering)

    def finding(self) -> Finding:
        cited, collection = self._cited, self._hadith.collections[self._slug]
        numbered = self._hadith.numbered(self._slug, cited.label) if cited.label else []
        at_number = self._best_in([range(position, position + 1) for position in numbered])
        if at_number and self._is_same_hadith(at_number):
            return self._right(at_number)
        if retold := [position for position in self._parallels if position in numbered]:
            return self._retold(retold[0])
        hit = self._best_in([collection])
        if hit and self._is_same_hadith(hit):
            if cited.label:
                return self._misnumbered(hit.match["reference"], hit)
            if self._is_held_numbering:
                return self._right(hit)
            note = notice("numbering_not_held", reference=hit.match["reference"])
            return Finding("unchecked", note, hit)
        if similar := at_number or (None if cited.label else hit):
            return Finding(
                "unchecked",
                notice("similar_hadith", reference=similar.match["reference"]),
                similar,
            )
        return self._not_there(collection)

    def _misnumbered(self, reference: str, hit: Hit | None = None) -> Finding:
        if self._cited.may_be_in_book:
            note = notice("number_may_be_in_chapter", reference=reference)
            return Finding("unchecked", note, hit)
        return Finding("wrong", notice("numbers_are_sunnah_coms"), hit, reference)

    def _not_there(self, collection: range) -> Finding:
        name = COLLECTIONS[self._slug].name
        if retold := [position for position in self._parallels if position in collection]:
            if not self._cited.label:
                return self._retold(retold[0])
            return self._misnumbered(self._hadith.layout.mention(retold[0])["reference"])
        if printed := _in_print(self._slug, self._wording, self._books):
            return Finding(
                "unchecked",
                notice("only_in_print"),
                printed,
            )
        if self._wording.arabic or self._found:
            return Finding("wrong", notice("not_in_collection", name=name))
        return Finding("unchecked", notice("collection_translation_not_close", name=name))

    def _best_in(self, ranges: list[range]) -> Hit | None:
        known = [hit for hit in self._narrations if any(hit.records[0] in records for records in ranges)]
        if known:
            return known[0]
        for records in ranges:
            if exact := self._hadith.exact(self._wording, records, 1).hits:
                return exact[0]
        close = (self._hadith.closest_in(self._wording, records) for records in ranges)
        return max(filter(None, close), key=lambda hit: hit.comparison.similarity, default=None)

    def _is_same_hadith(self, hit: Hit) -> bool:
        best = self._found[0].comparison.similarity if self._found else 0
        return (
            hit.comparison.similarity >= min(_SAME_HADITH, best - 0.05) or hit.records[0] in self._parallels
        )

    @cached_property
    def _parallels(self) -> list[int]:
        positions = [hit.records[0] for hit in self._narrations]
        return positions + [other for p in positions for other in parallels_of(self._hadith.snapshot, p)]

    def _right(self, hit: Hit) -> Finding:
        reworded = self._found and self._found[0].exact and not hit.exact
        return Finding(
            "correct",
            notice("cited_in_other_words", reference=hit.match["reference"]) if reworded else None,
            hit,
        )

    def _retold(self, position: int) -> Finding:
        """Translators differ where the Arabic does not; but Arabic that is not close may not be there at all."""
        note = notice(
            "same_hadith_in_other_words", reference=self._hadith.layout.mention(position)["reference"]
        )
        return Finding(
            "correct" if self._is_held_numbering and not self._wording.arabic else "unchecked", note
        )
