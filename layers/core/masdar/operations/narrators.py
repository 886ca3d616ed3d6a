"""What a look-up of a narrator takes."""

from pydantic import Field

from masdar.operations.arguments import Arguments


class GetNarrator(Arguments):
    query: str = Field(
        min_length=1,
        max_length=200,
        description="A name in Arabic or Latin letters, or a chain's narratorId.",
    )
    limit: int = Field(5, ge=1, le=10)
    offset: int = Field(0, ge=0)
