"""The tool that reads the commentaries."""

from masdar.api import Masdar
from masdar.operations.tafsir import GetTafsir
from masdar.server.tool import Get, tool
from masdar.tafsir.types import Tafsir


@tool("Get tafsir", rest=Get("/api/v1/quran/tafsir", "2:255"))
def get_tafsir(masdar: Masdar, arguments: GetTafsir) -> Tafsir:
    """What named commentators wrote on Quran verses, verbatim and in parts. Use it before saying what a verse
    means or why it was revealed (wahidi). `libraryPages` gives printed pages to cite."""
    return masdar.get_tafsir(**dict(arguments))


TOOLS = [get_tafsir]
