"""The installer that make runs."""

import fcntl
import runpy
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
INSTALLER = runpy.run_path(str(ROOT / "requirements" / "install.py"))


@pytest.mark.parametrize(
    ("version", "machine", "macos", "message"),
    [
        ((3, 9), "arm64", "15.1", "3.11 to 3.14, and this is 3.9"),
        ((3, 15), "x86_64", "", "3.11 to 3.14, and this is 3.15"),
        ((3, 13), "x86_64", "15.1", "Intel"),
        ((3, 13), "arm64", "13.6", "macOS 14"),
    ],
)
def test_what_has_no_wheels_is_refused_with_its_cause(version, machine, macos, message):
    assert message in INSTALLER["refusal"](version, machine, macos)


def test_the_stated_range_is_the_one_accepted():
    stated = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["requires-python"]
    accepted = [minor for minor in range(30) if not INSTALLER["refusal"]((3, minor), "arm64", "14.0")]

    assert stated == f">=3.{accepted[0]},<3.{accepted[-1] + 1}"


def test_a_second_make_waits_for_the_first_and_installs_nothing(tmp_path):
    shutil.copytree(ROOT / "requirements", tmp_path / "requirements")
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    with (tmp_path / "requirements" / "install.py").open() as first:
        fcntl.flock(first, fcntl.LOCK_EX)
        with subprocess.Popen(
            ["make", "-s", "install"], cwd=tmp_path, stdout=subprocess.PIPE, text=True
        ) as second:
            said = second.stdout.readline()
            (tmp_path / ".venv").mkdir()
            (tmp_path / ".venv" / "local.installed").touch()
            fcntl.flock(first, fcntl.LOCK_UN)

    assert (second.returncode, "Waiting" in said) == (0, True)
    assert [path.name for path in (tmp_path / ".venv").iterdir()] == ["local.installed"]
