"""Telling a speaker's name from the first words of what he says: «قال عمر نعم» and «قال نعم»."""

from collections.abc import Sequence

from masdar.text.normalise import words

_SON = frozenset(words("بن ابن بنت ابنة"))
# Each takes the next word with it.
_COMPOUND = _SON | frozenset(words("أبو أبا أبي عبد عبيد أم"))
_AFTER_MY_FATHER = frozenset(words("قال يقول عن أن أنه حدثنا حدثني الله"))  # «أبي» alone is "my father".
# The single names that follow «قال» in the nine collections, and are mostly names there.
_GIVEN = frozenset(
    words(
        """
        مالك عمر عائشة يحيى محمد سفيان إسحاق عمرو أنس أحمد عثمان سعيد زهير الزهري موسى عروة الليث هشام سليمان
        قتيبة سعد عطاء جابر إبراهيم سهل قتادة أيوب معاذ نافع سالم الحارث معاوية حذيفة زينب مروان الحسن فاطمة
        عاصم إسماعيل حماد الأعمش زيد مسلم كعب همام سلمة العباس الوليد محمود يونس حميد صالح مجاهد المغيرة عقبة
        خالد معمر أسماء هارون حفصة عمار ثابت عكرمة جرير القاسم عمران أسامة النضر طاوس جعفر حفص الشعبي البراء
        جبير النعمان أسيد سهيل حسان هناد الحكم الأوزاعي الأشعث صفوان علقمة عوف عبادة فضالة أبان رافع مسعر عدي
        حجاج سويد طلحة شعبة وكيع الشافعي الزبير بلال سلمان ميمونة خديجة الترمذي البخاري علي
        """
    )
)


def name_end(keys: Sequence[str], first: int) -> int:
    """The end of the name that begins at a word, or `first` if none does."""
    end = first
    if _is_compound(keys, first):
        end = _compound_end(keys, first)
    elif (first < len(keys) and keys[first] in _GIVEN) or (
        first + 1 < len(keys) and keys[first + 1] == "بن" and not keys[first].startswith("ل")
    ):
        end += 1
    while first < end < len(keys) and keys[end] in _SON and _is_compound(keys, end):
        end = _compound_end(keys, end)
    return end


def _is_compound(keys: Sequence[str], first: int) -> bool:
    if first + 1 >= len(keys) or keys[first] not in _COMPOUND or not keys[first + 1].isalpha():
        return False
    if keys[first] in ("عبد", "عبيد"):
        return keys[first + 1].startswith("ال")
    return keys[first + 1] not in _AFTER_MY_FATHER


def _compound_end(keys: Sequence[str], first: int) -> int:
    while _is_compound(keys, first):
        first += 1
    return first + 1
