"""The tool that traces a saying."""

from masdar.api import Masdar
from masdar.operations.sayings import TraceHadith
from masdar.sayings.types import Trace
from masdar.server.tool import Get, tool


@tool("Trace a saying", rest=Get("/api/v1/hadith/trace", "حب الوطن من الإيمان"))
def trace_hadith(masdar: Masdar, arguments: TraceHadith) -> Trace:
    """Is this a hadith, and is it sound? Gives a saying's narrations, soundest first, and scholars' entries on it in
    the books of popular and fabricated sayings, verbatim with the printed page. `standing` is of these very words and
    `basis` says on whose word: report both, and read `rulings` if it is see_rulings. not_found is not fabricated."""
    return masdar.trace_hadith(**dict(arguments))


TOOLS = [trace_hadith]
