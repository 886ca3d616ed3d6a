"""What a search for a root takes."""

from pydantic import Field

from masdar.operations.arguments import Arguments


class SearchRoot(Arguments):
    query: str = Field(
        min_length=1, max_length=100, description='A root («ص ب ر», «صبر», "s-b-r") or any word of the Quran.'
    )
    limit: int = Field(20, ge=1, le=50)
    offset: int = Field(0, ge=0)
