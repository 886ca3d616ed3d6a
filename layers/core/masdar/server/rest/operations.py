"""What each route takes and returns."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, cast

from pydantic import Field
from typing_extensions import TypedDict

from masdar import __version__, telemetry
from masdar.api import Masdar
from masdar.hadith.types import Graded, GradeFilter, HadithHit, Parallel
from masdar.limits import json_size
from masdar.notices import Noted
from masdar.operations.arguments import parse
from masdar.operations.verify import VerifyQuotes
from masdar.quran.types import ContextVerse, ExactMatches, VerseHit
from masdar.ranking.types import MatchQuality
from masdar.server.rate_limit import WINDOW_SECONDS
from masdar.server.tool import Get, Tool
from masdar.server.tools import catalogue
from masdar.server.tools.hadith import search_hadith
from masdar.server.tools.quran import search_quran
from masdar.server.tools.verify import verify_quotes
from masdar.verify.shorten import shortened
from masdar.verify.types import Verification

INDEX = "/api/v1"
QURAN_SEARCH = "/api/v1/quran/search"
HADITH_SEARCH = "/api/v1/hadith/search"
VERIFY = "/api/v1/verify"
OPENAPI = "/openapi.json"

FULL_BYTES = 2_000_000  # Escaped once more, this still fits in a Lambda's reply.


class Limit(TypedDict):
    requests: int | None
    windowSeconds: int


class Index(TypedDict):
    status: Literal["ok"]
    version: str
    endpoints: dict[str, str]
    rateLimit: Limit


def tool_routes() -> list[tuple[Get, Tool[Any, Any]]]:
    return [(tool.rest, tool) for tool in catalogue().tools.values() if tool.rest]


def index(per_minute: int | None) -> Index:
    endpoints = {"quran": QURAN_SEARCH, "hadith": HADITH_SEARCH, "verify": VERIFY, "openapi": OPENAPI}
    endpoints |= {tool.name: route.path for route, tool in tool_routes()}
    limit: Limit = {"requests": per_minute, "windowSeconds": WINDOW_SECONDS}
    return {"status": "ok", "version": __version__, "endpoints": endpoints, "rateLimit": limit}


class VerseItem(TypedDict):
    verseId: str
    surahNumber: int
    ayahNumber: int
    surahNameEnglish: str
    surahNameArabic: str
    textArabic: str
    textEnglish: str
    translator: str
    sourceUrl: str
    page: int
    juz: int
    hizb: int
    translation: NotRequired[str]
    translationBy: NotRequired[str]
    similarity: float
    matchQuality: MatchQuality
    hasContext: bool
    contextBefore: list[ContextVerse]
    contextAfter: list[ContextVerse]


class VersesFound(Noted):
    results: list[VerseItem]
    query: str
    count: int
    weak: bool
    exactMatches: NotRequired[ExactMatches]


_VERSE_NAMES = {
    "reference": "verseId",
    "ayah": "ayahNumber",
    "surah": "surahNameEnglish",
    "surahArabic": "surahNameArabic",
}


def find_verses(services: Masdar, given: Mapping[str, Any]) -> VersesFound:
    found = search_quran(services, given)
    envelope = {name: value for name, value in found.items() if name != "tip"}
    return cast("VersesFound", envelope | {"results": [_renamed(v, _VERSE_NAMES) for v in found["results"]]})


class HadithItem(Graded):
    id: str
    reference: str
    collection: str
    english: str
    arabic: str
    narrator: str | None
    book: str
    bookArabic: str
    chapter: str
    sourceUrl: str
    numberingNote: NotRequired[str]
    editorNotes: NotRequired[str]
    similarity: float
    matchQuality: MatchQuality
    parallels: list[Parallel]
    translation: NotRequired[str]
    translationBy: NotRequired[str]
    truncated: NotRequired[bool]


class Filters(TypedDict):
    collections: list[str]
    gradeFilter: GradeFilter


class HadithFound(Noted):
    results: list[HadithItem]
    query: str
    count: int
    filters: Filters
    weak: bool


_HADITH_NAMES = {"textEnglish": "english", "textArabic": "arabic"}


def find_hadith(services: Masdar, given: Mapping[str, Any]) -> HadithFound:
    found = search_hadith(services, given)
    results = [_renamed(hit, _HADITH_NAMES) for hit in found["results"]]
    filters = {"collections": found["filters"]["collections"], "gradeFilter": found["filters"]["grade"]}
    return cast("HadithFound", {**found, "results": results, "filters": filters})


def _renamed(hit: VerseHit | HadithHit, names: Mapping[str, str]) -> dict[str, Any]:
    return {names.get(name, name): value for name, value in hit.items()}


class Check(VerifyQuotes):
    full: bool = Field(False, description="Do not cut the result to 40 KB unless it is over 2 MB.")


def check(services: Masdar, given: Mapping[str, Any]) -> Verification:
    telemetry.record_tool(verify_quotes.name)
    arguments = parse(Check, given)
    result = services.verify(arguments.text, scope=arguments.scope)
    return result if arguments.full and json_size(result) <= FULL_BYTES else shortened(result)
