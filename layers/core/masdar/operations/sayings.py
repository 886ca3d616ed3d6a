"""What a trace takes."""

from pydantic import Field

from masdar.operations.arguments import Arguments


class TraceHadith(Arguments):
    text: str = Field(
        min_length=1, max_length=1000, description="The saying as remembered, in Arabic or English."
    )
    limit: int = Field(8, ge=1, le=20, description="The most narrations, and the most rulings.")
