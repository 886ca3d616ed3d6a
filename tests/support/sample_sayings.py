"""Small books of sayings, in the layouts of the real files. The comments are made up for these tests."""

from masdar.datasets.sayings import BOOKS
from masdar.db.database import connect
from masdar.ingest.sayings import read_book
from masdar.ranking.corpus_store import Contents
from masdar.sayings.store import STORE

_HEADER = "######OpenITI#\n\n#META# 020.BookTITLE :: كتاب\n#META#Header#End#\n\n"

# The numbers of the first book's entries are the real ones, so that they have their English keys.
TEXTS = {
    "maqasid": """
# مقدمة فيها 7 حديث ( لا يعد ) PageV01P035
# & حرف الهمزة &
# 125 حديث ( اطلبوا العلم ولو بالصين فإن طلب العلم فريضة على كل مسلم )
# رواه جماعة عن أنس مرفوعا به وقال ابن حبان إنه باطل PageV01P036
# 128 حديث ( اعقلها وتوكل )
# رواه الترمذي وحسنه
# 132 ms007 حديث ( الأعمال بالنيات )
# متفق عليه وقد شرحته في
~~موضع PageV01P037 آخر
# 178 حديث ( أمرت أن أحكم بالظاهر والله يتولى السرائر )
# لم أقف عليه وقريب منه قولهم ( لكل ظاهر باطن يدل عليه ) PageV01P038
# 189 حديث ( أنا مدينة العلم وعلي بابها )
# قال الذهبي إنه موضوع وقال العلائي هو حديث حسن
# 225 حديث ( إن الرفق لا يكون في شيء إلا زانه ولا نزع من شيء إلا شانه )
# صححه ابن حبان
# 263 حديث ( إن كان الكلام من فضة فالصمت من ذهب )
# هو من كلام لقمان PageV01P039
# وإذ انتهى ما أوردناه فهذه خاتمة PageV01P040
""",
    "kashf": """
### | مقدمة المحقق
### | 1-
# نسخة خطية. PageV01P010
### | حرف الهمزة
### | 1-
# حب الوطن من الإيمان1.
# قال الصغاني: موضوع، ومعناه صحيح.
### | 2-
# "الدين النصيحة" 2.
# قال ابن الغرس: ضعيف. PageV01P011
### | 3-
# لا تغضب ولك ألف قصر في الجنة.
# لا أصل له. PageV02P003
### | 4-
# إذا استأجرت أجيرا فأعلمه أجره.
# ذكره بعضهم ولم يتكلم عليه.
### | 5-
# العدس يرقق القلب.
# قال ابن الجوزي: موضوع، وتعقبه السيوطي بأن له طرقا تمنع الحكم بوضعه. PageV02P004
### | 6-
# الصبر مفتاح الفرج والغنى.
# قال النووي: لا يصح، ورواه الديلمي بسند حسن.
### | 7-
# أمرت بالحكم على الظاهر.
# تقدم في: الصبر مفتاح. PageV02P005
### | خاتمة
# تم الكتاب. PageV02P006
""",
    "ibnjawzi": """
# 1- كتاب الأطعمة.
# 1- باب فضل العدس.
# 231- أنبأنا زيد، قال: حدثنا عمرو، عن بكر، عن أنس، قال: قال رسول الله صلى الله عليه وسلم: العدس يرقق القلب.
# - قال المصنف: هذا حديث موضوع، وقال النسائي: عمرو ضعيف.
PageV01P149
# 2- باب التوكل.
# 232- أنبأنا زيد، قال: حدثنا خالد، عن جابر، قال: قال رسول الله صلى الله عليه وسلم: اعقلها وتوكل.
# - قال المصنف: هذا حديث لا يصح.
PageV01P150
# - آخر الكتاب.
""",
}


def records_of(slug, text, folder):
    path = folder / slug
    path.write_text(_HEADER + text.lstrip("\n"), encoding="utf-8")
    return list(read_book({BOOKS[slug].path: path}))


def load_sayings(database_url, folder):
    books = [Contents(f"sayings-{slug}", records_of(slug, text, folder)) for slug, text in TEXTS.items()]
    with connect(database_url) as connection:
        STORE.put(connection, books)
