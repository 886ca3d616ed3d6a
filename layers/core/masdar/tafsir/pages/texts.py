"""A book and the Quran, each as one run of letters."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from masdar.library import printed
from masdar.library.model import Book, Page
from masdar.library.words import TURN, without_turns
from masdar.quran.surahs import surah_named
from masdar.ranking.arrays import spread
from masdar.tafsir.letters import letters, offsets, runs
from masdar.text.normalise import words

RUN = 7  # letters
_MOST_VERSES = 32  # that have a run, for it to say anything. A refrain of al-Rahman comes 31 times
_BATCH = 1_000_000


class BookText:
    """Without its footnotes. A place in it is a count of letters."""

    def __init__(self, book: Book, pages: Sequence[Page], headings: Iterable[tuple[int, str]]) -> None:
        self._book, self._pages = book, pages
        bodies = [letters(without_turns(page.body)) for page in pages]
        self.letters = np.concatenate(bodies)
        self._starts = np.cumsum([0, *map(len, bodies)])
        index = {page.id: number for number, page in enumerate(pages)}
        named = [(index[id_], surah) for id_, text in headings if id_ in index and (surah := _surah_of(text))]
        # From the start of the page of a surah's heading to the end of the page of the next surah's.
        self.under_heading: dict[int, range] = {}
        for at, (page, surah) in enumerate(named):
            last = next((later for later, other in named[at:] if other != surah), len(pages) - 1)
            stretch = range(self._starts[page], self._starts[last + 1])
            self.under_heading[surah] = max(self.under_heading.get(surah, range(0)), stretch, key=len)

    def page_at(self, place: int) -> tuple[int, str | None]:
        """The id of the record, and the printed page."""
        index = min(int(self._starts.searchsorted(place, "right")), len(self._pages)) - 1
        page = self._pages[index]
        within = place - self._starts[index]
        offset = int(offsets(without_turns(page.body))[within]) if TURN.search(page.body) else 0
        return page.id, printed.at(self._book, page, offset)


def _surah_of(heading: str) -> int | None:
    keys = [key for key in words(heading) if not key.isdecimal()]
    if "سوره" not in keys[:4] or "اخر" in keys[:2]:
        return None
    name = keys[keys.index("سوره") + 1 :]
    found = (surah_named(" ".join(name[:length]), allow_slip=False) for length in (2, 1))
    return next((surah.number for surah in found if surah), None)


class Quotes(NamedTuple):
    """Of verses in a book, in the book's order."""

    verse: NDArray[np.int64]  # an index into `QuranText.verses`
    start: NDArray[np.int64]
    end: NDArray[np.int64]
    rarity: NDArray[np.float64]  # its runs of letters, each shared out among the verses that have it

    def where(self, chosen: NDArray[np.bool_] | NDArray[np.intp]) -> "Quotes":
        return Quotes(self.verse[chosen], self.start[chosen], self.end[chosen], self.rarity[chosen])


class QuranText:
    def __init__(self, verses: Sequence[tuple[int, int, str]]) -> None:
        self.verses = [(surah, ayah) for surah, ayah, _ in verses]
        spelt = [letters(text) for *_, text in verses]
        self.sizes = np.array([len(each) for each in spelt])
        self.surahs = np.array([surah for surah, _ in self.verses])
        self.letters = np.concatenate(spelt)
        # A run that crosses into the next verse is its first letter's, so that the shortest verse has some.
        every, owners = runs(self.letters, RUN), np.repeat(np.arange(len(verses)), self.sizes)
        order = every.argsort(kind="stable")
        self._runs, self._firsts, self._counts = np.unique(
            every[order], return_index=True, return_counts=True
        )
        self._owners = owners[order]

    def quotes_in(self, book: BookText) -> Quotes:
        places, found = [], []
        for start in range(0, len(book.letters), _BATCH):
            batch = runs(book.letters[start : start + _BATCH + RUN - 1], RUN)
            at = np.minimum(self._runs.searchsorted(batch), len(self._runs) - 1)
            known = np.flatnonzero((self._runs[at] == batch) & (self._counts[at] <= _MOST_VERSES))
            places.append(known + start)
            found.append(at[known])
        run = np.concatenate(found)
        counts = self._counts[run]
        each = spread(self._firsts[run], counts)
        verse, place = self._owners[each], np.repeat(np.concatenate(places), counts)
        order = np.lexsort((place, verse))
        verse, place, share = verse[order], place[order], np.repeat(1 / counts, counts)[order]
        # A quotation goes on across a word that is spelt otherwise, or glossed.
        firsts = np.flatnonzero(np.diff(verse, prepend=-1) | (np.diff(place, prepend=0) > 3 * RUN))
        lasts = np.append(firsts, len(place))[1:] - 1
        quotes = Quotes(verse[firsts], place[firsts], place[lasts] + RUN, np.add.reduceat(share, firsts))
        quotes = quotes.where(lasts - firsts >= np.minimum(2, self.sizes[quotes.verse] - RUN))
        return quotes.where(quotes.start.argsort(kind="stable"))
