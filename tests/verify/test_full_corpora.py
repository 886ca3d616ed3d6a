"""The checker on the whole Quran and all nine collections."""

import random
from contextlib import closing

import pytest

from benchmarks.verify_islamiceval import plain_search, read_answers, score, split
from masdar.api import Masdar
from masdar.db.database import Database
from masdar.text.normalise import fold
from tests.support.real_data import folder_from
from tests.support.verify_trials import altered, hadith_text, outcome, quran_text, sayings, verses
from tests.support.verifying import differences, folded, ids, only_quote, quotes_in, status

pytestmark = pytest.mark.corpora


@pytest.fixture(scope="module")
def services(full_url):
    with closing(Database.from_url(full_url)) as db:
        yield Masdar(db)


def test_every_verse_is_exact_in_both_spellings(services):
    texts = verses(services.db)
    assert len(texts) == 2 * 6236
    for id_, _, text in texts:
        [quote] = services.verifier.verify(text)["quotes"]
        found = quote["verdict"], fold(quote["text"]), id_ in ids(quote) or "occurrences" in quote
        assert found == ("exact", fold(text), True), id_


@pytest.mark.parametrize(
    ("texts", "corpus", "count"), [(verses, quran_text, 400), (sayings, hadith_text, 150)]
)
def test_one_changed_word_is_never_exact_and_is_named(services, texts, corpus, count):
    # A text with marks of its own is several quotations, and some of them are rightly exact.
    chosen = random.Random(7).sample([text for text in texts(services.db) if "“" not in text[2]], count)
    trials = altered(sorted(chosen, key=lambda text: text[1]), corpus(services.db))
    outcomes = {trial: outcome(services.verifier.verify, trial) for trial in trials}
    assert [trial for trial, (passed, _) in outcomes.items() if passed] == []
    assert sum(named for _, named in outcomes.values()) >= 0.98 * len(outcomes) > 2.5 * count


def test_the_answers_of_islamiceval(services):
    answers, marked = read_answers(folder_from("MASDAR_EVAL") / "islamiceval-2025" / "dev_SubtasksABC")
    counts = score(
        services.verifier.verify, answers, marked, split(answers)["tuned on"], plain_search(services.db)
    )
    assert counts["quran sound right"] >= 0.95 * counts["quran sound"] > 0
    assert counts["hadith sound right"] >= 0.9 * counts["hadith sound"] > 0
    assert counts["sound false passed"] <= 0.02 * counts["sound false"]
    assert counts["claimed real"] >= 0.9 * counts["claimed"]


@pytest.mark.parametrize(
    ("text", "verdict", "sources"),
    [
        ("«إن الله يغفر أن يشرك به ويغفر ما دون ذلك لمن يشاء» (4:48)", "differs", {"4:48", "4:116"}),
        ("«ولا تقتلوا أولادكم خشية إملاق نحن نرزقكم وإياهم»", "differs", {"17:31", "6:151"}),
        ("﴿فإن مع العسر يسرا إن مع العسر يسرا﴾", "exact", {"94:5-6"}),
        ("«وأحل الله البيع وحرم الربوا»", "exact", {"2:275"}),
        ("﴿أولئك يرجون رحمة الله﴾", "exact", {"2:218"}),
        ("﴿أين ما تكونوا يدرككم الموت﴾", "exact", {"4:78"}),
        ("﴿وآتينا داود زبورا﴾", "exact", {"4:163", "17:55"}),
        ("«كلكم راعٍ وكلكم مسؤول عن رعيته»", "exact", {"muslim:1829a"}),
        ("قال تعالى: «إنما الأعمال بالنيات»", "misattributed", {"bukhari:1"}),
        ("قال رسول الله ﷺ: «لا يكلف الله نفسا إلا وسعها»", "misattributed", {"2:286"}),
        ("قال رسول الله ﷺ: «حب الوطن من الإيمان» رواه البخاري", "not_found", set()),
        ("«النظافة من الإيمان»", "not_found", set()),
        ('Allah says: "Allah does not burden a soul beyond that it can bear."', "paraphrase", {"2:286"}),
        ('Allah says: "Allah has permitted interest and forbidden trade"', "differs", {"2:275"}),
        ('The Quran says "God helps those who help themselves"', "not_found", set()),
        ('The Prophet said: "Seek knowledge even if you have to go to China"', "not_found", set()),
    ],
)
def test_well_known_quotations(full_assistant, text, verdict, sources):
    quote = only_quote(full_assistant, text)
    assert quote["verdict"] == verdict
    assert sources <= set(ids(quote))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("«بلغوا عني ولو آية» (صحيح مسلم)", "wrong"),
        ("«وكل ضلالة في النار» رواه مسلم", "wrong"),
        ('"Whoever cheats us is not one of us." (Muslim 101)', "correct"),
        (
            '"Each of you is a shepherd, and each of you is responsible for his flock." (Bukhari 893)',
            "correct",
        ),
        ('"every going astray is in the Fire" (Muslim 867)', "unchecked"),
    ],
)
def test_another_narration_must_have_the_quoted_saying(full_assistant, text, expected):
    quote = only_quote(full_assistant, f"The Prophet said: {text}")
    assert (quote["citation"]["status"], quote["needsAttention"]) == (expected, expected == "wrong")


def test_a_word_added_to_a_hadith(full_assistant):
    quote = only_quote(full_assistant, "قال ﷺ: «طلب العلم فريضة على كل مسلم ومسلمة» رواه ابن ماجه")
    assert (differences(quote), status(quote)) == (folded(("added", "ومسلمة", "")), ("correct", None))


def test_a_hadith_qudsi_is_exact_and_is_said_not_to_be_a_verse(full_assistant):
    quote = only_quote(full_assistant, "قال الله تعالى: «يا عبادي إني حرمت الظلم على نفسي»")
    assert (quote["verdict"], ids(quote)[0]) == ("exact", "muslim:2577a")
    assert "not a verse" in quote["note"]


def test_a_hadith_in_english_that_is_called_a_verse(full_assistant):
    quote = only_quote(
        full_assistant, 'The Quran says "The best of you are those who learn the Quran and teach it"'
    )
    assert (quote["matches"][0]["source"], quote["needsAttention"]) == ("hadith", True)
    assert "not a verse" in quote["note"]


@pytest.mark.parametrize(
    "words", ["Never tie your camel, just trust in Allah", "The hadith of Jibril forbids tea"]
)
def test_the_name_of_a_hadith_does_not_make_a_quotation_true(full_assistant, words):
    assert only_quote(full_assistant, f'The Prophet said: "{words}"')["needsAttention"]


def test_references_in_english_prose(full_assistant):
    text = (
        "Allah says ﴿ادعوني أستجب لكم﴾ (40:60) and ﴿وقل رب زدني علما﴾ (20:115), and the Prophet said"
        " «الدين النصيحة» (Muslim 55) and «إنما الأعمال بالنيات» (agreed upon), ﴿فبأي آلاء ربكما تكذبان﴾ (55:76)"
    )
    right = ("correct", None)
    assert [status(quote) for quote in quotes_in(full_assistant, text)] == [
        right, ("wrong", "20:114"), right, right, ("wrong", "55:75"),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("english", "verdict"),
    [
        ("The best of you are those who learn the Quran and teach it", "paraphrase"),
        ("Whoever follows a path in pursuit of knowledge, Allah will make easy for him a path to Paradise", "paraphrase"),
        (
            "Islam is built on seven pillars: testifying that there is no god but Allah and that Muhammad is the"
            " Messenger of Allah, establishing prayer, paying zakat, Hajj and fasting Ramadan",
            "differs",
        ),
    ],
)  # fmt: skip
def test_an_opposite_or_another_number_is_no_paraphrase(services, english, verdict):
    [quote] = services.verifier.verify(f'The Prophet said: "{english}"')["quotes"]
    assert quote["verdict"] == verdict


def test_an_opposite_is_named_even_with_no_model(services):
    text = 'The Prophet said: "The worst of you are those who learn the Quran and teach it"'
    [quote] = services.verifier.verify(text)["quotes"]
    assert quote["needsAttention"]
    assert [(each["quoted"], each["source"]) for each in quote["differences"]] == [("worst", "best")]


def test_a_few_english_words_in_no_order_do_not_correct_a_reference(services):
    text = '"Whoever does not thank people does not thank Allah" (Sahih Abi Dawud 4026)'
    [quote] = services.verifier.verify(text)["quotes"]
    assert (status(quote), "23:28" in ids(quote)) == (("unchecked", None), False)


def test_a_dialogue_with_no_marks_is_one_hadith(services):
    words = "أتدرون ما الغيبة؟ قالوا: الله ورسوله أعلم، قال: ذكرك أخاك بما يحب"
    [quote] = services.verifier.verify(f"قال النبي ﷺ: {words}. رواه مسلم")["quotes"]
    assert (quote["text"], differences(quote)) == (words, folded(("replaced", "يحب", "يكره")))


@pytest.mark.parametrize(
    ("text", "checked", "ours"),
    [
        ("«نعمتان مغبون فيهما كثير من الناس الصحة والفراغ» (HR. Bukhari no. 6421)", "wrong", "Bukhari 6412"),
        (
            "«نعمتان مغبون فيهما كثير من الناس الصحة والفراغ» (HR. Bukhari no. 5933)",
            "unchecked",
            "Bukhari 6412",
        ),
        (
            "«لا يشهد أحد أن لا إله إلا الله وأني رسول الله فيدخل النار أو تطعمه» (HR. Muslim No. 48)",
            "unchecked",
            "Muslim 33a",
        ),
    ],
)
def test_an_indonesian_number_may_be_of_another_count(services, text, checked, ours):
    [quote] = services.verifier.verify(text)["quotes"]
    citation = quote["citation"]
    assert citation["status"] == checked
    assert ours in citation.get("shouldBe", citation["note"])


@pytest.mark.parametrize(("number", "checked"), [(715, "correct"), (1467, "unchecked"), (1468, "wrong")])
def test_a_record_filed_as_a_repeat_may_have_its_neighbours_number_in_print(services, number, checked):
    text = f"قال رسول الله ﷺ: «الدنيا متاع وخير متاع الدنيا المرأة الصالحة» (رواه مسلم {number})"
    [quote] = services.verifier.verify(text)["quotes"]
    assert quote["citation"]["status"] == checked
