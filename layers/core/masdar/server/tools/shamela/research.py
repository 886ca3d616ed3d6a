"""The pair that ChatGPT's research mode requires, over the library alone."""

from masdar.api import Masdar
from masdar.server.research import searching
from masdar.server.research.fetching import Document, fetch_page
from masdar.server.tool import tool
from masdar.server.tools.research import Fetch, Search


@tool("Search the library")
def search(services: Masdar, arguments: Search) -> searching.Results:
    """Search every book of the classical library for Arabic words, or a topic in English. Only `exact_phrase` has the
    sentence asked for. `text` is an extract: `fetch` a result before you cite it."""
    return searching.search_in([searching.library], services, arguments.query)


@tool("Fetch a page")
def fetch(services: Masdar, arguments: Fetch) -> Document:
    """The whole page of a `search` result, with its footnotes set apart, its edition and its printed page."""
    return fetch_page(services, arguments.id)
