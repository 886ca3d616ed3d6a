"""Reading the verdicts in an entry's comment.

A verdict is a set formula that opens a clause, is about the heading's own words, and has a known speaker.
Whatever falls short of that is left unread: the entry is shown whole in any case.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from masdar.datasets.sayings import BOOKS
from masdar.ingest.sayings import formulas
from masdar.ingest.sayings.scholars import Names, Scholar, scholar_named
from masdar.sayings.types import Verdict, VerdictClass

_CLASSES: dict[str, VerdictClass] = {
    "fabricated": "fabricated",
    "not_sound": "weak",
    "anothers": "not_the_prophets",
    "weak_word": "weak",
    "sound_word": "accepted",
}
_OPENING = re.compile(r"[^\w\n]*(?:\d+[^\w\n]*)*")
_PAUSE = re.compile(r"(?:\W|\d|ايضا|رحمه الله|عقبه|ثم)*")
# What may stand between «قال فلان» and his words.
_WHERE_HE_SAID = re.compile(
    r'(?: كابن \w+)?(?:"? في (?!اسناد|سند|ترجم|حديث|رجال)(?:[^\s:.،]+ ?){1,4}?)?(?:\W|\d|ايضا|رحمه الله|عقبه)*'
)
_TURN = re.compile(
    r"\b(?:[وف]?(?:قال(?:ه|ا|وا)?|قيل|يقال|قول|ذكر|نقل|حكي|جزم|صرح|نص|سئل)|قلت|اقول|واقول|انتهي)\b|\n"
)
# A comment that ends by naming its source may be that source's from its first word.
_LATE_CREDIT = re.compile(
    r"(?:(?!قال|قلت)[^\n])*\s(?:قاله|ذكره|كذا (?:في|قال|ذكره?)|كما (?:في|قاله?))(?: \S+){1,3}(?:\n|$)"
    r"|(?:(?!قال|قلت)[^\n.])*\s(?:قاله\b|قال(?: \w+){1,2}\W*(?:\n|$))"
)
# Al-Suyuti's abridgement runs his own entries among al-Zarkashi's, so words with no name may be either's.
_IN_TWO_VOICES = ("durar",)
_PASSED_ON = re.compile(r" (?:ناقلا |نقلا )?عن\b")
_HEADING_TAIL = 100  # characters
# «رواه الترمذي وحسنه»: the verb has no subject of its own.
_ELLIPTICAL = re.compile(r"و\w+\b ?(?:$|[^\w\s]|(?:عن|من|و\w+)\b)")
# «يحيى بن يزيد: ضعفه أحمد» is said of the man.
_AFTER_HEADWORD = re.compile(r"(?<!قال)(?<!قلت): ?$")
_I_SAY = re.compile(r"\bقلت\b")
_REPLY_REACH = 160  # characters
_DISOWNED = re.compile(r"\b[وف]?(?:ان|من|لمن|لو|ما) $")
_NARRATED_FROM = re.compile(r"(?:عن|حديث|طريق|جهه|روايه|شرط|الحكيم) $")
_CLAUSE_ENDS = re.compile(
    r"\s*(?:$|[^\w\s]|\d|(?:و\w+|ف\w+|كما|قاله?|انتهي|لكن\w*|بل|لا|لم|ليس|علي|عند|بهذا|من|رواه|اخرجه|ايضا"
    r"|تفرد|باتفاق)\b)|\n"
)


class Comment(NamedTuple):
    verdicts: list[Verdict]
    # Scholars whose rejection of the saying the entry argues against.
    answered: list[str]
    # Whether it has anything to say for the saying, or against it, in a formula or not.
    in_favour: bool
    against: bool


class _Turn(NamedTuple):
    """From `start` the words are `speaker`'s, who is None if unknown."""

    start: int
    speaker: Scholar | None
    introduced: bool


class CommentReader:
    def __init__(self, slug: str) -> None:
        book = BOOKS[slug]
        self._names, self._has_chains = Names(slug), book.by_chain
        self._author = scholar_named(book.author)
        self._first_speaker = scholar_named(book.abridges or book.author)
        self._name = re.compile(rf" {self._names.pattern}")
        self._and_name = re.compile(rf" و{self._names.pattern}")
        self._in_two_voices = slug in _IN_TWO_VOICES
        self._cited = re.compile(rf"(?:قال |\b(?=في )){self._names.pattern}")
        self._opening_source = re.compile(rf"\W*(?=في ){self._names.pattern}")
        self._credit = re.compile(
            r"(?:[ ،,;؛]|باتفاق \w+|بهذا اللفظ)*(?:(?:كما|كذا|علي ما) )?(?:قاله|(?<=ا )(?:قال|ذكره?|نقله?"
            r"|(?:صرح|جزم) (?:به|بذلك)|(?:نبه|نص) (?:عليه|علي ذلك)|(?=في ))|صرح به|جزم به|ذكره|(?<=كما )\w+)"
            rf"(?: ?{self._names.pattern})?"
        )

    def read(self, comment: str, heading: str = "") -> Comment:
        text = formulas.plain_letters(comment)
        # Where a heading's end is uncertain, it may have taken in the name of whoever speaks first.
        named = self._cited.search(formulas.plain_letters(heading[-_HEADING_TAIL:]))
        opener = None if named or self._in_two_voices else self._first_speaker
        opening = formulas.SECOND_WORDING.match(text) or _OPENING.match(text)
        other = formulas.OTHER_SUBJECT.search(text, opening.end() if opening else 0)
        end = other.start() if other else len(text)
        found = sorted(
            [*self._formulas(text, end, opener), *self._grading_verbs(text, end), *self._rulings(text, end)]
        )
        verdicts: dict[tuple[str, VerdictClass], Verdict] = {}
        for start, stop, class_, scholar in found:
            on_other_words = class_ == "accepted" and (
                formulas.OTHER_WORDS.match(text, stop) or formulas.NOT_THESE_WORDS.search(text, 0, start)
            )
            later = [other_start for other_start, *_ in found if other_start > stop + 2]
            if not (on_other_words or self._is_replied_to(text, stop, class_, is_last=not later)):
                verdict: Verdict = {
                    "words": comment[start:stop],
                    "class": class_,
                    "by": scholar.name,
                    "byArabic": scholar.arabic,
                }
                verdicts.setdefault((scholar.name, class_), verdict)
        return Comment(
            _without_contradictions(list(verdicts.values())),
            self._answered(text),
            bool(formulas.IN_FAVOUR.search(text, 0, end) or formulas.CONCLUDES_IN_FAVOUR.search(text)),
            bool(formulas.AGAINST.search(text, 0, end)),
        )

    def _is_replied_to(self, text: str, end: int, class_: VerdictClass, *, is_last: bool) -> bool:
        """The author's reply is to all before it. Another's is to the last verdict, or to a charge of fabrication."""
        if self._first_speaker != self._author and _I_SAY.search(text, end):
            return True
        return any(
            bool(_I_SAY.search(text, max(end, reply.start() - 8), reply.start()))
            or (reply.start() - end < _REPLY_REACH and (is_last or class_ != "weak"))
            or (class_ == "fabricated" and re.search("وضو?ع", _around(text, reply)))
            for reply in formulas.REPLY.finditer(text, end)
        )

    def _answered(self, text: str) -> list[str]:
        named = (
            {self._first_speaker.name}
            if self._first_speaker != self._author and _I_SAY.search(text)
            else set()
        )
        for reply in formulas.REPLY.finditer(text):
            if re.search("وضو?ع", around := _around(text, reply)):
                named |= {self._names.of(name["name"]).name for name in self._names.find_all(around)}
        return sorted(named)

    def _rulings(self, text: str, end: int) -> Iterator[tuple[int, int, VerdictClass, Scholar]]:
        for verb in formulas.RULED.finditer(text, 0, end):
            name = self._name.match(text, verb.end())
            if name and (what := formulas.AS_FABRICATED.match(text, name.end())):
                yield verb.start("verb"), what.end(), "fabricated", self._names.of(name["name"])

    def _formulas(
        self, text: str, end: int, opener: Scholar | None
    ) -> Iterator[tuple[int, int, VerdictClass, Scholar]]:
        turns, last = list(self._turns(text, end, opener)), 0
        for found in formulas.VERDICT.finditer(text):
            if found.start("words") >= end:
                break
            turn = [turn for turn in turns if turn.start <= found.start()][-1]
            kind = next(kind for kind in _CLASSES if found[kind])
            gap = _WHERE_HE_SAID if turn.introduced else _PAUSE
            follows_turn = bool(gap.fullmatch(text, turn.start, found.start()))
            opens_clause = follows_turn or bool(last and _PAUSE.fullmatch(text, last, found.start()))
            if not self._is_about_saying(text, found, kind, opens_clause, follows_turn and turn.introduced):
                continue
            last, speaker = found.end(), turn.speaker
            # In «قال الخطيب موضوع ذكره الزركشي», the second only passes on the words of the first.
            if not (follows_turn and turn.introduced) and (credit := self._credit.match(text, found.end())):
                is_his_own = credit["name"] and not _PASSED_ON.match(text, credit.end())
                speaker = self._names.of(credit["name"]) if is_his_own else None
            elif not turn.introduced and _LATE_CREDIT.match(text, found.end()):
                speaker = None
            if speaker:
                yield found.start("words"), found.end(), _CLASSES[kind], speaker

    def _is_about_saying(
        self, text: str, found: re.Match[str], kind: str, opens_clause: bool, quoted: bool
    ) -> bool:
        subject = found["subject"] or ""
        names_saying = any(word in subject for word in ("حديث", "متن", "خبر"))
        if formulas.LIMITED.match(text, found.end()):
            return False
        if not opens_clause:
            # «وهو موضوع» and «هذا حديث باطل» open a clause of their own. «إنه موضوع» may be anyone's.
            joined = subject.startswith(("و", "ف", "بل", "لكن", "انما", "هذا")) and "انه " not in subject
            if not joined or text[: found.start()].endswith(("ان ", "ليس ", "كان ")):
                return False
        if kind in ("weak_word", "sound_word"):
            on_narrators = self._has_chains or formulas.ON_NARRATORS.search(text, 0, found.start())
            after_companion = subject == "وهو " and formulas.AFTER_COMPANION.search(text, 0, found.start())
            plain = names_saying or ((opens_clause or after_companion) and not on_narrators)
            return bool(plain and _CLAUSE_ENDS.match(text, found.end()))
        return True

    def _turns(self, text: str, end: int, opener: Scholar | None) -> Iterator[_Turn]:
        speaker = opener
        yield _Turn(0, speaker, False)
        if source := self._opening_source.match(text):
            speaker = self._names.of(source["name"])
            yield _Turn(source.end(), speaker, True)
        for turn in _TURN.finditer(text, 0, end):
            word, start = turn[0].lstrip("وف"), turn.end()
            introduced = word in ("قال", "قلت", "اقول")
            if word == "\n":
                # A quotation may or may not run on into the next paragraph.
                speaker = speaker if speaker in (self._author, self._first_speaker) else None
            elif word == "قلت" and text[turn.start() - 2] == ":":
                pass  # The one who is quoted says it.
            elif word in ("قلت", "اقول", "انتهي"):
                speaker = self._author if introduced else opener
            elif word != "قال" or _DISOWNED.search(text, 0, turn.start()):
                speaker = None
            elif name := self._name.match(text, start):
                speaker, start = self._names.of(name["name"]), name.end()
                # «قال فلان وفلان»: the words are the first one's too.
                while also := self._and_name.match(text, start):
                    start = also.end()
            elif text[start : start + 1] == ":" or formulas.VERDICT.match(text, start + 1):
                speaker = self._collector(text, turn.start())
            else:
                speaker = None
            yield _Turn(start, speaker, introduced)

    def _grading_verbs(self, text: str, end: int) -> Iterator[tuple[int, int, VerdictClass, Scholar]]:
        for verb in formulas.GRADING_VERB.finditer(text, 0, end):
            class_: VerdictClass = "weak" if verb["verb"] == "ضعفه" else "accepted"
            # «ضعفه» is said of narrators, and «صححه» of chains.
            if self._has_chains or formulas.ON_NARRATORS.search(text, 0, verb.start()):
                continue
            if _AFTER_HEADWORD.search(text, max(verb.start() - 8, 0), verb.start()):
                continue
            if name := self._name.match(text, verb.end()):
                if not formulas.LIMITED.match(text, name.end()):
                    yield verb.start("verb"), name.end(), class_, self._names.of(name["name"])
            elif _ELLIPTICAL.match(text, verb.start()) and (scholar := self._collector(text, verb.start())):
                yield verb.start("verb"), verb.end(), class_, scholar

    def _collector(self, text: str, position: int) -> Scholar | None:
        """Who «وقال» or «وصححه» means: the one just named, or the only one who is said to have narrated it."""
        start = max(text.rfind("\n", 0, position), 0)
        named = [
            name
            for name in self._names.find_all(text, start, position)
            if not _NARRATED_FROM.search(text, start, name.start())
        ]
        if not named:
            return None
        since = text[named[-1].end() : position]
        just_named = re.fullmatch(r'(?: في [^\s،]+(?: ال\w+"?)?)?[ ،,]*', since)
        alone = len(named) == 1 and not re.search(
            r"\bو(?:ابن|ابو|ال\w+|غيره\w*|رواه|اخرجه|قال)\b", text[start:position]
        )
        return self._names.of(named[-1]["name"]) if just_named or alone else None


def _around(text: str, reply: re.Match[str]) -> str:
    return text[max(0, reply.start() - 90) : reply.end() + 60]


def _without_contradictions(verdicts: list[Verdict]) -> list[Verdict]:
    """If one man seems both to accept and to reject, one of the two is about something else."""
    accepting = {verdict["by"] for verdict in verdicts if verdict["class"] == "accepted"}
    rejecting = {verdict["by"] for verdict in verdicts if verdict["class"] != "accepted"}
    # «باطل منكر» is one verdict, and not also a milder one.
    condemning = {verdict["by"] for verdict in verdicts if verdict["class"] == "fabricated"}
    return [
        verdict
        for verdict in verdicts
        if verdict["by"] not in accepting & rejecting
        and not (verdict["class"] == "weak" and verdict["by"] in condemning)
    ]
