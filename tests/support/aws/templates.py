"""The stack's templates, with as much of CloudFormation's evaluation as they need."""

import re
import tomllib
from pathlib import Path

from cfnlint.decode import cfn_yaml

ROOT = Path(__file__).parents[3]


def profile(name):
    """The parameters in one of the settings files."""
    settings = tomllib.loads((ROOT / "infra" / f"samconfig.{name}.toml").read_text())
    return dict(
        each.split("=", 1) for each in settings["default"]["deploy"]["parameters"]["parameter_overrides"]
    )


class Template:
    def __init__(self, path="template.yaml", values=None):
        """`values` has parameters, and what `Ref` and `GetAtt` give, such as "Table" and "Table.Arn"."""
        self.source = cfn_yaml.load(ROOT / path)
        parameters = self.source.get("Parameters", {})
        self.values = (
            {"AWS::NoValue": None}
            | {name: str(p["Default"]) for name, p in parameters.items() if "Default" in p}
            | (values or {})
        )
        self.resources = self.source["Resources"]

    def property(self, resource, name):
        return self.resolve(self.resources[resource]["Properties"][name])

    def creates(self, resource):
        condition = self.resources[resource].get("Condition")
        return condition is None or self.resolve({"Condition": condition})

    def nested(self, stack):
        """A nested template, with those of its parameters that come from this one's."""
        properties = self.resources[stack]["Properties"]
        given = properties.get("Parameters", {})
        known = {
            name: self.resolve(value) for name, value in given.items() if value.get("Ref") in self.values
        }
        return Template(properties["TemplateURL"], known)

    def environment(self, function):
        shared = self.resolve(self.source["Globals"]["Function"]["Environment"]["Variables"])
        own = self.resources[function]["Properties"].get("Environment", {}).get("Variables", {})
        return shared | self.resolve(own)

    def permissions(self, resource):
        """The (action, resource pattern) pairs that a function's role, or a policy, allows."""
        properties = self.resources[resource]["Properties"]
        documents = properties.get("Policies", []) + _listed(properties.get("PolicyDocument", []))
        return {
            (action, arn)
            for document in self.resolve(documents)
            for statement in document["Statement"]
            if statement["Effect"] == "Allow"
            for action in _listed(statement["Action"])
            for arn in _listed(statement["Resource"])
        }

    def resolve(self, node):
        match node:
            case {"Ref": name}:
                return self.values[name]
            case {"Fn::GetAtt": parts}:
                return self.values[".".join(parts)]
            case {"Fn::If": [condition, then, otherwise]}:
                return self.resolve(then if self.resolve(self.source["Conditions"][condition]) else otherwise)
            case {"Fn::Equals": [one, other]}:
                return self.resolve(one) == self.resolve(other)
            case {"Fn::And": conditions}:
                return all(self.resolve(conditions))
            case {"Condition": str(name)} if len(node) == 1:
                return self.resolve(self.source["Conditions"][name])
            case {"Fn::Not": [condition]}:
                return not self.resolve(condition)
            case {"Fn::Sub": [text, extra]}:
                values = self.values | self.resolve(extra)
                return re.sub(r"\$\{(.+?)\}", lambda found: values[found[1]], text)
            case {"Fn::Sub": text}:
                return self.resolve({"Fn::Sub": [text, {}]})
            case dict():
                return {str(name): self.resolve(value) for name, value in node.items()}
            case list():
                return [self.resolve(item) for item in node]
        return str(node) if isinstance(node, str) else node


def _listed(value):
    return value if isinstance(value, list) else [value]
