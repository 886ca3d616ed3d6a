import json

import pytest
from click.testing import CliRunner

from masdar.cli.main import cli
from masdar.datasets import declared
from masdar.errors import InvalidInput
from masdar.ingest import corpora
from masdar.ingest.translation import read_file
from masdar.settings import Settings
from tests.support.sample_sources import VERSES

TWO = [(1, 1, "Kwa jina, la Mungu"), (1, 2, "Sifa njema")]
FILES = {
    "tanzil text": "1|1|Kwa jina, la Mungu\r\n001|002|Sifa njema\r\n\r\n#====\r\n# Name: Kiswahili",
    "tanzil xml": '<?xml version="1.0" encoding="utf-8" ?>\n<!--\n# ------\n-->\n<quran><sura index="1">'
    '<aya index="1" text="Kwa jina, la Mungu"/><aya index="2" text="Sifa njema"/></sura></quran>',
    "csv": 'surah,verse,text\n1,1,"Kwa jina,\nla Mungu"\n1,2,Sifa njema\n',
    "no header": '1,1,"Kwa jina, la Mungu"\n1,2,Sifa njema',
    "spreadsheet": "sep=;\nJina;;;\n;;;\nText;Aya No.;Sura;Translation\nبسم;1,0;1;Kwa jina, la Mungu\nالحمد;2;1;Sifa njema",
    "names": "chapter\tayah\ttext\nAl-Fatihah\t١\tKwa jina, la Mungu\nAl-Fatihah\t٢\tSifa njema",
    "keys": '{"1:1": "Kwa jina, la Mungu", "1:2": "Sifa njema"}',
    "objects": json.dumps({"quran": [{"chapter": s, "verse": str(v), "text": t} for s, v, t in TWO]}),
    "rows": json.dumps(TWO, indent=1),
    "json lines": "\n".join(json.dumps({"verse_key": f"{s}:{v}", "text": t}) for s, v, t in TWO),
    "nested": json.dumps([{"id": 1, "verses": [{"id": v, "translation": t} for _, v, t in TWO]}]),
    "by number": json.dumps({1: {v: t for _, v, t in TWO}}),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("form", FILES)
def test_each_form_gives_the_same_verses(tmp_path, form, encoding):
    (path := tmp_path / "verses").write_bytes(FILES[form].encode(encoding))
    assert read_file(path) == TWO


def test_bare_lines_are_the_verses_in_order(tmp_path):
    (path := tmp_path / "verses").write_text("".join(f"Aya, ya {n}\n" for n in range(6236)))
    assert read_file(path)[7] == (2, 1, "Aya, ya 7")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"surah,verse,text\n1,1,Kwa jina, la Mungu", "Line 2 has more columns"),
        (b"1|1|Kwa jina\nla Mungu", "Line 2 is not"),
        (b"surah,verse,text\n1,1-2,Sifa", 'Line 2: "1" and "1-2"'),
        ("1|1|Şüphe".encode("cp1254"), "--encoding"),
        (b"Kwa jina\nSifa", "2 lines"),
        (b"8,2,1,Alif\n" * 6236, "header"),
        (b"", "no verses"),
        (b"<quran><sura>", "cannot be read"),
        (b'{"verses": []}', "no verses"),
        (b"PK\x03\x04", "CSV UTF-8"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_gets_its_cause(tmp_path, data, cause):
    (path := tmp_path / "verses").write_bytes(data)
    with pytest.raises(InvalidInput, match=cause):
        read_file(path)


@pytest.fixture
def masdar(sample_url, gemini, tmp_path):
    environment = {
        "MASDAR_DATABASE_URL": sample_url,
        "MASDAR_HOME": str(tmp_path),
        "GEMINI_API_KEY": "test-key",
    }
    return lambda *arguments: CliRunner().invoke(cli, arguments, env=environment, catch_exceptions=False)


def load(masdar, path, rows, language="sw", translator="Mfasiri"):
    path.write_text(
        "".join(f"{reference.replace(':', '|')}|{text}\n" for reference, text in rows), encoding="utf-8"
    )
    return masdar("load", "translation", str(path), "--language", language, "--translator", translator)


ROWS = [
    (reference, "Naapa kwa tini" if reference == "95:1" else fields[2])
    for reference, fields in VERSES.items()
]


def test_a_translation_is_loaded_and_a_faulty_one_changes_nothing(masdar, tmp_path):
    assert load(masdar, tmp_path / "sw.txt", ROWS).exit_code == 0
    faulty = [(reference, "Mpya") for reference, _ in ROWS[:-3]] + [("2:2", "Tena"), ("112:5", "Zaidi")]
    refused = load(masdar, tmp_path / "sw.txt", faulty)
    assert refused.exit_code == 2
    for named in (
        "Missing or empty: 112:2-4.",
        "more than once: 2:2.",
        "basmala: 112:5.",
        "Nothing was changed",
    ):
        assert named in refused.stderr
    assert "Naapa kwa tini (Mfasiri)" in masdar("search", "quran", "naapa tini").stdout


@pytest.mark.parametrize(
    ("language", "translator", "cause"),
    [
        ("ur", "Mfasiri", "not in the script of Urdu"),
        ("Swahili", "Mfasiri", "not the code"),
        ("sk", "Abdulwahab Al-Sbenaty", "has that translator's name"),
        ("sw", " ", "Name the translator"),
    ],
)
def test_wrong_names_are_refused(masdar, tmp_path, language, translator, cause):
    assert cause in load(masdar, tmp_path / "sw.txt", ROWS, language, translator).stderr


def test_an_operator_chooses_the_languages(tmp_path):
    def translated_into(settings, *given):
        wanted = corpora.without(declared().values(), corpora.left_out(settings, *given))
        return {each.translation.language for each in wanted if each.translation}

    settings = Settings(tmp_path, languages="ur, Indonesian")
    assert translated_into(settings) == {"ur", "id"}
    assert translated_into(settings, ["ur"]) == {"id"}
    assert translated_into(settings, [], "en") == set()
    assert [each.name for each in corpora.named(["fr"])] == ["quran-fr-hamidullah", "hadith-fr"]
    with pytest.raises(InvalidInput, match='No data set is in "urd"'):
        translated_into(settings, [], "urd")
