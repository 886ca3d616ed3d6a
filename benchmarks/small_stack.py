"""Publish the local database to the small profile on loopback, and see what its functions need.

    .ci/aws python -m benchmarks.small_stack

A function of 512 MB gets 512/1769 of a processor, so its times are given as CPU time divided by that share.
"""

import json
import time
from contextlib import ExitStack

from masdar.local.environment import database_url
from masdar.settings import Settings
from tests.support.aws.deployment import Deployment
from tests.support.aws.fake_aws import FakeAws
from tests.support.aws.loopback import on_loopback
from tests.support.aws.rds import Rds
from tests.support.aws.templates import ROOT, profile
from tests.support.fake_gemini import fake_gemini
from tests.support.gateway import KEYED, tool_event

SHARE = 512 / 1769
DRAFT = (
    'The Prophet said: "Whoever believes in God should be good to the people next door" (Bukhari 6018).\n\n'
    'Allah says: "God does not load a soul with more than it can bear" (2:286).\n\n'
    "قال رسول الله: «اطلبوا العلم ولو في الصين» وقال تعالى: ﴿إن مع العسر يسرين﴾"
)
CALLS = [
    ("search_hadith", {"query": "kindness to neighbours"}),
    ("trace_hadith", {"text": "اطلبوا العلم ولو في الصين"}),
    ("verify_quotes", {"text": DRAFT}),
]
SEARCHES = [
    "الصبر على البلاء",
    "inna maal usri yusra",
    "patiense in hardship",
    "مصیبت میں صبر کرنے والے",
    "orang yang sabar dalam kesulitan",
    "zorlukla beraber bir kolaylık vardır",
    "la patience dans les épreuves",
]


def answer(api, event):
    event["requestContext"]["authorizer"] = KEYED
    if '"isError":true' in (body := api.invoke(event, timeout=120)["body"]):
        print(f"  not answered: {json.loads(body)['result']['content'][0]['text'][:80]}")


def first_calls(stack):
    for tool, arguments in CALLS:
        with stack.fresh("ApiFunction") as api:
            api.invoke({"action": "wake"})  # Lambda gives a whole processor while a function starts.
            started = api.cpu_seconds
            answer(api, tool_event(tool, arguments))
            print(f"first {tool}: {(api.cpu_seconds - started) / SHARE:.1f} s")


def every_tool(stack):
    api = stack.warm("ApiFunction")
    samples = [json.loads(path.read_text()) for path in sorted(ROOT.glob("events/*.json"))]
    for event in [
        *(each for each in samples if "body" in each),
        *(tool_event(*call) for call in CALLS),
        *(
            tool_event(tool, {"query": query})
            for tool in ("search_quran", "search_hadith")
            for query in SEARCHES
        ),
    ]:
        answer(api, event)
    print(f"api: {api.peak_megabytes} MB at most")


def main():
    with ExitStack() as held:
        aws, rds, gemini = FakeAws(), held.enter_context(Rds()), held.enter_context(fake_gemini())
        aws.url = held.enter_context(on_loopback(aws.answer))
        stack = held.enter_context(Deployment(aws, rds, gemini, **profile("small"), GeminiApiKey="none"))
        assert stack.migrate()["Status"] == "SUCCESS"
        started = time.perf_counter()
        done = stack.publish(held.enter_context(database_url(Settings.from_environment())), "--no-vectors")
        assert done.returncode == 0, done.stderr
        loader = stack.warm("LoaderFunction")
        print(
            f"{done.stdout.partition(',')[0]} in {time.perf_counter() - started:.0f} s;"
            f" loader: {loader.cpu_seconds / SHARE:.0f} s in all, and {loader.peak_megabytes} MB at most"
        )
        first_calls(stack)
        every_tool(stack)


if __name__ == "__main__":
    main()
