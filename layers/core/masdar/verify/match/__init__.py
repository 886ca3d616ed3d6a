"""Stage 2: finding the words of a quotation in the Quran, the hadith and the library, and what differs."""

from masdar.hadith.soundness import Soundness
from masdar.verify.match.alignment import Step
from masdar.verify.match.appraisal import Appraisal, Part, Swap, appraise
from masdar.verify.match.books import Books, counts_as_hadith
from masdar.verify.match.commentaries import CommentaryHit
from masdar.verify.match.comparison import Comparison, Hit, alike
from masdar.verify.match.corpus import Corpus, ExactMatches
from masdar.verify.match.gaps import Gap
from masdar.verify.match.narrations import Hadith
from masdar.verify.match.paraphrase import Rendering, is_as_likely, is_partly_there
from masdar.verify.match.readings import VersesInReadings
from masdar.verify.match.soundness import soundness
from masdar.verify.match.sources import Sources
from masdar.verify.match.translations import Translated, is_unrelated
from masdar.verify.match.verses import Quran

__all__ = [
    "Appraisal",
    "Books",
    "CommentaryHit",
    "Comparison",
    "Corpus",
    "ExactMatches",
    "Gap",
    "Hadith",
    "Hit",
    "Part",
    "Quran",
    "Rendering",
    "Soundness",
    "Sources",
    "Step",
    "Swap",
    "Translated",
    "VersesInReadings",
    "alike",
    "appraise",
    "counts_as_hadith",
    "is_as_likely",
    "is_partly_there",
    "is_unrelated",
    "soundness",
]
