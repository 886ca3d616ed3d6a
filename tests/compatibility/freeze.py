"""Keep what a release wrote and offered, so that later code is tested against it.

    python tests/compatibility/freeze.py CHECKOUT

CHECKOUT is the released commit, and all is written by its code, into releases/VERSION beside this file.
A folder that is there already is never written again.
"""

import gzip
import json
import os
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

INTENTIONS = "إنما الأعمال بالنيات"
ASSIGNED = "رسالة القلم"  # the title of the book that has no id of Shamela's


def calls(assigned_id):
    draft = (
        "قال تعالى: ﴿قل هو الله واحد﴾ [الإخلاص: 1]. وقال النبي ﷺ: «إنما الأعمال بالنيات» رواه البخاري (1)."
    )
    return [
        *(("get_verse", {"reference": r}) for r in ("1:1-2", "2:153", "112:1-4")),
        ("get_verse", {"reference": "95:1", "language": "sk"}),
        *(
            ("get_hadith", {"reference": r})
            for r in (
                "Bukhari 623",
                "Muslim 2564",
                "Abu Dawud 2178",
                "Muwatta book 47, hadith 3",
                "Nawawi 31",
            )
        ),
        # The first is found only by its vector, and the last two only in a second translation and in Slovak.
        *(
            ("search_quran", {"query": query, "limit": 1})
            for query in (
                "xylocarp",
                "لم يلد ولم يولد",
                "qul huwa allahu ahad",
                "God needs nothing",
                "figovníku",
            )
        ),
        *(
            ("search_hadith", {"query": q, "limit": 1})
            for q in ("الدين النصيحة", "hearts and deeds, not at faces")
        ),
        ("verify_quotes", {"text": draft}),
        ("shamela_find", {"kind": "book"}),
        ("shamela_find", {"kind": "heading", "query": "الوحي"}),
        ("shamela_search", {"query": INTENTIONS, "match": "phrase"}),
        ("shamela_search", {"query": "المداد"}),
        ("shamela_search_library", {"query": "افتتح به المصنف", "scope": "hadith-primary"}),
        ("shamela_read", {"unit": "toc", "book_id": 1681, "depth": 2}),
        *(
            ("shamela_read", {"unit": "range", "book_id": book_id, "start_page_id": 0})
            for book_id in (1681, 4321, assigned_id)
        ),
        ("shamela_cite", {"mode": "citation", "book_id": 1681, "page_id": 10, "style": "full"}),
        ("shamela_cite", {"mode": "printed_page", "book_id": 1681, "part": "2", "page": 3}),
    ]


def write_books(folder):
    """One book in each source format."""
    from tests.support.library_files import dump_page, dump_title, write_dump, write_html, write_openiti

    pages = [
        dump_page(9, "كتاب بدء الوحي", number=5),
        dump_page(
            10,
            f"سمعت عمر يقول: {INTENTIONS} (١) وإنما لكل امرئ ما نوى",
            "(١) افتتح به المصنف كتابه",
            number=6,
        ),
        dump_page(11, "باب الإيمان ⦗ص: ٤⦘ وهو قول وعمل", part="2", number=3),
    ]
    titles = [dump_title(1, 9, "كتاب بدء الوحي"), dump_title(2, 11, "باب الإيمان", parent=1)]
    write_dump(folder, 1681, pages, titles, title_ar="صحيح البخاري")
    write_html(
        folder / "export" / "001.htm",
        [(1, "القلم أحد اللسانين"), (2, "وجودة المداد زينة الخط", "قاله الناسخ")],
    )
    write_openiti(
        folder / "openiti",
        f"### | باب الدواة\n# تصان الدواة ويحفظ المداد PageV01P001\n# {INTENTIONS} PageV01P002",
    )


def fill(url, work):
    from masdar.db.database import connect
    from masdar.ingest.corpora import STORES
    from masdar.ingest.vectors import embed_corpus
    from masdar.ranking.gemini import GeminiEmbedder
    from tests.support.sample_sources import sample_records

    write_books(work / "books")
    environment = os.environ | {"MASDAR_DATABASE_URL": url, "MASDAR_HOME": str(work)}
    subprocess.run(
        [sys.executable, "-m", "masdar", "load", "library", work / "books"], env=environment, check=True
    )
    with connect(url) as connection:
        for store, records in zip(STORES.values(), sample_records(work), strict=True):
            store.replace(connection, records)
            embed_corpus(connection, store, GeminiEmbedder("test-key"))
        return connection.execute("SELECT id FROM books WHERE title = %s", [ASSIGNED]).fetchone()[0]


def dump(postgres, url):
    options = ["--inserts", "--no-owner", "--no-privileges", "--no-comments"]
    script = subprocess.check_output([postgres.folder / "programs/bin/pg_dump", *options, url], text=True)
    # Without psql's own commands, any client can run it.
    left_out = ("--", "\\restrict", "\\unrestrict", "SET transaction_timeout")
    return "".join(f"{line}\n" for line in script.split("\n") if line and not line.startswith(left_out))


def write_bundles(url, folder):
    from masdar.aws.bundles import write_bundle
    from masdar.aws.holdings import holdings
    from masdar.db.database import connect

    folder.mkdir()
    with connect(url) as connection:
        for name, held in holdings(connection).items():
            with (folder / f"{name}.jsonl.gz").open("wb") as file:
                write_bundle(connection, name, next(iter(held.models), None), file)


def answers(url, assigned_id):
    from masdar.ranking.gemini import GeminiEmbedder
    from tests.support.serving import assistant_for

    with assistant_for(url, GeminiEmbedder("test-key")) as assistant:
        return [
            {"tool": tool, "arguments": arguments, "answer": assistant.call(tool, **arguments)}
            for tool, arguments in calls(assigned_id)
        ]


def facts(url, checkout):
    import surface
    from masdar.server.services import Services

    from masdar.cli.main import cli
    from masdar.db.database import Database
    from masdar.server.app import create_app

    with closing(Database.from_url(url)) as db:
        served = surface.of_server(create_app(Services(db)))
    python = {f"python {name}": surface.of_python(name) for name in surface.python_names(checkout)}
    return served | surface.of_command(cli) | surface.of_settings(checkout) | python


def as_lines(items):
    return "".join(json.dumps(item, ensure_ascii=False) + "\n" for item in items)


def main(checkout):
    code = str(checkout / "layers" / "core")
    sys.path[:0] = [code, str(checkout)]
    sys.dont_write_bytecode = True
    os.environ.update(PYTHONPATH=code, PYTHONDONTWRITEBYTECODE="1")
    import masdar
    from masdar.local.postgres import LocalPostgres
    from tests.support.fake_gemini import fake_gemini

    folder = Path(__file__).with_name("releases") / masdar.__version__
    folder.mkdir()
    with tempfile.TemporaryDirectory(prefix="masdar-test-") as home, fake_gemini() as gemini:
        os.environ["GOOGLE_GEMINI_BASE_URL"] = gemini.url
        work = Path(home)
        work.chmod(0o755)
        postgres = LocalPostgres(work, usual_port=0)
        with postgres.running() as url:
            assigned_id = fill(url, work)
            (folder / "database.sql.gz").write_bytes(gzip.compress(dump(postgres, url).encode()))
            write_bundles(url, folder / "bundles")
            (folder / "answers.jsonl").write_text(as_lines(answers(url, assigned_id)), encoding="utf-8")
            (folder / "surface.jsonl").write_text(as_lines(facts(url, checkout).items()), encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve())
