"""What was found at one place that a citation names."""

from typing import NamedTuple

from masdar.notices import Notice
from masdar.verify.match import Hit
from masdar.verify.types import CitationStatus, CitedPlace


class Finding(NamedTuple):
    status: CitationStatus
    note: Notice | None = None
    hit: Hit | None = None  # the words at that place, or where they should have been cited
    should_be: str | None = None
    cited: CitedPlace | None = None  # what the place does say, if it is held and lacks the very words
