"""The Arabic words that show who is speaking. Patterns read keys and marks, each followed by a space."""

import re

from masdar.text.flat import any_of
from masdar.text.normalise import words
from masdar.text.prefixes import with_conjunctions


def _also_joined(listed: str) -> frozenset[str]:
    return frozenset(with_conjunctions(words(listed)))


HE_SAYS = _also_joined("قال يقول")
OTHERS_SAY = _also_joined("قلت قلنا قالت قالوا قالا قلن قيل تقول يقولون يقولان")
TO_SOMEONE = frozenset(words("له لها لهم لهما لهن لي لنا"))
LINKS = _also_joined("عن حدثنا حدثني حدثتني أخبرنا أخبرني أخبرتني أنبأنا سمعت سمع أن")
# A name after one of these is no one's subject.
GOVERNING = frozenset(words("إلى على عن من مع في عند بين يا بن ابن بنت أبا أبي"))
SOMEONE = frozenset(
    words(
        "رجل الرجل أعرابي الأعرابي امرأة المرأة بعض بعضهم القوم الناس قائل أصحابه اليهودي الآخر الآخران أحدهم غيره"
    )
)

_BLESSING = r"(?:صلي الله عليه (?:واله )?وسلم |عليه (?:الصلاه و)?السلام )"
_TITLE = any_of("رسول الله|النبي|نبي الله|أبو القاسم|أبا القاسم|خليلي|الصادق المصدوق")
PROPHET_AS_SUBJECT = re.compile(rf"{_TITLE} {_BLESSING}?|صلي الله عليه وسلم ")
BLESSED_TITLE = re.compile(rf"{_TITLE} صلي الله عليه $")
NAMED = re.compile(r" (?:وسلم|[وفبل]?رسول الله|[وفب]?النبي|للنبي|نبي الله|خليلي|اب[وا] القاسم) ")
_THEN_SAYS = rf"(?:{any_of('أنه|كان|وهو|قال|يوما|ذات يوم|يخطب|على المنبر')} |: )*$"
JUST_NAMED = re.compile(
    rf" (?:وسلم|رسول الله|النبي|{any_of('يرفعه|رفعه|رفعته|مرفوعا|رواية|يبلغ به')}) {_THEN_SAYS}"
)
_GOVERNS = any_of("عن|أن|سمعت|سمع|سمعنا|سمعا|كان|به|إلى")
_RAISED = any_of("يرفعه|رفعه|رفعته|مرفوعا")  # to the Prophet
NAMED_AS_SUBJECT = re.compile(rf" (?:[وف]?{_GOVERNS} {_TITLE} {_BLESSING}?|{_RAISED} ){_THEN_SAYS}")
# The record carries on from the one before it, or is ascribed to the Prophet without his name.
_AS_BEFORE = any_of(
    "يبلغ به|رواية|الإسناد|إسناده|مثله|نحوه|معناه|مثل حديث|نحو حديث|معنى حديث|هذا الحديث|هذا الخبر|هذه القصة"
    "|زاد|وعنه|وعنها"
)
ASCRIBED = re.compile(rf" [وب]?(?:{_RAISED}|{_AS_BEFORE}) ")
ADDRESSES_HIM = re.compile(r"(?:\w+ ){0,3}?يا (?:رسول الله|نبي الله|محمد|ابا القاسم) ")
_GOD = rf"(?:{any_of('الله|ربكم|ربك|ربنا|ربي|ربه|الرب|الجبار')})"
_EXALTED = any_of("تبارك وتعالى|تعالى|عز وجل|سبحانه")
GOD_AFTER = re.compile(rf"(?:{_GOD} {_EXALTED}|{_EXALTED}|{_GOD}(?! اكبر| اعلم| ورسوله)) ")
GOD_BEFORE = re.compile(
    rf" (?:ان {_GOD} (?:{_EXALTED} )?|{_GOD} {_EXALTED} |عن (?:ربه|ربكم|الله) )(?:انه )?$"
)
FROM_HIS_LORD = re.compile(rf" عن (?:ربه|ربكم|الله) (?:{_EXALTED} )?(?:انه )?(?:قال )?(?:: )?$")
# What compilers and narrators add after a text.
COMMENT = re.compile(
    rf"[وف]?{any_of('رواه|أخرجه|متفق عليه|في الباب|تابعه|هذا حديث|حديث حسن|حديث صحيح|حدثنا|حدثنيه|حدثناه|أخبرنا')} "
)
NARRATES = re.compile(
    rf"[وف]?{any_of('حدثني|حدثنا|أخبرني|أخبرنا|في الباب|سألت|كنا|كأني أنظر|رأيته|قلت|قلنا|قال|قالت|قالوا')} "
)
ASKED = re.compile(rf" [وف]?{any_of('سأل|سألت|سئل|سألته|سأله|سألوا|سألنا|سألوه|يسأل')} ")
# «عن النبي ﷺ» and «دعاء النبي ﷺ» may be followed by his words with no verb.
FROM_HIM = re.compile(rf" (?:عن|يبلغ به|[وب]?(?:دعاء|تلبيه|قول|كلام|خطبه|يمين)) {_TITLE} {_BLESSING}$")
NO_WORDS_OF_HIS = re.compile(
    rf"[وب]\w+ |\. |{any_of('أنه|في|نحوه|نحو|مثله|مثل|نهى|كان|مرسلا|شيء|شيئا|من غير|إلا')} "
)
VARIANT = re.compile(rf"و?{any_of('في رواية|في حديث|في لفظ|زاد')} ")
REPORTS_HIS_ACT = re.compile(rf"{any_of('نهى|نهانا|نهاني|أمرنا|كان إذا|رخص|قضى')} ")
BEFORE_VERB = re.compile(
    rf"(?:رضي الله عنه\w* )?(?:{any_of('أنه|أنها|كان|كانت|يحدث|أخبره|أخبرته|حدثه|حدثته')} )*"
)
