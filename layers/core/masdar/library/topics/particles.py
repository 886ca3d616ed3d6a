"""Arabic words that name no subject.

The language's stop words will not do: they take in «القرآن» and «الحديث», which are subjects in the library.
"""

from masdar.languages.questions import WORDS
from masdar.text.normalise import words
from masdar.text.prefixes import with_conjunctions

_OTHERS = "دون بدون بين كل بعض أي هل لمن بما مما فيما هناك تلك"
_LISTED = words(" ".join([WORDS["ar"].function_words, WORDS["ar"].denying, WORDS["ar"].may_deny, _OTHERS]))
# With a conjunction, a word of two letters may be another word: «وهم», «ولي».
PARTICLES = frozenset([*_LISTED, *with_conjunctions(key for key in _LISTED if len(key) > 2)]) - {"الحديث"}
