"""Where the saying stands in an entry. Each function takes the entry without its number, and gives a span."""

import re
from typing import TypeAlias

Span: TypeAlias = tuple[int, int]

_LABEL = re.compile(r"(?:[أب]- )?[-_ (]*(?:(?:و?كذا )?و?حد+يث\b|أثر\)|و?كذا\b)?[ :)\n]*")
_EDGES = " \n\"'.،,:؛()[]«»-_0123456789"

# How a comment opens, where nothing else parts it from the saying.
_COMMENT = re.compile(
    r" (?:لا [أا]صل|لا يعرف|لا يصح|لا يثبت|لم يثبت|لم يصح|لم يوجد|لم يعرف|لم يرد|لم أ\w+ (?:له|عليه)|لم أجده|لم أره"
    r"|لا أعرفه|ليس بحديث|ليس حديثا|ليس له [أا]صل|ليس (?:من|في) (?:المرفوع|الحديث|كلام)|(?:هو |إنما هو )?من (?:كلام|قول)"
    r"|(?:هو |حديث |كذب )?(?:موضوع|باطل)(?:ة|ان)?|كذب (?:لا|باطل|مختلق)|غير (?:ثابت|معروف|صحيح)|(?:في|فيه) (?:سنده|إسناده)"
    r"|(?:قال|قاله|ذكره|رواه|أورده|أخرجه|صرح|نص|جزم|أنكره|اتفق|أطبق) (?:ابن|أبو|أحمد|شيخ\w*|في|عنه|ال(?!له|نبي)\w+)"
    r"|(?:ذكر )?في (?:الميزان|الذيل|اللسان|المختصر)(?= هو| هذا| [إأ]نه)"
    r"|وفي (?:رواية|لفظ)|(?:هو )?كلام (?:صحيح|بعض|يجري)|معناه صحيح|تفرد به|زعم كثير|اشتهر (?:بين|على)|قلت)(?= |$)"
)
_COMMENT_ON_CHAIN = re.compile(
    r" ?[:،] (?:باطل|منكر)| (?:لا يصح|موضوع|تفرد به|لا أصل له|قال (?:المؤلف|الدارقطني|العقيلي|الخطيب|ابن حبان|ابن عدي))\b"
    r"| \.| \( قلت"
)
_QUOTED_LINES = re.compile(
    r'"[^"\n]+(?:\n(?!و?(?:رواه|قال|هو|في إسناده|ذكره|موضوع|لا يصح|لا أصل|ليس|لم|أخرجه))[^"\n]+)+"\W*\d?\W*(?=\n)'
)
_BLESSING = r"(?: صلى الله عليه(?: وآله)? وسلم)?"
_PROPHET = rf"(?:رسول الله|النبي){_BLESSING}"
_HANDED_DOWN = re.compile(
    r"\b(?:و?[فو]?(?:حدثنا|حدثني|حدثتني|حدثتنا|أنبأنا|أخبرنا|أخبرني|أنبأني)|و?عن|سمعت)\b"
)
_REPORT_OPENS = re.compile(
    rf"مرفوعا[ :،]*|رفعه[ :،]*|(?:قال|سمعت|عن|أن) {_PROPHET}[ ،,]*(?:أنه |، )?(?:(?:قال|يقول)\b[ :،]*|:\s*)"
    rf"|قال {_PROPHET}[ :،]*|\b(?:قال|قالت|قالا|يقول)\b[ :،]*|(?=\bأن(?:ه|ها)? )"
)
_LONGEST_NAME = 90  # characters between one verb of handing down and the next


def bracketed(entry: str) -> Span:
    """«حديث ( saying )»"""
    start = _after_label(entry)
    close = re.compile(r"\)|\n|$").search(entry, start)
    return _trimmed(entry, start, close.start() if close else len(entry))


def first_line(entry: str) -> Span:
    """A line of its own, or what quotation marks enclose at the start of one."""
    start = _after_label(entry)
    if runs_on := _QUOTED_LINES.match(entry, start):
        return _trimmed(entry, start, runs_on.end())
    line = entry[start:].partition("\n")[0]
    quoted = re.match(r'"[^"]{6,}"(?=[^"]*$| *\d*[.،]? *(?:رواه|قال|[^"]{25}))', line)
    return _trimmed(entry, start, start + (quoted.end() if quoted else len(line)))


def quoted(entry: str) -> Span:
    """What the first quotation marks enclose, or else the first line."""
    found = re.match(r""".{0,12}قولهم\S*[ :'\]]*([^'\n]+)""", entry) or re.match(
        r"""[^"'\n]{0,30}["'][ "']*([^"'\n]+)""", entry
    )
    return _trimmed(entry, *found.span(1)) if found and found[1].strip(_EDGES) else first_line(entry)


def before_comment(entry: str) -> Span:
    """The saying and the comment on it are one run of words."""
    start, end = first_line(entry)
    comment = _COMMENT.search(entry, entry.find(" ", start + 1, end) + 1 or end, end)
    return _trimmed(entry, start, comment.start() if comment else end)


def after_chain(entry: str) -> Span:
    """A report with its chain of narrators: what follows the last link."""
    line = entry.partition("\n")[0]
    last_link = 0
    for link in _HANDED_DOWN.finditer(line):
        passed = line[last_link : link.start()]
        if last_link and (len(passed) > _LONGEST_NAME or re.search("مرفوعا|رسول الله|النبي", passed)):
            break
        last_link = link.start()
    start = last_link
    # «قال: قال رسول الله» opens the report twice.
    for reach in (_LONGEST_NAME, 2):
        opening = _REPORT_OPENS.search(line, start)
        if opening and opening.start() - start <= reach:
            start = opening.end()
    return _trimmed(entry, start, len(line))


def after_chain_before_comment(entry: str) -> Span:
    start, end = after_chain(entry)
    comment = _COMMENT_ON_CHAIN.search(entry, start, end)
    return _trimmed(entry, start, comment.start() if comment else end)


def _after_label(entry: str) -> int:
    label = _LABEL.match(entry)
    return label.end() if label else 0


def _trimmed(entry: str, start: int, end: int) -> Span:
    part = entry[start:end]
    start += len(part) - len(part.lstrip(_EDGES))
    return start, start + len(part.strip(_EDGES))
