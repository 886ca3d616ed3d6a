"""Stock phrases. They are in countless texts, so sharing one shows nothing."""

from collections.abc import Sequence

from masdar.text.normalise import words
from masdar.text.prefixes import with_conjunctions


class Phrases:
    """Each phrase may also have «و» or «ف» before it."""

    def __init__(self, *groups: str) -> None:
        written = [phrase for group in groups for phrase in group.split("|")]
        phrases = {tuple(words(phrase)) for phrase in with_conjunctions(written)}
        self._by_first: dict[str, list[tuple[str, ...]]] = {}
        for phrase in sorted(phrases, key=len, reverse=True):
            self._by_first.setdefault(phrase[0], []).append(phrase)

    def length_at(self, keys: Sequence[str], index: int) -> int:
        """The length of the longest phrase that starts here, or 0."""
        for phrase in self._by_first.get(keys[index], ()):
            if tuple(keys[index : index + len(phrase)]) == phrase:
                return len(phrase)
        return 0

    def cover(self, keys: Sequence[str]) -> set[int]:
        """The indexes of the words that are part of a phrase."""
        starts = (index for index, key in enumerate(keys) if key in self._by_first)
        return {i for start in starts for i in range(start, start + self.length_at(keys, start))}


_BLESSINGS = (
    "صلى الله عليه وسلم|صلى الله عليه وآله وسلم|صلى الله عليه وعلى آله وسلم|عليه الصلاة والسلام"
    "|رضي الله عنه|رضي الله عنها|رضي الله عنهما|رضي الله عنهم|عز وجل|تبارك وتعالى|سبحانه وتعالى|جل جلاله"
    "|peace be upon him|may peace be upon him|peace and blessings be upon him|pbuh|swt"
    "|peace and blessings of Allah be upon him|may Allah bless him and grant him peace"
    "|may Allah be pleased with him|may Allah be pleased with her|may Allah be pleased with them"
)
_NARRATING = (
    "قال رسول الله|أن رسول الله|سمعت رسول الله|عن رسول الله|رسول الله|قال النبي|أن النبي|عن النبي|سمعت النبي"
    "|قال|يقول|أنه قال|قال الله تعالى|قال تعالى|عليه السلام|متفق عليه|رواه البخاري|رواه مسلم|رواه الترمذي"
    "|رواه أبو داود|رواه البخاري ومسلم|حديث حسن صحيح|حديث حسن|حديث صحيح|هذا حديث حسن صحيح|حديث حسن غريب"
    "|حدثنا|حدثني|أخبرنا|أخبرني|عن أبي هريرة"
    "|the messenger of Allah|Allah's messenger|the prophet said|the prophet|it was narrated that|narrated"
)
_OPENINGS = "بسم الله الرحمن الرحيم|أعوذ بالله من الشيطان الرجيم"
_PIOUS = (
    "بسم الله|الحمد لله رب العالمين|الحمد لله|إن شاء الله|ما شاء الله|بإذن الله|سبحان الله|سبحان الله وبحمده"
    "|الله أكبر|لا إله إلا الله|لا إله إلا الله وحده لا شريك له|أستغفر الله|أشهد أن لا إله إلا الله"
    "|أشهد أن محمدا عبده ورسوله|أشهد أن محمدا رسول الله|أن محمدا رسول الله|لا حول ولا قوة إلا بالله"
    "|لا حول ولا قوة إلا بالله العلي العظيم|إنا لله وإنا إليه راجعون|حسبنا الله ونعم الوكيل|السلام عليكم"
    "|حسبي الله ونعم الوكيل|السلام عليكم ورحمة الله وبركاته|عليكم السلام ورحمة الله وبركاته|جزاك الله خيرا"
    "|جزاكم الله خيرا|بارك الله فيك|الله أعلم|أما بعد|صدق الله العظيم|في سبيل الله|يا أيها الذين آمنوا"
    "|يأيها الذين آمنوا|اللهم صل على محمد وعلى آل محمد|آخر دعوانا أن الحمد لله رب العالمين"
    # The opening of a sermon, which every preacher words a little differently.
    "|إن الحمد لله|نحمده|نستعينه|نستغفره|نعوذ بالله من شرور أنفسنا|من سيئات أعمالنا|سيئات أعمالنا"
    "|من يهده الله فلا مضل له|من يهد الله فلا مضل له|من يضلل فلا هادي له|من يضلله فلا هادي له"
    "|in the name of Allah|in the name of God|the most gracious the most merciful|the beneficent the merciful"
    "|praise be to Allah|all praise is due to Allah|lord of the worlds|there is no god but Allah"
    "|o you who believe|o you who have believed|peace be upon you"
)

# A narration is the same with or without these.
BLESSINGS = Phrases(_BLESSINGS)
NARRATING = Phrases(_BLESSINGS, _NARRATING)
STOCK = Phrases(_BLESSINGS, _NARRATING, _OPENINGS, _PIOUS)
# What a reciter says before and after the verses.
RECITING = Phrases(_OPENINGS, "صدق الله العظيم")

_HANDED_DOWN = Phrases("حدثنا|حدثني|أخبرنا|أخبرني")


def starts_with_chain(keys: Sequence[str]) -> bool:
    return bool(keys) and _HANDED_DOWN.length_at(keys, 0) > 0
