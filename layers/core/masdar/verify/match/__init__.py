"""Stage 2: finding the words of a quotation in the Quran, the hadith and the library, and what differs."""

from masdar.hadith.soundness import Soundness
from masdar.verify.match.alignment import Step
from masdar.verify.match.books import Books, counts_as_hadith
from masdar.verify.match.commentaries import CommentaryHit
from masdar.verify.match.comparison import Comparison, Hit, alike
from masdar.verify.match.corpus import Corpus, ExactMatches
from masdar.verify.match.narrations import Hadith
from masdar.verify.match.paraphrase import is_unrelated
from masdar.verify.match.readings import VersesInReadings
from masdar.verify.match.soundness import soundness
from masdar.verify.match.sources import Sources
from masdar.verify.match.verses import Quran

__all__ = [
    "Books",
    "CommentaryHit",
    "Comparison",
    "Corpus",
    "ExactMatches",
    "Hadith",
    "Hit",
    "Quran",
    "Soundness",
    "Sources",
    "Step",
    "VersesInReadings",
    "alike",
    "counts_as_hadith",
    "is_unrelated",
    "soundness",
]
