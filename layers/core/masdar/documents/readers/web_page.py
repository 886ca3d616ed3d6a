"""HTML, as a browser would show it. Nothing that it links to is fetched."""

import re
from collections import defaultdict
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

from masdar.documents.document import Pieces, damaged, marker, undecodable
from masdar.documents.readers.typography import raised, without_marker_brackets

_UNSEEN = "head, script, style, template, svg, select, iframe, rt, [hidden]"
_BLOCKS = {
    "address", "article", "aside", "blockquote", "caption", "dd", "details", "div", "dl", "dt", "fieldset", "figcaption",
    "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "li", "main", "nav", "ol", "p", "pre",
    "section", "summary", "table", "tr", "ul",
}  # fmt: skip
_AROUND = {"q": ("“", "”"), "td": ("", "\t"), "th": ("", "\t"), "br": ("\n", "")}
_NOTE_NUMBER = re.compile(r"[\[(]?\s*(\d{1,4}|[ivxlc]{1,8}|[*†‡]{1,3})\s*[\])]?")
_LONGEST_NOTE = 3000
_DEEPEST = 400  # Browsers stop nesting at about this depth too.
_TAG = re.compile(rb"<(/?)([a-z][a-z0-9-]*)(?![a-z0-9-])([^<>]*)>", re.IGNORECASE)
_NEEDS_NO_END = re.compile(
    rb"a|p|li|d[dt]|t[dhr]|[bh]r|wbr|img|input|meta|link|option|source|area|col|param|r[pt]"
)
_STYLE = re.compile(rb"[bisu]|big|code|em|font|nobr|small|strike|strong|tt")
_MOST_UNCLOSED = 5000
_MOST_UNCLOSED_STYLES = 50
_MOST_UNDECODED = 3  # characters: a page's teaser is often cut in the middle of one


def read_web_page(markup: bytes | str, pieces: Pieces) -> None:
    """Bytes are read in the encoding that the page declares."""
    data = markup if isinstance(markup, bytes) else markup.encode()
    if _is_tangled(data):
        raise damaged(pieces.name, "html")
    page = LexborHTMLParser(markup, encoding=True)
    for node in reversed(page.css(_UNSEEN)):
        node.decompose()
    if page.body is None:
        return
    if page.body.text().count("\ufffd") > _MOST_UNDECODED + data.count("\ufffd".encode()):
        raise undecodable(pieces.name)
    notes = _take_notes(page)
    for number, paragraph in enumerate(_paragraphs(page.body), 1):
        pieces.add(f"{paragraph}\n\n", "paragraph", number)
    for label, (shown, note) in notes.items():
        pieces.add_note(label, note, "footnote", shown)


def _is_tangled(data: bytes) -> bool:
    """The parser's time grows with the square of the nesting, and it copies each open style into every block."""
    unclosed: defaultdict[bytes, list[bytes]] = defaultdict(list)
    depth = 0
    for tag in _TAG.finditer(data):
        name = tag[2].lower()
        if tag[1] and unclosed[name]:
            unclosed[name].pop()
            depth -= 1
        elif not (tag[1] or tag[3].endswith(b"/") or _NEEDS_NO_END.fullmatch(name)):
            unclosed[name].append(tag[3])
            depth += 1
            if depth > _MOST_UNCLOSED or (
                _STYLE.fullmatch(name) and len(set(unclosed[name][-200:])) > _MOST_UNCLOSED_STYLES
            ):
                return True
    return False


def _take_notes(page: LexborHTMLParser) -> dict[str, tuple[int | str, str]]:
    """A note is a short block further on, which a number links to. Each link becomes a marker."""
    targets: dict[str, LexborNode] = {}
    links: list[tuple[LexborNode, str, str]] = []
    passed: set[str] = set()
    for node in page.css("[id], a[name], a[href*='#']"):
        for name in filter(None, (node.attrs.get("id"), node.attrs.get("name"))):
            targets.setdefault(name, node)
            passed.add(name)
        target = (node.attrs.get("href") or "").partition("#")[2]
        if target and target not in passed and (number := _NOTE_NUMBER.fullmatch(node.text().strip())):
            links.append((node, target, number[1]))
    notes: dict[str, tuple[int | str, str]] = {}
    labels: dict[str, str] = {}
    blocks: dict[int, LexborNode] = {}
    for link, target, shown in links:
        if target not in labels and target in targets:
            block = _block_of(targets[target])
            if block and block.mem_id not in blocks and len(block.text()) <= _LONGEST_NOTE:
                blocks[block.mem_id] = block
                labels[target] = str(len(labels) + 1)
                notes[labels[target]] = int(shown) if shown.isdecimal() else shown, _note_text(block, shown)
        if target in labels:
            link.replace_with(marker(labels[target]))
    for block in blocks.values():
        block.remove()
    return notes


def _block_of(node: LexborNode | None) -> LexborNode | None:
    while node is not None and node.tag not in _BLOCKS:
        node = node.parent
    return node if node is not None and not re.fullmatch(r"h\d", node.tag or "") else None


def _note_text(block: LexborNode, number: str) -> str:
    """Without its own number, or the arrow that leads back."""
    text = " ".join(_paragraphs(block)).strip("↩↑^\ufe0e\ufe0f ")
    return re.sub(rf"^[\[(]?(?:{re.escape(number)}|{re.escape(raised(number))})(?![\d:/])[\]).]*", "", text)


def _paragraphs(root: LexborNode) -> Iterator[str]:
    texts: list[str] = []
    for text in (*_texts(root), None):
        if text is not None:
            texts.append(text)
        elif texts:
            lines = (re.sub(" +", " ", line).strip() for line in "".join(texts).split("\n"))
            texts.clear()
            if paragraph := "\n".join(lines).strip():
                yield without_marker_brackets(paragraph)


def _texts(parent: LexborNode, depth: int = 0, keeps_lines: bool = False) -> Iterator[str | None]:
    """The text in order, with None at each edge of a block."""
    for node in parent.iter(include_text=True):
        tag = node.tag or ""
        if tag == "-text" or depth > _DEEPEST:
            yield node.text() if keeps_lines else re.sub(r"[ \t\n\f]+", " ", node.text())
        elif tag == "sup":
            yield raised(node.text())
        elif not tag.startswith("-"):
            before, after = (None, None) if tag in _BLOCKS else _AROUND.get(tag, ("", ""))
            yield before
            yield from _texts(node, depth + 1, keeps_lines or tag == "pre")
            yield after
