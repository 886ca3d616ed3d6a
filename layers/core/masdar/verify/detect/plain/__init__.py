"""A text as its reader sees it: without markup, chat headers or footnote markers, and with its lines unwrapped."""

from masdar.verify.detect.plain.plain_text import PlainText

__all__ = ["PlainText"]
