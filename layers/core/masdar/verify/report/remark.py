"""One thing to be said about a quotation."""

from typing import NamedTuple

from masdar.notices import Notice
from masdar.verify.types import Edit, Reason


class Remark(NamedTuple):
    reason: Reason | None  # None if it needs no attention
    notice: Notice | None = None  # None if the verdict or the citation says it all
    edit: Edit | None = None
