"""The ways of writing in the Complex's mushafs that would mislead a comparison with Hafs, letter by letter."""

import re

from masdar.text.normalise import fold

_DOT = "[\u06df\u06ea\u06ec]"
# A question's hamza, perhaps an alif that parts it from the word's own, and that one: whole, or eased and dotted.
TWO_HAMZAS = re.compile(f"[ءأ\u06e5]\u064e\u0670?(?:ئ\u0650|(?:[اوىيٮ]\u0652?)?{_DOT}\u0670?)")
HAFSS_TWO_HAMZAS = re.compile("[ءأ]\u064e(?:[ءأؤئ]|ا\u06ec)")
FIRST_HAMZA = re.compile("[ءأإ][\u064e-\u0650]ا?")
EASED_OPENING = re.compile(f".{{1,5}}{_DOT}")
JOINING_ALIF = re.compile(f"^ا[\u064e-\u0650]{_DOT}")
# A letter after a hamza that is written and not said: «لَإِاْلَى», «تِلْقَآءِےْ», «بِأَييَّٰمِ».
SILENT_AFTER_HAMZA = re.compile("(?<=[ءأإؤئ][\u064e-\u0650])(?:[اے]\u0652|ي\u064e?(?=ي))")
# The dot of a vowel that is only half said, where that vowel is a kasra: «أَرِنَا», «نِعِمَّا».
HALF_KASRA = re.compile("(?:(?<=أ\u064eر)|(?<=ن\u0650ع))[\u06ea\u065c\u06ed](?=[نم])")

# Words whose letters are set in a way of their own. Each is given by its letters as printed and as Hafs types it.
_IRREGULAR = {
    ("ليكة", "الأيكة"): "لَيْكَةَ",
    ("بضظنين", "بضنين"): "بِظَنِينٍ",
    ("حمية", "حمئة"): "حَامِيَةٍ",
    ("استيسوا", "استيأسوا"): "اسْتَايَسُوا",
    ("استيس", "استيأس"): "اسْتَايَسَ",
    ("تايسوا", "تيأسوا"): "تَايَسُوا",
    ("يايس", "ييأس"): "يَايَس",
    ("اقتت", "أقتت"): "وُقِّتَتْ",
    ("اءتوني", "آتوني"): "ائْتُونِي",
    ("ءايت", "آيات"): "آيَةٌ",
    ("ثمرت", "ثمرات"): "ثَمَرَةٍ",
    ("ولؤلوا", "ولؤلؤا"): "وَلُؤْلُؤٍ",
    ("ولولوا", "ولؤلؤا"): "وَلُؤْلُؤٍ",
    ("ومحياي", "ومحياي"): "وَمَحْيَايْ",
    ("الاؤلى", "الأولى"): "الْأُولَىٰ",
    ("وجنا", "وجنى"): "وَجَنَى",
    ("السيئي", "السيئ"): "السَّيِّئِ",
    ("أشهدوا", "أشهدوا"): "أَأُشْهِدُوا",
    ("بالسو", "بالسوء"): "بِالسُّوءِ",
}
_BY_KEYS = {(fold(printed), fold(hafs)): typed for (printed, hafs), typed in _IRREGULAR.items()}


def irregular_spelling(printed: str, keyboard: str) -> str | None:
    return _BY_KEYS.get((fold(printed), fold(keyboard)))
