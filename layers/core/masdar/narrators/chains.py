"""Splitting the chain with which a hadith opens into its names."""

import re
from typing import NamedTuple

from masdar.narrators.names import (
    HANDED_DOWN,
    HEARD,
    SAID,
    SON,
    TOLD_HIM,
    Name,
    is_kunya,
    key_at,
    name_at,
    part_at,
    word_set,
)
from masdar.text.normalise import Token, tokens

_LEADS = HANDED_DOWN | HEARD
_THAT = word_set("أنه أنها أنهما أنهم")
_BETWEEN = (
    SAID
    | TOLD_HIM
    | _THAT
    | word_set("ح كلهم كلاهما جميعا لي لنا وقال سمعته إملاء قراءة أيضا يحدثون يخبران يخبره تخبر")
)
# These bring in a narrator only if «أن» or «عن» follows his name.
_RELATED = word_set("ذكر وذكر زعم وزعم حدث وحدث")
# After these, «عن» brings in a subject.
_ASKING = word_set("نهى ينهى نهانا نهينا سأل سألت سألنا سألوا سئل يسأل")
_THAT_IS = word_set("يعني هو وهو يعنون وهي")
_PROPHET = word_set("رسول النبي نبي لرسول للنبي")
_KIN = word_set(
    "أبيه أباه جده جدته أمه عمه عمته خاله خالته أخيه أخاه أخوه مولاه مولاته جدي جدتي عمي خالي أمي"
)
_RELATIVES = word_set("عم عمة أخي أخت خال خالة")
# These can only describe the one before, so the report may begin straight after what they open.
_TITLES = word_set("صاحب أخا أخي كاتب خادم حليف") | SON
_DESCRIBING = _TITLES | word_set("وكان وكانت وهو وهي رجل رجلا امرأة أحد من اسمه واسمه")
_UNNAMED = word_set("رجل رجلا امرأة ناسا أناسا نفرا رجالا قوما أعرابيا الناس")
# Words after a name that are neither a part of it nor the start of the report.
_COURTESY = re.compile(
    r"\b(?:رضي الله(?: تعالي)? عن\w+|رحمه الله(?: تعالي)?|علي(?:ه|ها|هما) السلام|ام المومنين"
    r"|(?:زوج|صاحب) (?:النبي|رسول الله)(?: صلي الله عليه و ?سلم)?|قراءه عليه(?: وانا اسمع)?"
    r"|واللفظ ل\w+|المعني(?: واحد)?)(?!\S)"
)
_NOT_PEOPLE = word_set("حديث حديثا قول صلاة خطبة كتاب ليلة يوم أحد")
_THE_REST = word_set("آخر آخران آخرون")
_TO_SOMEONE = re.compile(r"ل(?:ه|ها|هم|ل\w+|اب\w+|ام|رسول|ع\w{2,})")
_BREAK = re.compile(r'[:."«»{}؟]')
_QUOTATION = re.compile(r'["«{]')
_LONGEST_ASIDE, _LONGEST_DESCRIPTION = 10, 13  # words


class Mention(NamedTuple):
    name: Name
    written: str
    lead: str  # the words that bring it in, as written
    step: int  # Names that are joined by «و» share one. Where it rises by two, the chain is broken off.


class Chain(NamedTuple):
    mentions: list[Mention]
    end: int  # where the report begins


def split_chain(text: str) -> Chain:
    return _Reader(text).read()


class _Found(NamedTuple):
    name: Name
    start: int
    end: int


class _Reader:
    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = list[Token]()
        self._after_courtesy = set[int]()
        self._blessed = set[int]()  # those after the blessing that marks a Companion
        every = [token for token in tokens(text) if not token.key.isdecimal()]
        marked = _COURTESY.sub(
            lambda found: re.sub(r"\S+", "-", found[0]), " ".join(token.key for token in every)
        )
        for token, key in zip(every, marked.split(), strict=True):
            if key == "-":
                self._after_courtesy.add(len(self._tokens))
                if token.key in ("رضي", "زوج", "المومنين", "صاحب"):
                    self._blessed.add(len(self._tokens))
            else:
                self._tokens.append(token)
        self._keys = [token.key for token in self._tokens]
        self._mentions = list[Mention]()
        self._step = 0

    def read(self) -> Chain:
        at = 0
        while (following := self._next(at)) is not None:
            at = following
        if not self._mentions:
            return Chain([], 0)
        at = self._past_formulas(at)
        return Chain(self._mentions, self._tokens[at].start if at < len(self._tokens) else len(self._text))

    def _key(self, at: int) -> str:
        return key_at(self._keys, at)

    def _is_lead(self, at: int, leads: frozenset[str] = _LEADS) -> bool:
        key = self._key(at)
        joined = leads if key.startswith("و") else leads & HANDED_DOWN if key.startswith("ف") else ()
        return key in leads or key[1:] in joined

    def _before(self, at: int) -> str:
        """What is written between a word and the one before it."""
        if not 0 < at < len(self._tokens):
            return ""
        return self._text[self._tokens[at - 1].end : self._tokens[at].start]

    def _past(self, at: int, words: frozenset[str]) -> int:
        while self._key(at) in words and not _QUOTATION.search(self._before(at)):
            at += 1
        return at

    def _past_formulas(self, at: int) -> int:
        """The last name's «أخبره أنه قال» is still the chain, but a second «قال» is the report's."""
        at = self._past(self._past_description(at), TOLD_HIM | _THAT)
        return at + (self._key(at) in SAID or self._key(at) == "عن")

    def _past_description(self, at: int) -> int:
        """«وكان من أصحاب الشجرة», if the chain's own words follow it."""
        if self._key(at) in _DESCRIBING:
            for end in range(at + 1, at + _LONGEST_DESCRIPTION):
                if self._key(end) == "ان" and not _TITLES.isdisjoint(self._keys[at : at + 2]):
                    return end
                if _QUOTATION.search(self._before(end)) or self._key(end) == "ان":
                    break
                if self._key(end) in SAID | TOLD_HIM | _THAT or self._is_lead(end):
                    return end
        return at

    def _next(self, after: int) -> int | None:
        """Read the next name, and return where it ends."""
        described = self._past_description(after) if self._mentions else after
        at = self._past(described, _BETWEEN)
        if _QUOTATION.search(self._before(at)):
            return None
        for read in (self._handed_down, self._beside, self._that_he_told, self._he_said, self._related):
            if (end := read(described, at)) is not None:
                return end
        return self._after_aside(after)

    def _handed_down(self, after: int, at: int) -> int | None:
        """«حدثنا مالك», «عن نافع»."""
        start = at
        while self._is_lead(start):
            start += 1 + (self._key(start + 1) in SAID and self._is_lead(start + 2))
        if start == at or not (found := self._name(start)):
            return None
        if self._key(start) in _NOT_PEOPLE:
            return None
        if self._key(at) in HEARD - {"عن"} and self._key(start) in _UNNAMED:
            return None
        begins_again = self._key(at).startswith("و")
        return self._add(found, after, 2 if begins_again or "ح" in self._keys[after:at] else 1)

    def _beside(self, after: int, at: int) -> int | None:
        """«وابن نمير»."""
        if at != after or not self._mentions or not (found := self._joined_name(at)):
            return None
        end = found.end
        while further := self._joined_name(end):
            end = further.end
        goes_on = self._is_lead(end) or self._key(end) in _BETWEEN or end in self._blessed
        is_full = found.name.fathers or (found.name.marks and self._key(end) == "ان")
        return self._add(found, after, 0) if goes_on or is_full else None

    def _related(self, after: int, at: int) -> int | None:
        """«زعم عروة أن», «ذكر عن أبيه»."""
        if self._key(at) not in _RELATED or not self._mentions or after in self._blessed:
            return None
        if self._key(at + 1) == "عن":
            return self._handed_down(after, at + 1)
        found = self._name(at + 1)
        return self._add(found, after, 1) if found and self._key(found.end) in ("ان", "عن") else None

    def _that_he_told(self, after: int, at: int) -> int | None:
        """«أن عائشة أخبرته»."""
        if (
            self._key(at) not in ("ان", "كان")
            or not (found := self._name(at + 1))
            or self._key(at + 1) in _UNNAMED
        ):
            return None
        end = found.end
        while further := self._joined_name(end):
            end = further.end
        verb = self._past(self._past_description(end), frozenset({"كان", "كانت"}))
        tells = self._key(verb) in TOLD_HIM or self._key(verb) == "اخبر"
        says = self._key(verb) in SAID and self._key(at) == "ان" and self._may_still_narrate(after, verb)
        if not (self._mentions and (tells or says)):
            return None
        end = self._add(found, after, 1)
        return end + (self._key(end) in ("كان", "كانت"))

    def _he_said(self, after: int, at: int) -> int | None:
        """«قال ابن شهاب أخبرني»."""
        if at == after or not (found := self._name(at)) or self._opens_with_verb(found):
            return None
        following = self._past(found.end, SAID)
        if self._is_lead(following):
            parts = set(found.name.parts)
            if parts <= _THE_REST or any(parts <= set(each.name.parts) for each in self._mentions):
                self._step += 1  # One of several teachers is named again, for his wording.
                return found.end
            is_narrator = (
                self._is_lead(following, HANDED_DOWN)
                or self._is_plainly_named(found)
                or self._is_narrator(self._name(following + 1))
            )
            return self._add(found, after, 1) if is_narrator else None
        if following > found.end and (teacher := self._name(following)) and self._is_narrator(teacher):
            return (
                self._add(found, after, 1) if after not in self._blessed else None
            )  # «قال سالم قال ابن عمر»
        twice = sum(key in SAID for key in self._keys[after:at]) > 1 or not self._mentions
        twice = twice or self._key(at - 1) == "لي"
        is_source = twice or following > found.end or found.end in self._blessed
        if is_source and self._is_plainly_named(found) and self._may_still_narrate(after, found.end):
            return self._add(found, after, 1)
        return None

    def _opens_with_verb(self, found: _Found) -> bool:
        """«جاء أبو بكر» and «أراد ابن عمر» have the shape of names."""
        second = self._key(found.start + 1)
        return second in ("ابن", "ابنه") or (
            is_kunya(part_at(self._keys, found.start + 1)[0]) and second != "ابي"
        )

    def _may_still_narrate(self, after: int, end: int) -> bool:
        """After a Companion, one who speaks is taken to be in the story. So is one who speaks to another."""
        addressed = _TO_SOMEONE.fullmatch(self._key(self._past(end, SAID)))
        return after not in self._blessed and not addressed

    def _is_plainly_named(self, found: _Found) -> bool:
        name = found.name
        return bool(name.fathers) or " " in name.first or found.end in self._blessed

    def _is_narrator(self, found: _Found | None) -> bool:
        if not found or self._opens_with_verb(found):
            return False
        return self._is_plainly_named(found) or self._is_lead(self._past(found.end, SAID))

    def _after_aside(self, after: int) -> int | None:
        """The chain may go on after a few words about a narrator, or about where he was heard."""
        in_report = past_prophet = False
        for at in range(after + 1, min(after + _LONGEST_ASIDE + 1, len(self._keys))):
            if _QUOTATION.search(self._before(at)):
                return None
            if self._key(at) in ("عن", "وعن") and not _ASKING.isdisjoint(self._keys[after:at]):
                continue
            in_report = in_report or self._key(at - 1) in SAID | _THAT | {"ان"}
            past_prophet = past_prophet or self._key(at - 1) in _PROPHET
            if not (self._is_lead(at) and (found := self._name(at + 1))):
                continue
            goes_on = self._is_lead(self._past(found.end, SAID))
            speaks = self._key(found.end) in SAID | _THAT | {"ان"}
            is_plain = self._is_plainly_named(found)
            if past_prophet:
                resumes = goes_on and (self._is_lead(at, HANDED_DOWN) or self._key(at) == "وعن")
            elif self._is_lead(at, HANDED_DOWN):
                resumes = goes_on or speaks or is_plain or not in_report
            elif in_report:
                resumes = (goes_on and found.name.first not in _UNNAMED) or (is_plain and speaks)
            else:
                resumes = goes_on or is_plain
            if resumes:
                return self._add(found, at, 2)
        return None

    def _joined_name(self, at: int) -> _Found | None:
        key = self._key(at)
        if key in ("و", "او"):
            return self._name(at + 1)
        if not key.startswith("و") or self._is_lead(at) or key in _BETWEEN | _THAT_IS:
            return None
        return self._name(at, key[1:])

    def _name(self, start: int, first_word: str | None = None) -> _Found | None:
        keys = [first_word or self._key(start)]
        for at in range(start + 1, min(start + 30, len(self._keys))):
            if _BREAK.search(self._before(at)) or at in self._after_courtesy or self._keys[at] == "الا":
                break
            if self._keys[at] in SON and self._key(at + 1) in _RELATIVES:
                break  # «السائب ابن أخت نمر»
            if self._keys[at - 1] == "ابي" and "،" in self._before(at) and self._keys[at][0] == "و":
                break  # «حدثنا أبي، ووكيع»
            keys.append(self._keys[at])
        if keys[0] in _ASKING or not (found := name_at(keys, 0)):
            return None
        name, length = found
        if len(name.parts) == 1 and self._keys[start + length : start + length + 2] == ["صلي", "الله"]:
            return None  # «أبو القاسم ﷺ» is no narrator.
        is_byname = name == Name(name.first) and (is_kunya(name.first) or keys[0].startswith("ال"))
        if keys[0] in _KIN or is_byname:
            # «جده عبد الله بن هشام», «أبا عمرو ذكوان مولى عائشة»
            own = name_at(keys, 1 if keys[0] in _KIN else length)
            if own and own[0].first[:1] != "و" and (len(own[0].parts) > 1 or " " in own[0].first):
                bynames = (name.first,) if is_byname else ()
                name, length = own[0]._replace(marks=own[0].marks + bynames), own[1]
        # «يحيى، يعني ابن سعيد», «وهو القطان»
        while key_at(keys, length) in _THAT_IS and (more := name_at(keys, length + 1)):
            gloss, end = more
            if not (gloss.fathers or is_kunya(gloss.first) or keys[length + 1].startswith("ال")):
                break
            marks = (*name.marks, *(part for part in (gloss.first, *gloss.marks) if part != name.first))
            name, length = Name(name.first, name.fathers + gloss.fathers, tuple(filter(None, marks))), end
        if key_at(keys, length) == "رجل" or key_at(keys, length) in SON:
            name = name._replace(marks=(*name.marks, keys[length]))  # He is not the well-known one.
        return _Found(name, start, start + length)

    def _add(self, found: _Found, after: int, steps: int) -> int:
        self._step += steps
        start = self._tokens[found.start].start
        lead = self._text[self._tokens[after].start : start]
        written = self._text[start : self._tokens[found.end - 1].end]
        if after == found.start and (conjunction := re.match("و[\u064b-\u0652]*", written)):
            lead, written = conjunction[0], written[conjunction.end() :]
        self._mentions.append(Mention(found.name, written, lead.strip(" ،,:ـ-\u200f\n"), self._step))
        return found.end
