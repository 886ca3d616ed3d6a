"""Who says some words of a record."""

import pytest

from masdar.hadith.speaker import speaker_in_translation, speaker_of
from masdar.hadith.speaker.english import english_turns

CHAIN = "حدثنا قتيبة، حدثنا الليث، عن نافع، "
PROPHET = "رسول الله صلى الله عليه وسلم"
DIALOGUE = (
    f'{CHAIN}عن أنس، قال جاء رجل إلى {PROPHET} فقال يا رسول الله دلني على عمل يسير . قال " اسق العطشان " . قال'
    ' فإن لم أجد ماء قال " فكف أذاك عن الناس " . وكان ابن عمر يقول من سقى سقي . قال أبو عيسى هذا حديث غريب'
)
WITHOUT_MARKS = DIALOGUE.replace('"', "")
ENGLISH = (
    'Narrated Anas: A man came to the Prophet and said, "Show me some deed that is easy." He said, "Give drink to'
    ' whoever is thirsty." He said, "And if I find no water?" The Prophet [SAW] said, "Keep your harm from people."'
    ' Ibn Umar used to say, "He who gives drink will be given drink." Abu Eisa said: This is a gharib hadith.'
)


def speaker(text, words, marking="his_words"):
    return tuple(speaker_of(text, text.index(words), text.index(words) + len(words), marking))


STORY = f"{CHAIN}عن أنس قال: خرجنا مع {PROPHET} في سنة شديدة قل فيها المطر وجف فيها الضرع وهلك الزرع كله"


@pytest.mark.parametrize(
    ("text", "marking", "role"),
    [
        (f"وعن أنس قال: قال {PROPHET} {{ اسقوا العطشان }} متفق عليه", "reports", "prophet"),
        ("وعن عمر قال: { اسقوا العطشان } متفق عليه", "reports", "other"),
        ("وله من حديث أنس بلفظ: { اسقوا العطشان }", "reports", "unknown"),
        ("اللهم اسقوا العطشان (ثلاث مرات)", "bare_texts", "unknown"),
        (f'{STORY} " اسقوا العطشان "', "his_words", "prophet"),
        (f'{STORY} " اسقوا العطشان "', "any_words", "other"),
        (f'{STORY} فقال: " اسقوا العطشان "', "any_words", "unknown"),
        (f"{CHAIN}أن {PROPHET} قال توكلوا على الله تعالى فقال عمر اسقوا العطشان", "any_words", "other"),
        (f"{CHAIN}قال مرض {PROPHET} فقال بلال ما نصنع . فقام عمر فصعد المنبر فقال اسقوا العطشان", "his_words", "other"),
        (f"{CHAIN}قال مرض {PROPHET} فسأله عمر فقال اسقوا العطشان", "his_words", "unknown"),
    ],
)  # fmt: skip
def test_each_copy_is_read_by_its_own_marks(text, marking, role):
    assert speaker(text, "اسقوا العطشان", marking)[0] == role


@pytest.mark.parametrize(
    ("text", "words", "expected"),
    [
        (DIALOGUE, "جاء رجل إلى", ("other", "أنس")),
        (DIALOGUE, "دلني على عمل يسير", ("other", None)),
        (DIALOGUE, "اسق العطشان", ("prophet", None)),
        (DIALOGUE, "فإن لم أجد ماء", ("other", None)),
        (DIALOGUE, 'فإن لم أجد ماء قال " فكف أذاك عن الناس', ("prophet", None)),
        (DIALOGUE, "من سقى سقي", ("other", "ابن عمر")),
        (DIALOGUE, "هذا حديث غريب", ("other", "أبو عيسى")),
        # With no marks, a bare «قال» in a dialogue may be either's.
        (WITHOUT_MARKS, "اسق العطشان", ("unknown", None)),
        (WITHOUT_MARKS, "فإن لم أجد ماء", ("unknown", None)),
        (WITHOUT_MARKS, "من سقى سقي", ("other", "ابن عمر")),
        (f"{CHAIN}أن {PROPHET} قال اسق العطشان رواه مسلم", "اسق العطشان", ("prophet", None)),
        (f"{CHAIN}عن عائشة أنها قالت كان {PROPHET} يسقي العطشان", "يسقي العطشان", ("other", "عائشة")),
        (f"{CHAIN}أن عمر بن الخطاب قال اسقوا العطشان", "اسقوا العطشان", ("other", "عمر بن الخطاب")),
        (f'{CHAIN}أن {PROPHET} قال " قال رجل لأسقين العطشان "', "لأسقين العطشان", ("prophet", None)),
        (f'{CHAIN}أن {PROPHET} قال " قال الله تعالى استسقيتك فلم تسقني "', "فلم تسقني", ("allah", None)),
        (f"{CHAIN}عن أنس قال فنزلت {{ قل هو الله أحد }}", "هو الله أحد", ("allah", None)),
        (f'{CHAIN}بهذا الإسناد وزاد " وأطعم الجائع "', "وأطعم الجائع", ("prophet", None)),
        (f'عن أنس قال: "كنا نسقي العطشان مع {PROPHET}" ((رواه مسلم))', "كنا نسقي العطشان", ("other", "أنس")),
        (f"{CHAIN}عن أبيه قال عَلَى العطشان أن يصبر", "أن يصبر", ("other", None)),
    ],
)
def test_arabic(text, words, expected):
    assert speaker(text, words) == expected


@pytest.mark.parametrize(
    ("words", "role"),
    [
        ("A man came to", "other"),
        ("Keep your harm from people", "prophet"),
        ("This is a gharib hadith", "other"),
    ],
)
def test_english(words, role):
    start = ENGLISH.index(words)
    assert speaker_in_translation(DIALOGUE, ENGLISH, start, start + len(words)).role == role


def test_a_story_that_the_prophet_tells_is_his_in_english_too():
    arabic = f'{CHAIN}أن {PROPHET} قال " مر رجل ببئر فقال والله لأسقين كل عطشان يمر بي فغفر الله له "'
    english = "The Prophet said: A man passed a well, and the man said, I shall water all who pass. He was forgiven."
    start = english.index("I shall")
    assert speaker_in_translation(arabic, english, start, start + 25).role != "other"


@pytest.mark.parametrize("lead", ["Umar said", "Then Umar stood up and said"])
def test_a_named_companion_is_heard_right_after_the_prophet(lead):
    arabic = (
        f'{CHAIN}أن {PROPHET} قال " اسقوا العطشان وأطعموا الجائع " . فقال عمر والله لأسقين كل عطشان يمر بي'
    )
    english = (
        f'The Prophet said, "Water the thirsty and feed the hungry." {lead}, "I shall water all who pass."'
    )
    start = english.index("I shall")
    assert speaker_in_translation(arabic, english, start, len(english)) == ("other", "Umar")


def test_one_who_comes_to_the_prophet_need_not_be_the_next_to_speak():
    english = 'Umar came to the Prophet, who smiled and said, "Water the thirsty."'
    assert english_turns(english)[-1].speaker.role == "unknown"


def test_another_language_is_told_only_by_the_arabic():
    companions = f"{CHAIN}أن عمر قال اسقوا العطشان"
    assert speaker_in_translation(companions, "Napojte smädného", 0, 16, "sk").role == "other"
    assert speaker_in_translation(DIALOGUE, "Napojte smädného", 0, 16, "sk").role == "unknown"


@pytest.mark.parametrize("text", ["", '"', "قال", '" قال " قال "', "} {", "قال رسول الله", "قال عبد", "وسلم"])
def test_a_scrap_of_a_record_is_no_ones_saying(text):
    assert speaker_of(text, 0, len(text)).role in ("other", "unknown")
