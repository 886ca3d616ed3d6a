"""What a program can depend on, as facts by name. It reads whichever Masdar is on the import path."""

import ast
import importlib
import inspect
import pkgutil
import re

import click
import httpx2
from cfnlint.decode import cfn_yaml

from tests.support.serving import connected, serving

_BOUNDS = ("minimum", "minLength", "minItems", "maximum", "maxLength", "maxItems")


def of_server(app):
    routes = {f"route {method} {route.path}": {} for route in app.routes for method in sorted(route.methods)}
    with serving(app) as base:
        described = httpx2.get(f"{base}/openapi.json").json()
        health = {f"health {field}": {} for field in httpx2.get(f"{base}/health").json()}
        return routes | health | _rest(described) | _mcp(base, "/mcp") | _mcp(base, "/mcp/shamela")


def _mcp(base, path):
    with connected(base + path) as assistant:
        tools, prompts = assistant.request("list_tools").tools, assistant.request("list_prompts").prompts
    facts = {}
    for tool in tools:
        facts |= _fields(f"tool {path} {tool.name} takes ", tool.input_schema, "input")
        facts |= _fields(f"tool {path} {tool.name} gives ", tool.output_schema, "output")
    for prompt in prompts:
        arguments = prompt.arguments or []
        facts[f"prompt {path} {prompt.name}"] = {"needs": [a.name for a in arguments if a.required]}
        facts |= {f"prompt {path} {prompt.name} {argument.name}": {} for argument in arguments}
    return facts


def _rest(described):
    facts = {}
    for path, operations in described["paths"].items():
        for method, operation in operations.items():
            name, parameters = f"rest {method.upper()} {path}", operation.get("parameters", [])
            query = {
                "properties": {parameter["name"]: parameter["schema"] for parameter in parameters},
                "required": [parameter["name"] for parameter in parameters if parameter.get("required")],
            }
            facts |= _fields(f"{name} query ", query, "input", described)
            for content in operation.get("requestBody", {}).get("content", {}).values():
                facts |= _fields(f"{name} body ", content["schema"], "input", described)
            for status, response in operation["responses"].items():
                for content in _followed(response, described).get("content", {}).values():
                    facts |= _fields(f"{name} {status} ", content["schema"], "output", described)
    return facts


def _followed(node, document):
    if "$ref" not in node:
        return node
    for step in node["$ref"].split("/")[1:]:
        document = document[step]
    return document


def _fields(name, schema, direction, document=None):
    """The facts of a JSON schema and of each field within it."""
    schema = _followed(schema, document)
    forms = [_followed(form, document) for form in schema.get("anyOf", [schema])]
    fact, inner = {}, {}
    if types := sorted({form["type"] for form in forms if "type" in form}):
        fact["accepts" if direction == "input" else "returns"] = types
    if direction == "input" and "default" in schema:
        fact["default"] = schema["default"]
    for form in forms:
        if values := form.get("enum", [form["const"]] if "const" in form else []):
            fact["values"] = [*fact.get("values", []), *values]
        if direction == "input":
            fact |= {bound: form[bound] for bound in _BOUNDS if bound in form}
        if "properties" in form:
            fact["needs" if direction == "input" else "always"] = form.get("required", [])
        for field, shape in form.get("properties", {}).items():
            inner |= _fields(f"{name}.{field}", shape, direction, document)
        if "items" in form:
            inner |= _fields(f"{name}[]", form["items"], direction, document)
    return {name.rstrip(): fact} | inner


def of_command(command, name="command masdar"):
    facts = {name: {"needs": [parameter.opts[0] for parameter in command.params if parameter.required]}}
    arguments = [parameter for parameter in command.params if isinstance(parameter, click.Argument)]
    for parameter in command.params:
        fact = {"values": list(parameter.type.choices)} if isinstance(parameter.type, click.Choice) else {}
        if isinstance(parameter.default, str | int) and not isinstance(parameter.default, bool):
            fact["default"] = parameter.default
        if parameter in arguments:
            facts[f"{name} argument {arguments.index(parameter) + 1}"] = fact
        else:
            facts |= {f"{name} {flag}": fact for flag in parameter.opts + parameter.secondary_opts}
    if isinstance(command, click.Group):
        context = click.Context(command)
        for child in command.list_commands(context):
            facts |= of_command(command.get_command(context, child), f"{name} {child}")
    return facts


def of_settings(root):
    """The environment variables that the code reads, and the stack's parameters and outputs."""
    code = "".join(
        path.read_text(encoding="utf-8") for path in sorted(root.glob("layers/core/masdar/**/*.py"))
    )
    facts = {f"variable {name}": {} for name in sorted(re.findall(r'"((?:MASDAR|GEMINI)_[A-Z_]+)"', code))}
    template = cfn_yaml.load(root / "template.yaml")
    parameters = template["Parameters"]
    facts["template"] = {"needs": [name for name in parameters if "Default" not in parameters[name]]}
    for name, parameter in parameters.items():
        allowed = parameter.get("AllowedValues")
        facts[f"template parameter {name}"] = {"values": list(allowed)} if allowed else {}
    return facts | {f"template output {name}": {} for name in template["Outputs"]}


def of_python(name):
    """The facts of "module", "module:name" or "module:Class.member". It raises if there is no such thing."""
    module, _, path = name.partition(":")
    found = importlib.import_module(module)
    for step in filter(None, path.split(".")):
        if inspect.isclass(found) and step in _field_names(found):
            return {}
        found = getattr(found, step)
    if not (inspect.isfunction(found) or inspect.ismethod(found) or _has_constructor(found)):
        return {}
    parameters = [p for p in inspect.signature(found).parameters.values() if p.name != "self"]
    named = [p for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    return {
        "positional": [p.name for p in named if p.kind != p.KEYWORD_ONLY],
        "keywords": [p.name for p in named if p.kind == p.KEYWORD_ONLY],
        "needs": [p.name for p in named if p.default is p.empty],
    }


def _has_constructor(found):
    if not inspect.isclass(found) or getattr(found, "_is_protocol", False) or hasattr(found, "model_fields"):
        return False
    return inspect.isfunction(found.__init__) or inspect.isfunction(found.__new__)


def _field_names(cls):
    return {name for base in cls.__mro__ for name in getattr(base, "__annotations__", {})}


def python_names(root):
    """Every module, and the names that the docs, `__all__`, the functions and the benchmarks use."""
    package = importlib.import_module("masdar")
    paths = ["masdar", *(found.name for found in pkgutil.walk_packages(package.__path__, "masdar."))]
    modules = {path: importlib.import_module(path) for path in paths}
    defined = {
        f"{path}:{name}": value
        for path, module in modules.items()
        for name, value in vars(module).items()
        if not name.startswith("_")
        and (getattr(value, "__module__", None) == path or name in vars(module).get("__annotations__", ()))
    }
    pages = [page.read_text(encoding="utf-8") for page in sorted(root.glob("docs/*.md"))]
    # Elsewhere in the manual, a word in code type is a tool's field or a flag.
    for_programmers = "".join(page for page in pages if "```python" in page)
    examples = "".join(re.findall(r"```python(.*?)```", for_programmers, re.DOTALL))
    mentioned = {
        *re.findall(r"`([A-Z]\w+|\w+_\w+)`", for_programmers),
        *re.findall(r"(?:@|: |\()(\w+)", examples),
    }
    imported, attributes = _used_by([*root.glob("functions/*/*.py"), *root.glob("benchmarks/*.py")], root)
    attributes |= {*re.findall(r"\.(\w+)", examples), *mentioned}

    mentioned -= {name for _, name in imported}  # Of two with one name, the one that scripts import is meant.
    names = {name for name in defined if name.partition(":")[2] in mentioned}
    names |= {
        f"{path}:{name}" for path, module in modules.items() for name in vars(module).get("__all__", ())
    }
    for module, name in imported:
        if (inner := f"{module}.{name}") in modules:
            names |= {f"{inner}:{used}" for used in attributes if f"{inner}:{used}" in defined}
        else:
            names.add(f"{module}:{name}")
    classes = {
        name: value
        for name, value in defined.items()
        if inspect.isclass(value) and not issubclass(value, dict)
    }
    return sorted({*paths, *names, *_members(names, classes, attributes)})


def _used_by(scripts, root):
    """What scripts import from Masdar, themselves or through the tests' helpers, and the attributes they name."""
    imported, attributes, waiting = set(), set(), list(scripts)
    for script in waiting:
        for node in ast.walk(ast.parse(script.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Attribute):
                attributes.add(node.attr)
            elif isinstance(node, ast.ImportFrom) and node.module.startswith("masdar"):
                imported |= {(node.module, alias.name) for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module.startswith("tests."):
                helper = root / f"{node.module.replace('.', '/')}.py"
                waiting += [helper] * (helper not in waiting)
    return imported, attributes


def _members(names, classes, attributes):
    """The members in use of the classes in use, and of the classes that those members' annotations name."""
    waiting = [name for name in names if name in classes]
    for name in waiting:
        cls = classes[name]
        for member in sorted(attributes & {*vars(cls), *_field_names(cls)}):
            if member.startswith("_"):
                continue
            yield f"{name}.{member}"
            value = vars(cls).get(member)
            hints = getattr(getattr(value, "func", value), "__annotations__", None)
            words = set(re.findall(r"\w+", str(hints or cls.__annotations__.get(member, ""))))
            in_scope = vars(inspect.getmodule(cls))
            waiting += [
                other
                for other, found in classes.items()
                if found.__name__ in words
                and in_scope.get(found.__name__, found) is found
                and other not in waiting
            ]


def breaks(released, today):
    """What a program written against the released facts could trip over today."""
    for name, old in released.items():
        if name not in today:
            yield f"{name}: gone"
            continue
        new = today[name]
        for kind in {*old, *new}:
            if not _is_compatible(kind, old.get(kind), new.get(kind)):
                yield f"{name}: {kind} was {old.get(kind)}, and is {new.get(kind)}"


def _is_compatible(kind, old, new):
    match kind:
        case "values" | "accepts":  # With no list, anything goes.
            return new is None or (old is not None and set(old) <= set(new))
        case "returns":
            return old is None or (new is not None and set(new) <= set(old))
        case "always" | "keywords":
            return set(old or ()) <= set(new or ())
        case "needs":
            return set(new or ()) <= set(old or ())
        case "positional":
            return (new or [])[: len(old or ())] == (old or [])
        case "default":
            return old is None or new == old
    if kind.startswith("min"):
        return new is None or (old is not None and new <= old)
    return new is None or (old is not None and new >= old)
