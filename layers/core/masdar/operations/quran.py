"""What a look-up or a search of the Quran takes."""

from typing import Annotated

from pydantic import Field

from masdar.operations.arguments import ANY_CASE, AS_LIST, Arguments, LanguageCode
from masdar.quran.readings import ReadingName
from masdar.quran.types import Include, Script


class GetVerse(Arguments):
    reference: str = Field(
        min_length=1,
        max_length=300,
        description='Such as "2:255", "Al-Baqarah 285-286", "البقرة ٢٥٥", "ayatul kursi", "juz 30", "page 42" or a'
        " quran.com link. Numbers are Hafs's in any reading.",
    )
    language: LanguageCode = "en"
    translator: str = Field("", max_length=100, description='Any part of a name, such as "Pickthall".')
    reading: Annotated[ReadingName, ANY_CASE] = "hafs"
    script: Annotated[Script, ANY_CASE] = Field(
        "uthmani", description='"simple" is everyday spelling. Hafs only.'
    )
    include: Annotated[list[Annotated[Include, ANY_CASE]], AS_LIST] = Field(
        [], max_length=4, description='"words": roots and glosses. "similar": look-alike verses.'
    )


class SearchQuran(Arguments):
    query: str = Field(
        min_length=1,
        max_length=500,
        description="A subject, a question or remembered words: in any held language, or Arabic in Latin letters.",
    )
    limit: int = Field(7, ge=1, le=20)
    language: LanguageCode = "en"
