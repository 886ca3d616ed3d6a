import pytest

from masdar.ingest.narrators.dates import death_in_figures, death_in_words, generation_of
from masdar.ingest.narrators.headings import read_heading
from masdar.text.normalise import words


@pytest.fixture(scope="module")
def by_id(records):
    return {record["id"]: record for record in records}


def test_both_entries_are_given_whole_with_the_pages_on_which_they_begin(by_id):
    taqrib, kashif = by_id["taqrib:30"]["judgements"]
    assert taqrib["words"] == (
        "محمد بن مسلم بن عبيد الله بن شهاب الزهري أبو بكر حافظ وهو من رؤوس الطبقة الرابعة مات سنة أربع وقيل خمس وعشرين ع"
    )
    assert (taqrib["printedPage"], kashif["printedPage"], kashif["entry"]) == ("75", "2/ 217", "4")


def test_an_entry_that_fits_two_namesakes_is_joined_to_neither(by_id):
    assert [len(by_id[id_]["judgements"]) for id_ in ("taqrib:31", "taqrib:32", "kashif:5")] == [1, 1, 1]


def test_titles_and_cross_references_are_not_narrators(by_id):
    assert len(by_id) == 16


def test_sigla_become_collections(by_id):
    assert by_id["taqrib:22"]["collections"] == ["muslim", "abudawud", "tirmidhi", "nasai", "ibnmajah"]


@pytest.mark.parametrize(
    ("entry", "name", "marks"),
    [
        ("زيد بن حجر بضم المهملة وسكون الجيم السعدي ثقة", "زيد بن حجر السعدي", ["سعدي"]),
        ("زيد بن جعفر البصري المعروف بغندر ثقة", "زيد بن جعفر البصري", ["بصري", "غندر"]),
        ("زيد بن منذر الكوفي كذبه يحيى بن معين", "زيد بن منذر الكوفي", ["كوفي"]),
        ("زيد بن عباس بن عم رسول الله", "زيد بن عباس", []),
        ("زيد بن بكر أخو عمرو بن بكر مقبول", "زيد بن بكر", []),
    ],
)
def test_a_name_leaves_out_spelling_notes_and_other_people(entry, name, marks):
    heading = read_heading(entry)
    assert (heading.name, heading.marks, heading.other_fathers) == (name, marks, [])


@pytest.mark.parametrize(
    ("entry", "generation", "death"),
    [
        ("من السابعة مات سنة إحدى وستين", 7, (161, False)),
        ("من الثالثة مات سنة أربع وتسعين", 3, (94, False)),
        ("من كبار التاسعة مات سنة سبع وتسعين", 9, (197, False)),
        ("من الثانية عشرة مات سنة ثلاث وثلاثمائة", 12, (303, False)),
        ("صحابي مات سنة اثنتين وقيل ثلاث وتسعين", 1, (92, True)),
        ("من الخامسة مات بعد سنة ثلاثين", 5, None),
        ("من الخامسة مات سنة بضع وثلاثين", 5, None),
        ("يقال له صحبة مات سنة سبعين", None, None),
    ],
)
def test_the_century_of_a_death_follows_from_the_generation(entry, generation, death):
    assert generation_of(words(entry)) == generation
    assert death_in_words(words(entry), generation) == death


def test_a_year_that_may_have_lost_its_nought_is_not_read():
    assert death_in_figures(words("حجة توفي 13 ع")) is None
    assert death_in_figures(words("حجة توفي 131 ع")) == (131, False)
