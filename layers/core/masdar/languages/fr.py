"""French."""

import re
from functools import lru_cache

from masdar.languages.language import Language
from masdar.languages.splitting import splitter
from masdar.text.normalise import words
from masdar.text.stems import snowball

# An elided word is a word of its own: "l'homme" is "l" and "homme".
tokens = splitter(
    parts=r"\b(?:[cdjlmnst]|(?:jus|lors|puis|quoi|quel)?qu)['’‘`´]", letters={"œ": "oe", "æ": "ae"}
)

_STOP_WORDS = frozenset(
    words(
        """
        le la les l un une des du de d au aux à et ou mais donc car que qu qui quoi dont ce c cet cette ces cela ça
        ceci celui celle ceux celles je j tu il elle on nous vous ils elles me m te t se s moi toi lui eux y en mon
        ma mes ton ta tes son sa ses notre nos votre vos leur leurs dans sur par pour avec vers chez envers est sont
        suis es sommes êtes était étaient sera seront soit être été a ai as avons avez ont avait avaient aura avoir
        ne n pas si comme alors puis quand lorsque lorsqu comment pourquoi quel quelle quels certes ô
        """
    )
)

_ACCENTED_ENDINGS = {"ee": "ée", "ees": "ées", "erent": "èrent", "iere": "ière", "ieres": "ières"}
_ENDING = re.compile(f"(?<=..)(?:{'|'.join(_ACCENTED_ENDINGS)})$")


@lru_cache(maxsize=1 << 15)
def french_stem(key: str) -> str:
    """Snowball knows some endings only by the accents that a key has lost."""
    return words(snowball("french", _ENDING.sub(lambda ending: _ACCENTED_ENDINGS[ending[0]], key)))[0]


LANGUAGE = Language("fr", "French", version=2, tokens=tokens, stem=french_stem, stop_words=_STOP_WORDS)
