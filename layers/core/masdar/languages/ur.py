"""Urdu. Its keys are the common ones, in which the letters that keyboards confuse agree."""

import re
from functools import lru_cache

from masdar.languages.language import Language
from masdar.languages.splitting import splitter
from masdar.text.normalise import words

# Writers join these or part them as they please: «اسکے» and «اس کے», «ہوگا» and «ہو گا». Nor does a space always
# follow a letter that only ends words.
tokens = splitter(
    parts=r"^(?:اس|ان|جس|جن|آپ|ہم|تم|مجھ|تجھ)(?=(?:[کك][اویيے]|سے|نے)$)|(?:ہو|[ئی]ے|یں|وں)(?=گ[ایے]$)"
    r"|^[کك]ی(?=ل[ئی]ے$)|[ےں](?=[^\W\d_]{2})"
)

_STOP_WORDS = frozenset(
    words(
        """
        کا کی کے کو سے نے میں پر تک اور یا و کہ یہ وہ اس ان اسے انہیں انہوں جو جس جن جسے جنہوں ہے ہیں ہو ہوں تھا
        تھی تھے تھیں گا گی گے ہی بھی تو پھر پس اگر جب لیکن مگر بلکہ ہم تم تو آپ مجھے تجھے ہمیں تمہیں میرا میرے تیرا
        تیرے ہمارا ہمارے تمہارا تمہارے اپنا اپنے اپنی کیا کیوں کیسے لیے لئے کر کرتا کرتے کرنا کرنے کرو کریں کرے ہوا
        ہوئے ہوتا ہوتے گیا گئے رہا رہے والا والے والوں ایک کوئی کسی کچھ اے بیشک یقینا بارے متعلق طرف
        """
    )
)

# Snowball has no Urdu. These are the endings of plurals, cases and verbs, as keys have them.
_ENDING = re.compile("(?<=..)(?:[يو]?ون|ي?ين|يان|[تن][اي]|ي?[اي]|يي|و)$|(?<=...)(?:ات|ه)$")


@lru_cache(maxsize=1 << 15)
def urdu_stem(key: str) -> str:
    return _ENDING.sub("", key)


LANGUAGE = Language(
    "ur", "Urdu", version=2, script="Arab", tokens=tokens, stem=urdu_stem, stop_words=_STOP_WORDS
)
