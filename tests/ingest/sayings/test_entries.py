import pytest

from masdar.ingest.sayings.reader import english_keys
from tests.support.sample_sayings import TEXTS, records_of


@pytest.fixture
def read(tmp_path):
    def fields(slug, text, *names):
        return [tuple(record[name] for name in names) for record in records_of(slug, text, tmp_path)]

    return fields


def test_an_entry_is_on_the_page_where_it_begins_and_keeps_its_words(read):
    entries = read("maqasid", TEXTS["maqasid"], "entry", "printed_page", "saying", "text")
    assert [entry[:2] for entry in entries[:4]] == [
        ("125", "36"),
        ("128", "37"),
        ("132", "37"),
        ("178", "38"),
    ]
    assert entries[2][2:] == ("الأعمال بالنيات", "حديث ( الأعمال بالنيات )\nمتفق عليه وقد شرحته في موضع آخر")
    assert entries[-1][3].endswith("لقمان")


def test_a_book_of_several_volumes_gives_the_volume_and_leaves_out_its_preface(read):
    assert read("kashf", TEXTS["kashf"], "printed_page", "saying")[:3] == [
        ("1/ 11", "حب الوطن من الإيمان"),
        ("1/ 11", "الدين النصيحة"),
        ("2/ 3", "لا تغضب ولك ألف قصر في الجنة"),
    ]


@pytest.mark.parametrize(
    ("marks", "pages"),
    [
        ([49, 250, 51, 52], ["49", "50", "51", "52"]),
        ([49, 1017, 50, 51], ["49", "50", "50", "51"]),
        ([49, 250, 55, 56], ["49", None, "55", "56"]),
        ([49, 49, 51, 52], ["49", "50", "51", "52"]),
        # One mark typed twice moves no later page.
        ([49, 49, 50, 51], ["49", "49", "50", "51"]),
    ],
)
def test_a_mistyped_page_is_mended_only_where_its_neighbours_leave_no_doubt(read, marks, pages):
    entries = "".join(f"# {n} حديث ( قول {'ب' * n} ) PageV01P{mark:03}\n" for n, mark in enumerate(marks, 1))
    preface = "".join(f"# مقدمة PageV01P{mark:03}\n" for mark in range(1, 49))
    assert [
        page for (page,) in read("maqasid", f"{preface}# & حرف الباء &\n{entries}", "printed_page")
    ] == pages


def test_numbers_that_are_mistyped_missing_or_typed_twice(read):
    lines = [
        "11 حديث ( أول )",
        "1012 حديث ( ثان ) وبعده 13 حديث ( ثالث )",
        "حديث ( رابع )",
        "15 حديث ( خامس )",
    ]
    text = "# & حرف الباء &\n" + "".join(f"# {line}\n" for line in [*lines, lines[-1]])
    assert read("maqasid", text, "entry", "saying") == [
        ("11", "أول"),
        ("12", "ثان"),
        ("13", "ثالث"),
        ("14", "رابع"),
        ("15", "خامس"),
    ]


@pytest.mark.parametrize(
    ("slug", "text", "saying"),
    [
        ("asrar", "# & حرف الباء &\n# 7 حديث\n# البرد عدو +\n# لا أصل له +", "البرد عدو"),
        ("masnu", "# | حرف الباء\n# 7 حديث البرد عدو قال السخاوي لا أصل له 000", "البرد عدو"),
        ("durar", '### | - حرف الباء\n### | 7 -\n# (حديث) "البرد عدو" رواه فلان بلفظ "آخر".', "البرد عدو"),
        ("saghani", "# 1 - ' صحيح ' .\n# 7 - فمنها قولهم : ' البرد عدو ' .", "البرد عدو"),
        (
            "fawaid",
            '### | كتاب الطب\n### | 7 -\n# حديث: "البرد عدو\n# فاحذروه".\n# هو باطل.',
            "البرد عدو\nفاحذروه",
        ),
        ("laali", "# ( ابن عدي ) حدثنا زيد عن أنس مرفوعا : البرد عدو ، موضوع .", "البرد عدو"),
        ("ibnjawzi", TEXTS["ibnjawzi"], "العدس يرقق القلب"),
    ],
)
def test_each_layout_gives_the_saying_alone(read, slug, text, saying):
    assert read(slug, text, "saying")[0] == (saying,)


def test_an_editors_notes_are_not_the_authors_words(read):
    text = '### | كتاب الطب\n### | 7 -\n# حديث: "البرد عدو".\n# رواه فلان.\n# (1) هو موضوع. PageV01P009\n# وله طرق.'
    assert read("fawaid", text, "text", "verdicts") == [('حديث: "البرد عدو".\nرواه فلان.\nوله طرق.', [])]


def test_the_english_keys_are_in_order_and_hold_no_arabic():
    keys = english_keys("maqasid")
    assert [int(number) for number in keys] == sorted(set(range(1, 1357)) - {299, 406, 555})
    assert all(line.isascii() and line.strip() for lines in keys.values() for line in lines)
