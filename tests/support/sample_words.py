"""A morphology of the sample verses in the Corpus's format. The analyses and glosses are made up for these tests."""

from masdar.ingest.morphology import read_words
from masdar.text.normalise import words
from tests.support.sample_sources import VERSES, write_quran_sources

# By the word's key in the mushaf's spelling. Any other word is a particle.
_ANALYSES = {
    "بالصبر": "bi+ Al+ POS:N LEM:Sabor ROOT:Sbr M GEN|by endurance",
    "الصبرين": "Al+ POS:N ACT PCPL LEM:S~aAbir ROOT:Sbr MP GEN|those who endure.",
    "امنوا": "POS:V PERF (IV) LEM:'aAmana ROOT:Amn 3MP PRON:3MP|they believed",
    "الصلوه": "Al+ POS:N LEM:Salaw`p ROOT:Slw F ACC|the prayer",
    "الله": "POS:PN LEM:{ll~ah ROOT:Alh NOM|Allah",
    "يسرا": "POS:N LEM:yusor ROOT:ysr M INDEF ACC|ease",
    "يلد": "POS:V IMPF LEM:walada ROOT:wld 3MS MOOD:JUS|fathered",
    "احد": "POS:N LEM:>aHad ROOT:AHd M INDEF NOM|one",
    "هدي": "POS:N LEM:hudFY ROOT:hdy M INDEF NOM|a guide",
    "العسر": "Al+ POS:N LEM:Eusor2 ROOT:Esr M GEN|hardship",
}


def write_words_sources(folder):
    analysed = [
        _ANALYSES.get(key, "POS:P LEM:maE|a word").split("|")
        for verse in VERSES.values()
        for key in words(verse[0])
    ]
    files = {name: folder / name for name in ("morphology.txt", "word-by-word.txt")}
    for path, lines in zip(files.values(), zip(*analysed, strict=True), strict=True):
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return write_quran_sources(folder)[0], files


def sample_words(folder):
    return list(read_words(*write_words_sources(folder)))
