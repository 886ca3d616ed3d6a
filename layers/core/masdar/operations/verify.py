"""What a check of quotations takes."""

from typing import Annotated

from pydantic import Field

from masdar.library.scopes import ScopeName
from masdar.operations.arguments import ANY_CASE, Arguments
from masdar.verify.types import MAX_CHARACTERS


class VerifyQuotes(Arguments):
    text: str = Field(
        min_length=1,
        max_length=MAX_CHARACTERS,
        description="A draft in Arabic or English, or one quotation. Send a longer text in parts.",
    )
    scope: Annotated[ScopeName, ANY_CASE] | None = Field(
        None, description="Narrows the library books that are searched. Without it, all are."
    )


class VerifyDocument(Arguments):
    scope: Annotated[ScopeName, ANY_CASE] | None = None
