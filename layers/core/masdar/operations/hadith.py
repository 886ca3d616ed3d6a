"""What a look-up or a search of the hadith takes."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.types import GradeFilter, HadithInclude
from masdar.operations.arguments import ANY_CASE, AS_LIST, Arguments, LanguageCode


def _joined(value: Any) -> Any:
    """Assistants often send a list."""
    return ",".join(map(str, value)) if isinstance(value, list) else value


class GetHadith(Arguments):
    reference: str = Field(
        min_length=1,
        max_length=300,
        description='Such as "Bukhari 1", "muslim:8c", "رواه البخاري ٦١١٦", "Muwatta book 47, hadith 3" or a'
        " sunnah.com link. A number without its letter gives every narration under it.",
    )
    language: LanguageCode = "en"
    include: Annotated[list[Annotated[HadithInclude, ANY_CASE]], AS_LIST] = Field(
        [],
        max_length=10,
        description="`parallels`: its other narrations. `chain`: its narrators, with ids where certain.",
    )


class SearchHadith(Arguments):
    query: str = Field(
        min_length=1,
        max_length=500,
        description="A subject, a question or remembered words, in any held language.",
    )
    collections: Annotated[str, BeforeValidator(_joined)] | None = Field(
        None, max_length=300, description=f"Comma-separated, from: {', '.join(COLLECTIONS)}. All if left out."
    )
    grade: Annotated[GradeFilter, ANY_CASE] = Field(
        "sahih-only", description='Use "all" to trace a saying, which may be weak.'
    )
    limit: int = Field(5, ge=1, le=15)
    language: LanguageCode = "en"
