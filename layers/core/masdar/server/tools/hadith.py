"""The hadith collections' tools."""

from masdar.api import Masdar
from masdar.hadith.types import HadithLookup, HadithResults
from masdar.operations.hadith import GetHadith, SearchHadith
from masdar.server.tool import tool


@tool("Get a hadith")
def get_hadith(masdar: Masdar, arguments: GetHadith) -> HadithLookup:
    """The Arabic, the English and the grades of a hadith, by collection and number. Use it before
    quoting a hadith whose number you know, and to check that a number is right."""
    return masdar.get_hadith(**dict(arguments))


@tool("Search the hadith")
def search_hadith(masdar: Masdar, arguments: SearchHadith) -> HadithResults:
    """Find hadith in 18 collections by meaning or by their words, each with its grades and graders. Verbatim
    matches come first; records with much the same wording are listed in `parallels`."""
    return masdar.search_hadith(**dict(arguments))


TOOLS = [search_hadith, get_hadith]
