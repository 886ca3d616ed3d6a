"""Whether a quotation is in the hadith collection, and under the number, that is cited for it."""

import re
from dataclasses import replace
from string import ascii_lowercase

from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.numbers import scheme_named
from masdar.hadith.references import numbered
from masdar.library.scopes import Scope
from masdar.notices import notice
from masdar.verify.detect import CitedHadith
from masdar.verify.match import Books, Comparison, Hadith, Hit, Sources, Step, Translated
from masdar.verify.reference.cited_places import record_at
from masdar.verify.reference.finding import Finding
from masdar.verify.reference.incomplete_copy import as_far_as_held
from masdar.verify.reference.other_counts import records_in_other_count, repeats_beside
from masdar.verify.reference.other_narrations import OtherNarrations
from masdar.verify.reference.page_check import check_page
from masdar.verify.text.wording import Wording
from masdar.verify.types import CitedPlace

_SAME_HADITH = 0.85  # the similarity at which other words are surely another narration of it
_CLEAR = 0.6  # and at which a translation surely renders the match


def check_hadith(cited: CitedHadith, wording: Wording, found: list[Hit], sources: Sources) -> Finding:
    if cited.page:
        on_page = check_page(cited.page, wording, sources.books)
        if on_page.status != "unchecked" or on_page.hit:
            return on_page
    hadith = sources.hadith(wording.language)
    if hadith and cited.slug in hadith.collections:
        finding = _Check(cited, wording, found, hadith, sources).finding()
        return as_far_as_held(finding, COLLECTIONS[cited.slug], cited.label, arabic=wording.arabic)
    hit = _in_print(cited.slug, wording, sources.books)
    if hit and not (cited.label or cited.page or cited.other_numbering):
        return Finding("correct", hit=hit)
    return Finding("unchecked", notice("collection_not_held"), hit)


def _in_print(slug: str | None, wording: Wording, books: Books) -> Hit | None:
    """Shamela's copies also have the chapter headings, and the reports given in them."""
    book_id = COLLECTIONS[slug].shamela_id if slug in COLLECTIONS else None
    if book_id is None or not any(book.id == book_id for book in books.held):
        return None
    hits = books.exact(wording, Scope([book_id]))
    return next((hit for hit in hits if hit.exact and hit.match["matchedIn"] != "footnote"), None)


class _Check:
    """Scholars cite a collection for a hadith that it has in slightly other words, so that is not wrong."""

    def __init__(
        self, cited: CitedHadith, wording: Wording, found: list[Hit], hadith: Hadith, sources: Sources
    ) -> None:
        self._cited, self._wording, self._hadith, self._books = cited, wording, hadith, sources.books
        self._found, self._sources = found, sources
        self._narrations = [hit for hit in found if hit.match["source"] == "hadith"]
        self._others = OtherNarrations(wording, self._narrations, hadith, sources)
        self._slug = cited.slug or ""
        wanted = numbered(cited)
        # Each record that the numbers may mean, with its number if that is of another scheme.
        self._numbered = hadith.numbered(wanted) if wanted else {}
        self._is_numbered = bool(cited.label or self._numbered)
        self._is_held_numbering = self._is_numbered or not (cited.page or cited.other_numbering)

    def finding(self) -> Finding:
        places = [range(position, position + 1) for position in self._numbered]
        at_number = self._best_in(places)
        if at_number and self._is_same_hadith(at_number):
            return self._right(at_number)
        if (retold := self._others.retelling(places)) is not None:
            return self._retold(retold)
        # Another translator's words may be nearer, and that is no evidence against the place.
        if at_number and not self._wording.arabic:
            return self._similar(at_number)
        if (related := self._others.related(places)) is not None:
            return self._related(related)
        finding = self._elsewhere(at_number)
        if finding.status == "wrong":
            finding = self._in_another_count(places) or self._untranslated(places, finding) or finding
        return finding._replace(cited=self._record(places[0].start, at_number)) if places else finding

    def _elsewhere(self, at_number: Hit | None) -> Finding:
        collection = self._hadith.collections[self._slug]
        hit = self._best_in([collection])
        if hit and self._is_same_hadith(hit):
            if self._is_numbered:
                return self._misnumbered(hit.records[0], hit)
            if self._is_held_numbering:
                return self._right(hit)
            return Finding("unchecked", notice("numbering_not_held", reference=hit.match["reference"]), hit)
        if similar := at_number or (None if self._is_numbered else hit):
            return self._similar(similar)
        if (retold := self._others.retelling([collection])) is not None:
            return self._misnumbered(retold) if self._is_numbered else self._retold(retold)
        if not self._is_numbered and (related := self._others.related([collection])) is not None:
            return self._related(related)
        return self._not_there()

    def _in_another_count(self, places: list[range]) -> Finding | None:
        records = records_in_other_count(self._cited, self._hadith)
        if not (meant := list(filter(None, [records, *repeats_beside(places, self._hadith)]))):
            return None
        hit = self._best_in(meant)
        position = hit.records[0] if hit and self._is_same_hadith(hit) else self._others.retelling(meant)
        if position is None and (position := self._under_one_number(records)) is None:
            return None
        reference = self._hadith.layout.mention(position)["reference"]
        return Finding("unchecked", notice("number_may_be_of_another_count", reference=reference), hit)

    def _under_one_number(self, records: range) -> int | None:
        """A record that was found, if one of these is another narration under its number, as 33a is of 33c."""
        numbers = {self._hadith.layout.mention(p)["id"].rstrip(ascii_lowercase) for p in records}
        found = (hit for hit in self._narrations if hit.match["id"].rstrip(ascii_lowercase) in numbers)
        return next((hit.records[0] for hit in found), None)

    def _untranslated(self, places: list[range], wrong: Finding) -> Finding | None:
        """A record that has no translation in this language could not have been the match."""
        if not self._wording.is_foreign or not isinstance(self._hadith, Translated):
            return None
        among = places or [self._hadith.collections[self._slug]]
        is_faint = not self._found or self._found[0].comparison.similarity < _CLEAR
        if is_faint or self._hadith.untranslated_among(self._wording, among, rivalled=bool(wrong.should_be)):
            return Finding("unchecked", notice("reference_not_compared"))
        from masdar.verify.match.scrutiny import may_render  # Arabic and English have no use for it.

        if any(may_render(self._hadith, self._wording, place, self._sources) for place in places):
            return Finding("unchecked", notice("reference_not_compared"))
        return None

    def _misnumbered(self, position: int, hit: Hit | None = None) -> Finding:
        record, in_book = self._hadith.layout.mention(position), self._cited.place.in_book
        reference = record["reference"]
        if self._cited.may_be_in_book:
            return Finding("unchecked", notice("number_may_be_in_chapter", reference=reference), hit)
        # The running number is right, and editions divide a collection into books as they please.
        if in_book and re.fullmatch(rf".*:{in_book.number}[a-z]*", record["id"]):
            return Finding("unchecked", notice("numbering_not_held", reference=reference), hit)
        note = notice("in_no_numbering" if self._cited.other_numbering else "numbers_are_sunnah_coms")
        return Finding("wrong", note, hit, reference)

    def _not_there(self) -> Finding:
        name = COLLECTIONS[self._slug].name
        if printed := _in_print(self._slug, self._wording, self._books):
            return Finding("unchecked", notice("only_in_print"), printed)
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
        nearly_as_good = hit.comparison.similarity >= min(_SAME_HADITH, best - 0.05)
        # A parallel may lack the very clause that is quoted, and have only a stray word of it in its translation.
        has_them = self._wording.arabic or hit in self._found or self._hadith.is_close(hit.comparison)
        return nearly_as_good or (has_them and hit.records[0] in self._others.parallels)

    def _right(self, hit: Hit) -> Finding:
        reference, note = hit.match["reference"], None
        if self._found and self._found[0].exact and not hit.exact:
            note = notice("cited_in_other_words", reference=reference)
        elif number := self._numbered.get(hit.records[0]):
            note = notice("cited_by_scheme", reference=reference, scheme=scheme_named(number))
        return Finding("correct", note, hit, cited=None if hit.exact else self._record(hit.records[0], hit))

    def _similar(self, hit: Hit) -> Finding:
        note = notice("similar_hadith", reference=hit.match["reference"])
        return Finding("unchecked", note, hit, cited=self._record(hit.records[0], hit))

    def _retold(self, position: int) -> Finding:
        """Translators differ where the Arabic does not; but Arabic that is not close may not be there at all."""
        record = self._record(position)
        note = notice("same_hadith_in_other_words", reference=record["reference"])
        if self._wording.arabic or not self._is_held_numbering:
            return Finding("unchecked", note, cited=record)
        return Finding("correct", note, self._as_a_whole(position), cited=record)

    def _as_a_whole(self, position: int) -> Hit | None:
        """A record whose translation has no one stretch like the words, if it has a translation."""
        places = self._hadith.places(range(position, position + 1))[0]
        stop = places.start + len(self._hadith.concordance.keys(places))
        whole = Comparison(self._wording, [Step(False, 0, len(self._wording.keys), places.start, stop)], 0.0)
        return replace(self._hadith.hits([whole])[0], retells=True) if stop > places.start else None

    def _related(self, position: int) -> Finding:
        record = self._record(position)
        return Finding("unchecked", notice("arabic_in_common", reference=record["reference"]), cited=record)

    def _record(self, position: int, hit: Hit | None = None) -> CitedPlace:
        in_it = hit if hit and hit.records[0] == position else None
        return record_at(self._hadith, position, self._wording.language, in_it)
