import hashlib
import zipfile

import pytest
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from masdar.errors import SourceError
from masdar.ingest.sources import Sources, Wheel
from masdar.settings import Settings
from tests.support.serving import serving

COMMIT, NAME = "owner/repository/abc", "a folder/file #1.json"
PINS = {NAME: hashlib.sha256(b"[]").hexdigest()}


@pytest.fixture
def mirror(tmp_path):
    path = tmp_path / "mirror" / COMMIT / NAME
    path.parent.mkdir(parents=True)
    path.write_bytes(b"[]")
    return tmp_path / "mirror"


def fetch(tmp_path, mirror):
    return Sources(Settings(tmp_path / "home", mirror=str(mirror))).github(COMMIT, PINS, lambda: None)[NAME]


def test_a_file_is_fetched_from_a_url_once(tmp_path, mirror):
    with serving(StaticFiles(directory=mirror)) as url:
        assert fetch(tmp_path, f"{url}/").read_bytes() == b"[]"
    assert fetch(tmp_path, url).read_bytes() == b"[]"


def test_a_file_that_is_not_the_pinned_one_is_refused(tmp_path, mirror):
    (mirror / COMMIT / NAME).write_bytes(b"[1]")
    with pytest.raises(SourceError, match="sha256 differs"):
        fetch(tmp_path, mirror)
    assert not (tmp_path / "home").exists()


def test_a_damaged_copy_is_fetched_again(tmp_path, mirror):
    fetch(tmp_path, mirror).write_bytes(b"[")
    assert fetch(tmp_path, mirror).read_bytes() == b"[]"


def test_a_missing_file_says_how_to_get_it(tmp_path):
    with pytest.raises(SourceError, match="MASDAR_MIRROR"):
        fetch(tmp_path, tmp_path / "nowhere")


def test_an_optional_file_is_done_without_only_if_the_mirror_answers_and_lacks_it(tmp_path, mirror, caplog):
    def fetched(where):
        sources = Sources(Settings(tmp_path / "home", mirror=str(where)))
        return list(sources.github(COMMIT, PINS | {"new.json": "0"}, lambda: None, ["new.json"]))

    with serving(Starlette(routes=[Mount("/", StaticFiles(directory=mirror))])) as url:
        assert fetched(url) == fetched(mirror) == [NAME]
    assert "lacks" in caplog.text
    with serving(Response(status_code=401)) as url, pytest.raises(SourceError, match="HTTP 401"):
        fetched(url)


def test_a_wheel_comes_through_the_users_pip_settings(tmp_path, monkeypatch):
    path = tmp_path / "masdar_sample-1.0-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr(
            "masdar_sample-1.0.dist-info/METADATA",
            "Metadata-Version: 2.1\nName: masdar-sample\nVersion: 1.0\n",
        )
        wheel.writestr("masdar_sample-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    pinned = Wheel("masdar-sample", "1.0", hashlib.sha256(path.read_bytes()).hexdigest())
    assert Sources(Settings(tmp_path / "home")).wheel(pinned).read_bytes() == path.read_bytes()
