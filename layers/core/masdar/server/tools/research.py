"""The pair that ChatGPT's research mode requires, over all three corpora."""

from pydantic import Field

from masdar.api import Masdar
from masdar.operations.arguments import Arguments
from masdar.server.research import searching
from masdar.server.research.fetching import Document, fetch_any
from masdar.server.tool import tool


class Search(Arguments):
    query: str = Field(min_length=1, max_length=500, description="Words, a subject or a reference.")


class Fetch(Arguments):
    id: str = Field(min_length=1, max_length=300, description="An `id` from `search`.")


@tool("Search all sources")
def search(services: Masdar, arguments: Search) -> searching.Results:
    """Search the Quran, the hadith of every grade and the classical library at once, for research. Only
    `exact_phrase` has the words asked for. `text` is an extract: `fetch` a result before you cite it.
    `note` says what was searched."""
    corpora = [searching.quran, searching.hadith, searching.library]
    return searching.search_in(corpora, services, arguments.query)


@tool("Fetch a source")
def fetch(services: Masdar, arguments: Fetch) -> Document:
    """The whole of a `search` result: a verse, a hadith with its grades, or a page with its footnotes."""
    return fetch_any(services, arguments.id)


TOOLS = [search, fetch]
