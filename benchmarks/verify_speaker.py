"""How often verify_quotes tells the Prophet's words from other people's.

    python -m benchmarks.verify_speaker

queries/speakers.jsonl holds model-labelled spans of the nine collections. For each, a record and a place after its
chain were drawn at random: 5 to 9 words of its Arabic, or 8 to 14 of its English, that cross no full stop or
quotation mark. Each span is sent as "the Prophet said", and is flagged if its reasons include `speaker`.
No rule was tuned on the spans marked `aside`, and their errors are not listed.
"""

import json
from collections import Counter
from pathlib import Path

import masdar

SPANS = Path(__file__).parent / "queries" / "speakers.jsonl"
CLAIMS = {"ar": "قال رسول الله ﷺ: «{}»", "en": 'The Prophet said: "{}"'}
FIELDS = {"ar": "textArabic", "en": "textEnglish"}


def words_of(api, span):
    [record] = (each for each in api.get_hadith(span["id"])["hadith"] if each["id"] == span["id"])
    return record[FIELDS[span["language"]]][span["start"] : span["end"]]


def outcomes(api):
    """Each span with a plain label, its words, and whether they were flagged."""
    for span in map(json.loads, SPANS.read_text().splitlines()):
        if span["speaker"] != "unclear":
            words = words_of(api, span)
            quotes = api.verify(CLAIMS[span["language"]].format(words))["quotes"]
            yield span, words, any("speaker" in quote["reasons"] for quote in quotes)


def main():
    counts = Counter()
    with masdar.open() as api:
        for span, _, flagged in outcomes(api):
            part = f"{span['language']}, {'held aside' if span.get('aside') else 'tuned on'}"
            counts[part, span["speaker"], flagged] += 1
    print("| Spans | Other people's words flagged | The Prophet's words flagged |\n|---|---|---|")
    for part in sorted({part for part, _, _ in counts}):
        cells = []
        for speaker in ("other", "prophet"):
            flagged = counts[part, speaker, True]
            total = flagged + counts[part, speaker, False]
            cells.append(f"{flagged / total:.1%} ({flagged}/{total})")
        print(f"| {part} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
