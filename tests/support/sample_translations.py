"""Some of the sample verses and hadith in other languages. The translations are made up for these tests."""

from masdar.datasets import Translation
from masdar.db.database import connect
from masdar.ingest.corpora import STORES
from masdar.ranking.corpus_store import Contents
from masdar.ranking.lexicon_store import learn_missing

_SHARED = "O doğurmadı, doğurulmadı ve dengi yoktur."
QURAN = {
    ("ur", "Awwal"): {"2:153": "صبر اور نماز سے مدد مانگو", "95:1": "انجیر اور زیتون کی قسم"},
    ("ur", "Doyam"): {"2:153": "ثابت قدمی اور دعا کا سہارا لو", "95:1": "گواہ ہیں انجیر و زیتون"},
    ("fa", "Yekom"): {"2:153": "از شکیبایی و نماز یاری بجویید", "95:1": "سوگند به انجیر و زیتون"},
    ("id", "Pertama"): {
        "2:153": "Mintalah bantuan dengan sabar dan shalat",
        "95:1": "Demi buah ara dan zaitun",
    },
    ("ms", "Kedua"): {"2:153": "Pohonlah bantuan dengan sabar dan sembahyang", "95:1": "Demi buah tin"},
    ("fr", "Premier"): {"2:153": "Cherchez l'appui de la patience et de la prière", "95:1": "Par l'olivier"},
    ("tr", "Birinci"): {
        "2:153": "İman edenler, sabır ve namazla yardım isteyin",
        "95:1": "İncire ve zeytine yemin olsun",
        "112:3": _SHARED,
        "112:4": _SHARED,
        "94:5": "Zorluğun yanında kolaylık vardır",
        "94:6": "Zorluğun yanında kolaylık vardır",
        "2:2": "Bu kitapta şüphe <br>",
    },
    ("bn", "Prothom"): {"2:153": "ধৈর্য্য ও নামাযের সাহায্য চাও", "95:1": "ডুমুর ও জলপাইয়ের শপথ"},
    ("zh", "Diyi"): {"2:153": "你们要靠忍耐和礼拜求助", "95:1": "以无花果和橄榄起誓"},
    ("hi", "Pahla"): {"2:153": "धीरज और नमाज़ से मदद लो", "95:1": "अंजीर और ज़ैतून की क़सम"},
}
HADITH = {
    ("id", "Pertama"): {
        "muslim:55a": "Agama itu adalah nasihat",
        "tirmidhi:2517": "Ikatlah untamu lalu berserah dirilah",
    },
}


def add_translations(url):
    with connect(url) as connection:
        for corpus, held in (("quran", QURAN), ("hadith", HADITH)):
            arriving = [
                Contents(
                    f"{corpus}-{code}-{name.lower()}",
                    [{"record": record, "text": text} for record, text in texts.items()],
                    translation=Translation(code, name),
                )
                for (code, name), texts in held.items()
            ]
            STORES[corpus].put(connection, arriving)
        learn_missing(connection)
    return url
