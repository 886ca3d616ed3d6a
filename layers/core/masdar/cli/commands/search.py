"""`masdar search`."""

from typing import Any, get_args

import click

from masdar.api import Masdar, open_with
from masdar.cli.output import err, json_option, out, print_json
from masdar.cli.rendering import print_hadith, print_note, print_verse
from masdar.errors import NotLoaded
from masdar.hadith.types import GradeFilter
from masdar.operations.hadith import SearchHadith
from masdar.operations.quran import SearchQuran
from masdar.settings import Settings

_CORPORA = ["quran", "hadith"]


@click.command()
@click.argument("query", nargs=-1, required=True)
@click.option("--in", "corpus", type=click.Choice(_CORPORA), help="Search only this one.")
@click.option("--limit", type=int, help="Results from each: up to 20 verses and 15 hadith.")
@click.option("--collections", help="Hadith collections, comma-separated.")
@click.option(
    "--grade", type=click.Choice(get_args(GradeFilter)), help="Hadith grades; sahih-only if left out."
)
@click.option(
    "--language",
    metavar="CODE",
    help="A code such as ur adds that translation, and says what language the query may be in.",
)
@json_option
def command(query: tuple[str, ...], corpus: str | None, as_json: bool, **options: Any) -> None:
    """Search the Quran and the hadith. For the library, see `masdar library search`."""
    if corpus is None and len(query) > 1 and query[0] in _CORPORA:  # masdar search quran patience
        corpus, query = query[0], query[1:]
    with open_with(Settings.from_environment()) as masdar:
        found = {}
        for name in [corpus] if corpus else _CORPORA:
            try:
                found[name] = _search(masdar, name, options | {"query": " ".join(query)})
            except NotLoaded as error:
                if corpus or (name == _CORPORA[-1] and not found):
                    raise
                err.print(str(error), style="yellow")
    if as_json:
        return print_json(found[corpus] if corpus else found)
    for name, results in found.items():
        out.rule(name.title())
        print_note(results.get("note"))
        for hit in results["results"]:
            (print_verse if name == "quran" else print_hadith)(hit, hit["matchQuality"])
        if exact := results.get("exactMatches"):
            out.print(f"Word for word in {exact['count']}: {', '.join(exact['references'])}")
    return None


def _search(masdar: Masdar, corpus: str, given: dict[str, Any]) -> Any:
    search, model = (
        (masdar.search_quran, SearchQuran) if corpus == "quran" else (masdar.search_hadith, SearchHadith)
    )
    return search(**{name: value for name, value in given.items() if name in model.model_fields})
