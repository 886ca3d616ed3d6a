"""The grammar of an Arabic name: «أبو بكر محمد بن مسلم بن شهاب الزهري»."""

from collections.abc import Sequence
from typing import NamedTuple

from masdar.text.normalise import is_arabic, words


def word_set(text: str) -> frozenset[str]:
    return frozenset(words(text))


SON = word_set("بن ابن بنت ابنة")
CLIENT = word_set("مولى مولاة")
HANDED_DOWN = word_set(
    "حدثنا حدثني حدثتني حدثتنا حدثناه حدثنيه أخبرنا أخبرني أخبرتني أخبرتنا أخبرناه أخبرنيه أنبأنا أنبأني أنبأ ثنا نا"
)
HEARD = word_set("عن سمعت سمع سمعنا سمعا سمعوا")
TOLD_HIM = word_set(
    "حدثه أخبره حدثته أخبرته حدثهم أخبرهم حدثهما أخبرهما حدثاه أخبراه حدثها أخبرها حدثتها أخبرتها أخبروه حدثوه"
    " يحدث تحدث يحدثه يحدثان يخبر يذكر يحدثنا"
)
SAID = word_set("قال قالت قالا قالوا قالتا يقول تقول يقولان")
_NO_NAME = (
    HANDED_DOWN
    | HEARD
    | TOLD_HIM
    | SAID
    | word_set(
        "أن أنه أنها أنهما أنهم ح في من ما لا لم إذا كان كانت قد هذا هذه ذلك ثم أو و به له هو يعني الذي التي إلى مع"
        " صلى عليه وسلم"
        " رسول النبي نبي الله اللهم رضي وعنه عنه عنها وعنها قوله بهذا مثله نحوه بمثله بنحوه يا كنت كنا لما"
    )
)
_FATHER_OF = word_set("أبو أبي أبا")
_SERVED = word_set("ربه رب شمس مناف خير يغوث")
_SPELLINGS = {"اسحق": "اسحاق", "داوود": "داود", "طاووس": "طاوس", "رحمان": "رحمن", "حرث": "حارث", "ذي": "ذو"}


class Name(NamedTuple):
    first: str  # empty in «ابن عمر»
    fathers: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()  # kunyas, nisbas and patrons

    @property
    def parts(self) -> list[str]:
        return list(filter(None, [self.first, *self.fathers, *self.marks]))


def key_at(keys: Sequence[str], at: int) -> str:
    return keys[at] if 0 <= at < len(keys) else ""


def can_be_name(key: str) -> bool:
    return len(key) > 1 and is_arabic(key) and key not in _NO_NAME and key not in SON


def _plain(key: str) -> str:
    word = key[2:] if key.startswith("ال") and len(key) > 4 else key
    return _SPELLINGS.get(word, word).removesuffix("ء")


def part_at(keys: Sequence[str], at: int) -> tuple[str, int]:
    """One part of a name, such as «أبي عبد الله», in one spelling for every case. Also where it ends."""
    key, following = key_at(keys, at), key_at(keys, at + 1)
    if (key in _FATHER_OF or key in ("ام", "ذو", "ذي")) and can_be_name(following):
        rest, end = part_at(keys, at + 1)
        return f"{'ابو' if key in _FATHER_OF else _plain(key)} {rest}", end
    if following == "الله" and key in ("عبد", "عبيد"):
        return f"{key} الله", at + 2
    if key == "عبد" and (following in _SERVED or (following.startswith("ال") and can_be_name(following))):
        return f"عبد {_plain(following)}", at + 2
    if key.startswith(("عبدال", "عبيدال")):
        servant, _, served = key.partition("ال")
        return f"{servant} {_plain('ال' + served)}", at + 1
    return _plain(key), at + 1


def is_kunya(part: str) -> bool:
    return part.startswith(("ابو ", "ام "))


def fathers_at(keys: Sequence[str], at: int) -> tuple[list[str], int]:
    fathers = []
    while key_at(keys, at) in SON and can_be_name(key_at(keys, at + 1)):
        father, at = part_at(keys, at + 1)
        fathers.append(father)
    return fathers, at


def patron_at(keys: Sequence[str], at: int) -> tuple[str, int]:
    """«مولى ابن عمر» as a mark."""
    at += 1 + (key_at(keys, at + 1) in SON | {"بني", "ال"})
    patron, at = part_at(keys, at)
    return f"مولي {patron}", fathers_at(keys, at)[1]


def name_at(keys: Sequence[str], at: int) -> tuple[Name, int] | None:
    """The name that begins at a word, and where it ends."""
    first, marks = "", []
    if can_be_name(key_at(keys, at)):
        first, at = part_at(keys, at)
    if is_kunya(first) and can_be_name(key_at(keys, at)) and not keys[at].startswith("و"):
        own, end = part_at(keys, at)
        if key_at(keys, end) in SON and not keys[at].startswith("ال"):  # «أبو اليمان حكم بن نافع»
            first, marks, at = own, [first], end
    fathers, at = fathers_at(keys, at)
    if not (first or fathers):
        return None
    while True:
        key = key_at(keys, at)
        part, end = part_at(keys, at)
        if key in CLIENT and key_at(keys, at + 1):
            part, end = patron_at(keys, at)
        elif key in SON and (more := fathers_at(keys, at))[0]:
            if is_kunya(first) and marks and not fathers:  # «أبو اليمان الحكم بن نافع»
                first, marks[-1] = marks[-1], first
            fathers, at = fathers + more[0], more[1]
            continue
        elif not (is_kunya(part) or (key.startswith("ال") and can_be_name(key))):
            return Name(first, tuple(fathers), tuple(marks)), at
        marks.append(part)
        at = end


def whole_name(keys: Sequence[str]) -> Name | None:
    """Words that are all one name. Any that the grammar has no place for are taken as nicknames."""
    if not (found := name_at(keys, 0)):
        return None
    name, at = found
    while at < len(keys):
        more, at = name_at(keys, at) or (Name(keys[at]), at + 1)
        marks = filter(None, (*name.marks, more.first, *more.marks))
        name = Name(name.first, name.fathers + more.fathers, tuple(marks))
    return name
