import pytest

from masdar.ingest.sayings.verdicts import CommentReader


def verdicts(slug, comment):
    read = CommentReader(slug).read(comment).verdicts
    assert all(verdict["words"] in comment for verdict in read)
    return [(verdict["by"], verdict["class"]) for verdict in read]


@pytest.mark.parametrize(
    ("slug", "comment", "expected"),
    [
        ("maqasid", "لا اصل له", [("al-Sakhawi", "fabricated")]),
        ("maqasid", "قال شيخنا إنه موضوع", [("Ibn Hajar", "fabricated")]),
        ("maqasid", "هو من كلام بعض السلف", [("al-Sakhawi", "not_the_prophets")]),
        ("maqasid", "الديلمي عن أنس مرفوعا به وهو ضعيف", [("al-Sakhawi", "weak")]),
        ("masnu", "موضوع كما قاله الصغاني", [("al-Saghani", "fabricated")]),
        ("asrar", "قال النووي في فتاويه لا يصح\nقلت ليس بحديث", [("al-Nawawi", "weak"), ("al-Qari", "not_the_prophets")]),
        ("kashf", 'قال في "المقاصد": قال ابن تيمية: كذب.', [("Ibn Taymiyya", "fabricated")]),
        ("kashf", "قال ابن حجر المكي: باطل.", [("Ibn Hajar al-Haytami", "fabricated")]),
        ("kashf", "رواه أحمد والترمذي وحسنه، وصححه ابن حبان.", [("al-Tirmidhi", "accepted"), ("Ibn Hibban", "accepted")]),
        ("kashf", "حكم عليه الصغاني بالوضع.", [("al-Saghani", "fabricated")]),
        ("fawaid", "رواه ابن عدي عن أنس مرفوعا، وقال: باطل.", [("Ibn Adi", "fabricated")]),
        ("fawaid", "قال في اللآلىء: قلت: الحديث حسن.", [("al-Suyuti", "accepted")]),
        ("ibnjawzi", "قال المصنف: هذا حديث لا يصح، وقال يحيى بن معين: ضعيف.", [("Ibn al-Jawzi", "weak")]),
        ("asrar", "قال الخطيب موضوع ذكره الزركشي", [("al-Khatib al-Baghdadi", "fabricated")]),
        ("masnu", "قال النسائي باطل منكر", [("al-Nasa'i", "fabricated")]),
        ("masnu", "في الميزان هذا خبر باطل", [("al-Dhahabi", "fabricated")]),
        ("durar", "لا أصل له. قلت: أسنده الديلمي.", []),
        ("durar", "قال ابن كثير: لا أصل له.", [("Ibn Kathir", "fabricated")]),
        ("fawaid", "قال ابن حجر والزركشي: لا أصل له.", [("Ibn Hajar", "fabricated")]),
        ("laali", "، موضوع : آفته فلان", [("Ibn al-Jawzi", "fabricated")]),
    ],
)  # fmt: skip
def test_a_plain_formula_is_credited_to_whoever_gave_it(slug, comment, expected):
    assert verdicts(slug, comment) == expected


@pytest.mark.parametrize(
    "comment",
    [
        "ذكره ابن الجوزي في الموضوعات.",  # listed
        "لم أقف عليه، ومعناه صحيح.",
        "هو صحيح المعنى.",
        "رواه الديلمي بسند ضعيف.",  # one chain
        "قال ابن عدي: باطل بهذا الإسناد.",
        "رواه الحاكم وقال: صحيح الإسناد.",
        "رواه الطبراني وفيه ابن لهيعة وهو ضعيف.",  # a narrator
        "في سنده فلان ضعفه أحمد.",
        "رواه الحاكم، ويحيى بن يزيد: ضعفه أحمد.",
        "قال البخاري: منكر الحديث.",
        "رواه مسلم، وأما زيادة ومسلمة فلا أصل لها وهو موضوع.",  # a clause
        'ويقرب منه "قول آخر" وهو موضوع.',  # another saying
        'صححه ابن حبان بلفظ: "قول آخر".',
        "قال ابن الجوزي: لا يصح، وليس كذلك.",  # quoted to be refuted
        "ومن قال إنه موضوع فقد أخطأ.",
        "لا يثبت، وهو مشهور.\nقلت: كلا بل هو ثابت.",
        "لم يرد بهذا اللفظ، والمعروف غيره، رواه الترمذي وقال: حسن صحيح.",
        "موضوع كما نقله ابن حجر عن بعض شيوخه.",  # passed on
        "موضوع كغيره في بابه؛ قاله بعضهم، وهو مشهور.",
        "ليس بموضوع.",
        "قيل: هو موضوع.",  # no one's
        "قال بعض الحفاظ: باطل.",
        "قال أحمد بن صالح: باطل.",
        "رواه العقيلي وابن عدي عن أنس، وقال: باطل.",  # either's
    ],
)
def test_what_is_not_a_plain_verdict_on_the_saying_is_not_read(comment):
    assert verdicts("kashf", comment) == []


def test_a_verdict_is_not_the_authors_if_the_heading_ends_in_anothers_name():
    assert CommentReader("laali").read(" موضوع", "الخبر، قال العقيلي زيد مجهول وحديثه").verdicts == []


def test_a_reply_names_whom_it_answers():
    comment = CommentReader("laali").read(". موضوع ( قلت ) له طريق آخر")
    assert (comment.verdicts, comment.answered) == ([], ["Ibn al-Jawzi"])
