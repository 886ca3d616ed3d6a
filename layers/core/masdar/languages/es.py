"""Spanish."""

import re
from functools import lru_cache

from masdar.languages.language import Language
from masdar.text.normalise import words
from masdar.text.stems import snowball

_STOP_WORDS = frozenset(
    words(
        """
        el la los las lo un una unos unas de del a al en con por para sobre entre y e o u pero que quien quienes
        cual como cuando donde porque si no yo tú él ella nosotros ustedes ellos ellas me te se nos le les mi mis tu
        tus su sus este esta esto estos ese esa eso aquellos es son era fue ser está están ha han he hay oh
        """
    )
)


@lru_cache(maxsize=1 << 14)
def _stem(key: str) -> str:
    """Snowball knows the endings of the imperfect and the conditional by the accent that a key has lost."""
    return words(snowball("spanish", re.sub("(?<=[^c])i(?=a(?:s|n|mos)?$)", "í", key)))[0]


LANGUAGE = Language("es", "Spanish", version=1, stem=_stem, stop_words=_STOP_WORDS)
