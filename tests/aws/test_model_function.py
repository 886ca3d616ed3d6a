"""The entailment model in the hosted stack."""

from masdar.entailment import NAME
from tests.support.gateway import json_of, tool_event
from tests.support.tiny_model import tiny_model

REWORDED = 'The Prophet said: "Deeds count by intentions, and every person has what he meant"'


def test_a_rewording_is_unconfirmed_until_the_model_is_published(deploy, source_url, tmp_path):
    stack = deploy()
    stack.migrate()
    assert stack.publish(source_url, "hadith", "--no-vectors").returncode == 0
    stack.instances["ModelFunction"] = stack.enter_context(stack.fresh("ModelFunction", TMPDIR=str(tmp_path)))

    def check():
        response = stack.warm("ApiFunction").invoke(tool_event("verify_quotes", {"text": REWORDED}))
        [quote] = json_of(response)["result"]["structuredContent"]["quotes"]
        return quote["reasons"], "model_missing" in [notice["code"] for notice in quote["notices"]]

    assert check() == (["unconfirmed"], True)

    tiny_model(tmp_path / "home" / "models" / NAME, always="entailment")
    command = "publish", "--stack", stack.name, "model"
    published = stack.masdar(*command, database_url=source_url, MASDAR_HOME=str(tmp_path / "home"))

    assert published.returncode == 0, published.stderr
    assert check() == ([], False)
