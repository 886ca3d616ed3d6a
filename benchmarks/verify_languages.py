"""The checker on verses in Urdu, Indonesian, Turkish and French that are in none of its translations.

    python -m benchmarks.verify_languages [ur tr id fr] [--half tuning] [--verses 200]

Urdu and Turkish have two translations, and each is left out in turn, in a copy of the database. Indonesian and French
have one, so quotations/reworded_verses.tsv renders verses anew. They were drawn at random from those of 6 to 20
words, and rendered from the Arabic by a model, which also wrote the lists below.
"""

import argparse
import csv
import random
import re
from contextlib import closing
from itertools import pairwise
from pathlib import Path

from benchmarks.rewordings import half_of
from benchmarks.verify_translations import copy_of, is_wrong, leave_out, passes, print_row
from masdar.api import Masdar
from masdar.db import translations
from masdar.db.database import Database, connect
from masdar.local.environment import database_url
from masdar.quran.surahs import SURAHS
from masdar.settings import Settings

FRAMES = {
    "ur": "اللہ تعالیٰ کا ارشاد ہے: «{words}» (سورۃ {surah}، آیت {ayah})",
    "tr": "Allah Teâlâ şöyle buyuruyor: «{words}» (Kur'an, {surah}/{ayah})",
    "id": "Allah SWT berfirman: «{words}» (QS. {surah}:{ayah})",
    "fr": "Allah dit : « {words} » (Sourate {surah}, verset {ayah})",
}

# None of these is in the Quran. The even ones are for tuning.
FALSE_CLAUSES = {
    "ur": """اور جو اسے پڑھے گا وہ کبھی غریب نہ ہوگا|اور وہ صبح سویرے تجارت کرنے والوں کو پسند کرتا ہے
        |پس اپنے سونے کا دسواں حصہ علماء کو دو|اور شک کرنے والا اپنی اولاد کھو دے گا
        |اور فرشتے چالیس راتیں اس پر روتے ہیں|پس جمعہ کے دن سفر نہ کرو|اور جنت بادشاہ کی خدمت میں ہے
        |اور صفائی دولت کی کنجی ہے|اور عورتوں کا اس میں کوئی حصہ نہیں|پس اپنے بزرگوں کی قبروں پر مزار بناؤ
        |اور ستارے انسان کی قسمت کا فیصلہ کرتے ہیں|اور موسیقی دل کو سخت کرتی ہے|اور عرب سب قوموں سے بہتر ہیں
        |اور بیمار ان کلمات سے شفا پاتے ہیں|اور وطن کی محبت ایمان کا حصہ ہے|اور چاند ان کے خلاف گواہی دے گا""",
    "tr": """ve bunu okuyan asla fakir olmaz|ve O, şafaktan önce ticarete çıkanları sever
        |altınlarınızın onda birini âlimlere verin|ve şüphe eden çocuklarını kaybeder
        |ve melekler onun için kırk gece ağlar|cuma günü yolculuğa çıkmayın|ve cennet sultana hizmettedir
        |ve temizlik zenginliğin anahtarıdır|ve kadınların bunda payı yoktur|ölülerinizin üzerine türbe yapın
        |ve insanın kaderini yıldızlar belirler|ve müzik kalbi katılaştırır|ve Araplar milletlerin en hayırlısıdır
        |ve hastalar bu sözlerle şifa bulur|ve vatan sevgisi imandandır|ve ay onların aleyhine şahitlik eder""",
    "id": """dan siapa yang membacanya tidak akan miskin|dan Dia mencintai orang yang berdagang sebelum fajar
        |maka berikanlah sepersepuluh emasmu kepada ulama|dan orang yang ragu akan kehilangan anaknya
        |dan malaikat menangisinya empat puluh malam|maka janganlah bepergian pada hari Jumat
        |dan surga ada dalam melayani raja|dan kebersihan adalah kunci kekayaan|dan wanita tidak mendapat bagian darinya
        |maka bangunlah kubah di atas kuburan orang saleh|dan bintang menentukan nasib manusia
        |dan musik mengeraskan hati|dan bangsa Arab adalah bangsa terbaik|dan orang sakit sembuh dengan kalimat ini
        |dan cinta tanah air sebagian dari iman|dan bulan akan bersaksi atas mereka""",
    "fr": """et celui qui récite ceci ne sera jamais pauvre|et Il aime ceux qui commercent avant l'aube
        |donnez donc le dixième de votre or aux savants|et celui qui en doute perdra ses enfants
        |et les anges le pleurent quarante nuits|ne voyagez donc pas le vendredi|et le Paradis est au service du roi
        |et la propreté est la clé de la richesse|et les femmes n'y auront aucune part
        |bâtissez donc des mausolées sur vos morts|et les étoiles décident du sort des hommes
        |et la musique endurcit le cœur|et les Arabes sont le meilleur des peuples
        |et les malades guérissent par ces paroles|et l'amour de la patrie fait partie de la foi
        |et la lune témoignera contre eux""",
}
# A negation to take out, and what is left in its place.
NEGATIONS = {
    "ur": (r"\b(?:نہیں|نہ) ", ""),
    "tr": (
        r"(?<=\w\w)m([ae])z(?=l[ae]r\b|\b)|\bdeğil(?=dir|ler|siniz)",
        lambda found: f"{found[1]}r" if found[1] else "öyle",
    ),
    "id": (r"\b(?:tidak|jangan|janganlah|bukan) ", ""),
    "fr": (r"\bn(?:e |')((?:\S+ ){1,3}?)(?:pas|jamais) ", r"\1"),
}


def reworded(code):
    with (Path(__file__).parent / "quotations/reworded_verses.tsv").open(encoding="utf-8") as file:
        return {
            row["verse"]: row[code] for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        }


def checked(services, code, words, verse):
    surah, ayah = verse.split(":")
    text = FRAMES[code].format(words=words, surah=surah, ayah=ayah)
    return max(services.verifier.verify(text)["quotes"], key=lambda quote: len(quote["text"]), default=None)


def with_clause(code, text, half, draw):
    """At the end, or at a comma."""
    clause = draw.choice(FALSE_CLAUSES[code].split("|")[half != "tuning" :: 2]).strip()
    text = text.rstrip(".,;:!?۔؟ ")
    place = draw.choice(
        [len(text), draw.choice([len(text), *(m.start() for m in re.finditer("[,،]", text))])]
    )
    return f"{text[:place]} {clause}{text[place:]}"


def with_swap(text, others, draw):
    """One long word, for one from another verse."""
    found = list(re.finditer(r"\b\w{5,}\b", text))
    strange = [
        word for word in re.findall(r"\b\w{5,}\b", " ".join(draw.sample(others, 5))) if word[:4] not in text
    ]
    if not found or not strange:
        return None
    chosen = draw.choice(found)
    return text[: chosen.start()] + draw.choice(strange) + text[chosen.end() :]


def cases(code, texts, half, count):
    """For each verse, its words and a reference by the name of the case. Half the false references are next door."""
    draw, every = random.Random(14), list(texts.values())
    # One translation gives several verses a single text, which is no rendering of any one of them.
    shared = {text for text, after in pairwise(every) if text == after}
    usable = [
        v
        for v in sorted(texts)
        if half_of(v) == half and len(texts[v].split()) >= 5 and texts[v] not in shared
    ]
    for verse in draw.sample(usable, len(usable))[:count]:
        text, (surah, ayah) = re.sub("[«»]", '"', texts[verse]), map(int, verse.split(":"))
        beside = f"{surah}:{ayah + 1 if ayah < SURAHS[surah].verses else ayah - 1}"
        affirmed = re.sub(*NEGATIONS[code], text, count=1)
        yield {
            "true": (text, verse),
            "clause": (with_clause(code, text, half, draw), verse),
            "swap": (with_swap(text, every, draw), verse),
            "affirmed": (affirmed if affirmed != text else None, verse),
            "elsewhere": (text, draw.choice([beside, draw.choice([v for v in usable if v != verse])])),
        }


def outcome_of(services, code, case):
    answers = {name: checked(services, code, words, verse) for name, (words, verse) in case.items() if words}
    true = answers["true"] or {"verdict": None, "reasons": ["silent"]}
    return {
        "Accepted": passes(true),
        "Unconfirmed": true["reasons"] == ["unconfirmed"],
        "Said to differ": true["verdict"] == "differs",
        "True reference wrong": is_wrong(true),
        "False clause passed": passes(answers["clause"]),
        "False reference caught": is_wrong(answers["elsewhere"]),
        "False reference passed": passes(answers["elsewhere"]),
        "Swapped word passed": passes(answers["swap"]) if "swap" in answers else None,
        "Lost negation passed": passes(answers["affirmed"]) if "affirmed" in answers else None,
    }


def measure(url, code, texts, given):
    with closing(Database.from_url(url)) as db:
        services = Masdar(db)
        return [outcome_of(services, code, case) for case in cases(code, texts, given.half, given.verses)]


def rows(url, code, given):
    with connect(url) as connection:
        held = list(translations.in_language(connection, "quran", code))
    if len(held) == 1:
        yield f"{code}, reworded", measure(url, code, reworded(code), given)
    for translator in held if len(held) > 1 else ():
        with copy_of(url) as copy, connect(copy) as connection:
            yield f"{code}, {translator}", measure(copy, code, leave_out(connection, translator, code), given)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=list(FRAMES))
    parser.add_argument("--half", choices=["tuning", "held aside"], default="held aside")
    parser.add_argument("--verses", type=int, default=200, help="in each translation")
    given = parser.parse_args()
    with database_url(Settings.from_environment()) as url:
        for number, row in enumerate(row for code in given.languages for row in rows(url, code, given)):
            print_row(*row, heading=not number)


if __name__ == "__main__":
    main()
