"""The names with which an entry opens, and the teachers and students that al-Dhahabi lists after them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from masdar.narrators.names import (
    CLIENT,
    SON,
    Name,
    can_be_name,
    fathers_at,
    is_kunya,
    key_at,
    name_at,
    part_at,
    patron_at,
    word_set,
)
from masdar.text.normalise import tokens, words

# Ibn Hajar spells names out in words: «بفتح المهملة وسكون الراء».
_SPELLING = re.compile(
    "و?ب?(?:ال|لل)?(?:{})(?:ا|ه|تين|ين|ات|تان)?".format(
        "|".join(
            words(
                "فتح ضم كسر سكون تشديد تخفيف تثقيل تصغير تكبير مصغر مكبر مهمل معجم موحد مثنا مثلث تحتاني فوقاني ساكن"
                " مفتوح مكسور مضموم خفيف ثقيل مشدد مخفف مثقل همز ممدود مقصور أوله ثانيه ثالثه آخره بعدها بعد بينهما"
                " قبلها الأولى الثانية ثم باء تاء ثاء جيم حاء خاء دال ذال راء زاي سين شين صاد ضاد طاء ظاء عين غين"
                " فاء قاف كاف لام ميم نون هاء واو ياء الألف النسب فتحها ضمها كسرها إسكان زيادة"
            )
        )
    )
)
_LIKE = word_set("وزن بوزن بلفظ")
_AFTER_NAMES = word_set(
    "ثقة صدوق مقبول مقبولة ضعيف ضعيفة مجهول مجهولة مستور متروك لين لا ليس صحابي صحابية له لها من عن عنه عنها وعنه"
    " روى روت يروي مات ماتت توفي توفيت ولد وثقه ضعفه قال كان وكان شهد أحد سمع سمعت رأى مخضرم كذبوه منكر فيه في"
    " تابعي ذكره اختلف مختلف متفق تقدم يأتي صوابه شيخ قتل استشهد وله أسلمت تزوجها ووهم وهم"
)
# What follows one of these is another's name, or a place's.
_OTHERS = word_set(
    "أخو أخي أخت والد والدة جد خال عم صاحب زوج امرأة كاتب خادم حليف ختن صهر ربيب نزيل نزل سكن قاضي أمير إمام مؤذن"
    " واسم اسم شقيق سبط وراق أصله أبيه أبوه أمه جده بني"
)
_ALIASES = word_set("ويقال يقال وقيل قيل اسمه اسمها واسمه يكنى لقبه ولقبه مولاهم وقد ينسب مشهور بكنيته الأصل")
_KNOWN_AS = word_set("المعروف يعرف ويعرف يلقب الملقب")
_FROM = word_set("عن سمع سمعت")
_FROM_HIM = word_set("عنه وعنه عنها وعنها")
_CHILDREN = word_set("ابنه ابناه بنوه ابنته بنته أولاده")
_KIN = word_set(
    "أبيه أباه أبويه أمه جده جدته عمه عمته خاله خالته أخيه أخوه مولاه مولاته مولاها حفيده سبطه ابنها زوجها"
)
_PAIRS = {"سفيانان": "سفيان", "سفيانين": "سفيان", "حمادان": "حماد", "حمادين": "حماد"}


class Heading(NamedTuple):
    name: str
    lineage: list[str]
    other_fathers: list[str]
    marks: list[str]


def read_heading(text: str) -> Heading:
    kept = []
    every = tokens(text)
    for at, token in enumerate(every):
        before = every[at - 1].key if at else "بن"
        is_named = before in SON or before in ("ابو", "ابي", "عبد")
        if is_named or not (_SPELLING.fullmatch(token.key) or {token.key, before} & _LIKE):
            kept.append(token)
    keys = [token.key for token in kept]
    first, at = ("", 0) if keys[0] in SON else part_at(keys, 0)
    fathers, at = _own_fathers(keys, at)
    if fathers and is_kunya(fathers[-1]) and _is_bare(keys, at):  # «بن أبي شيبة إبراهيم بن عثمان»
        own_name, at = part_at(keys, at)
        further, at = _own_fathers(keys, at)
        fathers += [own_name, *further]
    shown, other_fathers, marks = at, list[str](), list[str]()
    while at < len(keys) and keys[at] not in _AFTER_NAMES and len(keys[at]) > 1 and keys[at].isalpha():
        key, start, is_name = keys[at], at, True
        if key in CLIENT:
            mark, at = patron_at(keys, at)
            marks.append(mark)
        elif key in _OTHERS or (key in SON and key_at(keys, at + 1) in _OTHERS | SON):
            at += 1 + (key in SON)
            other = name_at(keys, at) if key_at(keys, at) not in _AFTER_NAMES else None
            at, is_name = (
                (fathers_at(keys, part_at(keys, at)[1] if other[0].first else at)[1] if other else at),
                False,
            )
        elif key in SON:
            more, at = _own_fathers(keys, at)
            other_fathers += more
        elif key in _KNOWN_AS and key_at(keys, at + 1).startswith("ب"):
            keys[at + 1], is_name = keys[at + 1][1:], False
        elif key in _ALIASES or not can_be_name(key):
            is_name = key == "مولاهم"
        else:
            mark, at = part_at(keys, at)
            is_name = not _is_bare(keys, start) or (is_kunya(first) and not marks)
            is_announced = keys[start - 1] in _ALIASES | _KNOWN_AS | {"او", "هو"}
            if not (is_name or is_announced or key_at(keys, at).startswith(("ال", "ابو"))):
                break
            marks.append(mark)
        at = min(max(at, start + 1), len(keys))
        shown = at if is_name and shown == start else shown
    name = " ".join(text[token.start : token.end] for token in kept[: max(shown, 1)])
    return Heading(name, [first, *fathers], other_fathers, list(dict.fromkeys(marks)))


def _is_bare(keys: Sequence[str], at: int) -> bool:
    """A word that may be a name, but has not the form of a kunya or a nisba."""
    key = key_at(keys, at)
    if not can_be_name(key) or key in _AFTER_NAMES | _OTHERS | _ALIASES | _KNOWN_AS | CLIENT:
        return False
    return not (key.startswith("ال") or key.endswith(("ي", "يه")) or is_kunya(part_at(keys, at)[0]))


def _own_fathers(keys: Sequence[str], at: int) -> tuple[list[str], int]:
    """«بن عم رسول الله» names no father."""
    end = next((i for i in range(at, len(keys)) if keys[i] in SON and key_at(keys, i + 1) in _OTHERS), None)
    return fathers_at(keys[:end], at)


def teachers_and_students(keys: Sequence[str], own_name: str) -> tuple[list[Name], list[Name]]:
    turn = next((at for at, key in enumerate(keys) if key in _FROM_HIM and keys[at - 1] != "الله"), len(keys))
    start = next((at for at, key in enumerate(keys[:turn]) if key.removeprefix("و") in _FROM), turn)
    return _listed(list(keys[start + 1 : turn]), own_name), _listed(list(keys[turn + 1 :]), own_name)


def _listed(keys: list[str], own_name: str) -> list[Name]:
    """«ابنه عامر والزهري وخلق»"""
    names, at = list[Name](), 0
    while at < len(keys):
        is_child = keys[at] in _CHILDREN
        if is_child or keys[at] in _KIN:
            at += 1
            found = None if key_at(keys, at).startswith("و") else name_at(keys, at)
        elif not (found := name_at(keys, at)):
            break
        if found:
            name, at = found
            name = name._replace(first=_PAIRS.get(name.first, name.first))
            names.append(name._replace(fathers=(own_name,)) if is_child and not name.fathers else name)
        if not key_at(keys, at).startswith("و") or keys[at] in _AFTER_NAMES:
            break
        keys[at] = keys[at][1:]
    return names
