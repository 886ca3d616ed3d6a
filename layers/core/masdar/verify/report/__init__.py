"""Stage 5: the result for one quotation, with its notices."""

from masdar.verify.report.quote import report

__all__ = ["report"]
