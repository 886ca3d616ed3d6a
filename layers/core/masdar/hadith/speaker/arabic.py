"""The turns of a record's Arabic.

Two things show who is speaking. Most records have quotation marks, which in most collections are put around the
Prophet's words alone. Outside the marks, and in records that have none, the verbs of saying and their subjects are
followed.
"""

import re
from functools import lru_cache

from masdar.datasets.collection import Marking
from masdar.hadith.speaker import cues
from masdar.hadith.speaker.names import name_end
from masdar.hadith.speaker.turns import ALLAH, OTHER, PROPHET, UNKNOWN, Speaker, Turn, speaker_between
from masdar.text.normalise import Token
from masdar.text.phrasing import joined_tokens

_MARK = re.compile('["“”«»{}﴿﴾.:]')
_PLAIN_MARKS = str.maketrans("“”«»﴿﴾", '""""{}')
# Quotation marks within such braces are seldom paired. A report opens like speech, and its end is a full stop.
_REPORT_MARKS = str.maketrans({"{": ":", "}": ".", '"': " "})
_FURTHEST_AGENT = 14  # words back, for someone who acts and then speaks
_FURTHEST_NAME = 30  # words back, for the subject of a verb
_LONGEST_LEAD = 12  # words between a verb and the marks that it introduces


def speaker_of(arabic: str, start: int, end: int, marking: Marking = "his_words") -> Speaker:
    """The speaker of `arabic[start:end]`."""
    return speaker_between(arabic_turns(arabic, marking), start, end)


@lru_cache(maxsize=2048)
def arabic_turns(text: str, marking: Marking = "his_words") -> list[Turn]:
    return _Reader(text.translate(_REPORT_MARKS) if marking == "reports" else text, marking).turns()


class _Reader:
    """An index here counts words and marks alike."""

    def __init__(self, text: str, marking: Marking) -> None:
        self._marking = marking
        marks = [Token(mark[0].translate(_PLAIN_MARKS), *mark.span()) for mark in _MARK.finditer(text)]
        self._text, self._tokens = text, sorted(joined_tokens(text) + marks, key=lambda token: token.start)
        self._keys = [token.key for token in self._tokens]
        whole = self._before(len(self._keys), len(self._keys))
        self._is_ascribed = bool(cues.ASCRIBED.search(whole))
        named = cues.NAMED.search(whole)
        self._first_named = whole.count(" ", 0, named.start()) if named else len(self._keys)
        self._quoted = self._quoted_stretches()
        self._speakers: list[Speaker] = []
        self._in_dialogue = False  # He has spoken or been spoken to, so a bare «قال» may be his.
        self._last_verb = 0

    def turns(self) -> list[Turn]:
        self._read()
        self._mark_verses()
        turns: list[Turn] = []
        for token, speaker in zip(self._tokens, self._speakers, strict=True):
            if turns and turns[-1].speaker == speaker:
                turns[-1] = turns[-1]._replace(end=token.end)
            elif token.key.isalnum():
                turns.append(Turn(token.start, token.end, speaker))
        return turns

    def _after(self, index: int, count: int = 8) -> str:
        return f"{' '.join(self._keys[index : index + count])} "

    def _before(self, index: int, count: int = 8) -> str:
        return f" {' '.join(self._keys[max(index - count, 0) : index])} "

    def _may_be_present(self, index: int) -> bool:
        return self._first_named < index or self._is_ascribed

    def _quoted_stretches(self) -> dict[int, int]:
        """Each opening mark and its closing one, except where they hold a narrator's story."""
        keys, stretches, opening = self._keys, {}, None
        for index in (index for index, key in enumerate(keys) if key == '"'):
            leads = index + 1 < len(keys) and keys[index + 1] not in '.:"'
            if opening is not None and not (
                leads and (keys[index - 1] == ":" or keys[index - 1] in cues.HE_SAYS)
            ):
                stretches[opening], opening = index, None
            elif leads:
                opening = index
        if opening is not None and self._may_be_present(opening):
            ends = (i for i in range(opening, len(keys)) if cues.COMMENT.match(self._after(i, 3)))
            stretches[opening] = next(ends, len(keys))
        return {start: end for start, end in stretches.items() if not self._is_story(start, end)}

    def _is_story(self, start: int, end: int) -> bool:
        """The anthologies, which have colons, also put marks around all that a Companion says."""
        inside, after_colon = self._after(start + 1, end - start), self._keys[start - 1] == ":"
        if self._marking == "any_words" and self._keys[start - 1] not in (":", '"', *cues.HE_SAYS):
            return True
        if cues.REPORTS_HIS_ACT.match(inside) or (after_colon and not self._may_be_present(start)):
            return True
        tells_of_him = "صلي الله عليه وسلم " in (
            inside if after_colon else self._after(start, min(end - start, 10))
        )
        return tells_of_him and not self._is_just_named(start)

    def _read(self) -> None:
        keys, speakers, speaker = (
            self._keys,
            self._speakers,
            UNKNOWN if self._marking == "bare_texts" else OTHER,
        )
        while (index := len(speakers)) < len(keys):
            key = keys[index]
            if index in self._quoted:
                self._read_quoted(index, speaker)
                speaker = OTHER
                continue
            if key in cues.HE_SAYS or key in cues.OTHERS_SAY:
                following, start = self._turn_at(index, speaker)
                speakers += [speaker if following == speaker else OTHER] * (start - index)
                speaker, self._last_verb = following, start
                self._in_dialogue |= speaker.role != "other"
                continue
            if speaker.name and (key == "." or (key in cues.LINKS and name_end(keys, index + 1) > index + 1)):
                speaker = OTHER  # A narrator may take over without a word.
            elif self._leaves_it_open(index, speaker):
                speaker = UNKNOWN
            elif speaker.role != "other" and cues.COMMENT.match(self._after(index, 3)):
                speaker = OTHER
            elif (
                not self._quoted and self._may_be_present(index) and cues.VARIANT.match(self._after(index, 3))
            ):
                speaker = UNKNOWN
            elif key == "وسلم" and speaker.role != "other" and self._before(index, 2) == " الله عليه ":
                speaker = self._after_blessing(index, speaker)
            elif (
                not self._quoted
                and keys[index - 1] == "وسلم"
                and cues.FROM_HIM.search(self._before(index, 7))
            ):
                speaker = OTHER if cues.NO_WORDS_OF_HIS.match(self._after(index, 2)) else UNKNOWN
            elif key == "اللهم" and speaker.role == "other" and self._is_named_since_the_verb(index):
                speaker = UNKNOWN  # as after «كان النبي ﷺ يدعو»
            elif key == ":" and speaker.role == "other" and cues.JUST_NAMED.search(self._before(index)):
                speaker = OTHER if index + 1 in self._quoted else UNKNOWN
            speakers.append(speaker)

    def _leaves_it_open(self, index: int, speaker: Speaker) -> bool:
        """The end of a saying or a verse, or the start of a report that nothing introduces: «وله بلفظ: { ... }»."""
        key, in_braces = self._keys[index], self._marking == "reports"
        if key == ":":
            return in_braces and speaker == OTHER and (not self._last_verb or index - self._last_verb > 1)
        return (key, speaker) == ("}", ALLAH) or (
            (key, speaker) == (".", PROPHET) and (in_braces or bool(self._quoted))
        )

    def _is_named_since_the_verb(self, index: int) -> bool:
        return (
            cues.NAMED.search(self._before(index, min(index - self._last_verb, _FURTHEST_NAME))) is not None
        )

    def _after_blessing(self, index: int, speaker: Speaker) -> Speaker:
        """The Prophet does not speak of himself with a blessing, though a copyist may add one to his name."""
        if speaker == PROPHET or not cues.BLESSED_TITLE.search(self._before(index)):
            return UNKNOWN
        at_once = speaker == UNKNOWN and index - self._last_verb <= _LONGEST_LEAD
        first = self._last_verb if at_once else index - 5
        self._speakers[first:index] = [OTHER] * (index - first)
        return OTHER

    def _read_quoted(self, opening: int, introduced: Speaker) -> None:
        keys, end = self._keys, min(self._quoted[opening] + 1, len(self._keys))
        # After another's name, marks may hold that narrator's version of the Prophet's words, or his own.
        is_anothers = introduced.name and introduced not in self._speakers[-_LONGEST_LEAD:-5]
        is_his = cues.NAMED.search(self._before(opening, 5)) or (
            self._has_the_floor(opening) and not is_anothers
        )
        speaker = PROPHET if is_his else UNKNOWN
        if introduced == ALLAH or cues.FROM_HIS_LORD.search(self._before(opening)):
            speaker = ALLAH
        for index in range(opening, end):
            self._speakers.append(speaker)
            if keys[index] in cues.HE_SAYS and self._god_speaks(index):
                speaker = ALLAH
            elif speaker == ALLAH and (keys[index] in cues.HE_SAYS or keys[index] in cues.OTHERS_SAY):
                speaker = PROPHET

    def _has_the_floor(self, opening: int) -> bool:
        """Where marks may hold anyone's words, it is not enough that the Prophet has been named."""
        if not self._may_be_present(opening) or self._marking == "his_words":
            return self._may_be_present(opening)
        answers = self._keys[opening - 1] == ":" and (self._in_dialogue or PROPHET in self._speakers)
        return answers or cues.NAMED.search(self._before(opening, _LONGEST_LEAD)) is not None

    def _god_speaks(self, verb: int) -> bool:
        subject = verb + 1 + (self._after(verb + 1, 1).strip() in cues.TO_SOMEONE)
        if cues.GOD_AFTER.match(self._after(subject)):
            return True
        return bool(cues.GOD_BEFORE.search(self._before(verb))) and self._subject_end(subject) == subject

    def _turn_at(self, verb: int, previous: Speaker) -> tuple[Speaker, int]:
        """Who speaks after a verb of saying, and where the speech starts."""
        keys = self._keys
        start = verb + 1 + (verb + 1 < len(keys) and keys[verb + 1] in cues.TO_SOMEONE)
        following, by_one_man = self._after(start, 10), keys[verb] in cues.HE_SAYS
        self._in_dialogue |= keys[verb].startswith("ف") and self._is_just_named(verb)
        # Within the Prophet's own speech, this may be a story that he is telling.
        someone = OTHER if previous.role == "other" else UNKNOWN
        if by_one_man and (named := cues.PROPHET_AS_SUBJECT.match(following)):
            start += named[0].count(" ")
            return OTHER if self._leads_to_marks(start) else PROPHET, start
        if by_one_man and self._god_speaks(verb):
            return ALLAH if previous != OTHER or self._is_just_named(verb) else UNKNOWN, start
        if cues.ADDRESSES_HIM.match(following) and name_end(keys, start) == start:
            self._in_dialogue = True
            return OTHER, start
        if by_one_man and self._follows_his_name(verb, start):
            is_his = name_end(keys, start) == start and cues.NAMED_AS_SUBJECT.search(self._before(verb, 12))
            return PROPHET if is_his else UNKNOWN, start
        if (end := self._subject_end(start)) > start:
            return self._named(start, end), end
        if speaker := self._named_before(verb):
            return speaker, start
        if not by_one_man or following.partition(" ")[0] in cues.SOMEONE:
            retells = keys[verb].endswith(("قالا", "قالوا")) and cues.ASCRIBED.search(self._before(verb))
            answers = by_one_man and keys[verb] == "قال" and cues.ASKED.search(self._before(verb, 20))
            return UNKNOWN if retells or answers else someone, start
        if not self._may_be_present(verb) or self._leads_to_marks(start):
            return OTHER, start
        if self._quoted:
            return someone, start
        is_open = self._may_be_his(verb, following) and not self._follows_anothers_act(verb)
        return UNKNOWN if is_open else OTHER, start

    def _follows_anothers_act(self, verb: int) -> bool:
        """«فقام أبو بكر فصعد المنبر فقال». He may be answered by the Prophet, but that would be marked."""
        for first in range(verb - 1, max(verb - _FURTHEST_AGENT, self._last_verb, 0), -1):
            if self._keys[first] not in cues.GOVERNING and self._subject_end(first) > first:
                if self._keys[first - 1] in cues.GOVERNING or self._keys[first - 1] in cues.LINKS:
                    continue
                since = self._before(verb, verb - first + 1)
                return self._marking == "his_words" and not (
                    cues.NAMED.search(since) or cues.ASKED.search(since)
                )
        return False

    def _follows_his_name(self, verb: int, start: int) -> bool:
        """After «جاء رجل إلى النبي ﷺ», «فقال» is as likely the man's."""
        if self._keys[verb] == "فقال" or not self._is_just_named(verb) or self._leads_to_marks(start):
            return False
        return not cues.NAMED.search(f" {self._after(start, 10)}")

    def _may_be_his(self, verb: int, following: str) -> bool:
        """Whether a verb with no subject, in a record with no marks, may be the Prophet's."""
        if cues.NARRATES.match(following):
            return False
        since = self._before(verb, verb - self._last_verb)
        if (
            self._in_dialogue
            or self._first_named > verb
            or cues.ASKED.search(since)
            or cues.ASCRIBED.search(since)
        ):
            return True
        if self._keys[verb] != "قال" or self._keys[verb - 1] == "ثم":
            return True
        # A narrator's story is often taken up again with a bare «قال».
        return bool(cues.NAMED.search(since)) and not following.startswith(("ف", "و", "ثم ", "كان "))

    def _is_just_named(self, verb: int) -> bool:
        return cues.JUST_NAMED.search(self._before(verb)) is not None

    def _leads_to_marks(self, start: int) -> bool:
        for index in range(start, min(start + _LONGEST_LEAD, len(self._keys))):
            if index in self._quoted:
                return True
            if self._keys[index] == ".":
                break
        return False

    def _subject_end(self, start: int) -> int:
        end = name_end(self._keys, start)
        if end == start + 1 and self._keys[start] == "علي":
            token = self._tokens[start]
            return start if re.search("ى|ل\u064e", self._text[token.start : token.end]) else end
        return end

    def _named(self, start: int, end: int) -> Speaker:
        return Speaker("other", self._text[self._tokens[start].start : self._tokens[end - 1].end])

    def _named_before(self, verb: int) -> Speaker | None:
        """As in «عن عائشة أنها قالت» and «وكان ابن عمر يقول»."""
        for link in range(verb - 2, max(verb - 16, -1), -1):
            if self._keys[link] in cues.LINKS or self._keys[link] in ("كان", "وكان", "كانت", "وكانت"):
                end = name_end(self._keys, link + 1)
                if link + 1 < end <= verb and cues.BEFORE_VERB.fullmatch(
                    self._after(end, verb - end).lstrip()
                ):
                    return self._named(link + 1, end)
        return None

    def _mark_verses(self) -> None:
        opening = None
        for index, key in enumerate(self._keys):
            if key == "{":
                opening = index
            elif key == "}" and opening is not None:
                self._speakers[opening:index] = [ALLAH] * (index - opening)
                opening = None
