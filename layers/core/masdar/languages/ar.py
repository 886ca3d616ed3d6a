"""Arabic, the language of the sources. Its rules for folding and stemming are the `text` package."""

from masdar.languages.language import Language
from masdar.text.normalise import NORMALISER_VERSION, words
from masdar.text.stems import arabic_stem

_STOP_WORDS = frozenset(
    words(
        """
        من ما ماذا هل هو هي هم كيف لماذا كم أين متى أي بماذا لمن الذي التي الذين في على عن إلى أن إن أو أم لا لم ثم
        مع كان هناك هذا هذه ذلك له لها به بها فيه فيها وما وهل بعض
        ذكر ذكرت المذكورة المذكورين ورد القرآن الكريم آية الآيات سورة معنى حكم الدليل الدلائل اذكر تتحدث موضوع
        عرف الآتي حديث الحديث أحاديث سيدنا السيدة عليه السلام صلى وسلم ص رضي عنه عنها
        """
    )
)

LANGUAGE = Language(
    "ar", "Arabic", version=NORMALISER_VERSION, script="Arab", stem=arabic_stem, stop_words=_STOP_WORDS
)
