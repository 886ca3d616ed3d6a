"""Finding the entries on a saying."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from masdar import languages
from masdar.datasets.sayings import BOOKS
from masdar.ranking import arabic
from masdar.ranking.bm25 import Concept
from masdar.ranking.evidence import documents_with
from masdar.ranking.stored_index import Snapshot
from masdar.sayings import index
from masdar.sayings.likeness import Comparer, Likeness
from masdar.sayings.saying import Saying, as_written
from masdar.sayings.store import STORE
from masdar.sayings.types import EntryRecord, Ruling, Wording
from masdar.text.prefixes import prefixed_forms

_CANDIDATES = 24
_MOST_READ = 20
_COLUMNS = ", ".join(STORE.columns)
# Words that more entries have than this are a stock phrase.
_MOST_MENTIONS = 30


class Entry(NamedTuple):
    position: int
    record: EntryRecord
    # Of its heading. None if the saying is only in its comment.
    likeness: Likeness | None
    wording: Wording
    holds_saying: bool = False
    # Whether its comment quotes the saying, or the saying's own entry refers to it.
    discusses: bool = False
    # Whether its heading is this saying, perhaps with a few words more or fewer.
    is_same_saying: bool = False

    @property
    def heading(self) -> Saying:
        return as_written(self.record["saying"], languages.get("ar"))

    @property
    def is_about_saying(self) -> bool:
        return self.wording != "other" or self.discusses


def entries_on(snapshot: Snapshot, comparer: Comparer, *, mentions: int = 0) -> list[Entry]:
    """The likest first. If there are fewer than `mentions`, entries that quote the saying make up the number."""
    saying, books = comparer.saying, index.books(snapshot)
    headings = index.headings(snapshot, saying.language.code)
    alike: dict[int, Likeness] = {}
    for position, keys in headings.nearest(_concepts(saying), _CANDIDATES) if headings else ():
        likeness = comparer.compare(keys)
        if _is_worth_showing(likeness) and (position not in alike or likeness.score > alike[position].score):
            alike[position] = likeness
    ranked = sorted(
        alike, key=lambda position: (-round(alike[position].score, 2), books.rank(position), position)
    )
    ranked = ranked[:_MOST_READ]
    discussing = [
        target for p in ranked if alike[p].is_same_saying and (target := books.referred_to(p)) is not None
    ]
    if len(ranked) < mentions and not saying.is_translation and comparer.size > 1:
        discussing += sorted(_quoting(snapshot, saying.keys), key=books.rank)
    others = [position for position in dict.fromkeys(discussing) if position not in ranked]
    ranked += others[: max(mentions - len(ranked), 1)]
    rows = snapshot.rows(_COLUMNS, ranked)
    records = (cast("EntryRecord", dict(zip(STORE.columns, rows[p], strict=True))) for p in ranked)
    entries = [
        _entry(p, record, alike.get(p), comparer)._replace(discusses=p in discussing)
        for p, record in zip(ranked, records, strict=True)
    ]
    return sorted(entries, key=lambda entry: not entry.is_about_saying)


def to_ruling(entry: Entry) -> Ruling:
    record, book = entry.record, BOOKS[entry.record["book"]]
    return {
        "scholar": book.author,
        "scholarArabic": book.author_arabic,
        "book": book.title,
        "bookArabic": book.title_arabic,
        "entry": record["entry"],
        "printedPage": record["printed_page"],
        "saying": record["saying"],
        "wording": entry.wording,
        "text": record["text"],
        "verdicts": record["verdicts"],
    }


def _entry(position: int, record: EntryRecord, likeness: Likeness | None, comparer: Comparer) -> Entry:
    if likeness is None:
        return Entry(position, record, None, "other")
    holds = comparer.is_held(likeness, record["saying"])
    entry = Entry(position, record, likeness, likeness.wording, holds, is_same_saying=likeness.is_same_saying)
    if comparer.saying.is_translation:
        entry = _by_rendering(entry, likeness, comparer)
    # A longer heading is another saying, and a key in English is not the heading's words.
    is_not_just_it = entry.wording == "same" and (likeness.spanned < 1 or comparer.saying.is_translation)
    if is_not_just_it or (entry.wording == "other" and entry.is_same_saying):
        return entry._replace(wording="close")
    return entry


def _by_rendering(entry: Entry, likeness: Likeness, comparer: Comparer) -> Entry:
    """A word that only the rendering has may be a translator's filler, or may make it another saying."""
    if not entry.is_same_saying:
        # The same words in another order may say the same, so a warning about them is worth reading.
        is_reordered = not likeness.lacking and likeness.spanned >= 0.9
        return entry._replace(wording="close") if is_reordered and entry.record["against"] else entry
    if len(entry.heading.content_words) <= likeness.size:
        return entry._replace(holds_saying=entry.holds_saying or not (likeness.lacking or likeness.misplaced))
    between = likeness.between
    added = len(between) if likeness.size == 2 else comparer.translating(between, entry.record["saying"])
    return entry._replace(is_same_saying=added - len(likeness.lacking) <= likeness.shared // 3)


def _concepts(saying: Saying) -> list[Concept]:
    keys, language = dict.fromkeys(saying.content_words or saying.keys), saying.language
    if not saying.is_translation:
        return [concept for key in keys for concept in arabic.concepts([key])]
    stems = (language.stem(language.synonyms.get(key, key)) for key in keys)
    return [Concept(stem, stem, [{stem: 1}]) for stem in stems]


def _is_worth_showing(likeness: Likeness) -> bool:
    shared = likeness.shared
    if shared < 2:
        return shared == likeness.size and likeness.spanned == 1
    within = shared > 2 and max(likeness.found, likeness.spanned) >= 0.85
    return within or likeness.exact or (likeness.score >= 0.55 and likeness.found >= 0.5)


def _quoting(snapshot: Snapshot, keys: Sequence[str]) -> list[int]:
    found = documents_with(index.text_phrases(snapshot), keys, prefixed_forms(keys[0]))
    return list(found.tolist()) if len(found) <= _MOST_MENTIONS else []
