"""What a look-up of the commentaries takes."""

from typing import Annotated, Literal

from pydantic import Field

from masdar.datasets.tafsir import COMMENTARIES
from masdar.operations.arguments import ANY_CASE, Arguments


class GetTafsir(Arguments):
    reference: str = Field(min_length=1, max_length=300, description='A verse or a range, such as "2:255".')
    tafsir: str = Field(
        "",
        max_length=300,
        description=f"Comma-separated: {', '.join(COMMENTARIES)}. Default: the short ones.",
    )
    language: Annotated[Literal["ar", "en"], ANY_CASE] = Field(
        "ar", description="en has ibn-kathir (abridged), jalalayn and wahidi."
    )
    part: int = Field(1, ge=1)
