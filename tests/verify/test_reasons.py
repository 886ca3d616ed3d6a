"""Speakers, grades, words that are cut short, and edits, over records made up for the purpose."""

import pytest

from masdar.db.database import connect
from masdar.hadith.store import STORE as HADITH
from masdar.library.model import Book, Copy, Page
from masdar.library.store import store_book
from masdar.limits import MAX_RESULT_BYTES, json_size
from tests.support.serving import assistant_for
from tests.support.verifying import ids, only_quote, quotes_in

SAID = "قال رسول الله ﷺ: "
HE_SAID = "قال رسول الله صلى الله عليه وسلم"
FILLER = "ثم سار القوم في طريقهم يوما وليلة " * 12
NAMES = {
    "bukhari": "Sahih al-Bukhari",
    "muslim": "Sahih Muslim",
    "tirmidhi": "Jami` at-Tirmidhi",
    "ibnmajah": "Sunan Ibn Majah",
    "ahmad": "Musnad Ahmad",
    "darimi": "Sunan ad-Darimi",
    "ibnabishayba": "Musannaf Ibn Abi Shayba",
}
WEAK, SOUND = {"Al-Albani": "Daif", "Darussalam": "Da'if"}, {"Al-Albani": "Sahih"}
RECORDS = [
    ("bukhari:7000", "Sahih", {}, "قال عمر الظل والماء نعمتان لا يشكرهما إلا مسافر"),
    ("bukhari:7001", "Sahih", {}, f'{HE_SAID} " اغرسوا النخل في السهل " . وكان ابن عمر يقول البستان زينة الدار وقوت العيال'),
    ("bukhari:7002", "Sahih", {}, "قال عبد الله خير الزاد تمر وماء بارد"),
    ("bukhari:7003", "Sahih", {}, "أن رسول الله صلى الله عليه وسلم نهى عن قطع السدر في الفلاة"),
    ("muslim:7004", "Sahih", {}, f'{HE_SAID} " من زرع حصد ومن نام عن زرعه ندم "'),
    ("muslim:7005", "Sahih", {}, f'{HE_SAID} " كل الشجر يسقط ورقه إلا النخلة " {FILLER}'),
    ("muslim:7006", "Sahih", {}, f'{HE_SAID} " لا يطيب الثمر لصاحبه حتى يطعم جاره "'),
    ("muslim:7017", "Sahih", {}, f'{HE_SAID} " بالسقي يطيب الثمر "'),
    ("muslim:7007", "Sahih", {}, f'{HE_SAID} " البئر العذبة صدقة جارية دائمة لحافرها "'),
    ("muslim:7014", "Sahih", {}, f'{HE_SAID} " ما جاع بيت فيه تمر وزيت وليترك أحدكم ما بقي في القدر لجاره "'),
    ("tirmidhi:7008", "Da'if", WEAK, f'{HE_SAID} " العنب دواء الصدر والكبد " . قال أبو عيسى هذا حديث حسن غريب'),
    ("tirmidhi:7009", "Sahih", SOUND, f'{HE_SAID} " خير الزاد تمر وماء بارد "'),
    ("tirmidhi:7010", "Hasan", {"Al-Albani": "Hasan", "Zubair Ali Zai": "Daif"}, f'{HE_SAID} " الزيتون طعام الشتاء كله "'),
    ("tirmidhi:7015", "Sahih", {"Al-Albani": "صحيح دون قوله في الليل"}, f'{HE_SAID} " اسقوا الغرس ولو في الليل "'),
    ("ibnmajah:7016", "Da'if", WEAK, f'{HE_SAID} " من حفر نهرا في أرض يابسة كتب له أجر كل سنبلة تنبت عليه "'),
    ("ibnmajah:7011", "Da'if", WEAK, f'{HE_SAID} " من نام عن زرعه ندم "'),
    ("ibnmajah:7012", "Mawdu'", {"Darussalam": "Maudu"}, f'{HE_SAID} " من أكل الرمان يوم الجمعة لم يمرض سنة كاملة "'),
    ("ibnmajah:7013", "Da'if", WEAK, f'{HE_SAID} " البئر العذبة صدقة جارية لحافرها "'),
]  # fmt: skip
UNGRADED = [
    f"{HE_SAID} العنب دواء الصدر والكبد",
    f"{HE_SAID} من حفر نهرا في أرض يابسة كتب له ثواب كل سنبلة تنبت عليه",
    f"{HE_SAID} من سقى شجرة يابسة في الصيف أظلته",
    f"{HE_SAID} الظل والماء نعمتان لا يشكرهما إلا مسافر",
]
RECORDS += [
    (f"{slug}:{number}", "Unknown", {}, text)
    for slug in ("ahmad", "darimi", "ibnabishayba")
    for number, text in enumerate(UNGRADED * 3, 1)
]
ENGLISH = {
    "bukhari:7000": "Umar said: Shade and water are two blessings that only a traveller values.",
    "ahmad:4": "The Prophet said: Shade and water are two blessings that only a traveller values.",
}
CARD = "الراوي: أنس | المحدث: الألباني | خلاصة حكم المحدث: صحيح"
PRINTED = "من أكل الرمان يوم الجمعة لم يمرض سنة تامة"


@pytest.fixture(scope="module")
def checker(databases, sample_template, samples):
    def record(id_, grade, grades, text):
        slug, number = id_.split(":")
        return samples[1][0] | {
            "id": id_,
            "lookup_keys": [id_],
            "collection": slug,
            "reference": f"{NAMES[slug]} {number}",
            "arabic": f"حدثنا قتيبة، عن نافع، قال {text}",
            "english": ENGLISH.get(id_, "Not translated."),
            "grade": grade,
            "grade_basis": grade,
            "grades": [{"grader": grader, "grade": said} for grader, said in grades.items()],
        }

    url = databases.create(copy_of=sample_template)
    with connect(url) as connection:
        HADITH.replace(connection, [record(*each) for each in RECORDS])
        book = Book(1681, "صحيح البخاري - ط السلطانية", "dump", category_id=6, notes="held")
        store_book(connection, Copy(book, "", [Page(1, "1", 6, PRINTED)]))
    with assistant_for(url) as connected:
        yield connected


def mended(text, quotes):
    for edit in reversed([edit for quote in quotes for edit in quote["edits"]]):
        text = text[: edit["start"]] + edit["text"] + text[edit["end"] :]
    return text


def test_a_companions_words_are_not_the_prophets(checker):
    quote = only_quote(checker, f"{SAID}«البستان زينة الدار وقوت العيال» رواه البخاري")
    assert (quote["verdict"], quote["reasons"], quote["citation"]["status"]) == (
        "exact",
        ["speaker"],
        "correct",
    )
    assert (quote["matches"][0]["speaker"], quote["matches"][0]["speakerName"]) == ("other", "ابن عمر")


@pytest.mark.parametrize(
    "text",
    [
        f"{SAID}«اغرسوا النخل في السهل»",
        "قال ابن عمر: «البستان زينة الدار وقوت العيال» رواه البخاري",
        "«البستان زينة الدار وقوت العيال» رواه البخاري",
        "ثبت أن رسول الله ﷺ: «نهى عن قطع السدر في الفلاة»",
    ],
)
def test_no_one_is_misreported(checker, text):
    assert only_quote(checker, text)["reasons"] == []


def test_one_translation_does_not_outweigh_another_on_the_speaker(checker):
    quote = only_quote(
        checker, 'The Prophet said: "Shade and water are two blessings that only a traveller values."'
    )
    assert (quote["reasons"], [said["code"] for said in quote["notices"]]) == ([], ["his_only_elsewhere"])


def test_the_record_that_has_the_words_as_his_comes_first(checker):
    quote = only_quote(checker, f"{SAID}«خير الزاد تمر وماء بارد»")
    assert (ids(quote), quote["reasons"]) == (["tirmidhi:7009", "bukhari:7002"], [])


def test_the_prophets_own_words_are_not_called_a_hadith_qudsi_unremarked(checker):
    quote = only_quote(checker, "قال الله تعالى في الحديث القدسي: «اغرسوا النخل في السهل»")
    assert [said["code"] for said in quote["notices"]] == ["not_given_as_allahs"]


@pytest.mark.parametrize("words", ["من نام عن زرعه ندم", "ومن نام عن زرعه ندم"])
def test_the_soundest_comes_first_whatever_particle_it_has(checker, words):
    quote = only_quote(checker, f"{SAID}«{words}»")
    assert (ids(quote), quote["reasons"]) == (["muslim:7004", "ibnmajah:7011"], [])


@pytest.mark.parametrize(
    ("text", "reasons"),
    [
        (f"{SAID}«العنب دواء الصدر والكبد»", ["rejected"]),
        (f"{SAID}«العنب دواء الصدر والكبد» وهو حديث ضعيف.", []),
        (f"{SAID}«العنب دواء الصدر والكبد». ولا يصح رفعه.", []),
        ("ومن الأحاديث الضعيفة: «العنب دواء الصدر والكبد»", []),
        (f"{SAID}«العنب دواء الصدر والكبد» فليأكله الشيخ الضعيف، وهذا موضوع خطبتنا.", ["rejected"]),
        (f"{SAID}«الزيتون طعام الشتاء كله»", []),
        # Muslim has all of these words, and one more.
        (f"{SAID}«البئر العذبة صدقة جارية لحافرها»", []),
    ],
)
def test_rejected_unless_a_grader_accepts_it_or_the_writer_warns(checker, text, reasons):
    assert only_quote(checker, text)["reasons"] == reasons


@pytest.mark.parametrize(
    ("words", "graded", "reasons"),
    [
        ("العنب دواء الصدر والكبد", "tirmidhi:7008", ["rejected"]),
        ("من حفر نهرا في أرض يابسة كتب له ثواب كل سنبلة تنبت عليه", "ibnmajah:7016", ["rejected"]),
        ("من حفر نهرا في أرض قاحلة كتب له ثواب كل سنبلة تنبت عليه", "ibnmajah:7016", ["words_differ", "rejected"]),
        ("الظل والماء نعمتان لا يشكرهما إلا مسافر", "bukhari:7000", ["speaker"]),
    ],
)  # fmt: skip
def test_records_with_no_grade_do_not_crowd_out_one_that_has(checker, words, graded, reasons):
    quote = only_quote(checker, f"{SAID}«{words}»")
    assert (graded in ids(quote), quote["reasons"]) == (True, reasons)


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("من سقى شجرة يابسة في الصيف أظلته", "no_grade_held"),
        ("اسقوا الغرس ولو في الليل", "graded_in_part"),
        ("الظل والماء نعمتان لا يشكرهما إلا مسافر", "his_only_elsewhere"),
    ],
)
def test_what_the_grades_leave_open_is_said(checker, words, code):
    assert code in [said["code"] for said in only_quote(checker, f"{SAID}«{words}»")["notices"]]


def test_a_grade_that_excepts_a_part_is_not_confirmed(checker):
    quote = only_quote(checker, f"{SAID}«اسقوا الغرس ولو في الليل» صححه الألباني")
    assert (quote["statedGrade"]["status"], quote["reasons"]) == ("unchecked", [])


def test_a_printed_copy_does_not_hide_a_graded_record(checker):
    quote = only_quote(checker, f"{SAID}«{PRINTED}»")
    assert (quote["verdict"], ids(quote), quote["reasons"]) == (
        "exact",
        ["ibnmajah:7012", "1681:1"],
        ["rejected"],
    )


@pytest.mark.parametrize(
    ("said", "stated", "status", "blamed"),
    [
        ("صححه الألباني", "صححه الألباني", "wrong", True),
        ("رواه الترمذي (7008)، وحسنه الشيخ الألباني في صحيح الجامع", "وحسنه الشيخ الألباني", "wrong", True),
        ("رواه الترمذي.\nقال الألباني: صحيح", "قال الألباني: صحيح", "wrong", True),
        ("(Tirmidhi 7008, graded sahih by al-Albani)", "graded sahih by al-Albani", "wrong", True),
        ("(Tirmidhi; authenticated by Shaykh al-Albani)", "authenticated by Shaykh al-Albani", "wrong", True),
        ("(Tirmidhi 7008). Al-Albani said it is authentic.", "Al-Albani said it is authentic", "wrong", True),
        ("وقد حكم عليه الألباني بالصحة", "حكم عليه الألباني بالصحة", "wrong", True),
        ("وقال الألباني في صحيح الجامع: صحيح", "وقال الألباني في صحيح الجامع: صحيح", "wrong", True),
        ("رواه الترمذي، والألباني صححه", "والألباني صححه", "wrong", True),
        ("رواه الترمذي صححه الألباني", "صححه الألباني", "wrong", True),
        ("رواه الترمذي. صحيح (الألباني)", "صحيح (الألباني)", "wrong", True),
        ("صححه الحاكم ووافقه الألباني", "صححه الحاكم ووافقه الألباني", "wrong", True),
        ("Grade: Sahih (Darussalam)", "Grade: Sahih (Darussalam)", "wrong", True),
        ("(Tirmidhi; Albani: hasan)", "Albani: hasan", "wrong", True),
        ("وضعفه الألباني", "وضعفه الألباني", "correct", False),
        ("رواه الترمذي وقال: حديث حسن", "وقال: حديث حسن", "correct", False),
        ("رواه الترمذي وحسنه، وضعفه الألباني", "وحسنه، وضعفه الألباني", "correct", False),
        ("صححه ابن حبان", "صححه ابن حبان", "unchecked", False),
        (f"\n{CARD}", CARD, "wrong", True),
        ("[صحيح] رواه الترمذي", "صحيح", "wrong", False),
        ("ضعيف: رواه الترمذي", "ضعيف", "correct", False),
        ("(حديث صحيح)", "حديث صحيح", "wrong", False),
        ("[Grade: Da'if]", "Grade: Da'if", "correct", False),
    ],
)
def test_a_stated_grade(checker, said, stated, status, blamed):
    quote = only_quote(checker, f"{SAID}«العنب دواء الصدر والكبد» {said}")
    assert (quote["statedGrade"]["text"], quote["statedGrade"]["status"]) == (stated, status)
    assert ("stated_grade" in quote["reasons"]) == blamed


def test_a_grade_one_degree_out_is_shown_and_not_blamed(checker):
    quote = only_quote(checker, f"{SAID}«الزيتون طعام الشتاء كله» صححه الألباني")
    assert (quote["statedGrade"]["status"], quote["reasons"]) == ("unchecked", [])
    assert quote["statedGrade"]["notices"][0]["values"]["grade"] == "Hasan"


@pytest.mark.parametrize(
    "after",
    ["(صحيح مسلم)", "(Sahih Muslim 7004)", "رواه مسلم. وقد تأمل الناس هذا فوجدوا أنه حديث حسن الوقع."],
)
def test_titles_and_comments_state_no_grade(checker, after):
    assert only_quote(checker, f"{SAID}«من زرع حصد» {after}")["statedGrade"] is None


@pytest.mark.parametrize("after", ["وهو ليس حديث صحيح", "هل هو حديث صحيح؟", "It was never graded sahih."])
def test_a_grade_that_is_denied_or_asked_about_is_not_stated(checker, after):
    assert only_quote(checker, f"{SAID}«العنب دواء الصدر والكبد» {after}")["statedGrade"] is None


def test_a_grade_in_brackets_does_not_hide_the_reference(checker):
    quote = only_quote(checker, f"{SAID}«العنب دواء الصدر والكبد» (صحيح) رواه مسلم")
    assert quote["citation"]["status"] == "wrong"


def test_a_grade_belongs_to_one_quotation(checker):
    text = f"{SAID}«العنب دواء الصدر والكبد» رواه الترمذي بسند ضعيف، وفي الحديث الصحيح: «من زرع حصد»، "
    text += "وقال: «اغرسوا النخل في السهل»"
    grades = [quote["statedGrade"] and quote["statedGrade"]["text"] for quote in quotes_in(checker, text)]
    assert grades == ["بسند ضعيف", "وفي الحديث الصحيح", None]


@pytest.mark.parametrize(
    ("words", "cut"),
    [
        ("«كل الشجر يسقط ورقه»", True),
        ("«لا يطيب الثمر لصاحبه»", True),
        ("«يطيب الثمر لصاحبه حتى يطعم جاره»", True),
        ("«جاع بيت فيه تمر وزيت»", True),
        ("«بقي في القدر لجاره»", False),
        ("«يطيب الثمر»", False),
        ("«يطيب الثمر» (Muslim 7006)", True),
        ("«كل الشجر يسقط ورقه...»", False),
        ("«كل الشجر يسقط ورقه» إلا ما استثناه", False),
        ("«كل الشجر يسقط ورقه إلا النخلة»", False),
    ],
)
def test_cut_short(checker, words, cut):
    assert only_quote(checker, SAID + words)["reasons"] == ["cut_short"] * cut


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("﴿ذلك الكتاب لا شك فيه هدى للمتقين﴾", "﴿ذلك الكتاب لا ريب فيه هدى للمتقين﴾"),
        ("﴿ذلك الكتاب ريب فيه هدى للمتقين﴾", "﴿ذلك الكتاب لا ريب فيه هدى للمتقين﴾"),
        ("﴿ذلك الكتاب العظيم لا ريب فيه هدى للمتقين﴾", "﴿ذلك الكتاب لا ريب فيه هدى للمتقين﴾"),
        ("😀 ﴿لَمْ يَلِدْ وَلَمْ يُولِدْ﴾", "😀 ﴿لَمْ يَلِدْ وَلَمْ يُولَدْ﴾"),
        ("﴿قل هو الله أحد﴾ [الفلق: ٢]", "﴿قل هو الله أحد﴾ [الإخلاص: ١]"),
        ("﴿قل هو الله أحد﴾ (سورة الفلق، الآية 1)", "﴿قل هو الله أحد﴾ (سورة الإخلاص، الآية 1)"),
        (
            "﴿قل هو الله أحد الله الصمد﴾ (Surah Al-Falaq 113:1)",
            "﴿قل هو الله أحد الله الصمد﴾ (Surah Al-Ikhlas 112:1-2)",
        ),
        (f"{SAID}«يطيب الثمر لصاحبه حتى يطعم جاره»", f"{SAID}«لا يطيب الثمر لصاحبه حتى يطعم جاره»"),
        (f"{SAID}«من زرع حصد» رواه مسلم (٧٠٠٦)", f"{SAID}«من زرع حصد» رواه مسلم (٧٠٠٤)"),
        (f"{SAID}«من زرع حصد» (Bukhari 7001)", f"{SAID}«من زرع حصد» (Sahih Muslim 7004)"),
        (f"{SAID}«من زرع حصد» رواه البخاري (7001).", f"{SAID}«من زرع حصد» رواه مسلم (7004)."),
    ],
)
def test_edits_leave_nothing_to_mend(checker, text, right):
    assert mended(text, quotes_in(checker, text)) == right
    assert only_quote(checker, right)["reasons"] == []


@pytest.mark.parametrize(
    "text",
    [
        "﴿يا أيها الذين آمنوا استعينوا بالصبر والصلاة ولم يكن له كفوا أحد﴾",
        "﴿فبأي آلاء ربكما تكذبان﴾ (2:2)",
        f"{SAID}«من نام عن زرعه ندم» (Tirmidhi 7008)",
        'The Quran says: "Believers, find no help in patience and prayer: Allah stands with the patient"',
    ],
)
def test_no_edit_where_the_writer_must_choose(checker, text):
    quote = only_quote(checker, text)
    assert (quote["needsAttention"], quote["edits"]) == (True, [])


def test_every_quotation_of_a_long_article_comes_back(checker):
    text = f"{SAID}«كل الشجر يسقط ورقه إلا النخلة» رواه مسلم.\n" * 50
    result = checker.call("verify_quotes", text=text)
    assert (len(result["quotes"]), result.get("truncated")) == (50, None)
    assert [said["code"] for said in result["notices"]] == ["matches_shortened"]
    assert json_size(result) <= MAX_RESULT_BYTES
