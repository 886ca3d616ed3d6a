"""The output of `sam build`, which `.ci/aws` makes."""

import importlib.util
import re

import pytest

from tests.support.aws.lambdas import BUILD, layer_folder
from tests.support.aws.templates import ROOT

pytestmark = pytest.mark.skipif(not BUILD, reason="MASDAR_TEST_BUILD is not set")

LAMBDA_LIMIT = 250 * 2**20  # a function and its layers, unzipped


def size(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def test_each_function_fits_with_its_layer():
    functions = list(layer_folder().parents[1].glob("*Function"))
    assert len(functions) == len(list(ROOT.glob("functions/*/app.py")))
    assert max(size(layer_folder(each.name)) + size(each) for each in functions) < LAMBDA_LIMIT


def test_every_module_has_bytecode_that_survives_a_zip():
    sources = list(layer_folder().rglob("*.py"))
    assert sources
    for source in sources:
        with (source.parent / "__pycache__" / f"{source.stem}.cpython-313.pyc").open("rb") as bytecode:
            assert bytecode.read(8)[4] == 0b01  # by hash, unchecked


def test_native_code_is_for_lambda():
    tags = {
        found[1]
        for path in layer_folder().rglob("*.so")
        if (found := re.search(r"\.(cpython-.*)\.so", path.name))
    }
    assert tags == {"cpython-313-x86_64-linux-gnu"}


@pytest.mark.parametrize(
    "name", ["masdar/cli", "masdar/ingest", "masdar/local", "onnxruntime", "rattler", "rich", "tokenizers"]
)
def test_what_only_a_laptop_needs_is_left_out(name):
    assert importlib.util.find_spec(name.replace("/", "."))
    assert not (layer_folder() / name).exists()
