"""Translations that are none of those held. The model here gives one answer to everything."""

from contextlib import closing

import pytest

from masdar.api import Masdar
from masdar.db.database import Database, connect
from masdar.entailment.runner import OnnxEntailment
from masdar.verify import verifier
from tests.support.tiny_model import LABELS, tiny_model
from tests.support.verifying import differences, ids, status

DEEDS = 'The Prophet said: "Deeds count by intentions, and every person has what he meant" (Bukhari 1)'
PATIENCE = "Believers, find help in patience and worship: God sides with the patient"


@pytest.fixture(scope="module")
def check(databases, sample_template, tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    models = {label: tiny_model(folder / label, always=label) for label in LABELS}
    models |= {
        "missing": OnnxEntailment(folder / "missing"),
        "none": None,
        "leaning": tiny_model(folder / "leaning", always=(0.8, 0.19, 0.01)),
        "damaged": tiny_model(folder / "damaged"),
    }
    (folder / "damaged/model.onnx").write_bytes(b"")
    with closing(Database.from_url(databases.create(copy_of=sample_template))) as db:
        services = {name: Masdar(db, entailment=model) for name, model in models.items()}
        yield lambda text, model, **options: services[model].verifier.verify(text, **options)["quotes"]


def codes(quote):
    return [notice["code"] for notice in quote["notices"]]


def test_a_reworded_hadith_passes_when_the_model_bears_it_out(check):
    [quote] = check(DEEDS, "entailment")

    assert (quote["verdict"], quote["reasons"], quote["differences"]) == ("paraphrase", [], [])
    assert (ids(quote)[0], status(quote)) == ("bukhari:1", ("correct", None))


@pytest.mark.parametrize(
    ("model", "code"),
    [
        ("neutral", "sense_unconfirmed"),
        ("none", "model_missing"),
        ("missing", "model_missing"),
        ("damaged", "model_failed"),
    ],
)
def test_otherwise_it_is_unconfirmed_and_comes_with_what_the_place_says(check, model, code):
    quotes = check(f"{DEEDS}\n{DEEDS}", model)

    assert [(quote["verdict"], quote["reasons"]) for quote in quotes] == [("paraphrase", ["unconfirmed"])] * 2
    assert all(code in codes(quote) and status(quote) == ("correct", None) for quote in quotes)
    assert "Deeds count only by their intentions" in quotes[0]["citation"]["cited"]["text"]


def test_a_faint_source_stays_open_while_the_model_fails_but_is_not_offered_with_no_model(check):
    text = DEEDS.removesuffix(" (Bukhari 1)")
    [unheard], [denied], [unasked] = check(text, "damaged"), check(text, "neutral"), check(text, "missing")

    assert (unheard["reasons"], ids(unheard)) == (["unconfirmed"], ["bukhari:1"])
    assert "model_failed" in codes(unheard)
    assert (denied["reasons"], ids(denied)) == (unasked["reasons"], ids(unasked)) == (["not_found"], [])


def test_a_faint_source_is_shown_if_the_model_leans_to_it(check):
    [quote] = check(DEEDS.removesuffix(" (Bukhari 1)"), "leaning")

    assert (quote["reasons"], ids(quote)) == (["unconfirmed"], ["bukhari:1"])


@pytest.mark.parametrize("claim", ['Allah says: "{}"', 'The Prophet said: "{}" (Muslim 55)'])
def test_a_faint_source_is_no_evidence_against_the_writer(check, claim):
    [quote] = check(claim.format(DEEDS.split('"')[1]), "damaged")

    assert quote["reasons"] == ["unconfirmed"]


def test_what_is_left_at_the_deadline_is_unconfirmed_unless_the_check_is_unhurried(check, monkeypatch):
    monkeypatch.setattr(verifier, "MODEL_SECONDS", 0)
    [hurried], [unhurried] = check(DEEDS, "entailment"), check(DEEDS, "entailment", unhurried=True)

    assert (hurried["reasons"], unhurried["reasons"]) == (["unconfirmed"], [])
    assert "no_time_to_confirm" in codes(hurried)


def test_nothing_passes_while_the_lexicon_is_being_learned(sample_url, tmp_path):
    with connect(sample_url) as connection, closing(Database.from_url(sample_url)) as db:
        connection.execute("DELETE FROM corpus_indexes WHERE part LIKE '% lexicon %'")
        [quote] = Masdar(db, entailment=tiny_model(tmp_path, "entailment")).verify(DEEDS)["quotes"]

    assert quote["reasons"] == ["unconfirmed"]


def test_the_translations_of_a_verse_bear_it_out_between_them_with_no_model(check):
    [quote] = check(f'Allah says: "{PATIENCE}" (2:153)', "none")

    assert (quote["verdict"], quote["reasons"], ids(quote)) == ("paraphrase", [], ["2:153"])


def test_a_verses_own_words_do_not_pass_unread_once_they_change_roles(check):
    [quote] = check('Allah says: "Him fathered none, and none fathered He" (112:3)', "none")

    assert quote["reasons"] == ["unconfirmed"]


def test_a_false_clause_is_named_and_the_reference_stands(check):
    text = f'Allah says: "{PATIENCE}, so build golden shrines everywhere" (2:153)'
    [faulted], [doubted] = check(text, "neutral"), check(text, "none")

    assert (faulted["reasons"], doubted["reasons"]) == (["words_differ"], ["unconfirmed"])
    for quote in (faulted, doubted):
        assert differences(quote) == [("added", "build golden shrines everywhere", "")]
        assert status(quote) == ("correct", None)


@pytest.mark.parametrize(
    ("words", "reference", "named"),
    [
        ("Bilal calls at day, so eat and drink", "Bukhari 622", [("replaced", "day", "night")]),
        (
            "Allah looks at faces and deeds, not at hearts and wealth",
            "Muslim 2564",
            [("replaced", "faces", "hearts"), ("replaced", "hearts", "faces")],
        ),
        ("Do envy, outbid or hate each other", "Muslim 2564", [("missing", "", "not")]),
    ],
)
def test_a_credulous_model_does_not_pass_what_words_show_to_be_false(check, words, reference, named):
    [quote] = check(f'The Prophet said: "{words}" ({reference})', "entailment")

    assert (quote["verdict"], differences(quote)) == ("differs", named)


def test_a_reference_to_an_unrelated_verse_is_wrong(check):
    [quote] = check(f'Allah says: "{PATIENCE}" (112:3)', "none")

    assert status(quote) == ("wrong", "2:153")


def test_a_cited_narration_leads_although_another_is_sounder(check):
    [quote] = check(DEEDS.replace("Bukhari 1", "Abu Dawud 2201"), "entailment")

    assert (ids(quote), status(quote)) == (["abudawud:2201", "bukhari:1"], ("correct", None))
