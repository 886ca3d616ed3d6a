"""The tools that search, read and cite the classical library."""

from masdar.api import Masdar
from masdar.operations.library.catalogue import Find, Listings
from masdar.operations.library.citing import Cite, Cited
from masdar.operations.library.passages import Passages, SearchLibrary
from masdar.operations.library.reading import Read, Reading
from masdar.operations.library.search import Search, SearchResults
from masdar.server.tool import tool


@tool("Find a phrase in the classical library")
def shamela_search_library(masdar: Masdar, arguments: SearchLibrary) -> Passages:
    """Find where Arabic words are printed in the classical library (al-Maktaba al-Shamela): the book, its
    edition and the printed page. Start here. The exact phrase comes first, then pages with all its words, and
    only failing both, pages with some. Only `exact_phrase` is the sentence asked for. `matchedIn: footnote`
    means the editor's words, not the author's. Give a page only when `citable` is true."""
    return masdar.find_phrase(**dict(arguments))


@tool("Search the classical library")
def shamela_search(masdar: Masdar, arguments: Search) -> SearchResults:
    """Search the classical library with full control: six ways to match, any books, categories, authors or
    period, and the body or the editors' footnotes alone. Results are pages, earliest authors first; for `topic`,
    best first, with the Arabic `terms` searched. `candidate_cap_hit` means that the total is a lower bound."""
    return masdar.search_library(**dict(arguments))


@tool("Look up a classical book, author, category or heading")
def shamela_find(masdar: Masdar, arguments: Find) -> Listings:
    """Look in the catalogue of the books held, by name: books with their other editions, authors, categories, or
    chapter headings. It gives the ids that the other shamela tools take. It does not search the text."""
    return masdar.find_in_library(**dict(arguments))


@tool("Cite a classical book")
def shamela_cite(masdar: Masdar, arguments: Cite) -> Cited:
    """Build a citation from a book's own card (pass the quoted words as `text`, since one page id may span
    several printed pages), or find the page ids of a printed volume and page in order to check a citation."""
    return masdar.cite_book(**dict(arguments))


@tool("Read a classical book")
def shamela_read(masdar: Masdar, arguments: Read) -> Reading:
    """Read a book of the classical library verbatim: a page, a range of pages, its table of contents, or the
    section under a heading. `body` is the author's text and `foot` the editor's notes. A mark such as ⦗ص: ٧⦘
    starts that printed page. Read a hit before you rely on it."""
    return masdar.read_book(**dict(arguments))
