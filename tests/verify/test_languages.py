"""Texts in Urdu, Indonesian, Turkish and French, and in languages that are not held. The translations are made up."""

import subprocess
import sys
from contextlib import closing

import pytest

from masdar import languages
from masdar.api import Masdar
from masdar.datasets.declaration import Translation
from masdar.db.database import Database, connect
from masdar.errors import NotFound
from masdar.hadith import references as hadith
from masdar.hadith.store import STORE as HADITH
from masdar.languages.in_use import also_reading
from masdar.languages.patterns import meanings
from masdar.languages.signs import shown_in
from masdar.quran.references import parse_span
from masdar.quran.store import STORE as QURAN
from masdar.quran.surahs import surah_named
from masdar.ranking.corpus_store import Contents
from masdar.ranking.lexicon_store import learn_missing
from tests.support.verifying import ids, status

PATIENCE = {
    "id": "Wahai kaum beriman, carilah pertolongan melalui kesabaran dan salat, karena Allah mendampingi penyabar",
    "tr": "Ey müminler, sabır ve namaz ile destek arayın, çünkü Allah sabredenlerin yanındadır",
    "fr": "Croyants, cherchez l'aide dans la patience et la prière, car Allah accompagne les patients",
    "ur": "اے مومنو صبر اور نماز کے ذریعے سہارا تلاش کرو کیونکہ اللہ صابروں کا ساتھی ہے",
}
NO_DOUBT = {
    "id": "Kitab itu tidak mengandung keraguan, menjadi panduan bagi kaum bertakwa",
    "tr": "Bu kitap kuşku barındırmaz, sakınanlara rehberlik sunar",
    "fr": "Ce Livre ne renferme pas de doute, il guide les pieux",
    "ur": "یہ کتاب شبہ نہیں رکھتی اور پرہیزگاروں کی رہنما ہے",
}
CLAIMS = {
    "id": "Allah SWT berfirman, “{}” (QS. Al-Baqarah [2]: {})",
    "tr": "Yüce Allah (c.c.) “{}” buyurmuştur. (Bakara Suresi, {}. ayet)",
    "fr": "Allah dit : « {} » (sourate La Vache, verset {})",
    "ur": "اللہ تعالیٰ کا ارشاد ہے: ’’{}‘‘ (سورۃ البقرہ، آیت نمبر {})",
}
DEEDS = "Segala amalan ditimbang menurut niatnya, dan setiap insan memperoleh tujuan hatinya"
ARABIC = "اسْتَعِينُوا بِالصَّبْرِ وَالصَّلَاةِ إِنَّ اللَّهَ مَعَ الصَّابِرِينَ"
EACH = pytest.mark.parametrize("code", CLAIMS)


def codes(quote):
    return [each["code"] for each in quote.get("notices", [])]


def translation(corpus, code, texts):
    rows = [{"record": record, "text": text} for record, text in texts.items()]
    return Contents(f"{corpus}-{code}", rows, 1, Translation(code, f"A sample in {code}"))


@pytest.fixture(scope="module")
def check(databases, sample_template):
    url = databases.create(copy_of=sample_template)
    with connect(url) as connection:
        verses = [translation("quran", c, {"2:2": NO_DOUBT[c], "2:153": PATIENCE[c]}) for c in CLAIMS]
        QURAN.put(connection, verses)
        HADITH.put(connection, [translation("hadith", "id", {"abudawud:2201": DEEDS})])
        learn_missing(connection)
    with closing(Database.from_url(url)) as db:
        services = Masdar(db)
        yield lambda text: services.verifier.verify(text)["quotes"]


@pytest.mark.parametrize(
    ("reference", "meant"),
    [
        ("Mülk Suresi 9", "67:9"),
        ("(Mülk, 67/9)", "67:9"),
        ("Şûrâ 38", "42:38"),
        ("Sura 38", "38:1-88"),
        ("Bakara sûresi, 255. ayet", "2:255"),
        ("30. cüz", "juz 30"),
        ("Q.S. Al-Baqarah/2: 255", "2:255"),
        ("Surat Asy-Syu'ara ayat ke-80", "26:80"),
        ("verset 3 de la sourate Le Temps", "103:3"),
        ("S2 V255", "2:255"),
        ("آیت الکرسی", "2:255"),
        ("سورہ یٰسین کی آیت ۱۲", "36:12"),
    ],
)
def test_verses_are_looked_up_in_each_language(reference, meant):
    assert str(parse_span(reference)) == meant


def test_a_fault_in_the_numbers_is_named_whatever_the_language():
    with pytest.raises(NotFound, match="129 verses"):
        parse_span("Tevbe 500")


@pytest.mark.parametrize(
    ("reference", "meant"),
    [
        ("HR. Bukhari no. 6412", "bukhari:6412"),
        ("H.R. Ibnu Majah nomor 224", "ibnmajah:224"),
        ("Rapporté par Boukhari n°6412", "bukhari:6412"),
        ("Sünen-i Ebû Dâvûd, Hadis No: 4941", "abudawud:4941"),
        ("صحیح بخاری شریف، حدیث نمبر ۶۴۱۲", "bukhari:6412"),
    ],
)
def test_hadith_are_looked_up_in_each_language(reference, meant):
    assert hadith.parse_reference(reference).key == meant


@EACH
def test_every_surah_has_a_name_and_its_usual_one_is_read_with_no_other_sign_of_the_language(code):
    with also_reading([code]):
        names = [(name, int(number)) for name, number in meanings("surah_names")]
        assert [surah_named(name, allow_slip=False).number for name, _ in names] == [n for _, n in names]
    usual = dict(reversed([(number, name) for name, number in names]))
    assert sorted(usual) == list(range(1, 115))
    for number, name in usual.items():
        with also_reading(shown_in(f"({name} 1)" if code != "ur" else f"(سورۃ {name} 1)")):
            assert surah_named(name, allow_slip=False).number == number


@EACH
def test_a_held_translation_is_exact_and_its_reference_is_checked(check, code):
    [right], [wrong] = (check(CLAIMS[code].format(PATIENCE[code], ayah)) for ayah in (153, 2))

    assert (right["language"], right["claimedAs"], right["verdict"]) == (code, "quran", "exact")
    assert (right["reasons"], status(right)) == ([], ("correct", None))
    assert (status(wrong), wrong["citation"]["cited"]["text"]) == (("wrong", "2:153"), NO_DOUBT[code])


@pytest.mark.parametrize(
    ("code", "clause"),
    [
        ("id", "dan pembacanya memperoleh istana emas"),
        ("tr", "ve okuyanlar altın saraylar kazanır"),
        ("fr", "et ses lecteurs gagnent des palais dorés"),
        ("ur", "اور پڑھنے والے سنہری محل جیتتے ہیں"),
    ],
)
def test_an_added_clause_is_named(check, code, clause):
    [quote] = check(CLAIMS[code].format(f"{PATIENCE[code]} {clause}", 153))

    assert (quote["verdict"], quote["reasons"]) == ("differs", ["words_differ"])
    assert quote["differences"][0]["quoted"] in clause


@pytest.mark.parametrize(
    ("code", "denied", "affirmed"),
    [("id", "tidak ", ""), ("tr", "maz", "ır"), ("fr", "ne renferme pas", "renferme"), ("ur", "نہیں ", "")],
)
def test_a_lost_negation_does_not_pass(check, code, denied, affirmed):
    [quote] = check(CLAIMS[code].format(NO_DOUBT[code].replace(denied, affirmed), 2))

    assert ids(quote)[0] == "2:2"
    assert quote["reasons"] in (["words_differ"], ["unconfirmed"])


@pytest.mark.parametrize(
    "text",
    [
        f"{ARABIC}\nArtinya: {PATIENCE['id']}. (QS. Al-Baqarah: 2)",
        f"﴿{ARABIC}﴾ “{PATIENCE['tr']}” (Bakara, 2/2)",
        f"« {PATIENCE['fr']} »\n﴿{ARABIC}﴾ (Coran 2:2)",
        f"ارشاد باری تعالیٰ ہے:\n{ARABIC}\nترجمہ: {PATIENCE['ur']}۔ (البقرہ: ۲)",
    ],
)
def test_one_reference_serves_the_arabic_and_its_translation_and_is_mended_once(check, text):
    quotes = check(text)

    assert [(quote["verdict"], status(quote)) for quote in quotes] == [("exact", ("wrong", "2:153"))] * 2
    assert [int(edit["text"]) for quote in quotes for edit in quote["edits"]] == [153]


def test_a_pass_says_that_it_rests_on_words_alone(check):
    reworded = "Hai orang beriman, melalui salat dan kesabaran carilah pertolongan. Sungguh penyabar itu didampingi Allah"
    [passed], [held] = (check(CLAIMS["id"].format(words, 153)) for words in (reworded, PATIENCE["id"]))

    assert (passed["verdict"], passed["reasons"]) == ("paraphrase", [])
    assert "passed_on_words_alone" in codes(passed)
    assert "passed_on_words_alone" not in codes(held)


def test_a_rewording_under_another_verses_number_has_a_wrong_reference(check):
    reworded = (
        "Croyants, dans la prière et la patience cherchez de l'aide : les patients, Dieu les accompagne"
    )
    [quote] = check(CLAIMS["fr"].format(reworded, 2))

    assert (status(quote), quote["citation"]["cited"]["text"]) == (("wrong", "2:153"), NO_DOUBT["fr"])


def test_a_translation_of_another_verse_than_the_arabic_beside_it_does_not_pass(check):
    arabic, french = check(f"﴿{ARABIC}﴾\n« {NO_DOUBT['fr']} »")

    assert (arabic["reasons"], french["reasons"], ids(french)) == ([], ["unconfirmed"], ["2:2"])
    assert "not_the_arabic_beside" in codes(french)


def test_initials_do_not_make_a_text_english(check):
    [quote] = check('Mtume (s.a.w) amesema: "Hakika matendo yote yanategemea nia" (Bukhari 1)')

    assert (quote["language"], quote["reasons"], ids(quote)) == ("und", ["unconfirmed"], ["bukhari:1"])


def test_a_hadith_that_is_translated_only_in_another_collection_is_not_blamed_for_its_reference(check):
    [quote] = check(f"Rasulullah saw. bersabda: “{DEEDS}” (HR. Bukhari no. 1)")

    assert (ids(quote)[0], quote["reasons"], quote["citation"]["cited"]["id"]) == (
        "abudawud:2201",
        [],
        "bukhari:1",
    )


def test_the_arabic_decides_for_a_translation_that_cannot_be_compared(check):
    arabic, french = check(
        "Le Prophète (paix sur lui) a dit : «اعقلها وتوكل» « Attache ta chamelle et aie confiance »"
        " (rapporté par Tirmidhi n°2517, jugé bon par Albani)"
    )

    assert (arabic["verdict"], status(arabic), arabic["statedGrade"]["status"]) == (
        "exact",
        ("correct", None),
        "correct",
    )
    assert (french["reasons"], ids(french), status(french)) == (
        ["unconfirmed"],
        ids(arabic),
        ("correct", None),
    )


def test_urdu_is_not_read_as_arabic(check):
    [quote] = check("رسول اللہ ﷺ نے فرمایا کہ اعمال کا دارومدار نیتوں پر ہے۔ (صحیح بخاری: 1)")

    assert (quote["language"], quote["text"]) == ("ur", "اعمال کا دارومدار نیتوں پر ہے")
    assert (quote["reasons"], quote["citation"]["cited"]["id"]) == (["unconfirmed"], "bukhari:1")


def test_arabic_from_an_urdu_keyboard_is_arabic(check):
    [quote] = check("اللہ تعالیٰ فرماتا ہے: «قل ہو اللہ احد» (الاخلاص: 1)")

    assert (quote["language"], quote["verdict"], status(quote)) == ("ar", "exact", ("correct", None))


def test_a_number_within_a_named_chapter_is_not_taken_for_the_running_one(check):
    [quote] = check("«الدين النصيحة» (Müslim, Îmân, 95)")

    assert (quote["reasons"], status(quote)) == ([], ("unchecked", None))
    assert "Muslim 55a" in quote["citation"]["note"]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Всевышний Аллах сказал: «Воистину, Аллах с терпеливыми» (Коран, 2:153)", "ru"),
        ("真主说：“真主确是与坚忍者同在的。”（黄牛章 2:153）", "zh"),
        ("خداوند می‌فرماید: «همانا خداوند با شکیبایان است» (بقره: ۱۵۳)", "fa"),
        ("«Hakika Mwenyezi Mungu yupo pamoja nao wanaosubiri» (Ng'ombe 2:153)", "und"),
    ],
)
def test_any_other_language_gets_the_cited_text_and_no_blame(check, text, language):
    [quote] = check(text)

    assert (quote["language"], quote["verdict"], quote["reasons"]) == (
        language,
        "paraphrase",
        ["unconfirmed"],
    )
    assert (status(quote), ids(quote)) == (("unchecked", None), ["2:153"])
    assert "ٱلصَّـٰبِرِينَ" in quote["citation"]["cited"]["text"]


def test_a_verse_that_does_not_exist_is_wrong_in_any_language(check):
    [quote] = check("Аллах сказал: «Воистину, Аллах с терпеливыми» (Коран, 2:300)")

    assert quote["reasons"] == ["unconfirmed", "wrong_reference"]


def test_everyday_speech_is_no_quotation(check):
    assert (
        check('Kami pergi ke pasar. Ibu berkata: "Jangan lupa membeli sayur yang segar" (pukul 10:30). Ya.')
        == []
    )


@pytest.mark.parametrize(
    ("word", "denies"),
    [
        ("sevmez", True),
        ("yapmayın", True),
        ("bilmiyorlar", True),
        ("namaz", False),
        ("sevmek", False),
        ("gelmezse", True),
        ("bilmesek", True),
        ("duyurmadır", False),
        ("zulmedici", False),
        ("zulmetmedik", True),
    ],
)
def test_a_turkish_verb_holds_its_negation(word, denies):
    turkish = languages.get("tr")

    assert turkish.denies(*turkish.words(word)) == denies


def test_arabic_and_english_import_no_other_language(databases, sample_template):
    program = """
import sys
from masdar.api import Masdar
from masdar.db.database import Database
services = Masdar(Database.from_url(sys.argv[1]))
text = 'قال تعالى: ﴿قل هو الله أحد﴾ [الإخلاص: 1]. The Prophet said: "Religion is sincere counsel" (Muslim 55).'
assert len(services.verifier.verify(text)["quotes"]) == 2 and services.get_verse("Al-Baqarah 153")
print(*(name for name in sys.modules if name.startswith("masdar.languages.")))
"""
    url = databases.create(copy_of=sample_template)
    imported = subprocess.run(
        [sys.executable, "-c", program, url], capture_output=True, text=True, check=True
    )

    modules = {name.rpartition(".")[2] for name in imported.stdout.split()}
    assert modules.intersection(languages.declared()) == {"ar", "en", "sk"}
