"""Files that real programs wrote, checked, mended and reported on."""

import json

import pytest
from click.testing import CliRunner
from selectolax.lexbor import LexborHTMLParser

import masdar
from masdar.cli.main import cli
from masdar.documents import html_report, mended_text, read_document
from tests.support.documents import SAMPLES, SCANNED, drawn, pdf_file


@pytest.fixture(scope="module")
def url(databases, sample_template):
    return databases.create(copy_of=sample_template)


@pytest.fixture(scope="module")
def texts(url):
    with masdar.open(database_url=url) as opened:
        yield opened


@pytest.fixture
def verify(url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    settings = {"MASDAR_DATABASE_URL": url, "MASDAR_HOME": str(tmp_path)}
    return lambda *arguments, given=None: CliRunner().invoke(
        cli, ["verify", *map(str, arguments)], given, settings, catch_exceptions=False
    )


def outcome(quote):
    return quote["verdict"], quote["citation"] and quote["citation"]["status"]


@pytest.mark.parametrize("name", sorted(path.name for path in SAMPLES.iterdir() if path.name != "README.md"))
def test_every_program_s_file_gives_the_same_findings(texts, name):
    document = read_document(SAMPLES / name)
    quotes = texts.verify_document(document)["quotes"]

    assert list(map(outcome, quotes)) == [("exact", "correct"), ("differs", "correct"), ("exact", "wrong")]
    assert all(document.text[quote["start"] : quote["end"]] == quote["text"] for quote in quotes)
    expected = {"text": ("line", 7), "pdf": ("page", 1)}.get(document.kind, ("paragraph", 4))
    assert tuple(quotes[2]["location"].values()) == expected


def test_a_hadith_across_two_cues_is_exact(verify):
    cues = "1\n00:00:04,000 --> 00:00:05,000\nقال رسول الله: «الدين\n\n"
    cues += "2\n00:00:05,000 --> 00:00:07,000\nالنصيحة» رواه مسلم\n"
    done = verify(given=cues)

    assert (done.exit_code, done.stdout.splitlines()[0]) == (0, "at 00:00:04: exact (quoted as hadith)")


def test_a_paragraph_ends_a_quotation_that_has_no_marks(texts):
    claimed = "Religion is sincerity and good advice to all of the people"
    page = f"<p>The Prophet said: {claimed}<p>we should all think of this when we next meet our friends at the mosque"
    page += "<p>and so should they, as they have been told on many a Friday before this one"
    quotes = texts.verify_document(read_document(page.encode(), "a.html"))["quotes"]

    assert [quote["text"] for quote in quotes] == [claimed]


def test_a_long_text_is_checked_to_its_end(texts):
    text = (
        "ثم تكلم الخطيب عن ذلك كلاما طويلا، وقال تعالى: ﴿قل هو الله أحد﴾ (112:1).\n" * 320
        + "﴿قل هو الله أحد﴾ (95:1)"
    )
    check = texts.verify_document(read_document(text.encode()))

    assert (len(check["quotes"]), check.get("truncated")) == (321, None)
    assert (outcome(check["quotes"][-1]), check["quotes"][-1]["location"]["at"]) == (("exact", "wrong"), 321)


def test_a_page_that_was_not_read_is_never_a_clean_pass(verify):
    done = verify("--json", given=pdf_file(drawn("We met at noon. Nothing was quoted. We left."), SCANNED))
    check = json.loads(done.stdout)

    assert (done.exit_code, check["truncated"]) == (1, True)
    assert [said["code"] for said in check["notices"]] == ["pdf_pictures", "document_no_quotation"]


def test_the_mended_text_passes(verify, tmp_path):
    (tmp_path / "draft.txt").write_text(
        "قال تعالى: «ذلك الكتاب لا شك فيه هدى للمتقين» (2:2)\n﴿قل هو الله أحد﴾ (95:1)\n"
    )

    assert verify("draft.txt", "--mended", "mended.txt").exit_code == 1
    assert "(112:1)" in (tmp_path / "mended.txt").read_text()
    done = verify("mended.txt")
    assert (done.exit_code, "Quotations: 2." in done.stdout) == (0, True)


def test_edits_that_disagree_are_left_for_a_person():
    edits = [(0, 3, "1"), (0, 3, "1"), (4, 7, "2"), (4, 7, "II"), (8, 13, "3")]
    quotes = [{"edits": [{"start": start, "end": end, "text": text}]} for start, end, text in edits]

    assert mended_text(read_document(b"one two three"), {"quotes": quotes}) == "1 two 3"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--mended", "draft.txt"], "overwritten"),
        (["--mended", "a.txt", "--report", "./a.txt"], "overwritten"),
        (["--mended", "a.docx"], "a.txt"),
        (["--report", "absent/a.html"], "no folder"),
    ],
)
def test_an_output_that_would_lose_something_is_refused(verify, tmp_path, options, message):
    (tmp_path / "draft.txt").write_text("﴿قل هو الله أحد﴾ (95:1)")
    done = verify("draft.txt", *options)

    assert (done.exit_code, message in done.stderr) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["﴿قل هو الله أحد﴾ (95:1)"]


def test_the_report_puts_faults_first_with_their_sources(verify, tmp_path):
    verify(SAMPLES / "libreoffice.docx", "--report", "report.html")
    page = LexborHTMLParser((tmp_path / "report.html").read_text())

    assert [heading.text() for heading in page.css("h3")] == [
        "paragraph 3 The words differ from the source",
        "paragraph 4 The reference is wrong",
        "paragraph 2 The words are the source's",
    ]
    assert page.css_first("blockquote del").text() == "شك"
    assert page.css_first("a").attrs["href"] == "https://quran.com/2/2"


def test_a_document_s_text_stays_text_in_the_arabic_report(texts):
    words = "قل هو <script>الله</script> أحد"
    document = read_document(f"قال تعالى: ﴿{words}﴾".encode(), "<img src=x>.txt")
    page = LexborHTMLParser(html_report(document, texts.verify_document(document), "ar"))

    assert page.css("script, img") == []
    assert (page.root.attrs["dir"], page.css_first("h1").text()) == ("rtl", "الاقتباسات في <img src=x>.txt")
    assert "<script>" in page.css_first("blockquote").text()
