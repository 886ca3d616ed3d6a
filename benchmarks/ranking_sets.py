"""The labelled queries that ranking is measured on. Each case scores a list of result ids from 0 to 1."""

import csv
import json
import random
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from pathlib import Path

from benchmarks.everyday_latin import transliterate
from masdar.text.normalise import fold, tokens
from masdar.text.phrasing import joined_words

OWN = Path(__file__).parent / "queries"


@dataclass
class QuerySet:
    name: str
    corpus: str
    language: str
    cases: list[tuple[str, Callable[[list[str]], float]]]

    def half(self, name):
        return replace(self, cases=[case for case in self.cases if is_in_half(case[0], name)])


def is_in_half(query, name):
    """Weights are chosen on the "tuning" half of a set, and its figure is that of the "aside" half."""
    return name == "both" or zlib.crc32(query.encode()) % 2 == (name == "aside")


def reciprocal_rank(answers, found):
    return next((1 / rank for rank, id_ in enumerate(found[:10], 1) if id_ in answers), 0)


def read_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def english(name, corpus, path, hadith):
    """A line gives its `answers`, or Arabic `phrases`: then any record that has one is an answer."""
    lines = read_lines(path)
    if "phrases" in lines[0]:
        texts = {record["id"]: fold(record["arabic"]) for record in hadith}
        for line in lines:
            phrases = [fold(phrase) for phrase in line["phrases"]]
            line["answers"] = [
                id_ for id_, text in texts.items() if any(phrase in text for phrase in phrases)
            ]
    cases = [(line["query"], partial(reciprocal_rank, set(line["answers"]))) for line in lines]
    return QuerySet(f"{name}, MRR@10", corpus, "english", cases)


def quran_qa(folder):
    """Train and dev together. A question that the Quran does not answer scores only if nothing is returned."""
    passage_of = {}
    for line in (folder / "QQA23_TaskA_QPC_v1.1.tsv").read_text(encoding="utf-8").splitlines():
        passage = line.split("\t")[0]
        surah, first, last = map(int, passage.replace(":", "-").split("-"))
        for ayah in range(first, last + 1):
            passage_of.setdefault(f"{surah}:{ayah}", passage)

    def average_precision(answers, found):
        if "-1" in answers:
            return float(not found)
        passages = list(dict.fromkeys(passage_of[verse] for verse in found[:20]))[:10]
        ranks = [rank for rank, passage in enumerate(passages, 1) if passage in answers]
        return sum(hits / rank for hits, rank in enumerate(ranks, 1)) / len(answers)

    cases = []
    for part in ("train", "dev"):
        answers = defaultdict(set)
        for line in (folder / f"QQA23_TaskA_ayatec_v1.2_qrels_{part}.gold").read_text().split("\n"):
            if fields := line.split():
                answers[fields[0]].add(fields[2])
        with (folder / f"QQA23_TaskA_ayatec_v1.2_{part}.tsv").open(encoding="utf-8") as file:
            rows = filter(None, csv.reader(file, delimiter="\t"))
            cases += [(question, partial(average_precision, answers[number])) for number, question in rows]
    return QuerySet("Qur'an QA 2023, MAP@10", "quran", "arabic", cases)


def pairs_in(text):
    return set(pairwise(joined_words(text)))


def haqa(path, hadith):
    """HAQA gives each answer's text. A record is that hadith if it has half of the text's uncommon word pairs."""
    with path.open(encoding="utf-8-sig") as file:
        rows = [(row["Question_Text"].strip(), pairs_in(row["Hadith_Matn"])) for row in csv.DictReader(file)]
    holders = {pair: [] for _, pairs in rows for pair in pairs}
    for record in hadith:
        for pair in pairs_in(record["arabic"]) & holders.keys():
            holders[pair].append(record["id"])
    answers = defaultdict(set)
    for question, pairs in rows:
        pairs = {pair for pair in pairs if len(holders[pair]) < len(hadith) / 190}
        shared = Counter(id_ for pair in pairs for id_ in holders[pair])
        answers[question] |= {id_ for id_, count in shared.items() if count >= max(2, len(pairs) / 2)}
    cases = [(question[:500], partial(reciprocal_rank, ids)) for question, ids in answers.items() if ids]
    return QuerySet("HAQA, MRR@10", "hadith", "arabic", cases)


def transliterations(verses, count=500, seed=1):
    """Four to eight words of a random verse. Any verse with the same words is an answer."""
    chance = random.Random(seed)
    texts = {f"{verse['surah']}:{verse['ayah']}": f" {fold(verse['keyboard'])} " for verse in verses}
    written = [[verse["keyboard"][t.start : t.end] for t in tokens(verse["keyboard"])] for verse in verses]
    cases = []
    for words in chance.sample([words for words in written if len(words) >= 4], count):
        length = chance.randint(4, min(8, len(words)))
        start = chance.randint(0, len(words) - length)
        span = words[start : start + length]
        phrase = f" {fold(' '.join(span))} "
        answers = {reference for reference, text in texts.items() if phrase in text}
        cases.append((transliterate(span, chance), lambda found, a=answers: float(bool(a & set(found[:3])))))
    return QuerySet("Transliteration, in the top three", "quran", "english", cases)


def misremembered(verses, count=400, seed=1):
    """Five to nine words of a random verse, with one left out and one taken from elsewhere."""
    chance = random.Random(seed)
    texts = {f"{verse['surah']}:{verse['ayah']}": fold(verse["keyboard"]) for verse in verses}
    vocabulary = " ".join(texts.values()).split()
    cases = []
    for words in chance.sample([text.split() for text in texts.values() if text.count(" ") >= 6], count):
        length = chance.randint(6, min(10, len(words)))
        start = chance.randint(0, len(words) - length)
        span = words[start : start + length]
        answers = {reference for reference, text in texts.items() if " ".join(span) in text}
        del span[chance.randrange(1, length - 1)]
        span[chance.randrange(len(span))] = chance.choice(vocabulary)
        cases.append((" ".join(span), partial(reciprocal_rank, answers)))
    return QuerySet("Misremembered verses, MRR@10", "quran", "arabic", cases)


def all_sets(public, verses, hadith):
    """`public` is the folder of the public sets, or None for the project's own alone."""
    sets = [
        english("English, Quran (ours)", "quran", OWN / "quran.jsonl", hadith),
        english("English, hadith (ours)", "hadith", OWN / "hadith.jsonl", hadith),
        english("Everyday English, Quran", "quran", OWN / "asked_quran.jsonl", hadith),
        english("Everyday English, hadith", "hadith", OWN / "asked_hadith.jsonl", hadith),
        transliterations(verses),
        misremembered(verses),
    ]
    if public:
        sets += [
            english("English, Quran", "quran", public / "english" / "quran.jsonl", hadith),
            english("English, hadith", "hadith", public / "english" / "hadith.jsonl", hadith),
            quran_qa(public / "quran-qa-2023"),
            haqa(public / "haqa" / "HAQA.csv", hadith),
        ]
    return sets
