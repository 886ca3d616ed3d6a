"""Folders as people really have them: with zips, other encodings and files that cannot be read."""

import json
import shutil

import pytest
from click.testing import CliRunner

from masdar.cli.main import cli
from masdar.library.library import Library
from tests.support.documents import zipped
from tests.support.library_files import write_html, write_openiti


def write_volumes(folder, count):
    return [write_html(folder / f"00{n}.htm", [(1, f"نص {n}")], part=f"جـ {n}") for n in range(1, count + 1)]


def test_a_zipped_export_is_the_same_book_as_its_folder(load, db, tmp_path):
    write_volumes(tmp_path / "export" / "كتاب", 2)
    shutil.make_archive(tmp_path / "books" / "export", "zip", tmp_path / "export")

    assert load(tmp_path / "books").exit_code == 0
    assert [(book.pages, book.missing) for book in Library(db).books()] == [(2, None)]
    assert "1 unchanged" in load(tmp_path / "export").stderr
    assert list((tmp_path / "home" / "downloads").iterdir()) == []


def test_nothing_that_may_be_a_book_is_passed_over_in_silence(load, tmp_path):
    text = write_openiti(tmp_path, "# نص PageV01P001").read_text()
    files = {
        "wide.txt": (text.encode("utf-16"), "UTF-16"),
        "cut.zip": (zipped({"a.htm": "words"})[:-30], "cannot be unpacked"),
        "photos.zip": (zipped({"a.jpg": "", "__MACOSX/._a.htm": ""}), "no books"),
        "swollen.zip": (zipped({"a.htm": " " * 11_000_000}), "would unpack to 11 MB"),
        "outer.zip": (zipped({"inner.zip": zipped({})}), "/inner.zip: it is a zip within a zip"),
        "pages.zip": (zipped({"../page.htm": "<html>"}), "/page.htm: it does not open with"),
        "books.rar": (b"Rar!", "unpack it first"),
    }
    for name, (data, _) in files.items():
        (tmp_path / name).write_bytes(data)
    lines = load(tmp_path).stdout.splitlines()

    for name, (_, cause) in files.items():
        assert [cause in line for line in lines if str(tmp_path / name) in line] == [True], name
    assert lines[-1].startswith("loaded 4321")


@pytest.mark.parametrize("damage", [b"", "نص".encode("cp1256"), b"<html>", None], ids=str)
def test_an_export_with_an_unreadable_last_volume_is_partial(load, db, tmp_path, damage):
    last = write_volumes(tmp_path / "export", 3)[-1]
    last.unlink()
    last.symlink_to("gone") if damage is None else last.write_bytes(damage)

    assert load(tmp_path / "export").exit_code == 1
    assert [book.missing for book in Library(db).books()] == ["the file 003.htm could not be read"]


def test_a_stray_file_does_not_make_a_book_partial(load, db, tmp_path):
    write_volumes(tmp_path / "export", 2)
    (tmp_path / "export" / "index.html").write_text("<html>a web page</html>")
    write_html(tmp_path / "رسالة.htm", [(1, "نص")], title="رسالة أخرى")
    (tmp_path / "كتاب.htm").write_bytes(b"\xff")
    load(tmp_path)

    assert [book.missing for book in Library(db).books()] == [None, None]


def test_escape_sequences_in_a_book_reach_neither_the_terminal_nor_a_citation(
    load, db, database_url, tmp_path
):
    escapes = "\x1b]0;title\x07\x9b2J"
    loaded = load(write_html(tmp_path / "a.htm", [(1, f"العلم {escapes} صيد")], title=f"رسالة {escapes}"))
    [book] = Library(db).books()
    commands = [["search", "العلم"], ["search", "العلم", "--json"], ["read", book.id, 1], ["find", "رسالة"]]
    commands += [["cite", book.id, 1, "--style", style, "--json"] for style in ("bibtex", "ris", "full")]
    shown = [loaded.output] + [
        CliRunner()
        .invoke(cli, ["library", *map(str, each)], env={"MASDAR_DATABASE_URL": database_url})
        .output
        for each in commands
    ]

    assert [("رسالة" in text, set(text) & set("\x1b\x07\x9b")) for text in shown] == [(True, set())] * 8
    assert [set(json.loads(text)["citation"]) & set("\x1b\x07\x9b") for text in shown[-3:]] == [set()] * 3
