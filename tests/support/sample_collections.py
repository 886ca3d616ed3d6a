"""A few records of the further collections, in the real sources' formats. Chains, notes and translations are made up."""

import json

from masdar.ingest.hadith import adab, ahmad, anthologies, darimi, ibn_abi_shayba
from masdar.ranking.corpus_store import Contents

INTENTIONS = (
    "إنما الأعمال بالنيات وإنما لكل امرئ ما نوى فمن كانت هجرته إلى الله ورسوله فهجرته إلى الله ورسوله"
)
PALM = "إن قامت الساعة وبيد أحدكم فسيلة فإن استطاع أن لا يقوم حتى يغرسها فليفعل"
GIFTS = "تهادوا فإن الهدية تذهب وحر الصدر وتزرع المودة بين الجيران"
SEA = "هو الطهور ماؤه الحل ميتته فتوضؤوا منه إذا ركبتم البحر"
HEARTS = "إن الله لا ينظر إلى صوركم وأموالكم ولكن ينظر إلى قلوبكم وأعمالكم"


def told(companion, words):
    return f"حدثنا محمد، حدثنا سفيان، عن يحيى، عن {companion} قال قال رسول الله صلى الله عليه وسلم {words}"


class Folder:
    """Writes a source, and returns it as a reader takes it."""

    def __init__(self, path):
        self._path = path

    def file(self, name, content):
        path = self._path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
        path.write_text(text, encoding="utf-8")
        return {name: path}

    def site(self, slug, *records):
        """Both copies of sunnah.com. A record is its reference, Arabic, English and grade."""
        texts, shown = [], []
        for place, (reference, arabic, english, grade) in enumerate(records, 1):
            if isinstance(reference, int):
                reference = f"Reference : A Book {reference} In-book reference : Book 1, Hadith {place}"
            texts.append({"book": "1 One كتاب", "reference": reference, "arabic": arabic, "english": english})
            shown.append({"grade": grade, "reference": {"url": f"https://sunnah.com/{slug}/1/{place}"}})
        return self.file(f"Sunnah/{slug}/001_one.json", texts), self.file(
            f"db/{slug}/1.json", {"hadiths": shown}
        )

    def edition(self, name, body):
        return self.file(name, f"######OpenITI#\n#META#Header#End#\n{body}")


def _ahmad(folder):
    printed = {
        2: told("علي", "نص تغني عنه النسخة المترجمة"),
        5000: f"مسند أنس،٥٠٠٠ - {told('أنس', PALM)} (١)،",
        5001: told("عمر", INTENTIONS),
        5002: f"{told('جابر', 'الماء لا ينجسه شيء')}،٥٠٠٢ م - {told('جابر', 'زمزم لما شرب له')}",
    }
    rows = [
        {"hadithNumber": str(number), "arabicText": text, "bookNumber": "9", "chapterTitleArabic": "مسند أنس"}
        for number, text in printed.items()
    ]
    repenting = told("علي", "ما من رجل يذنب ذنبا فيتوضأ فيحسن الوضوء ثم يستغفر إلا غفر له")
    site = folder.site(
        "ahmad", (2, repenting, "A sinner who washes and asks is forgiven.", "Sahih (Darussalam)]")
    )
    return ahmad.read(folder.file("data/formatted/book_9.json", rows), *site)


def _darimi(folder):
    body = (
        "### $ 1 - كتاب الطهارة\n"
        f"### | 755 -\n# {told('أبي هريرة', SEA)}\n### | [تعليق المحقق]\n# إسناده ضعيف ولكن الحديث صحيح\n"
        f"### | 7560 -\n# {told('عائشة', 'السواك مطهرة')} PageV01P010\n~~للفم\n"
        "### | [تعليق المحقق]\n# لم يحكم عليه المحقق\n# ومرضاة للرب\n"
        f"### | 757 -\n# {told('علي', 'مفتاح الصلاة الطهور')}\n"
    )
    vowelled = told("أَبِي هُرَيْرَةَ", SEA)
    site = folder.site("darimi", ("Arabic reference : Book 1, Hadith 728", vowelled, "", None))
    return darimi.read(folder.edition("darimi-ara3", body), *site)


def _adab(folder):
    body = (
        f"### | 479 -\n# عن أنس قال {PALM}\n# صحيح - «الصحيحة» (9)\n"
        "### | 480 -\n# عن جابر قال كلام آخر ليس في النسخة الأولى\n# ضعيف\n"
    )
    site = folder.site(
        "adab",
        (479, told("أنس", PALM), "Anas said: Plant the seedling in your hand even as the Hour comes.", None),
        (480, told("أبي هريرة", GIFTS), "Abu Hurayra said: Gifts take away rancour.", None),
    )
    return adab.read(*site, folder.edition("adab-ara1", body))


def _bulugh(folder):
    notes = "1 - صحيح. رواه البخاري (1) وله ألفاظ"
    return anthologies.read_bulugh(
        *folder.site(
            "bulugh", (12, f"وعن عمر قال {INTENTIONS} رواه البخاري {notes}", "Deeds are as meant.", None)
        )
    )


def _mishkat(folder):
    unnumbered = "In-book reference : Book 1, Hadith 2"
    return anthologies.read_mishkat(
        *folder.site(
            "mishkat",
            (
                10,
                "وعن ابن عمر قال أبغض الحلال إلى الله الطلاق رواه أبو داود",
                "Divorce is hated.",
                "حسن (الألباني)",
            ),
            (
                unnumbered,
                "وعن أنس قال الدعاء مخ العبادة",
                "Prayer is the marrow.",
                "لم تتم دراسته (الألباني)",
            ),
            (12, f"وعن أبي هريرة قال {HEARTS} رواه مسلم", "God regards hearts.", "صحيح (الألباني)"),
        )
    )


def _hisn(folder):
    row = {
        "reference": {"text": "Hisn al-Muslim 75a", "url": "https://sunnah.com/hisn:75a"},
        "arabic": "الحمد لله الذي أحيانا بعد ما أماتنا وإليه النشور",
        "english": {"narrator": "", "text": "Praise to Him who woke us."},
    }
    book = {"chapter": {"english": "Waking", "arabic": "الاستيقاظ"}, "hadiths": [row]}
    return anthologies.read_hisn(folder.file("db/hisn/all.json", book))


def sample_collections(path):
    """Each data set, through its real reader."""
    folder = Folder(path)
    musannaf = [
        {"idInBook": number, "arabic": told(name, words), "english": {"text": "By a machine."}}
        for number, (name, words) in enumerate([("أنس", PALM), ("عمر", INTENTIONS), ("الحسن", GIFTS)], 1)
    ]
    mercy = "قال الله إن رحمتي تغلب غضبي رواه مسلم"
    qudsi = folder.site("forty", ("Reference : Hadith 1, 40 Hadith Qudsi", mercy, "My mercy prevails.", None))
    shamail = folder.site(
        "shamail",
        (2, "حدثنا حميد عن أنس قال كان ربعة ليس بالطويل", "He was not tall.", "Sahih (Zubair `Aliza'i)"),
    )
    read = {
        "ahmad": _ahmad(folder),
        "darimi": _darimi(folder),
        "ibnabishayba": ibn_abi_shayba.read(folder.file("musannaf/1.json", musannaf)),
        "adab": _adab(folder),
        "shamail": anthologies.read_shamail(*shamail),
        "qudsi40": anthologies.read_qudsi(qudsi[0]),
        "mishkat": _mishkat(folder),
        "bulugh": _bulugh(folder),
        "hisn": _hisn(folder),
    }
    return [Contents(name, list(records)) for name, records in read.items()]
