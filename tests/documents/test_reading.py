"""Each kind of file becomes text, or is refused by name."""

import random

import pytest

from masdar.documents import read_document, reading
from masdar.errors import InvalidInput
from tests.support.documents import SAMPLES, SCANNED, drawn, paragraph, pdf_file, run, word_file, zipped

ARABIC = "قال رسول الله صلى الله عليه وسلم في خطبة الجمعة الدين النصيحة"
ENGLISH = "The preacher went on for some time about patience, and about its reward, until the call to prayer."
SUBRIP = "1\n00:00:01,000 --> 00:00:03,000\nقال: <i>«الدين...</i>\n\n"
SUBRIP += "2\n01:01:05,200 --> 01:01:07,000\n...النصيحة»\nرواه مسلم\n"


def text_of(data, name):
    return read_document(data.encode() if isinstance(data, str) else data, name).text


def places(document, *words):
    return [tuple(document.location(document.text.index(word)).values()) for word in words]


def test_word_is_read_with_its_changes_accepted_and_its_notes_numbered_as_shown():
    body = paragraph(
        run("One "),
        "<w:del><w:r><w:delText>gone</w:delText></w:r></w:del>",
        f"<w:ins>{run('new')}</w:ins>",
        run("hidden", "<w:vanish/>"),
        run("("),
        "<w:r><w:footnoteReference w:id='9'/></w:r>",
        run(")"),
    )
    body += f"<w:p/><w:tbl><w:tr><w:tc>{paragraph(run('left'))}</w:tc><w:tc>{paragraph(run('right'))}</w:tc></w:tr></w:tbl>"
    document = read_document(
        word_file(body, f"<w:footnote w:id='9'>{paragraph(run('() Muslim 55'))}</w:footnote>")
    )

    assert document.text == "One new[^1]\n\nleft\tright\n\n[^1]: Muslim 55\n"
    assert places(document, "new", "right", "Muslim") == [("paragraph", 1), ("paragraph", 2), ("footnote", 1)]


def test_a_photo_does_not_count_as_text():
    photo = {"word/media/photo.jpg": random.Random(0).randbytes(1_000_000)}

    assert text_of(word_file(paragraph(run("Words")), more=photo), "a.docx") == "Words\n"


def test_verses_in_a_font_of_shapes_leave_the_document_partly_read():
    document = read_document(
        word_file(paragraph(run("قال تعالى"), run("ﭑ ﭒ", "<w:rFonts w:cs='QCF_P001'/>")))
    )

    assert (document.text.strip(), document.is_whole) == ("قال تعالى", False)


def test_a_web_page_is_read_as_a_browser_shows_it():
    page = (
        "<title>no</title><p>&#1575;ل<b>دين</b>\n&amp;<br>more<script>no</script><p hidden>no<li><q>said</q>"
    )

    assert text_of(page, "a.html") == "الدين &\nmore\n\n“said”\n"


@pytest.mark.parametrize(
    ("encoding", "head"), [("cp1256", "<meta charset=windows-1256>"), ("utf-16", ""), ("utf-8-sig", "")]
)
def test_a_web_page_is_read_in_its_own_encoding(encoding, head):
    assert text_of(f"<html>{head}<p>{ARABIC}".encode(encoding), "page") == f"{ARABIC}\n"


@pytest.mark.parametrize("saved", [SUBRIP.encode(), SUBRIP.replace("\n", "\r\n").encode("utf-16")])
def test_cues_run_on_and_keep_their_times(saved):
    document = read_document(saved, "a.srt")

    assert document.text == "قال: «الدين النصيحة» رواه مسلم\n"
    assert places(document, "الدين", "رواه") == [("time", "00:00:01"), ("time", "01:01:05")]


def test_rolling_captions_are_read_once():
    cues = "00:01.000 --> 00:02.000 align:start\n<v Imam>one<00:00:01.500><c> two</c>\n\n"
    cues += "00:02.000 --> 00:03.000\none two\nthree"

    assert text_of(f"WEBVTT\nKind: captions\n\nNOTE no\n\n{cues}\n", "a.vtt") == "one two three\n"


def test_a_line_that_is_said_twice_is_kept():
    cues = [f"{n}\n00:00:0{n},000 --> 00:00:0{n},900\nثم أمك\n" for n in (1, 2)]

    assert text_of("\n".join(cues), "a.srt") == "ثم أمك ثم أمك\n"


def test_a_pdf_line_is_put_in_reading_order_with_its_numbers():
    assert text_of(pdf_file(drawn(f"2564 {ARABIC[::-1]}")), "a.pdf").strip() == f"{ARABIC} 2564"


def test_a_sentence_runs_over_a_page_turn_without_the_running_head():
    pages = [
        drawn("A Book", f"{ENGLISH} {word}", str(n)) for n, word in enumerate(["first", "second", "third"], 1)
    ]
    document = read_document(pdf_file(*pages))

    assert document.text.count("A Book") == 1
    assert f"first {ENGLISH} second" in document.text
    assert places(document, "third") == [("page", 3)]


def test_pdf_pages_that_cannot_be_read_are_named():
    document = read_document(pdf_file(drawn(ENGLISH, ENGLISH[::-1]), SCANNED, SCANNED, drawn(ARABIC)))

    assert [(said["code"], said["values"]["pages"]) for said in document.notices] == [
        ("pdf_pictures", ["2-3"]),
        ("pdf_scrambled", ["4"]),
    ]
    assert (document.is_whole, "ة" in document.text) == (False, False)


REFUSED = {
    "backwards.pdf": (pdf_file(drawn(ARABIC)), "pdf_arabic_unreadable"),
    "ligatures.pdf": (pdf_file(drawn(ARABIC.replace("الله", "هللا")[::-1])), "pdf_arabic_unreadable"),
    "scan.pdf": (pdf_file(SCANNED), "document_unreadable"),
    "cut.pdf": ((SAMPLES / "libreoffice.pdf").read_bytes()[:-3000], "document_damaged"),
    "swollen.pdf": (pdf_file(b" " * 31_000_000), "document_unpacks_too_large"),
    "prose.pdf": (b"Only words.", "document_damaged"),
    "cut.docx": ((SAMPLES / "pandoc.docx").read_bytes()[:-300], "document_damaged"),
    "unclosed.docx": (word_file("<w:p>"), "document_damaged"),
    "lost note.docx": (
        word_file(paragraph(run("a"), "<w:r><w:footnoteReference w:id='9'/></w:r>")),
        "document_damaged",
    ),
    "swollen.docx": (word_file(" " * 61_000_000), "document_unpacks_too_large"),
    "locked.docx": (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "document_encrypted"),
    "blank.docx": (word_file("<w:p/>"), "document_empty"),
    "old.doc": (b"\xd0\xcf\x11\xe0", "document_kind_unread"),
    "letter.odt": (zipped({"content.xml": "<a/>"}), "document_kind_unread"),
    "letter.rtf": (rb"{\rtf1 words}", "document_kind_unread"),
    "renamed rtf.txt": (rb"{\rtf1 words}", "document_kind_unread"),
    "paper.tex": (rb"\documentclass{article}", "document_kind_unread"),
    "photo.txt": (b"\x89PNG" + bytes(range(256)), "document_not_text"),
    "undeclared.html": (f"<p>{ARABIC}".encode("cp1256"), "document_encoding"),
    "nested.html": (b"<div>" * 6000 + b"words" + b"</div>" * 6000, "document_damaged"),
    "styled.html": (b"".join(b"<p><font size=%d>a" % size for size in range(2000)), "document_damaged"),
    "prose.srt": (b"Only words.", "document_damaged"),
    "broken cue.srt": (SUBRIP.replace("--> 01:01:07,000", "-->").encode(), "document_damaged"),
    "no heading.vtt": (b"00:01.000 --> 00:02.000\nwords", "document_damaged"),
    "endless.txt": (b"a\n" * 5_000_001, "document_too_long"),
    "streams.pdf": (b"%PDF-1.4\n" + b">>stream\n" * 100_000 + b"endstream\n%%EOF", "document_damaged"),
    "empty.pdf": (b"", "document_empty"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_cannot_be_read_is_refused_by_name(name):
    data, code = REFUSED[name]
    with pytest.raises(InvalidInput, match=name) as refusal:
        read_document(data, name)

    assert refusal.value.notice["code"] == code


def test_a_file_past_the_limit_is_not_read_to_its_end(monkeypatch, tmp_path):
    monkeypatch.setattr(reading, "MAX_BYTES", 10**6)
    (tmp_path / "big.txt").write_bytes(b"a" * 3 * 10**6)
    with (tmp_path / "big.txt").open("rb") as file:
        with pytest.raises(InvalidInput, match="over 1 MB"):
            read_document(file)
        assert file.tell() == 10**6 + 1


@pytest.mark.parametrize("name", ["pandoc.docx", "libreoffice.pdf", "libreoffice.html"])
def test_a_corrupt_file_is_read_or_refused_and_never_crashes(name):
    whole, chance, refused = (SAMPLES / name).read_bytes(), random.Random(0), 0
    for _ in range(15):
        at = chance.randrange(len(whole))
        try:
            read_document(whole[:at] + chance.randbytes(40) + whole[at + 40 :], name)
        except InvalidInput:
            refused += 1

    assert refused
