"""Turkish."""

import re
from functools import lru_cache

from masdar.languages.language import Language
from masdar.languages.splitting import splitter
from masdar.text.stems import snowball

# I, ı, İ and i share a key, as ş and s do: capitals and foreign keyboards then find the same words.
tokens = splitter(letters={"ı": "i"})

_STOP_WORDS = frozenset(
    token.key
    for token in tokens(
        """
        ve veya ya ile de da ki mi mı mu mü bir bu şu o bunu bunun buna bunlar onu onun ona onda ondan onlar onları
        onların onlara onlardan ben beni benim bana sen seni senin sana biz bizi bizim bize siz sizi sizin size
        sizden için gibi kadar göre diye ise ama fakat çünkü eğer ne neden nasıl hangi nedir olan olarak olanlar
        olduğu olur eden edenler eder etmek daha en çok her hem ey işte artık şey şeyi şeyler şüphesiz doğrusu
        muhakkak elbette gerçekten hakkında ilgili dair
        """
    )
)

_TO_BACK = str.maketrans("i", "ı")
_UNMARKED = str.maketrans("ıüöşçğ", "iuoscg")
# Words of one root agree in their first five letters, whatever endings Snowball leaves.
_STEM_LETTERS = 5


@lru_cache(maxsize=1 << 15)
def turkish_stem(key: str) -> str:
    """Snowball knows an ending by its vowel harmony, so the marks that a key has lost are put back first."""
    word = re.sub("[aou][^e]*", lambda run: run[0].translate(_TO_BACK), key)
    word = re.sub("(?<=m[iıu])s", "ş", word)
    stem = snowball("turkish", word).translate(_UNMARKED)
    return (stem if len(stem) > 2 else key)[:_STEM_LETTERS]


LANGUAGE = Language("tr", "Turkish", version=2, tokens=tokens, stem=turkish_stem, stop_words=_STOP_WORDS)
