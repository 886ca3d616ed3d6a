"""verify_quotes on reworded English, through the Lambda handler, with the model in the same process.

python -m benchmarks.verify_translations_speed
"""

import random
import time
from dataclasses import replace

import numpy as np

from benchmarks.handler import local_api
from benchmarks.rewordings import reworded_hadith
from benchmarks.verify_speed import checks, milliseconds
from benchmarks.verify_translations import LEFT_OUT, NAMES, copy_of, leave_out
from masdar.db.database import connect
from masdar.local.environment import database_url, entailment_for
from masdar.settings import Settings
from masdar.verify.types import MAX_CHARACTERS

ANSWERS = 8
PROSE = "This teaches us to look at our own conduct before we judge that of others, at home and at work.\n"


def quotations(texts):
    """Verses of the length that an answer quotes, and hadith, each with its reference and a sentence of prose."""
    verses = [
        f"Allah says: «{text}» ({verse}). {PROSE}"
        for verse, text in texts.items()
        if 6 <= len(text.split()) <= 25
    ]
    hadith = [
        f"The Prophet said: «{twins.true}» ({NAMES[slug]} {number}). {PROSE}"
        for twins in reworded_hadith("tuning") + reworded_hadith("held aside")
        for slug, number in [twins.record.split(":")]
    ]
    return verses, hadith


def main():
    settings, draw = Settings.from_environment(), random.Random(1)
    with database_url(settings) as url, copy_of(url) as copy:
        with connect(copy) as connection:
            verses, hadith = quotations(leave_out(connection, LEFT_OUT[2]))
        with local_api(replace(settings, database_url=copy)) as api:
            api.services.entailment = entailment_for(settings)
            print(
                "| Five reworded quotations | Median | Times `get_verse`, median | Slowest |\n|---|---|---|---|"
            )
            for name, count in (("Three verses and two hadith", 2), ("Five hadith", 5)):
                texts = [
                    "".join(draw.sample(verses, 5 - count) + draw.sample(hadith, count))
                    for _ in range(ANSWERS)
                ]
                ours, unit = milliseconds(api, checks(texts))
                median = np.median(ours)
                print(
                    f"| {name} | {median:.0f} ms | {median / unit:.0f} | {ours.max() / unit:.0f} |",
                    flush=True,
                )
            print(
                "\n| Characters of reworded hadith | Seconds | Quotations | Left for lack of time |\n|---|---|---|---|"
            )
            for part in (4, 2, 1):
                text = "".join(hadith).replace(PROSE, "\n")[: MAX_CHARACTERS // part]
                start = time.perf_counter()
                quotes = api.services.verify(text)["quotes"]
                seconds = time.perf_counter() - start
                left = sum(
                    each["code"] == "no_time_to_confirm"
                    for quote in quotes
                    for each in quote.get("notices", [])
                )
                print(f"| {len(text):,} | {seconds:.1f} | {len(quotes)} | {left} |", flush=True)


if __name__ == "__main__":
    main()
