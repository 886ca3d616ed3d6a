"""The stack that infra/samconfig.small.toml makes."""

import re

import pytest

from masdar.aws.account import Account
from masdar.db.database import connect
from tests.support.aws.templates import ROOT, Template, profile
from tests.support.clock import early_in_a_minute
from tests.support.gateway import KEYED, error_of, result_of, tool_event

SMALL = Template(values=profile("small"))
HOURS = 730
# Dollars a month in us-east-1. Any other resource here costs nothing until it is used.
PRICES = {
    "AWS::EC2::NatGateway": 0.045 * HOURS,
    "AWS::EC2::EIP": 0.005 * HOURS,
    "AWS::SecretsManager::Secret": 0.40,
    "AWS::CloudWatch::Alarm": 0.10,
    "AWS::CloudWatch::Dashboard": 3,
    "AWS::RDS::DBProxy": 0.03 * HOURS,
    "AWS::WAFv2::WebACL": 6,
}
CLASSES = {"db.t4g.micro": 0.016 * HOURS, "db.t4g.medium": 0.065 * HOURS}
GIBIBYTE = 0.115


def standing_cost(template):
    cost = 0
    for name in filter(template.creates, template.resources):
        kind = template.resources[name]["Type"]
        if kind == "AWS::CloudFormation::Stack":
            cost += standing_cost(template.nested(name))
        elif kind == "AWS::RDS::DBInstance":
            cost += CLASSES[template.property(name, "DBInstanceClass")]
            cost += GIBIBYTE * int(template.property(name, "AllocatedStorage"))
        cost += PRICES.get(kind, 0)
    return cost


def test_the_manuals_sum_is_what_the_template_creates():
    manual = (ROOT / "docs/small-stack.md").read_text()
    *standing, by_use, total = map(float, re.findall(r"(?m)\| \**(\d+\.\d\d)\** \|$", manual))
    assert sum(standing) == pytest.approx(standing_cost(SMALL))
    assert total == pytest.approx(sum(standing) + by_use)
    assert total <= 25 < standing_cost(Template())


def test_it_asks_for_nothing_that_a_new_account_lacks():
    assert profile("small").keys() | profile("example").keys() <= SMALL.source["Parameters"].keys()
    functions = [name for name, each in SMALL.resources.items() if each["Type"].endswith("::Function")]
    assert max(SMALL.property(name, "MemorySize") for name in functions) == 512
    assert SMALL.nested("Database").property("Primary", "BackupRetentionPeriod") == "1"


def test_without_nat_each_function_has_a_way_to_each_service(monkeypatch):
    network = SMALL.nested("Network")
    assert all(network.creates(f"Ipv6{part}{zone}") for part in ("Block", "Route") for zone in "AB")
    assert network.property("FunctionSecurityGroup", "SecurityGroupEgress")[-1]["CidrIpv6"] == "::/0"
    for each in SMALL.resources.values():
        if vpc := each["Properties"].get("VpcConfig"):
            assert SMALL.resolve(vpc["Ipv6AllowedForDualStack"]) is True
    settings = {"MASDAR_EGRESS": "ipv6", "AWS_DEFAULT_REGION": "eu-central-1"}
    for name, value in (settings | {"AWS_ACCESS_KEY_ID": "none", "AWS_SECRET_ACCESS_KEY": "none"}).items():
        monkeypatch.setenv(name, value)
    assert [Account().client(name).meta.endpoint_url for name in ("lambda", "sqs", "s3")] == [
        "https://lambda.eu-central-1.api.aws",
        "https://sqs.eu-central-1.api.aws",
        "https://s3.eu-central-1.amazonaws.com",
    ]


def test_it_is_published_to_and_upgraded_without_building_an_index(deploy, source_url, ip):
    stack = deploy(**profile("small"), GeminiApiKey="none", CallsPerMinute="1")
    assert stack.migrate()["Status"] == "SUCCESS"
    refused = stack.publish(source_url, "quran-sk-sbenaty", "--no-vectors")
    assert (refused.returncode, "Name the corpus" in refused.stderr) == (2, True)
    assert stack.publish(source_url, "--no-vectors").returncode == 0
    api, search = stack.warm("ApiFunction"), tool_event("search_quran", {"query": "olive"}, authorizer=KEYED)

    stack.sql("UPDATE corpora SET index_version = 'older' WHERE name = 'quran'")
    assert stack.migrate("Update")["Status"] == "SUCCESS"
    assert "another version" in error_of(api.invoke(search))
    assert stack.publish(source_url, "--no-vectors").stdout.startswith("2 published, 2 unchanged")
    assert result_of(api.invoke(search))["results"][0]["reference"] == "95:1"

    early_in_a_minute()
    _, over = (api.invoke(tool_event("get_verse", {"reference": "1:1"}, ip=ip)) for _ in range(2))
    assert (over["statusCode"], "Try again in" in error_of(over)) == (200, True)
    assert api.metric("Latency") == 0

    with connect(source_url) as connection:
        connection.execute("DELETE FROM data_sets WHERE name = 'quran-sk-sbenaty'")
        connection.execute("UPDATE data_sets SET digest = 'newer' WHERE name = 'quran'")
    assert "holds quran-sk-sbenaty, which would be lost" in stack.publish(source_url, "--no-vectors").stderr
