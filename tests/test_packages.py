"""Each package states what the others may use. Most list modules, which are imported only on request."""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

import masdar

ROOT = Path(masdar.__file__).parent
PACKAGES = sorted(".".join(path.parent.relative_to(ROOT.parent).parts) for path in ROOT.rglob("__init__.py"))


@pytest.mark.parametrize("name", PACKAGES)
def test_a_package_has_all_that_it_lists(name):
    package = import_module(name)

    assert [
        each for each in package.__all__ if not (hasattr(package, each) or find_spec(f"{name}.{each}"))
    ] == []
