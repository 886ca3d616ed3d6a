"""Stage 4: checking the reference that the writer gives."""

from masdar.verify.reference.citation_check import check_citation

__all__ = ["check_citation"]
