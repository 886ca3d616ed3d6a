"""The Quran's roots."""

from masdar.api import Masdar
from masdar.operations.roots import SearchRoot
from masdar.quran.morphology import RootResults
from masdar.server.tool import Get, tool


@tool("Search by root", rest=Get("/api/v1/quran/root", example="صبر"))
def search_root(masdar: Masdar, arguments: SearchRoot) -> RootResults:
    """Every verse with a word of an Arabic root, in the mushaf's order, with counts by lemma from the Quranic
    Arabic Corpus."""
    return masdar.search_root(**dict(arguments))


TOOLS = [search_root]
