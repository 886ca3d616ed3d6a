"""Nothing that a release offered has gone or narrowed. A moved module or name needs a row in masdar/aliases.py."""

import os
import subprocess
import sys
import warnings
from contextlib import suppress
from pathlib import Path

import pytest

from masdar.aliases import MODULES, NAMES
from masdar.api import Masdar
from masdar.cli.main import cli
from masdar.server.app import create_app
from tests.compatibility import surface
from tests.support.releases import RELEASES, lines_of

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def released(release, python):
    return {
        name: fact
        for name, fact in lines_of(release / "surface.jsonl")
        if name.startswith("python ") == python
    }


@each_release
def test_tools_routes_commands_and_settings_are_kept(release, db):
    today = surface.of_server(create_app(Masdar(db))) | surface.of_command(cli)
    today |= surface.of_settings(Path(__file__).parents[2])
    assert "\n".join(surface.breaks(released(release, python=False), today)) == ""


@each_release
@pytest.mark.filterwarnings("ignore:masdar.* is now :DeprecationWarning")
def test_modules_and_names_are_kept(release):
    names, today = released(release, python=True), {}
    for name in names:
        with suppress(ImportError, AttributeError):
            today[name] = surface.of_python(name.removeprefix("python "))
    assert "\n".join(surface.breaks(names, today)) == ""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({"values": ["en", "sk"]}, {"values": ["en"]}),
        ({}, {"values": ["en"]}),
        ({"maximum": 20}, {"maximum": 10}),
        ({}, {"minLength": 1}),
        ({"default": 5}, {"default": 7}),
        ({"needs": ["query"]}, {"needs": ["query", "scope"]}),
        ({"always": ["note"]}, {"always": []}),
        ({"returns": ["string"]}, {"returns": ["null", "string"]}),
        ({"positional": ["db", "reference"]}, {"positional": ["db", "language", "reference"]}),
    ],
)
def test_a_narrowing_counts_as_a_break(old, new):
    assert list(surface.breaks({"it": old}, {"it": new}))
    assert not list(surface.breaks({"it": old}, {"it": old, "more": new}))


def test_every_alias_leads_to_something_that_needs_no_alias():
    homes = [home for homes in MODULES.values() for home in ([homes] if isinstance(homes, str) else homes)]
    for name in [*homes, *NAMES.values()]:
        surface.of_python(name)  # A warning would fail the test.
        assert sys.modules[name.partition(":")[0]].__spec__.origin


def test_an_old_name_is_the_new_object_and_warns_at_the_callers_line():
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        from masdar.server.services import Services
    assert Services is Masdar
    assert {(w.category, w.filename, str(w.message)) for w in caught} == {
        (DeprecationWarning, __file__, "masdar.server.services.Services is now masdar.api.Masdar.")
    }
    with pytest.raises(ImportError):
        from masdar.server.services import Nothing  # noqa: F401


def test_importing_the_package_imports_only_the_table():
    script = (
        "import sys, masdar; print(*sorted(m for m in sys.modules if m.startswith(('masdar', 'pydantic'))))"
    )
    imported = subprocess.check_output([sys.executable, "-c", script], env=os.environ, text=True)
    assert imported.split() == ["masdar", "masdar.alias_finder", "masdar.aliases"]
