"""Indonesian."""

import re
from functools import lru_cache

from masdar.languages.language import Language
from masdar.languages.splitting import splitter
from masdar.text.normalise import words
from masdar.text.stems import snowball

# "rahmat-Nya" is also written "rahmatNya" and "rahmatnya".
tokens = splitter(joins=r"[-‐‑](?:nya|mu|ku|lah)(?:lah)?\b")

_STOP_WORDS = frozenset(
    words(
        """
        yang yg dan atau di ke dari daripada pada kepada bagi untuk dengan oleh dalam atas terhadap tentang mengenai
        ini itu inilah itulah ia dia mereka kami kita kamu engkau kalian anda aku saya nya adalah ialah yaitu akan
        telah sudah sedang ada maka lalu kemudian jika kalau apabila bila ketika karena sebab bahwa agar supaya
        tetapi tapi namun juga pun pula lagi lah apa apakah bagaimana mengapa kenapa para sang si sebuah suatu
        seorang sebagai sesungguhnya sungguh hai wahai kepadanya kepadamu kepadaku baginya bagimu padanya
        """
    )
)

# Arabic's sounds are spelt in several ways: shalat, sholat, solat and salat; dzikir and zikir.
_SPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        ("(?:(?<=[sdtzkg]h)|(?<=dz|dl)|(?<=q))o|(?<=^s)o(?=l[ae][th])", "a"),
        ("sh|ts", "s"),
        ("dz|zh", "z"),
        ("(?<=[dt])h", ""),
        ("q", "k"),
    ]
]


@lru_cache(maxsize=1 << 15)
def indonesian_stem(key: str) -> str:
    for pattern, replacement in _SPELLINGS:
        key = pattern.sub(replacement, key)
    return snowball("indonesian", key)


LANGUAGE = Language(
    "id", "Indonesian", version=2, tokens=tokens, stem=indonesian_stem, stop_words=_STOP_WORDS
)
