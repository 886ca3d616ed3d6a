import pytest

from tests.support.sample_tafsir import BROKEN_OFF, EDITORS_NOTE, ON_ONENESS
from tests.support.verifying import differences, folded, ids, only_quote, quotes_in

HIS = "يخبر أن هذا القرآن منزل من عنده بلا شك وأن نوره إنما ينتفع به من اتقى الشرك"
QURTUBIS = "الصبر في اللغة هو الحبس ومنه قتل فلان صبرا إذا أمسك حتى يتلف"
ENGLISH = "a servant lives between a gift that he gives thanks for and a trial that he bears"
VERSE = "﴿ذلك الكتاب لا ريب فيه﴾"


def outcome(quote):
    return quote["verdict"], quote["reasons"], [notice["code"] for notice in quote.get("notices", [])]


@pytest.mark.parametrize(
    "form",
    [
        "قال ابن كثير في تفسيره: «{}».",
        "قال ابن كثير في تفسيره: {}.",
        'ويقول الحافظ ابن كثير - رحمه الله - في تفسير هذه الآية: "{}"',
        "جاء في تفسير ابن كثير: «{}»",
        "وفي تفسير ابن كثير: «{}»",
        "قال ابن كثير في تفسير سورة البقرة، الآية 2: «{}»",
        f"قال ابن كثير في تفسير قوله تعالى: {VERSE}: «{{}}».",
        f"قال ابن كثير عند قوله تعالى {VERSE} [البقرة: 2]: «{{}}».",
        f"قال تعالى: {VERSE}. قال ابن كثير: «{{}}».",
        "ومعنى ذلك «{}» (تفسير ابن كثير).",
        "**تفسير ابن كثير:**\n> {}",
        "Ibn Kathir writes in his Tafsir: «{}»",
    ],
)
def test_his_words_are_exact_however_he_is_named(student, form):
    *verses, quote = quotes_in(student, form.format(HIS))
    assert (outcome(quote), ids(quote), quote["claimedAs"]) == (("exact", [], []), ["ibn-kathir:2:2"], "book")
    assert [(verse["verdict"], verse["claimedAs"]) for verse in verses] == [("exact", "quran")] * (
        VERSE in form
    )


@pytest.mark.parametrize(
    "form",
    [
        'Ibn Kathir says in his tafsir: "{}."',
        'Commenting on this verse, Imam Ibn Katheer explains that "{}".',
        'According to Tafsir Ibn Kathir, "{}".',
        "In his commentary on 2:153, Ibn Kathīr notes: “{}”",
        '"{}." (Tafsir Ibn Kathir 2:153)',
        "> {}.\n> — Ibn Kathir",
    ],
)
def test_his_english_is_exact_however_he_is_named(student, form):
    quote = only_quote(student, form.format(ENGLISH))
    assert (outcome(quote), ids(quote)) == (("exact", [], []), ["ibn-kathir:2:153"])
    assert quote["matches"][0]["translator"] == "Darussalam"


def test_a_printed_edition_comes_first(student):
    quote = only_quote(student, f"قال ابن كثير: «{ON_ONENESS}»")
    assert (ids(quote), quote["matches"][0]["printedPage"]) == (["8473:3", "ibn-kathir:112:1"], "8/ 519")


def test_a_changed_word_differs_and_is_not_mended_from_the_copy(student):
    quote = only_quote(student, f"قال ابن كثير في تفسيره: «{HIS.replace('ينتفع', 'يتضرر')}»")
    assert outcome(quote) == ("differs", ["words_differ"], ["commentary_copy_differs"])
    assert (differences(quote), quote["edits"]) == (folded(("replaced", "يتضرر", "ينتفع")), [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            f"قال ابن كثير في تفسيره: «{QURTUBIS}»",
            ("misattributed", ["misattributed"], ["words_of_another_commentary"]),
        ),
        (f"قال ابن كثير: «{QURTUBIS}»", ("not_found", [], ["also_in_another_commentary"])),
        (f"قال القرطبي في تفسيره: «{HIS}»", ("not_found", [], ["also_in_another_commentary"])),
        (
            f"قال ابن كثير في تفسيره: «{EDITORS_NOTE}»",
            ("quoted_only", ["quoted_only"], ["not_in_his_own_text"]),
        ),
        ("قال الطبري: «في المطبوعة كلمة ناقصة والصواب ما أثبتناه»", ("not_found", [], ["not_in_commentary"])),
        ("قال السعدي: «الصبر مفتاح النجاح في التجارة والدراسة»", ("not_found", [], ["not_in_commentary"])),
        (
            f"قال الطبري: «{BROKEN_OFF} حدثنا ابن بشار»",
            ("not_found", [], ["runs_past_the_cut"]),
        ),
        (
            'Ibn Kathir says: "Patience is the key that opens each door."',
            ("not_found", [], ["not_in_translated_commentary"]),
        ),
        (
            f'Ibn Kathir says: "{ENGLISH.replace("bears", "flees")}."',
            ("differs", ["words_differ"], ["commentary_copy_differs"]),
        ),
    ],
    ids=range(9),
)
def test_what_is_not_his_does_not_pass_and_what_the_copy_may_lack_is_not_blamed(student, text, expected):
    assert outcome(only_quote(student, text)) == expected


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("The Virtue of Patience", "words_of_a_heading"),
        (f"Allah now speaks of patience, since {ENGLISH}, as the report has it", "more_than_the_copy"),
    ],
)
def test_the_abridgement_confirms_only_what_it_has_of_his(student, words, why):
    verdict, reasons, codes = outcome(only_quote(student, f'Ibn Kathir says: "{words}"'))
    assert (verdict, reasons, codes[0]) == ("paraphrase", ["unconfirmed"], why)


@pytest.mark.parametrize(
    "lead",
    ["قال ابن كثير في البداية والنهاية", "قال الشيخ الألباني ردا على ابن كثير", "قال عبد الله بن كثير"],
)
def test_another_book_or_another_man_is_not_checked_as_the_commentary(student, lead):
    assert not any(quote["matches"] for quote in quotes_in(student, f"{lead}: «{HIS}»"))


def test_a_hadith_or_a_verse_within_his_words_is_still_checked(student):
    hadith = only_quote(student, "قال ابن كثير في تفسيره: قال رسول الله ﷺ: «النظافة نصف النجاح في الدنيا»")
    assert (hadith["claimedAs"], hadith["reasons"]) == ("hadith", ["not_found"])
    verse = only_quote(student, "قال السعدي: «وأعظم دليل على ذلك ﴿لم يلد ولم يولد أبدا﴾ فتأمل هذا جيدا»")
    assert (verse["claimedAs"], verse["verdict"]) == ("quran", "differs")


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("وذكر ابن كثير هذا الحديث: «النظافة نصف النجاح في الدنيا»", "hadith"),
        ("وذكر ابن كثير هذه الآية: «النظافة نصف النجاح في الدنيا»", "quran"),
        ("وفي الحديث: «النظافة نصف النجاح في الدنيا» (تفسير ابن كثير)", "hadith"),
    ],
)
def test_his_name_does_not_excuse_a_false_verse_or_hadith(student, text, kind):
    quote = only_quote(student, text)
    assert (quote["claimedAs"], quote["reasons"]) == (kind, ["not_found"])


def test_the_reference_of_a_verse_that_he_quotes_is_still_checked(student):
    assert only_quote(student, f"قال السعدي: {VERSE} [البقرة: 43]")["reasons"] == ["wrong_reference"]


def test_a_word_of_praise_more_is_no_change(student):
    assert only_quote(student, f"قال ابن كثير: «{HIS.replace('يخبر', 'يخبر تعالى')}»")["verdict"] == "exact"
