"""How well trace_hadith finds a saying's entry, reads its verdicts, and spares the two Sahihs; and how fast it is.

    python -m benchmarks.trace [headings] [pages] [verdicts] [sahihs] [popular] [speed]

It runs on the loaded database, which needs the books of sayings. `--tuning` takes the draw of headings that the rules
were tuned on, and lists its misses.

queries/verdicts.jsonl holds two draws of 200 of the verdicts that the reader gave. Each was model-labelled, from its
whole entry, as right or wrong in its class and its scholar.

queries/sayings.jsonl holds well-known sayings in Arabic and in English, model-written and model-labelled: sound ones,
unsound ones, and sound ones with their sense changed. The rules were tuned on its first draw.
"""

import random
import re
import sys
import zlib
from collections import Counter
from itertools import product

import numpy as np
from rapidfuzz.fuzz import ratio

import masdar
from benchmarks.handler import local_api, quietly
from benchmarks.ranking_sets import OWN, read_lines
from benchmarks.search_speed import timed
from masdar.datasets.sayings import BOOKS, DATA_SETS
from masdar.ingest.sources import Sources
from masdar.sayings.store import STORE
from masdar.settings import Settings
from masdar.text.normalise import words
from tests.support.gateway import tool_event

HEADINGS, TUNING_SEED, HELD_SEED = 300, 1, 2
REMEMBERED = 20  # words of a long heading
SAME_HEADING = 90  # percent of their letters
ROUNDS = 3


def entries_in(api):
    rows = api.db.rows(f"SELECT {', '.join(STORE.columns)} FROM sayings ORDER BY position")
    return [dict(zip(STORE.columns, row, strict=True)) for row in rows]


def plain(text):
    return " ".join(word for word in words(text) if not word.isdecimal())


def share(part, whole):
    return f"{part / whole:.1%} ({part:,}/{whole:,})"


def misremembered(heading, vocabulary, draw):
    """One slip in up to seven words, and two in more. The spelling is always a careless typist's."""
    said = re.findall(r"[ء-ي]+", heading)[:REMEMBERED]
    for _ in range(1 + (len(said) > 7)):
        at = draw.randrange(len(said) - 1)
        match draw.choice(
            ["drop", "replace", "add", "swap", "prefix"] if len(said) > 4 else ["add", "swap", "prefix"]
        ):
            case "drop":
                del said[at]
            case "replace":
                said[at] = draw.choice(vocabulary)
            case "add":
                said.insert(at + 1, draw.choice(vocabulary))
            case "swap":
                said[at : at + 2] = said[at + 1], said[at]
            case "prefix":
                said[at] = said[at].removeprefix("ال") if said[at].startswith("ال") else f"و{said[at]}"
    return " ".join(said).translate(str.maketrans("أإآة", "اااه"))


def disturbed(entries, seed):
    draw = random.Random(seed)
    vocabulary = [word for entry in entries for word in re.findall(r"[ء-ي]+", entry["saying"])]
    sayings = [entry for entry in entries if len(re.findall(r"[ء-ي]+", entry["saying"])) > 2]
    return [
        (entry, misremembered(entry["saying"], vocabulary, draw)) for entry in draw.sample(sayings, HEADINGS)
    ]


def headings(api, entries):
    """Several books may have one saying, so any entry with the same heading may come first."""
    tuning, counts = "--tuning" in sys.argv, Counter()
    for entry, text in disturbed(entries, TUNING_SEED if tuning else HELD_SEED):
        rulings = api.trace_hadith(text)["rulings"]
        ours, *theirs = (plain(each["saying"]).split()[:REMEMBERED] for each in (entry, *rulings))
        first = bool(theirs) and ratio(" ".join(ours), " ".join(theirs[0])) >= SAME_HEADING
        place = BOOKS[entry["book"]].title, entry["saying"], entry["printed_page"]
        counts["first"] += first
        counts["listed"] += place in [(each["book"], each["saying"], each["printedPage"]) for each in rulings]
        if tuning and not first:
            print(entry["book"], text, "|", " ".join(ours), "|", " ".join(theirs[0]) if theirs else None)
    print(f"| Its heading comes first | {share(counts['first'], HEADINGS)} |")
    print(f"| The entry itself is listed | {share(counts['listed'], HEADINGS)} |")


def printed_pages(path, volumes):
    """The words of each page, with the first few of the next, read with none of the loader's code."""
    text = re.sub(r"\bms\d+\b|~~", " ", path.read_text(encoding="utf-8"))
    parts, found = re.split(r"PageV(\d+)P(\d+)", text), {}
    for at in range(0, len(parts) - 1, 3):
        volume, number = int(parts[at + 1]), int(parts[at + 2])
        page = f"{volume}/ {number}" if volumes > 1 else str(number)
        text = f"{plain(parts[at])} {plain(parts[at + 3][:200])}"
        found[page] = f"{found.get(page, '')} {text}"
        # A mistyped mark lies between two that leave no doubt of its number.
        before, after = (int(parts[at + step]) if 0 < at < len(parts) - 4 else 0 for step in (-1, 5))
        if after == before + 2 or (after == before + 1 and number not in (before, after)):
            page = page.removesuffix(str(number)) + str(before + 1)
            found[page] = f"{found.get(page, '')} {text}"
    return found


def pages(_, entries):
    sources, by_book = Sources(Settings.from_environment()), {}
    for (slug, book), data_set in zip(BOOKS.items(), DATA_SETS, strict=True):
        [source] = data_set.sources
        [path] = sources.github(source.commit, source.files, lambda: None).values()
        by_book[slug] = printed_pages(path, book.volumes)
    for name, chosen in (("drawn", [entry for entry, _ in disturbed(entries, HELD_SEED)]), ("all", entries)):
        paged = [entry for entry in chosen if entry["printed_page"]]
        wrong = [
            entry
            for entry in paged
            if " ".join(plain(entry["text"]).split()[:4])
            not in by_book[entry["book"]].get(entry["printed_page"], "")
        ]
        print(f"| Opens on the page given, of {name} | {share(len(paged) - len(wrong), len(paged))} |")
        print(f"| Has no page, of {name} | {len(chosen) - len(paged)} |")
    if "--tuning" in sys.argv:
        print([(entry["book"], entry["entry"], entry["printed_page"], entry["text"][:30]) for entry in wrong])


def verdicts(_, entries):
    given = {
        (entry["book"], zlib.crc32(entry["text"].encode()), verdict["by"], verdict["class"])
        for entry in entries
        for verdict in entry["verdicts"]
    }
    labels = read_lines(OWN / "verdicts.jsonl")
    for draw in ("first", "second"):
        drawn = [label for label in labels if label["draw"] == draw]
        still = [
            each for each in drawn if (each["book"], each["checksum"], each["by"], each["class"]) in given
        ]
        then, now = (share(sum(not each["right"] for each in some), len(some)) for some in (drawn, still))
        print(f"| Wrong verdicts, {draw} draw | {then} when drawn; {now} of those still given |")
    print(
        f"| Entries with a verdict | {share(sum(bool(entry['verdicts']) for entry in entries), len(entries))} |"
    )


def sahihs(api, entries):
    """Found by a plain search of the letters, which lets the first word have a conjunction."""
    rows = api.db.rows(
        "SELECT arabic FROM hadith WHERE collection IN ('bukhari', 'muslim') AND grade = 'Sahih'"
    )
    text = " | ".join(plain(arabic) for (arabic,) in rows)
    triples = set(zip((keys := text.split()), keys[1:], keys[2:], strict=False))
    standings, rejected = Counter(), 0
    for entry in entries:
        said = plain(entry["saying"])
        keys = said.split()
        if not keys or (len(keys) > 3 and tuple(keys[1:4]) not in triples):
            continue
        if any(f" {prefix}{said} " in text for prefix in ("", "و", "ف")):
            standing = api.trace_hadith(entry["saying"][:1000])["standing"]
            standings[standing] += 1
            quotes = api.verify(f"قال رسول الله ﷺ: «{entry['saying']}»")["quotes"]
            rejected += any("rejected" in quote["reasons"] for quote in quotes)
            if standing != "accepted" and "--tuning" in sys.argv:
                print(standing, said)
    print(f"| Headings that are in the two Sahihs | {standings.total()}: {dict(standings.most_common())} |")
    print(f"| Of those, rejected by verify_quotes | {rejected} |")


def popular(api, _):
    draw = "first" if "--tuning" in sys.argv else "second"
    sayings = [each for each in read_lines(OWN / "sayings.jsonl") if each["draw"] == draw]
    for kind, language in product(("sound", "unsound", "changed"), ("ar", "en")):
        texts = [each[language] for each in sayings if each["kind"] == kind]
        standings = Counter(api.trace_hadith(text)["standing"] for text in texts)
        print(f"| {kind}, {language} | {len(texts)}: {dict(standings.most_common())} |")


def speed(_, entries):
    english = [entry["english_keys"].split(" | ")[0] for entry in entries if entry["english_keys"]]
    workloads = {
        "Arabic": [text for _, text in disturbed(entries, HELD_SEED)[:100]],
        "English": [re.sub(r"/\S+", "", keys) for keys in random.Random(HELD_SEED).sample(english, 100)],
    }
    for name, texts in workloads.items():
        pairs = [
            (
                tool_event("get_verse", {"reference": f"2:{number}"}),
                tool_event("trace_hadith", {"text": text}),
            )
            for number, text in enumerate(texts, 1)
        ]
        with local_api(Settings.from_environment()) as handler, quietly():
            times = [[[timed(handler, event) for event in pair] for pair in pairs] for _ in range(ROUNDS + 1)]
        verse, trace = np.min(times[1:], axis=0).T
        median, slow = np.percentile(trace, [50, 95]) / np.median(verse)
        print(f"| A trace in {name}, in get_verse calls | {median:.1f}; p95 {slow:.1f} |")


def main():
    measures = [headings, pages, verdicts, sahihs, popular, speed]
    with masdar.open() as api:
        entries = entries_in(api)
        print("| Measure | Result |\n|---|---|")
        for measure in [each for each in measures if each.__name__ in sys.argv] or measures:
            measure(api, entries)


if __name__ == "__main__":
    main()
