"""German."""

from functools import lru_cache

from masdar.languages.language import Language
from masdar.text.normalise import words
from masdar.text.stems import snowball

_STOP_WORDS = frozenset(
    words(
        """
        der die das den dem des ein eine einen einem einer eines und oder aber denn doch dass ob wenn als wie so
        ich du er sie es wir ihr mich dich ihn uns euch mir dir ihm ihnen sich mein dein sein seine seinen ihre ihren
        euer eure unser unsere ist sind war waren wird werden hat haben in im an am auf aus bei mit nach von vom vor
        zu zum zur für über um was wer warum welche diese dieser dieses diejenigen auch nicht gewiß wahrlich o
        """
    )
)


@lru_cache(maxsize=1 << 14)
def _stem(key: str) -> str:
    return snowball("german", key)


LANGUAGE = Language("de", "German", version=1, stem=_stem, stop_words=_STOP_WORDS)
