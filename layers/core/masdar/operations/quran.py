"""What a look-up or a search of the Quran takes."""

from typing import Annotated

from pydantic import Field

from masdar.operations.arguments import ANY_CASE, Arguments
from masdar.quran.types import Language

_Language = Annotated[Language, ANY_CASE, Field(description='"sk" adds a Slovak `translation`.')]


class GetVerse(Arguments):
    reference: str = Field(
        min_length=1,
        max_length=300,
        description='Such as "2:255", "Al-Baqarah 285-286", "البقرة ٢٥٥", "ayatul kursi" or a quran.com link.',
    )
    language: _Language = "en"


class SearchQuran(Arguments):
    query: str = Field(
        min_length=1,
        max_length=500,
        description="A subject, a question or remembered words: in English, Arabic, Slovak or Latin transliteration.",
    )
    limit: int = Field(7, ge=1, le=20)
    language: _Language = "en"
