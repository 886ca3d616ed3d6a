"""What is taken for a quotation, and what it is said to be."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.verifying import ids, only_quote, quotes_in

VERSE = "استعينوا بالصبر والصلاة إن الله مع الصابرين"
SAYING = "إن الله لا ينظر إلى صوركم وأموالكم ولكن ينظر إلى قلوبكم وأعمالكم"
INVENTED = "من شرب القهوة كل صباح طال عمره"


@pytest.mark.parametrize(
    "marks",
    ["﴿{}﴾", "﴾{}﴿", "«{}»", '"{}"', "“{}”", "„{}“", "'{}'", "{{{}}}", "({})", "(( {} ))", "[{}]", "**{}**", "*{}*",
     "\n> {}\n", '\n> **"{}"**\n', "`{}`", "<<{}>>", "{}.", "\r\n{}\r\n", "«\u200f{}\u200f»"],
)  # fmt: skip
@pytest.mark.parametrize(("words", "verdict"), [(VERSE, "exact"), (INVENTED, "not_found")])
def test_any_marks_after_a_formula(assistant, marks, words, verdict):
    quote = only_quote(assistant, f"هذا تمهيد. قال الله تعالى: {marks.format(words)} ثم نكمل الكلام.")
    assert (quote["text"], quote["claimedAs"], quote["verdict"]) == (words, "quran", verdict)


@pytest.mark.parametrize(
    ("before", "after", "claimed"),
    [
        ("لقوله سبحانه ", "", "quran"),
        ("يقول القرآن: ", "", "quran"),
        ("قال الله في كتابه ", "", "quran"),
        ("قال الله تعالى في كتابه الكريم: ", "", "quran"),
        ("وقال عليه السلام: ", "", "hadith"),
        ("وصف الله عز وجل المؤمنين بقوله: ", "", "quran"),
        ("وقد حث النبي ﷺ على ذلك فقال: ", "", "hadith"),
        ("عن أبي هريرة رضي الله عنه قال: ", "", "hadith"),
        ("ونقرأ ", " صدق الله العظيم", "quran"),
        ("جاء في القرآن الكريم: ", "", "quran"),
        ("قال الله تعالى لنبيه ﷺ: ", "", "quran"),
        ("1. **سورة البقرة (2:153):**\n   ", "", "quran"),
        ("وتأمل ", " [البقرة: ١٥٣]", "quran"),
        ("وقد وعد الله الصابرين بالأجر: ", "", "quran"),
        ("الآية التي تتحدث عن القهوة وفضلها وما أعد لشاربيها من الثواب في الدنيا والآخرة هي: ", "", "quran"),
        ("هذا تمهيد.\n", "\nتشير هذه الآية إلى فضلها.", "quran"),
        ("هذا تمهيد. ", ". وهذا الحديث أصل في الباب.", "hadith"),
        ("عن أبي هريرة مرفوعا: ", "", "hadith"),
        ("In the words of the Prophet: ", "", "hadith"),
        ("Allah the Exalted says, ", "", "quran"),
        ("The Quran clearly states: ", "", "quran"),
        ("قال رسول الله ﷺ: ", "", "hadith"),
        ("قال النبي محمد (ص) عن القرآن: ", "", "hadith"),
        ("عن أنس أن النبي صلى الله عليه وسلم قال: ", "", "hadith"),
        ("وفي الحديث الشريف: ", "", "hadith"),
        ("وتأمل ", ". رواه الحارث في مسنده.", "hadith"),
        ("The Messenger of Allah (peace be upon him) said: ", "", "hadith"),
        ("قال ابن القيم: ", "", "book"),
        ("قال الإمام مالك: ", " رواه ابن حبان", "book"),
        ("قال النووي في شرح صحيح مسلم: ", "", "book"),
        ("قال لقمان: ", " رواه مسلم", None),
        ("قال ابن عباس: ", " رواه مسلم", "hadith"),
        ("وتأمل ", " (مدارج السالكين ٢/ ١٥)", "book"),
    ],
)
def test_an_invented_quotation_is_found_from_the_words_around_it(assistant, before, after, claimed):
    quote = only_quote(assistant, f"{before}«{INVENTED}»{after}")
    assert (quote["text"], quote["claimedAs"], quote["verdict"]) == (INVENTED, claimed, "not_found")


@pytest.mark.parametrize(
    "text",
    [
        'قال أحمد: "سأذهب غدا إلى السوق مع أخي". ثم انصرف.',
        "قرأت كتاب «الدين النصيحة» أمس. وهو جميل.",
        'فقلت له: "الحمد لله رب العالمين" و"إن شاء الله". ثم ودعته.',
        "بسم الله الرحمن الرحيم، الحمد لله رب العالمين. أما بعد، فهذه رسالتي.",
        "وفي الحديث عن «فضل القهوة والشاي» كلام كثير. فراجعه.",
        "ومن الآيات:\n### **العدل والمساواة بين الناس**\nوهذا باب واسع.",
        "قال تعالى في سورة هود (الآية ٨٤) كلاما عظيما. فتدبره.",
        'In his speech about the Quran, the mayor said: "We welcome everyone to our city."',
        'Jesus said "Blessed are the peacemakers" (Matthew 5:9). We meet at "the old hall" at 10:30.',
        "حدثنا محمد، حدثنا سفيان، عن يحيى، عن عمر قال قال رسول الله صلى الله عليه وسلم. وهذا إسناد.",
        "### 1. **السياق التاريخي للآية (البقرة: 153):**\nوهذا باب واسع.",
        "أولا.\n- **الثبات عند البلاء** (البقرة: 153): وهو باب واسع.",
        "1. **Staying firm in trials (Quran 2:153)**\n   Everyone is tested.",
        "أهلكهم الله تعالى، وقد ذكر ذلك ابن كثير في تاريخه، فقال: "
        "وقد جمع عليهم أنواعاً من العقوبات، وصنوفاً من المَثُلات. فتأمل.",
        "!!! ... ؟",
    ],
)
def test_ordinary_speech_titles_and_pious_phrases_are_left_alone(assistant, text):
    result = assistant.call("verify_quotes", text=text)
    assert result["quotes"] == []
    assert "No quotation" in result["note"]


@pytest.mark.parametrize(("words", "source"), [(VERSE, "2:153"), (SAYING, "muslim:2564b")])
def test_a_run_with_no_marks(assistant, words, source):
    quote = only_quote(assistant, f"ونقول لكم في هذا اليوم {words} في كل وقت وحين. والسلام.")
    assert (quote["text"], quote["claimedAs"], quote["verdict"], ids(quote)) == (
        words,
        None,
        "exact",
        [source],
    )


def test_a_slip_in_an_unmarked_run_is_not_passed_as_two_exact_halves(assistant):
    slipped = SAYING.replace("وأموالكم", "وبيوتكم")
    quote = only_quote(assistant, f"ونقول لكم في هذا اليوم {slipped} في كل وقت وحين. والسلام.")
    assert (quote["text"], quote["verdict"]) == (slipped, "differs")


@pytest.mark.parametrize(
    ("text", "words", "verdict"),
    [
        (f"قال تعالى {VERSE} وهذا وعد عظيم", VERSE, "exact"),
        (f"قال تعالى: {VERSE} أي يعينهم ويوفقهم.", VERSE, "exact"),
        (f"قال تعالى: {VERSE} والشاكرين.", f"{VERSE} والشاكرين", "differs"),
        (f"قال رسول الله صلى الله عليه وسلم {INVENTED}", INVENTED, "not_found"),
        (f'قال تعالى: "{VERSE}', VERSE, "exact"),
        (f'"قال رسول الله ﷺ: ({INVENTED})"', INVENTED, "not_found"),
        (f"﴿بسم الله الرحمن الرحيم {VERSE} صدق الله العظيم﴾", VERSE, "exact"),
        (f"«{VERSE} [البقرة: ١٥٣]»", VERSE, "exact"),
        ('Allah says: “"Tell them": He is Allah, alone.”', 'Tell them": He is Allah, alone.', "exact"),
        (f"{INVENTED}\n", INVENTED, "not_found"),
        (f"عباد الله: يا أيها الذين آمنوا {VERSE}.", f"يا أيها الذين آمنوا {VERSE}", "exact"),
        (
            "ونقول لكم في هذا اليوم استعينوا بالصبر والصلاة إن الله مع المحسنين. والسلام.",
            "استعينوا بالصبر والصلاة إن الله مع المحسنين",
            "differs",
        ),
    ],
)
def test_where_a_quotation_starts_and_ends(assistant, text, words, verdict):
    quote = only_quote(assistant, text)
    assert (quote["text"], quote["verdict"]) == (words, verdict)


@pytest.mark.parametrize(("last", "verdict"), [("وأعمالكم", "exact"), ("وأقوالكم", "differs")])
def test_a_hadith_with_no_marks_goes_on_past_its_own_colon(assistant, last, verdict):
    words = f"إن الله لا ينظر إلى صوركم وأموالكم ولكن: ينظر إلى قلوبكم {last}"
    quote = only_quote(assistant, f"قال رسول الله ﷺ: {words}. رواه مسلم")
    assert (quote["text"], quote["verdict"]) == (words, verdict)


def test_a_claim_carries_over_a_list_but_not_to_its_headings(assistant):
    text = f"قال تعالى:\n- «{VERSE}»\n- «{INVENTED}»\n- **باب آخر في الموضوع**"
    assert [(q["claimedAs"], q["verdict"]) for q in quotes_in(assistant, text)] == [
        ("quran", "exact"),
        ("quran", "not_found"),
    ]


def test_a_commentary_may_take_up_single_words_of_its_verse(assistant):
    quotes = quotes_in(assistant, f"﴿{VERSE}﴾ ومعنى (استعينوا) اطلبوا العون، وهذا (مهم) جدا.")
    assert [(quote["text"], ids(quote)) for quote in quotes] == [(VERSE, ["2:153"]), ("استعينوا", ["2:153"])]


_PIECES = [
    *VERSE.split(), *'«»"“”﴿﴾(){}[]*>:.,…\n/-و', "قال تعالى", "قال ﷺ", "رواه مسلم", "سورة البقرة", "2", "١٥٣", "ص",
    "...", "قل هو الله أحد", "الدين النصيحة", "يأيها", "Allah says", "Bukhari", "patience and prayer", "the", "ـ",
    "بسم الله الرحمن الرحيم", "صدق الله العظيم", "حدثنا", "متفق عليه", "الآية", "\ufeff", "😀",
]  # fmt: skip


@settings(max_examples=250)
@given(st.lists(st.sampled_from(_PIECES), min_size=1, max_size=30), st.sampled_from([" ", ""]))
def test_any_jumble_gives_quotations_in_order_and_within_the_text(assistant, pieces, space):
    quotes = quotes_in(assistant, space.join(pieces))
    edges = [edge for quote in quotes for edge in (quote["start"], quote["end"])]
    assert edges == sorted(edges)
    for quote in quotes:
        assert (quote["verdict"] == "differs") <= bool(quote["differences"])
        assert (quote["verdict"] == "not_found") == (not quote["matches"])
        assert (quote["verdict"] == "exact") <= all(match["exact"] for match in quote["matches"][:1])
