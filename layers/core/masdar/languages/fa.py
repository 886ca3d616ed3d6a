"""Persian."""

import re
from functools import lru_cache

from masdar.languages.language import Language
from masdar.languages.splitting import splitter
from masdar.text.normalise import words
from masdar.text.stems import snowball

# A verb's «می» and a plural's «ها» are joined to their word, half joined, or written apart.
_tokens = splitter(joins=r"(?:(?<=\bم[یىي])|(?<=\bنم[یىي])) +\w| +ها(?:[یىي]{1,2})?\b")
_CONTINUOUS = re.compile("^ن?مي(?=..+[دمي]$)")

_STOP_WORDS = frozenset(
    words(
        """
        و از به در را که با این آن است برای بر هم تا یا من تو او ما شما آنها آنان ایشان وی خود بود شد هر هستند اند
        باشد شود میشود کند کنند کنید میکند میکنند کرد کردند کرده کسانی کسی ای اگر چه چرا چگونه پس درباره چون
        آنچه ولی اما نیز همانا
        """
    )
)


@lru_cache(maxsize=1 << 14)
def _stem(key: str) -> str:
    return snowball("persian", _CONTINUOUS.sub("", key))


LANGUAGE = Language(
    "fa", "Persian", version=1, script="Arab", tokens=_tokens, stem=_stem, stop_words=_STOP_WORDS
)
