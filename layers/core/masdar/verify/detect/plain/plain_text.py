"""The text that is checked, and the way back to the one that was sent."""

from masdar.verify.detect.plain.chats import chat_changes
from masdar.verify.detect.plain.footnotes import footnotes
from masdar.verify.detect.plain.lines import line_changes
from masdar.verify.detect.plain.markup import markup_changes
from masdar.verify.detect.plain.omissions import omission_changes
from masdar.verify.detect.plain.rewriting import Rewriting
from masdar.verify.text.draft import Draft
from masdar.verify.types import Quote


class PlainText:
    def __init__(self, sent: str) -> None:
        self._sent = text = sent
        self._steps: list[Rewriting] = []  # the last first
        for changes in (markup_changes, chat_changes, line_changes, omission_changes):
            text = self._rewritten(Rewriting(text, changes(text)))
        notes = footnotes(text)
        text = self._rewritten(last := Rewriting(text, notes.changes))
        self.draft = Draft(text, [(last.in_text(marker), last.in_text(note)) for marker, note in notes.calls])

    def _rewritten(self, step: Rewriting) -> str:
        if step.text != step.source:
            self._steps.insert(0, step)
        return step.text

    def sent_offsets(self, start: int, end: int) -> tuple[int, int]:
        for step in self._steps:
            start, end = (
                step.start_in_source(start) if start < end else step.end_in_source(end),
                step.end_in_source(end),
            )
        return start, end

    def as_sent(self, quote: Quote) -> Quote:
        """The quotation with the offsets, and so the words, of the text that was sent."""
        if not self._steps:
            return quote
        quote["start"], quote["end"] = self.sent_offsets(quote["start"], quote["end"])
        quote["text"] = self._sent[quote["start"] : quote["end"]]
        for difference in quote["differences"]:
            difference["start"], difference["end"] = self.sent_offsets(difference["start"], difference["end"])
            difference["quoted"] = self._sent[difference["start"] : difference["end"]]
        if any(self._crosses_markup(edit["start"], edit["end"]) for edit in quote["edits"]):
            quote["edits"] = []  # It would take half of a pair of tags with it, or a footnote's marker.
        for edit in quote["edits"]:
            edit["start"], edit["end"] = self.sent_offsets(edit["start"], edit["end"])
        return quote

    def _crosses_markup(self, start: int, end: int) -> bool:
        for step in self._steps:
            if step.takes_out(start, end):
                return True
            start, end = step.start_in_source(start), step.end_in_source(end)
        return False
