import httpx2
import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from masdar.cli.main import cli
from masdar.limits import MAX_RESULT_BYTES, json_size
from masdar.tafsir.parts import plan
from tests.support.sample_tafsir import CUT, ON_PATIENCE, ON_PATIENCE_ENGLISH


def codes(answer):
    return [notice["code"] for notice in answer.get("notices", [])]


def test_the_short_commentaries_come_first_and_the_others_are_listed(student):
    answer = student.call("get_tafsir", reference="Al-Baqarah 153")
    assert [each["tafsir"] for each in answer["commentaries"]] == ["muyassar", "jalalayn", "saadi"]
    available = {each["tafsir"]: each["languages"] for each in answer["available"]}
    assert (available["tabari"], available["ibn-kathir"], codes(answer)) == (["ar"], ["ar", "en"], [])


@pytest.mark.parametrize(
    "name", ["ibn-kathir", "Ibn Katheer", "ibn_kathir", "Tafsir Ibn Kathir", "تفسير ابن كثير"]
)
def test_a_commentary_is_verbatim_by_any_of_its_names(student, name):
    [comment] = student.call("get_tafsir", reference="2:153", tafsir=name)["commentaries"]
    assert (comment["text"], comment["covers"], comment["complete"]) == (ON_PATIENCE, "2:153", True)


def test_commentaries_may_be_listed_as_in_a_sentence(student):
    answer = student.call("get_tafsir", reference="2:153", tafsir="Tabari and Ibn Kathir")
    assert [each["tafsir"] for each in answer["commentaries"]] == ["tabari", "ibn-kathir"]


def test_english_names_its_translator_and_what_is_not_translated(student):
    answer = student.call("get_tafsir", reference="2:153", tafsir="ibn-kathir, tabari", language="EN")
    [comment] = answer["commentaries"]
    assert (comment["text"], comment["translator"]) == (ON_PATIENCE_ENGLISH, "Darussalam")
    assert codes(answer) == ["tafsir_not_translated", "tafsir_abridged"]


def test_a_passage_says_which_verses_it_covers_and_comes_once(student):
    for reference in ("94:6", "94:5-6"):
        [comment] = student.call("get_tafsir", reference=reference, tafsir="muyassar")["commentaries"]
        assert comment["covers"] == "94:5-6"
    answer = student.call("get_tafsir", reference="Al-Ikhlas", tafsir="muyassar")
    assert [each["covers"] for each in answer["commentaries"]] == ["112:1", "112:2", "112:4"]
    assert answer["commentaries"][-1]["text"] == "ولا يماثله أحد من خلقه."
    assert codes(answer) == ["tafsir_lacks_some_verses"]


def test_the_parts_of_a_cut_passage_join_to_make_it_and_none_calls_it_whole(student):
    total = student.call("get_tafsir", reference="1:2", tafsir="tabari")["commentaries"][0]["totalParts"]
    answers = [student.call("get_tafsir", reference="1:2", tafsir="tabari", part=n + 1) for n in range(total)]
    comments = [comment for answer in answers for comment in answer["commentaries"]]
    assert "".join(comment["text"] for comment in comments) == CUT
    assert all(comment["text"].endswith(". ") for comment in comments[:-1])
    assert not any(comment["complete"] for comment in comments)
    assert (codes(answers[0]), codes(answers[-1])) == (
        ["tafsir_cut_off", "tafsir_continues"],
        ["tafsir_cut_off"],
    )
    assert max(map(json_size, answers)) < MAX_RESULT_BYTES / 3
    assert f"has {total} parts" in student.error(
        "get_tafsir", reference="1:2", tafsir="tabari", part=total + 1
    )


@given(st.lists(st.text("ab .\n", min_size=1).map(lambda text: text * 400), max_size=6), st.integers(1, 8))
def test_parts_lose_nothing_and_fit(texts, commentaries):
    parts = [
        "".join(piece.cut_from(texts[piece.passage]) for piece in part)
        for part in plan(list(map(len, texts)), commentaries)
    ]
    assert "".join(parts) == "".join(texts)
    assert all(0 < len(part) * commentaries < 34_000 for part in parts)


@pytest.mark.parametrize(("reference", "name"), [("2:43", "qurtubi"), ("2:1", "tabari")])
def test_a_placeholder_or_a_copy_is_no_passage(student, reference, name):
    answer = student.call("get_tafsir", reference=reference, tafsir=name)
    assert (answer["commentaries"], answer["available"], codes(answer)) == ([], [], ["tafsir_has_no_entry"])


def test_what_cannot_be_given_says_why(student):
    assert "ibn-kathir" in student.error("get_tafsir", reference="2:153", tafsir="razi")
    assert "masdar load tafsir-baghawi" in student.error("get_tafsir", reference="94:5", tafsir="baghawi")
    assert "data_set_not_loaded" in codes(student.call("get_tafsir", reference="2:153", tafsir="all"))


def test_the_route_and_the_command_give_the_same(student, tafsir_url):
    address = httpx2.URL(student.url).copy_with(path="/api/v1/quran/tafsir")
    routed = httpx2.get(address, params={"reference": "2:153", "tafsir": "ibn-kathir"}).json()
    assert routed["commentaries"][0]["text"] == ON_PATIENCE
    printed = CliRunner().invoke(
        cli, ["tafsir", "2:153", "-t", "saadi"], env={"MASDAR_DATABASE_URL": tafsir_url}
    )
    assert "السعدي, on 2:153" in printed.output
