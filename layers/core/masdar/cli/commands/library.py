"""`masdar library`: the shamela tools, for people."""

import re
from collections.abc import Callable, Mapping
from typing import Any, get_args

import click

from masdar.api import Masdar, open_with
from masdar.cli.output import err, json_option, out, print_json
from masdar.library.citation import Style
from masdar.library.scopes import SCOPES
from masdar.settings import Settings
from masdar.text.normalise import is_arabic, words


@click.group("library")
def command() -> None:
    """Search, read and cite the classical library."""


def _call(method: Callable[..., Any], as_json: bool, **arguments: Any) -> Any:
    """The result of a method of the API. With `as_json` it is printed, and the command ends."""
    with open_with(Settings.from_environment()) as masdar:
        result = method(masdar, **arguments)
    if as_json:
        print_json(result)
        click.get_current_context().exit()
    if result["note"]:
        err.print(result["note"], style="yellow")
    return result


def _place(title: str, printed_page: str | None, book_id: int, page_id: int, *more: str) -> None:
    where = [printed_page or "no printed page", *more, f"book {book_id}, page id {page_id}"]
    out.print(" · ".join([title, *where]), style="bold")


@command.command()
@click.argument("query", nargs=-1)
@click.option("--scope", type=click.Choice(list(SCOPES)), help="Default: every book.")
@click.option(
    "--match",
    type=click.Choice(["phrase", "words", "near", "exact", "boolean", "topic"]),
    help="Default: phrase, or topic if QUERY has no Arabic. With only --scope, near misses follow if the phrase is rare.",
)
@click.option(
    "--book", "book_ids", type=int, multiple=True, metavar="ID", help="Search this book; repeatable."
)
@click.option("--in", "section", type=click.Choice(["body", "foot"]), help="The body or the footnotes alone.")
@click.option("--distance", type=int, help="For near: the most words from the first to the last.")
@click.option(
    "--any", "any_of", multiple=True, metavar="WORDS", help="For boolean: one of these must be there."
)
@click.option("--not", "none_of", multiple=True, metavar="WORDS", help="For boolean: none of these may be.")
@click.option("--limit", type=int, default=5, show_default=True, help="Pages to show.")
@click.option("--offset", type=int, default=0, help="Pages to skip.")
@json_option
def search(
    query: tuple[str, ...],
    scope: str | None,
    match: str | None,
    book_ids: tuple[int, ...],
    section: str | None,
    distance: int | None,
    any_of: tuple[str, ...],
    none_of: tuple[str, ...],
    limit: int,
    offset: int,
    as_json: bool,
) -> None:
    """Find where the Arabic words of QUERY are printed, or the pages about a topic."""
    if scope and book_ids:
        raise click.UsageError("Give --scope or --book, not both.")
    text = " ".join(query)
    if (
        not (match or distance or any_of or none_of)
        and re.search("[A-Za-z]", text)
        and not any(map(is_arabic, words(text)))
    ):
        match = "topic"
    if scope and limit <= 10 and not (match or section or distance or any_of or none_of or offset):
        result = _call(Masdar.find_phrase, as_json, query=text, scope=scope, limit=limit)
        for p in result["passages"]:
            _place(p["book"], p["printedPage"], p["bookId"], p["pageId"], p["matchedIn"], p["matchQuality"])
            out.print(*filter(None, [p["arabic"], p.get("footnote")]), "", sep="\n")
        _total(result["totalMatches"] or 0, result["totalIsLowerBound"], result["booksSearched"])
        return
    result = _call(
        Masdar.search_library,
        as_json,
        query=text,
        match=match or ("boolean" if any_of or none_of else "near" if distance else "phrase"),
        scope={"name": scope, "book_ids": book_ids},
        search_in=section and [section],
        distance=distance,
        any_of=any_of,
        none_of=none_of,
        limit=limit,
        offset=offset,
    )
    if "terms" in result:
        out.print("Searched for: " + "، ".join(term["arabic"] for term in result["terms"]), "", sep="\n")
    for hit in result["results"]:
        _place(
            hit["book_name"], hit["printed_page"], hit["book_id"], hit["page_id"], hit["matched_in_section"]
        )
        out.print(*filter(None, [hit.get("heading"), hit["snippet_body"], hit["snippet_foot"]]), "", sep="\n")
    _total(result["total_verified"], result["candidate_cap_hit"], result["scope_count"])


def _total(pages: int, is_lower_bound: bool, books: int) -> None:
    out.print(f"Matching pages: {'at least ' * is_lower_bound}{pages:,}. Books searched: {books:,}.")


@command.command()
@click.argument("book_id", type=int)
@click.argument("page_id", type=int, required=False)
@click.option("--count", type=int, help="Read this many pages from PAGE_ID.")
@click.option("--part", type=int, help="Which part of a long page.")
@click.option("--section", type=int, metavar="TITLE_ID", help="Read the section under this heading.")
@click.option("--depth", type=int, help="Levels of the table of contents.")
@click.option("--offset", type=int, help="Headings to skip.")
@json_option
def read(
    book_id: int,
    page_id: int | None,
    count: int | None,
    part: int | None,
    section: int | None,
    depth: int | None,
    offset: int | None,
    as_json: bool,
) -> None:
    """Print a page of a book or, with no PAGE_ID, its table of contents."""
    if page_id is None and section is None and (count or part):
        raise click.UsageError("--count and --part need a PAGE_ID.")
    unit = "section" if section is not None else "toc" if page_id is None else "range" if count else "page"
    given = {
        "page_id": page_id,
        "start_page_id": page_id,
        "count": count,
        "body_part": part,
        "title_id": section,
    }
    result = _call(Masdar.read_book, as_json, unit=unit, book_id=book_id, depth=depth, offset=offset, **given)
    for title in result.get("titles", ()):
        indent = "  " * (title["level"] - 1)
        out.print(f"{indent}{title['title_text']} · heading {title['title_id']}, page id {title['page_id']}")
    for page in [result] if unit == "page" else result.get("pages", ()):
        _place(result["book_name"], page["printed_page"], book_id, page["page_id"])
        out.print(page["body"], *(["_" * 20, page["foot"]] if page["foot"] else []), "", sep="\n")
    if following := result.get("next_start_page_id"):
        err.print(f"It goes on at page id {following}.")
    if following := result.get("next_offset"):
        err.print(f"It goes on at --offset {following}.")


@command.command()
@click.argument("query", nargs=-1)
@click.option(
    "--kind",
    type=click.Choice(["book", "author", "category", "heading"]),
    default="book",
    help="What to list.",
)
@click.option("--book", "book_id", type=int, metavar="ID", help="For headings: look in this book only.")
@click.option("--limit", type=int, default=20, show_default=True, help="Entries to show.")
@click.option("--offset", type=int, default=0, help="Entries to skip.")
@json_option
def find(
    query: tuple[str, ...], kind: str, book_id: int | None, limit: int, offset: int, as_json: bool
) -> None:
    """List the books held, or those with the words of QUERY in their name."""
    result = _call(
        Masdar.find_in_library,
        as_json,
        kind=kind,
        query=" ".join(query),
        book_id=book_id,
        limit=limit,
        offset=offset,
    )
    for entry in result["results"]:
        out.print(_listing(kind, entry))
    if result["has_more"]:
        err.print(f"It goes on at --offset {result['next_offset']}.")


def _listing(kind: str, entry: Mapping[str, Any]) -> str:
    columns = {
        "book": ["book_id", "book_name", "author_name", "edition"],
        "author": ["author_id", "author_name", "author_died"],
        "category": ["category_id", "category_name", "book_count"],
        "heading": ["book_id", "page_id", "book_name", "title_text", "printed_page"],
    }
    return " · ".join(str(entry[name]) for name in columns[kind] if entry[name] is not None)


@command.command()
@click.argument("book_id", type=int)
@click.argument("page_id", type=int, required=False)
@click.option("--text", help="The words cited, to find the printed page that they are on.")
@click.option(
    "--style", type=click.Choice(get_args(Style)), default="full", show_default=True, help="The format."
)
@click.option("--printed", metavar="VOLUME/PAGE", help="List the page ids of this printed page instead.")
@json_option
def cite(
    book_id: int, page_id: int | None, text: str | None, style: str, printed: str | None, as_json: bool
) -> None:
    """Print a citation of a page."""
    if (page_id is None) == (printed is None):
        raise click.UsageError("Give PAGE_ID or --printed, such as --printed 1/6.")
    if printed is None:
        given = {"page_id": page_id, "text": text, "style": style}
        out.print(_call(Masdar.cite_book, as_json, mode="citation", book_id=book_id, **given)["citation"])
        return
    *part, page = re.split(r"\s*/\s*", printed.strip())
    result = _call(
        Masdar.cite_book, as_json, mode="printed_page", book_id=book_id, part="/".join(part), page=page
    )
    out.print(*result["page_ids"])
