"""Finding the quotations in a text and checking them.

`verifier` passes a text through five stages, a folder each: detect, match, judge, reference and report.
`types` and `shorten` import none of them, so a server can describe the result without loading the checker.
"""

__all__ = ["shorten", "types", "verifier"]
