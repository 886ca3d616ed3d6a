"""HTML, BBCode, entities, and those parts of Markdown that are not shown."""

import html
import re
from collections.abc import Iterator

from masdar.verify.detect.plain.rewriting import Change

# Every repeat is bounded or stops at the next "<", so that a tag that is never closed costs no more than its length.
_ATTRIBUTES = (
    r"""(?>(?:\s++[\w:.-]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s<>]++)|\s++(?:hidden|open|itemscope)\b)*)"""
)
_BBCODE = "b|i|u|s|color|size|font|center|right|left|align|quote|url|indent|highlight|mark|justify|rtl"
_MARKUP = re.compile(
    r"(?=[<&\[\\hw*⦗`])(?:"
    r"(?<=[\w\u064b-\u0652])(?<!_)\*\*(?=[^\W\d_])|"  # emphasis that starts or ends inside a word
    r"(?P<hidden><!--[^<]*?-->|<![a-z][^<>]*+>|<\?xml[^<>]*+>|<(?P<raw>script|style)\b[^<]*+</(?P=raw)>)"
    r"|<sup\b[^<>]*+>\s*+(?:<a\b[^<>]*+>)?[\[(]?(?P<raised>\d{1,3}|[ivx]{1,5}|[a-z*†])[\])]?(?:</a>)?\s*+</sup>"
    rf"|(?<!<)<(?P<closing>/?)(?P<tag>[a-z][a-z\d:-]*+)(?P<attributes>{_ATTRIBUTES})\s*+/?>"
    rf"|\[(?P<bb_closing>/?)(?P<bbcode>{_BBCODE})(?P<bb_value>=[^\[\]\n]{{1,200}}+)?\]"
    r"|(?P<entity>&(?:amp;)?(?:#\d{1,7}+|#x[\da-f]{1,6}+|[a-z][a-z\d]{1,30}+);)"
    r"|\[\\?\[?\^?(?P<linked_note>\d{1,3}|[ivx]{1,5})\\?\]?\]\(#[\w:-]{1,60}+\)"
    r"|\[(?=(?P<label>[^\[\]\n]{1,200}+)\]\((?P<target>https?://[^\s()]{1,2000}+)\))"
    r"|(?P<address>(?<![\w/.])(?:https?://|www\.)[^\s<>()\[\]«»\"”﴾﴿]++)"
    r"|\[ ?ص ?: ?(?:\d{3,4}|[9٩]\d) ?\]|⦗[^⦗⦘\n]{1,20}+⦘"  # a printed page's number, too high for a verse of Sad
    r"|(?<![^\n])```\w{0,20}+(?:\r?\n|\Z)|(?P<escaped_break>(?-i:(?:\\r)?\\n))"  # a code fence, and JSON's line break
    r"|\\(?=[\[\]()*_\"'.>#!-]))",
    re.IGNORECASE,
)
_IS_A_REFERENCE = re.compile(r"(?:https?://)?(?:\w+\.)?(?:quran|sunnah)\.com/", re.IGNORECASE)
_NOTE_ID = re.compile(r"""\bid\s*=\s*["']?\S*?(?:fn|note)\D{0,8}(\d{1,3})\b""", re.IGNORECASE)
_OF_SCRIPTURE = re.compile(
    r"""\bclass\s*=(?!.*(?:word|num|ref|end|mark)).*\b(?:ayah?|quran|verse|hadith|qpc|uthmani)\b""",
    re.IGNORECASE,
)
_BLOCK = re.compile(
    "p|div|br|li|tr|h[1-6r]|[uod]l|dt|dd|table|section|article|header|footer|aside|figure|figcaption|pre|title",
    re.IGNORECASE,
)
# What opens and what closes. Corner brackets are quotation marks that a writer's own cannot be confused with.
_SHOWN_AS = {"blockquote": ("\n「", "」\n"), "quote": ("\n「", "」\n"), "q": ("「", "」"), "td": (" ", " | ")}


def markup_changes(text: str) -> Iterator[Change]:
    has_bbcode = "[/" in text  # Otherwise "[i]" is an endnote, and "[s]" a translator's.
    line_end = -1  # where the last block's edge was
    spans: list[bool] = []  # whether each that is open holds a quotation
    changes: list[Change] = []
    for found in _MARKUP.finditer(text):
        start, end = found.span()
        if found["label"]:
            if not _IS_A_REFERENCE.match(found["target"]):
                changes += Change(start, end, ""), Change(found.end("label"), found.end("target") + 1, "")
        elif found["address"]:
            if not _IS_A_REFERENCE.match(found[0]):
                changes.append(Change(start, start + len(found[0].rstrip(".,;:!?،")), ""))
        elif found["tag"] and _BLOCK.fullmatch(found["tag"]):
            # Blocks that meet make one line break, whatever space the source has between them.
            before = start - (len(space := text[max(line_end, start - 80, 0) : start]) - len(space.rstrip()))
            note = _NOTE_ID.search(found["attributes"][:200])
            meets = before == line_end and found["tag"].lower() != "br"
            line_end = end + len(space := text[end : end + 80]) - len(space.lstrip())
            changes.append(Change(before, line_end, "\n" * (not meets) + (f"[^{note[1]}]: " if note else "")))
        elif found["tag"] and found["tag"].lower() == "span":
            if found["closing"]:
                shown = "」" * bool(spans and spans.pop())
            else:
                spans.append(_OF_SCRIPTURE.search(found["attributes"][:200]) is not None)
                shown = "「" * spans[-1]
            changes.append(Change(start, end, shown))
        elif has_bbcode or not found["bbcode"]:
            changes.append(Change(start, end, _shown(found)))
    return iter(sorted(changes))


def _shown(found: re.Match[str]) -> str:
    if found["entity"]:
        return html.unescape(html.unescape(found[0]))  # Feeds and exports often escape twice.
    if found["escaped_break"]:
        return "\n"
    if label := found["raised"] or found["linked_note"]:
        return f"[^{label}]"
    name = (found["tag"] or found["bbcode"] or "").lower()
    return _SHOWN_AS.get(name, ("", ""))[bool(found["closing"] or found["bb_closing"])]
