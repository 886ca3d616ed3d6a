"""The tool that gives a narrator."""

from masdar.api import Masdar
from masdar.narrators.types import Narrators
from masdar.operations.narrators import GetNarrator
from masdar.server.tool import Get, tool


@tool("Get a narrator", rest=Get("/api/v1/narrators", "الزهري"))
def get_narrator(masdar: Masdar, arguments: GetNarrator) -> Narrators:
    """Ibn Hajar's and al-Dhahabi's entries on a hadith narrator, verbatim with the printed page. A shared name gives
    all who have it. Do not grade a hadith from them."""
    return masdar.get_narrator(**dict(arguments))


TOOLS = [get_narrator]
