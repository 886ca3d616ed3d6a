"""The Quran's tools."""

from masdar.api import Masdar
from masdar.operations.quran import GetVerse, SearchQuran
from masdar.quran.types import Passage, QuranResults
from masdar.server.tool import tool


@tool("Get a verse")
def get_verse(masdar: Masdar, arguments: GetVerse) -> Passage:
    """The exact Uthmani Arabic and the English of a Quran verse, a range, a page or a juz. Use it before
    quoting a verse whose place you know. If there is a `next`, send it as `reference` for the rest."""
    return masdar.get_verse(**dict(arguments))


@tool("Search the Quran")
def search_quran(masdar: Masdar, arguments: SearchQuran) -> QuranResults:
    """Find Quran verses by meaning or by their words, even half remembered. Verbatim matches come first; the top
    hits come with the verses around them."""
    return masdar.search_quran(**dict(arguments))


TOOLS = [search_quran, get_verse]
