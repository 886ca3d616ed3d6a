"""The rulings on a quotation that is being checked."""

from masdar.languages import Language
from masdar.ranking.stored_index import Snapshot
from masdar.sayings.books import SayingsBooks
from masdar.sayings.entries import to_ruling
from masdar.sayings.narrations import comparer_for
from masdar.sayings.saying import as_written
from masdar.sayings.shortening import cut_ruling
from masdar.sayings.types import Ruled
from masdar.sayings.weighing import WEIGHED, weigh

_MOST_RULINGS = 3
_LONGEST_TEXT = 600  # characters; a trace gives the rest


def rulings_on(books: SayingsBooks, hadith: Snapshot, words: str, language: Language) -> Ruled | None:
    """The words are weighed as a trace weighs them. None if the books are not loaded."""
    saying = as_written(words, language)
    if not saying.keys:
        return Ruled([])
    comparer = comparer_for(hadith, saying)
    consulted = books.consult(comparer, mentions=WEIGHED)
    if not any(entry.is_about_saying for entry in consulted.entries):
        return Ruled([]) if consulted.books else None
    weighed = weigh(hadith, comparer, consulted)
    rulings = [to_ruling(entry) for entry in weighed.entries(_MOST_RULINGS) if entry.is_about_saying]
    for ruling in rulings:
        cut_ruling(ruling, _LONGEST_TEXT)
    standing, basis, cited = weighed.conclusion
    return Ruled(rulings, standing, basis) if cited else Ruled(rulings)
