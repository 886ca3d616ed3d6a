"""Bengali."""

import re
from functools import lru_cache

from masdar.languages.language import Language
from masdar.languages.splitting import tokens_by_script

_STOP_WORDS = frozenset(
    token.key
    for token in tokens_by_script(
        """
        ও এবং আর বা অথবা কিন্তু যদি তবে যখন তখন অতঃপর যে যা যারা যাদের সে তিনি তা তার তাঁর তারা তাদের তাদেরকে তাকে
        আমি আমার আমরা আমাদের তুমি তোমার তোমরা তোমাদের তোমাদেরকে আপনি আপনার এ এই এটা এর সেই কি কী কেন কোন
        থেকে জন্য জন্যে প্রতি উপর মধ্যে সাথে সম্পর্কে করে কর করা করেন হয় হবে আছে রয়েছে ছিল না নিশ্চয় নিশ্চয়ই হে
        """
    )
)

# Long and short vowels sound alike, as do the kinds of s, n and j, so writers choose freely among them.
_SOUNDS = str.maketrans("ীূঈঊশষণয", "িুইউসসনজ", "ঁ")
_DOUBLED = re.compile(r"(?<=র্)(.)্(?=\1)")  # Older spelling doubles a consonant after r.
# Snowball has no Bengali. These are the endings of nouns: a plural or an article, a case, and an emphasis.
_ENDING = re.compile("(?<=...)(?:গন|গুলো|গুলি|সমুহ|দের|েরা|রা|টি|টা)?(?:কে|তে|জ়ের|ের|(?<=[ািুো্হ])র|জ়|ে)?[ইও]?$")


@lru_cache(maxsize=1 << 14)
def _stem(key: str) -> str:
    return _ENDING.sub("", _DOUBLED.sub("", key.translate(_SOUNDS)), count=1).removesuffix("্") or key


LANGUAGE = Language(
    "bn", "Bengali", version=1, script="Beng", tokens=tokens_by_script, stem=_stem, stop_words=_STOP_WORDS
)
