"""The commentaries as a source of quotations. Their texts are read as they are needed, and not kept."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from masdar.datasets.tafsir import COMMENTARIES, EDITIONS
from masdar.db import data_sets
from masdar.db.database import Database
from masdar.languages.patterns import keys
from masdar.library.scopes import Scope
from masdar.quran.lookup import verse_url
from masdar.quran.references import VerseRange
from masdar.tafsir.index import RUN, passages_with
from masdar.tafsir.letters import letters, offsets, runs
from masdar.tafsir.lookup import PASSAGE_COLUMNS, Passage
from masdar.text.normalise import Token, fold, is_arabic
from masdar.text.phrasing import joined_tokens
from masdar.verify.match.books import CONTEXT_WORDS, excerpt_of
from masdar.verify.match.comparison import Hit
from masdar.verify.match.narrations import is_close_in_prose
from masdar.verify.text.wording import Wording
from masdar.verify.types import Difference, Match

_CANDIDATES = 4
_LONGEST = 2000  # words
_WORD = 16  # characters, with vowels
_PAGE_MARK = re.compile(r"\[ ?ص ?: ?\d+ ?\]")
_WITH_NEIGHBOURS = (
    f"SELECT position, {PASSAGE_COLUMNS}, text FROM tafsir WHERE position BETWEEN %s - 1 AND %s + 1"
)


class CommentaryHit(NamedTuple):
    hit: Hit
    passage: Passage
    in_heading: bool  # of the English abridgement, whose headings are its editors'
    reaches_the_end: bool  # of the passage


class Commentaries:
    """One request's view of them."""

    def __init__(self, db: Database) -> None:
        self._db = db

    @cached_property
    def _positions(self) -> dict[tuple[str, str], range]:
        held = self._db.read(lambda connection: data_sets.held(connection, "tafsir"))
        return {
            key: held[edition.name].positions for key, edition in EDITIONS.items() if edition.name in held
        }

    def holds(self, slug: str, language: str) -> bool:
        return (slug, language) in self._positions

    def editions(self, slug: str) -> Scope | None:
        """The library's printed editions of it."""
        ids = [id_ for (id_,) in self._db.rows("SELECT book_id FROM tafsir_books WHERE tafsir = %s", [slug])]
        return Scope(ids) if ids else None

    def is_whole_on(self, slug: str, language: str, verses: VerseRange) -> bool:
        """Whether the copy has all that he wrote on these verses, as far as can be told."""
        rows = self._db.rows(
            "SELECT complete AND opens_with IS NULL FROM tafsir"
            " WHERE surah = %s AND last_ayah >= %s AND first_ayah <= %s AND tafsir = %s AND language = %s",
            [*verses, slug, language],
        )
        return bool(rows) and all(whole for (whole,) in rows)

    def near(self, wording: Wording, slug: str) -> tuple[list[CommentaryHit], Iterator[CommentaryHit]]:
        """The close passages of this commentary, best first; and those of the others, which are read on demand."""
        language = wording.language.code
        if language not in RUN or not self._positions or len(wording.keys) > _LONGEST:
            return [], iter(())
        positions = passages_with(self._db, " ".join(wording.keys), language)
        his = self._positions.get((slug, language), range(0))
        own = []
        for found in self._compared(wording, [position for position in positions if position in his]):
            own.append(found)
            if found.hit.exact and not found.in_heading:
                break
        own.sort(key=lambda found: (not found.hit.exact, found.in_heading, -found.hit.comparison.similarity))
        return own, self._compared(wording, [position for position in positions if position not in his])

    def _compared(self, wording: Wording, positions: list[int]) -> Iterator[CommentaryHit]:
        for position in positions[:_CANDIDATES]:
            read = {row[0]: Passage._make(row[1:]) for row in self._db.rows(_WITH_NEIGHBOURS, [position] * 2)}
            passage = read.get(position)
            if passage and passage.language == wording.language.code:
                before, after = read.get(position - 1), read.get(position + 1)
                if found := _hit(wording, passage, _if_joined(before, passage), _if_joined(passage, after)):
                    yield found


def _if_joined(one: Passage | None, following: Passage | None) -> tuple[Passage, Passage] | None:
    """A book's sentence may run on from one verse's passage into the next's."""
    joined = (
        one and following and one[:3] == following[:3] and one.complete and following.first <= one.last + 1
    )
    return (one, following) if joined and one and following else None


def _hit(
    wording: Wording,
    passage: Passage,
    before: tuple[Passage, Passage] | None,
    after: tuple[Passage, Passage] | None,
) -> CommentaryHit | None:
    own = passage.text or ""
    if (at := _likely_start(wording, own)) is None:
        return None
    lead = f"{before[0].text}\n" if before else ""
    text = lead + own + (f"\n{after[1].text}" if after else "")
    length = (len(wording.keys) + (200 if wording.ellipses else 10)) * _WORD
    start, end = len(lead) + at - length, len(lead) + at + length
    excerpt = excerpt_of(wording, text, _words_about(wording, text, start, end), start, end)
    if not excerpt or not is_close_in_prose(excerpt.comparison):
        return None
    first = before[0] if before and excerpt.start < len(lead) else passage
    last = after[1] if after and excerpt.end > len(lead) + len(own) else passage
    covers = VerseRange(passage.surah, first.first, last.last)
    commentary, edition = COMMENTARIES[passage.tafsir], EDITIONS[passage.tafsir, passage.language]
    arabic = passage.language == "ar"
    named = (
        (commentary.title_arabic, commentary.author_arabic)
        if arabic
        else (commentary.title, commentary.author)
    )
    match: Match = {
        "source": "tafsir",
        "id": f"{passage.tafsir}:{covers}",
        "reference": "{} ({}), {}".format(*named, covers),
        "text": excerpt.in_context(CONTEXT_WORDS),
        "matchedText": excerpt.matched,
        "exact": False,
        "sourceUrl": verse_url(covers),
        "speaker": "unknown",
    }
    if edition.translator:
        match["translator"] = edition.translator
    return CommentaryHit(
        Hit(
            excerpt.comparison,
            match,
            [each for each in excerpt.differences() if not _is_of_praise(each)],
            range(0),
        ),
        passage,
        edition.abridged and _is_a_heading(text, excerpt.start, excerpt.end),
        len(lead) + len(own) - excerpt.end < 3 * _WORD,
    )


def _is_of_praise(difference: Difference) -> bool:
    """Copyists add and drop «تعالى» and the like as they please."""
    return {fold(difference["quoted"]), fold(difference["source"])} <= {"", *keys("exalted")}


def _likely_start(wording: Wording, text: str) -> int | None:
    """Where in a passage most of the quotation's runs of letters would have it begin."""
    language = wording.language.code
    quoted = runs(letters(" ".join(wording.keys), language), RUN[language])
    theirs = runs(letters(text, language), RUN[language])
    index = {run: at for at, run in enumerate(quoted.tolist())}
    places = np.flatnonzero(np.isin(theirs, quoted)).tolist()
    votes = Counter(place - index[int(theirs[place])] for place in places)
    return int(offsets(text, language)[max(votes.most_common(1)[0][0], 0)]) if votes else None


def _words_about(wording: Wording, text: str, start: int, end: int) -> list[Token]:
    """Without what a writer leaves out in copying: page marks, note markers, and the Arabic within an English text."""
    context = (CONTEXT_WORDS + 2) * _WORD
    low = max(start - context, 0)
    stretch = text[low : end + context]
    if "ص" not in wording.keys:
        stretch = _PAGE_MARK.sub(lambda mark: " " * len(mark[0]), stretch)
    numbers = {key for key in wording.keys if key.isdecimal()}
    with_arabic = any(is_arabic(token.key) and token.end - token.start > 1 for token in wording.tokens)
    return [
        Token(key, low + a, low + b)
        for key, a, b in joined_tokens(stretch)
        if (key in numbers or not key.isdecimal()) and (with_arabic or b - a == 1 or not is_arabic(key))
    ]


def _is_a_heading(text: str, start: int, end: int) -> bool:
    """A short line of its own, with no stop and with most of its longer words in capitals."""
    line = text[text.rfind("\n", 0, start) + 1 :].partition("\n")[0]
    longer = re.findall(r"[A-Za-z]{5,}", line)
    alone = "\n" not in text[start:end] and len(line) < 150 and line[:1].isupper() and line[-1:].isalpha()
    return alone and 2 * sum(word[0].isupper() for word in longer) > len(longer)
