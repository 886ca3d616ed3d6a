"""A guess at an Arabic word's root, from its letters alone."""

import re
from functools import lru_cache

from masdar.text.normalise import words
from masdar.text.prefixes import PARTICLES_PATTERN, name_of_god
from masdar.text.stems import arabic_stem, snowball

# A key writes hamza as the letter that carries it, so «مؤمن» looks like «موقن». Only the root can tell them
# apart. These are the Quran's roots that begin with hamza, as the Quranic Arabic Corpus counts them.
_HAMZA_ROOTS = frozenset(
    words(
        """
        ابب ابد ابق ابل ابو ابي اتي اثث اثر اثل اثم اجج اجر اجل احد اخذ اخر اخو ادد ادي اذن اذي ارب ارض ارك
        ازر ازز ازف اسر اسس اسف اسن اسو اشر اصر اصل افف افق افك افل اكل الت الف الل الم اله الو امت امد امر
        امل امم امن امو انث انس انف انم اني اهل اوب اود اول اوه اوي ايد ايم ايي
        """
    )
)

_CONSONANT = "[^اوي]"
_ENDING = "(?:ون|ين|ان|ات|وا?|تم|تن|نا|ت|ن|ا|ي)?(?:ه|ها|هم|هما|هن|ك|كم|كما|كن|نا|ني)?"
# The patterns of a root that begins with hamza. Each captures the root's other two letters.
_HAMZA_PATTERNS = [
    re.compile(rf"{PARTICLES_PATTERN}(?:ال|ل|س)??{pattern}{_ENDING}")
    for pattern in [
        f"(?:اي|استي)({_CONSONANT})ا(.)",  # إيمان, استئذان
        f"(?:[اميتن]ست[اي]|[اميتن][وي]|[ميت]ا|[ميتن]تا)({_CONSONANT})(.)",  # استأذن, مؤمن, يأكل, يتأخر
        "تا(.)ي(.)",  # تأويل
        f"ما({_CONSONANT})و(.)",  # مأكول
        f"ا({_CONSONANT})[اوي]?({_CONSONANT})",  # آمن, أمانة
    ]
]
_PATTERN_LETTERS = "امتين"
_WEAK = "اوي"


@lru_cache(maxsize=1 << 16)
def arabic_root(key: str) -> str:
    """«يصبرون» and «صابر» give «صبر». Hamza is written «ا»: «مؤمنون» gives «امن».

    A weak letter changes from form to form, so it is written «و» within a root and «ي» at its end.
    """
    if name := name_of_god(key):
        return name
    return _hamza_root(key) or _with_plain_weak_letters(
        _without_pattern(arabic_stem(snowball("arabic", key)))
    )


def plain_root(root: str) -> str:
    """A true root, spelt as `arabic_root` spells a guessed one."""
    return _with_plain_weak_letters(root.replace("أ", "ا"))


def _hamza_root(key: str) -> str | None:
    matches = (pattern.fullmatch(key) for pattern in _HAMZA_PATTERNS)
    return next(
        (root for found in matches if found and (root := f"ا{found[1]}{found[2]}") in _HAMZA_ROOTS), None
    )


def _without_pattern(stem: str) -> str:
    """Drop the letters that patterns add."""
    root = stem
    if len(root) > 4 and root[1:3] == "ست":  # استغفر
        root = root[3:]
    if found := re.fullmatch(f"[{_PATTERN_LETTERS}][وي]({_CONSONANT})ا?({_CONSONANT})", root):  # موعد, ميثاق
        return f"و{found[1]}{found[2]}"
    if re.fullmatch(f"[يتام]{_CONSONANT}[{_WEAK}]{_CONSONANT}", root):  # يقول, أقام
        return root[1:]
    if len(root) > 3:  # صابر, صبور
        root = root[0] + re.sub(f"[{_WEAK}]", "", root[1:-1], count=len(root) - 3) + root[-1]
    if len(root) > 3 and root[0] in _PATTERN_LETTERS:  # مغفر
        root = root[1:]
    if len(root) > 3 and root[1] == "ت":  # اجتمع
        root = root[0] + root[2:]
    return root


def _with_plain_weak_letters(root: str) -> str:
    """«قال» and «قيل» are «قول»; «دعا» and «دعاء» are «دعي»."""
    if len(root) != 3:
        return root
    first, middle, last = tuple(root)
    return first + ("و" if middle in _WEAK else middle) + ("ي" if last in f"{_WEAK}ء" else last)
