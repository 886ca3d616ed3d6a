"""How often each grader's entry in the four Sunan is al-Albani's, letter for letter.

    python -m benchmarks.graders

It reads the pinned source of the other graders, and needs no database.
"""

from collections import Counter

from masdar.datasets import declared
from masdar.ingest.hadith.other_graders import read_entries
from masdar.ingest.hadith.records import read_json
from masdar.ingest.sources import Sources
from masdar.settings import Settings


def main():
    *_, files = Sources(Settings.from_environment()).fetch(declared()["hadith"].sources, lambda *_: None)
    both, same = Counter(), Counter()
    for path in files.values():
        for entry in read_entries(read_json(path)):
            said = {grading["grader"]: grading["grade"] for grading in entry.grades}
            if albani := said.pop("Al-Albani", None):
                both.update(said.keys())
                same.update(grader for grader, grade in said.items() if grade == albani)
    print("| Grader | Records that both grade | The same words |\n|---|---|---|")
    for grader in sorted(both, key=lambda grader: -same[grader] / both[grader]):
        print(f"| {grader} | {both[grader]:,} | {same[grader] / both[grader]:.0%} |")


if __name__ == "__main__":
    main()
