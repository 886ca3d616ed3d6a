"""`masdar verify`, as a person runs it."""

import json
import os
import subprocess
import sys

import pytest

SERMON = "أما بعد،\nقال تعالى: «ذلك الكتاب لا شك فيه هدى للمتقين»\n[البقرة: 2]\n"
SERMON += "وقال رسول الله: «الدين النصيحة» رواه البخاري\n"


@pytest.fixture(scope="module")
def verify(databases, sample_template, tmp_path_factory):
    settings = {
        "MASDAR_DATABASE_URL": databases.create(copy_of=sample_template),
        "MASDAR_HOME": str(tmp_path_factory.mktemp("home")),
    }

    def run(*arguments, given=b"", **more):
        command = [sys.executable, "-m", "masdar", "verify", *map(str, arguments)]
        done = subprocess.run(command, input=given, capture_output=True, env=os.environ | settings | more)
        return done.returncode, (done.stdout + done.stderr).decode()

    return run


def test_faults_are_shown_in_colour_and_fail_the_command(verify):
    code, shown = verify(given=SERMON.encode(), FORCE_COLOR="1", NO_COLOR="", TERM="xterm")
    assert code == 1
    assert "\x1b[31m[-شك-]\x1b[0m\x1b[32m{+رَيْبَ+}" in shown
    assert "line 4" in shown
    assert "should be Sahih Muslim 55a" in shown


def test_a_sound_text_passes(verify):
    code, shown = verify(given="﴿قل هو الله\x1b أحد﴾ (112:1)".encode(), PYTHONIOENCODING="ascii")
    assert (code, "exact" in shown, "\x1b" in shown) == (0, True, False)


def test_files_saved_on_windows_give_the_same_result(verify, tmp_path):
    expected = verify("--json", given=SERMON.encode())
    assert [quote["verdict"] for quote in json.loads(expected[1])["quotes"]] == ["differs", "exact"]
    for encoding, options in (("utf-8-sig", []), ("utf-16", []), ("cp1256", ["--encoding", "windows-1256"])):
        (tmp_path / "sermon.txt").write_text(SERMON, encoding=encoding, newline="\r\n")
        assert verify(tmp_path / "sermon.txt", "--json", *options) == expected


@pytest.mark.parametrize(
    ("given", "message"),
    [(SERMON.encode("cp1256"), "--encoding"), (b" \n", "no text"), (b"{\\rtf1 words}", ".rtf")],
    ids=["another encoding", "empty", "another format"],
)
def test_what_cannot_be_checked_is_refused_with_its_cause(verify, given, message):
    code, shown = verify(given=given)
    assert (code, message in shown) == (2, True)
