"""The entailment model in the hosted stack."""

import json

from masdar.entailment.model import FILES, NAME
from tests.support.aws.templates import ROOT
from tests.support.gateway import json_of, tool_event
from tests.support.tiny_model import tiny_model

REWORDED = 'The Prophet said: "Deeds count by intentions, and every person has what he meant" (Bukhari 1)'
SAMPLE = json.loads((ROOT / "events/model-compare.json").read_text())


def test_a_rewording_is_confirmed_only_while_the_published_model_answers(deploy, source_url, tmp_path):
    stack = deploy()
    stack.migrate()
    assert stack.publish(source_url, "hadith", "--no-vectors").returncode == 0
    stack.instances["ModelFunction"] = stack.enter_context(stack.fresh("ModelFunction", TMPDIR=str(tmp_path)))

    def check():
        response = stack.warm("ApiFunction").invoke(tool_event("verify_quotes", {"text": REWORDED}))
        [quote] = json_of(response)["result"]["structuredContent"]["quotes"]
        return quote["reasons"], {each["code"] for each in quote["notices"]} & {
            "model_missing",
            "model_failed",
        }

    assert check() == (["unconfirmed"], {"model_missing"})
    assert stack.warm("ModelFunction").invoke(SAMPLE) is None

    tiny_model(tmp_path / "home" / "models" / NAME, always="entailment")
    command = "publish", "--stack", stack.name, "model"
    published = stack.masdar(*command, database_url=source_url, MASDAR_HOME=str(tmp_path / "home"))

    assert published.returncode == 0, published.stderr
    assert check() == ([], set())
    assert stack.warm("ModelFunction").invoke(SAMPLE)["entailment"] > 0.9
    assert stack.warm("ApiFunction").metric("ModelFailures") == 0

    damaged = tmp_path / "damaged" / NAME
    damaged.mkdir(parents=True)
    for name in FILES:
        (damaged / name).write_text("not a model")
    stack.instances["ModelFunction"] = stack.enter_context(
        stack.fresh("ModelFunction", TMPDIR=str(damaged.parent))
    )

    assert check() == (["unconfirmed"], {"model_failed"})
    assert stack.warm("ApiFunction").metric("ModelFailures") == 1
