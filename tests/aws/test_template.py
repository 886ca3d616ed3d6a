"""What the templates promise and cfn-lint cannot see."""

import json
import re
import ssl
import tomllib
from collections import defaultdict

import pytest
from mcp_types import JSONRPCError
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from masdar.aws import loader, observability
from tests.support.aws.lambdas import layer_folder
from tests.support.aws.templates import ROOT, Template

MAIN = Template()
DEFINITION = MAIN.resources["Gateway"]["Properties"]["DefinitionBody"]
NESTED = {
    name: Template(resource["Properties"]["TemplateURL"])
    for name, resource in MAIN.resources.items()
    if resource["Type"] == "AWS::CloudFormation::Stack"
}


def test_nested_stacks_get_their_parameters_and_have_the_outputs_that_are_read():
    for name, nested in NESTED.items():
        given = MAIN.resources[name]["Properties"].get("Parameters", {})
        assert set(given) == set(nested.source.get("Parameters", {})), name
    for name, output in re.findall(r"(\w+)\.Outputs\.(\w+)", (ROOT / "template.yaml").read_text()):
        assert output in NESTED[name].source["Outputs"]


def test_only_a_preflight_passes_without_the_authorizer_and_a_plan():
    """The authorizer takes a key's word for it, so a route that required no plan would have no limit."""
    for methods in DEFINITION["paths"].values():
        for method in methods.keys() - {"parameters", "options"}:
            assert methods[method]["security"] == [{"plan": []}, {"api_key": []}]
    assert "security" not in DEFINITION["paths"]["/{proxy+}"]["options"]
    assert DEFINITION["x-amazon-apigateway-api-key-source"] == "AUTHORIZER"
    authorizer = DEFINITION["components"]["securitySchemes"]["plan"]["x-amazon-apigateway-authorizer"]
    assert (authorizer["type"], authorizer["authorizerResultTtlInSeconds"]) == ("request", 0)


def test_the_gateways_own_answers_are_readable_in_a_browser_and_in_an_mcp_client():
    for kind, response in DEFINITION["x-amazon-apigateway-gateway-responses"].items():
        assert response["responseParameters"]["gatewayresponse.header.Access-Control-Allow-Origin"] == "'*'"
        if kind not in ("DEFAULT_4XX", "MISSING_AUTHENTICATION_TOKEN"):
            body = json.loads(response["responseTemplates"]["application/json"])
            assert JSONRPCError.model_validate(body).error.message == body["message"]


def test_the_standard_plan_is_sixty_a_minute_and_every_plan_lets_a_client_connect():
    throttles = {
        plan: MAIN.property(plan, "Throttle") for plan in ("AnonymousPlan", "StandardPlan", "LargePlan")
    }
    assert throttles["StandardPlan"]["RateLimit"] * 60 == 60 < throttles["LargePlan"]["RateLimit"] * 60
    assert min(throttle["BurstLimit"] for throttle in throttles.values()) >= 15


def test_each_limit_on_time_is_inside_the_next():
    queue = NESTED["Bundles"].resources["Queue"]["Properties"]
    assert MAIN.property("ApiFunction", "Timeout") < 29
    assert MAIN.property("LoaderFunction", "Timeout") < queue["VisibilityTimeout"]
    assert MAIN.property("MigrateFunction", "Timeout") < MAIN.property("Migration", "ServiceTimeout")
    assert queue["RedrivePolicy"]["maxReceiveCount"] == loader.ATTEMPTS


def test_a_parameter_that_changes_the_api_function_publishes_a_new_version():
    def parameters(resource):
        names = set(re.findall(r"\w+", json.dumps(MAIN.resources[resource]["Properties"])))
        for condition in names & MAIN.source["Conditions"].keys():
            names |= set(re.findall(r"\w+", json.dumps(MAIN.source["Conditions"][condition])))
        return names & MAIN.source["Parameters"].keys()

    assert parameters("ApiFunction") <= parameters("Migration")


def test_the_database_is_private_encrypted_backed_up_and_outlives_the_stack():
    database = NESTED["Database"]
    assert database.resources["Primary"]["DeletionPolicy"] == "Snapshot"
    assert Template("infra/database.yaml", {"Snapshot": ""}).property("Primary", "StorageEncrypted") is True
    assert database.property("Primary", "PubliclyAccessible") is False
    assert MAIN.nested("Database").property("Primary", "BackupRetentionPeriod") == "7"
    assert database.property("Settings", "Parameters")["rds.force_ssl"] == "1"


def test_a_restored_database_takes_the_size_of_its_snapshot():
    restored = Template(values={"DatabaseSnapshot": "rds:masdar-2026-01-01"}).nested("Database")
    assert restored.property("Primary", "AllocatedStorage") is None
    assert MAIN.nested("Database").property("Primary", "AllocatedStorage") == "20"


def test_by_default_a_released_stack_keeps_its_database_and_its_network():
    """CloudFormation replaces what is renamed, and a database with any of these properties changed."""
    database, network = MAIN.nested("Database"), MAIN.nested("Network")
    database.values["SubnetGroup"] = "its subnets"
    fixed = {
        "Engine": "postgres",
        "DBName": "masdar",
        "MasterUsername": "masdar_admin",
        "StorageEncrypted": True,
        "DBSnapshotIdentifier": None,
        "DBSubnetGroupName": "its subnets",
    }
    assert {name: database.property("Primary", name) for name in fixed} == fixed
    assert "DBInstanceIdentifier" not in database.resources["Primary"]["Properties"]
    assert network.property("Vpc", "CidrBlock") == "10.0.0.0/16"
    left_out = {name for name in network.resources if not network.creates(name)}
    assert left_out == {"NatB", "NatAddressB", *(name for name in network.resources if "Ipv6" in name)}


def test_by_default_nothing_is_reserved_and_no_refusal_starts_oauth():
    assert MAIN.property("ApiFunction", "ReservedConcurrentExecutions") is None
    responses = DEFINITION["x-amazon-apigateway-gateway-responses"]
    statuses = [responses[kind]["statusCode"] for kind in ("ACCESS_DENIED", "INVALID_API_KEY")]
    assert statuses == [400, 400]


def test_the_layer_holds_the_roots_that_the_url_names():
    options = NESTED["Database"].source["Outputs"]["NameAndOptions"]["Value"]
    roots = layer_folder() / re.search(r"sslmode=verify-full&sslrootcert=/opt/python/([^&]+)", options)[1]
    names = str([root["subject"] for root in ssl.create_default_context(cafile=roots).get_ca_certs()])
    assert NESTED["Database"].property("Primary", "CACertificateIdentifier") == "rds-ca-rsa2048-g1"
    for name in (
        "RDS us-east-1 Root CA RSA2048 G1",
        "RDS me-central-1 Root CA RSA2048 G1",
        "Amazon Root CA 1",
    ):
        assert name in names


def test_alarms_and_the_dashboard_watch_metrics_that_are_sent():
    monitoring = Template("infra/monitoring.yaml")
    monitoring.values = defaultdict(str)
    sent = {*observability.METRICS.values(), "ModelFailures", "TableFailures"}
    alarms = [r["Properties"] for r in monitoring.resources.values() if r["Type"] == "AWS::CloudWatch::Alarm"]
    watched = {alarm["MetricName"] for alarm in alarms if alarm["Namespace"] == observability.NAMESPACE}
    assert {"Faults", "ModelFailures", "TableFailures"} <= watched <= sent
    widgets = json.loads(monitoring.property("Dashboard", "DashboardBody"))["widgets"]
    drawn = {
        row[1]
        for widget in widgets
        for row in widget["properties"]["metrics"]
        if row[0] == observability.NAMESPACE
    }
    assert drawn == sent


@pytest.mark.parametrize(
    "wanted", tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
)
def test_the_layer_pins_each_dependency(wanted):
    pins = dict(re.findall(r"(?m)^([\w.-]+)==(\S+)", (ROOT / "layers/core/requirements.txt").read_text()))
    requirement = Requirement(wanted)
    pin = pins.get(canonicalize_name(requirement.name))
    assert pin and pin in requirement.specifier, "Run `make -C layers/core requirements`."
