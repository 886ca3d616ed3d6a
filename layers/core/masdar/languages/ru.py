"""Russian."""

import re
from functools import lru_cache

from masdar.languages.language import Language
from masdar.text.normalise import words
from masdar.text.stems import snowball

_STOP_WORDS = frozenset(
    words(
        """
        и а но или да же ли бы не ни что чтобы как если когда то в во на с со к ко у о об от из за по для до при
        про я ты он она оно мы вы они меня тебя его ее нас вас их мне тебе ему ей нам вам им них него свой свои своих
        это этот эти тот те тех кто который которые которых был была были будет будут есть быть почему воистину
        """
    )
)


@lru_cache(maxsize=1 << 14)
def _stem(key: str) -> str:
    """A key has и for й, which follows a vowel in many of the endings that Snowball knows."""
    return snowball("russian", re.sub("(?<=[аеиоуыэюя])и", "й", key))


LANGUAGE = Language("ru", "Russian", version=1, script="Cyrl", stem=_stem, stop_words=_STOP_WORDS)
