"""Which of the books held a cited title may mean. Many works share a title, or have another's inside theirs."""

import re
from itertools import takewhile
from typing import NamedTuple

from masdar.hadith.places import CitedPage
from masdar.library.catalogue import work_title
from masdar.library.model import Book
from masdar.library.words import name_words
from masdar.verify.match import Books

_EDITION = re.compile(r" (?:ط|ت|طبعه|الطبعه|تحقيق|دار) ")
_NOT_TITLE = re.compile(r"\b(?:الامام|للامام|انظر|في) |^كتاب ")
_IDLE = name_words("في كتاب الإمام")
_IN_ANY_NAME = name_words("ابن بن أبو أبي عبد الدين")


class NamedBooks(NamedTuple):
    books: list[Book]
    words: set[str]  # of the title and the author, as cited
    has_edition: bool
    author: frozenset[str]  # where the sentence names him apart from the title

    def begins(self, book: Book) -> bool:
        """«عقيدة السلف» may be short for a longer title, but not for «شرح عقيدة السلف»."""
        title = _title_words(book)
        opening = set(takewhile(self.words.__contains__, title))
        return bool(opening) and self.words.intersection(title) == opening

    def is_whole(self, book: Book) -> bool:
        """Whether enough is given to rule out a book with a shorter title."""
        return self.has_edition or self.words.issuperset(_title_words(book))

    def may_be_another(self, book: Book) -> bool:
        """Shamela adds the edition or the author to a title that it has more than once."""
        added = name_words(book.title) - _IDLE - set(_title_words(book))
        return not (self.has_edition or added <= self.words | self.author)


def named_books(cited: CitedPage, books: Books) -> NamedBooks:
    title, *edition = _EDITION.split(f"{cited.title} ", maxsplit=1)
    title = _NOT_TITLE.sub("", title)
    found = books.library.books_titled(" ".join([title, *edition])) if books.held else []
    author = name_words(cited.author) - _IDLE - _IN_ANY_NAME
    found = [book for book in found if not (author and book.author) or author & name_words(book.author or "")]
    named = NamedBooks(found, name_words(title), bool(edition), frozenset(author))
    return named._replace(books=[book for book in found if named.begins(book)] or found)


def _title_words(book: Book) -> list[str]:
    written = work_title(book).partition(" - ")[0].split()
    return [key for word in written for key in name_words(word) - _IDLE]
