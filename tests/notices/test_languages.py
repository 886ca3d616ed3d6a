"""The languages of the page agree with English, with the catalogue and with the scripts."""

import re
from typing import get_args

import pytest

from masdar.library.citation import Style
from masdar.library.scopes import SCOPES
from masdar.notices import catalogue
from masdar.notices.languages import interface_languages, wordings, written_for
from masdar.sayings.types import Standing
from masdar.server.web.bundle import script
from masdar.verify.types import Reason

ENGLISH = written_for("en")


def placeholders(wording):
    return set(re.findall(r"\{(\w+)", wording))


def test_english_has_every_phrase_that_the_scripts_use():
    used = set(re.findall(r'\bt\("([^"]+)"', script("parts", "screens").decode()))
    kinds = {
        "scope": SCOPES,
        "finding": get_args(Reason),
        "standing": get_args(Standing),
        "style": get_args(Style),
    }

    assert len(used) > 100
    assert (used | {f"{kind}.{name}" for kind, names in kinds.items() for name in names}) - set(
        ENGLISH["page"]
    ) == set()


@pytest.mark.parametrize("language", interface_languages())
def test_a_language_has_all_the_pages_words_and_only_values_that_are_given(language):
    own = written_for(language)
    wanted = {key: placeholders(words) for key, words in ENGLISH["page"].items()}

    assert {key: placeholders(words) for key, words in own["page"].items()} == wanted
    for code, wording in own["notices"].items():
        assert placeholders(wording) <= placeholders("".join(catalogue()[code].values())), code
    assert set(ENGLISH["notices"]) <= set(own["notices"])
    assert set(wordings(language)["notices"]) == set(catalogue())
