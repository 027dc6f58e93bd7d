"""Imports every module of a generated SDK and checks it against schema.json.

Usage: conform.py OUTPUT_FOLDER
"""

import enum
import hashlib
import importlib
import json
import re
import sys
from pathlib import Path
from typing import Any

from pulumi import _types


def expect(subject: str, got: Any, want: Any) -> None:
    if got != want:
        sys.exit(f"{subject}: the SDK has {got!r}, the schema {want!r}")


def words_of(text: str) -> list[str]:
    """Passes over what the schema changes in a description for the sake of Pulumi's generators."""
    text = text.replace("{{\\%", "{{%").replace("\u2060", "")
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ufeff]", " ", text).split()


def find_type(module: Any, name: str) -> Any:
    """A very long name has a hash for its middle in the schema."""
    if hasattr(module, name):
        return getattr(module, name)
    (whole,) = (each for each in dir(module) if hashlib.sha256(each.encode()).hexdigest()[:8].upper() in name)
    return getattr(module, whole)


def check_class(cls: type, properties: dict[str, Any]) -> None:
    # This evaluates each annotation, as Pulumi does when it first meets the class.
    expect(cls.__name__, set(_types._types_from_py_properties(cls)), set(properties))
    for _, name, prop in _types._py_properties(cls):
        words = words_of(properties[name].get("description", ""))
        expect(f"{cls.__name__}.{name}", words_of(prop.__doc__ or "")[: len(words)], words)


def main(out: Path) -> None:
    schema = json.loads((out / "schema.json").read_bytes())
    sys.path.insert(0, str(out / "python"))
    package = importlib.import_module(schema["language"]["python"]["packageName"])
    for name in dir(package):
        module = getattr(package, name)
        for member in (getattr(module, export) for export in dir(module)):
            if isinstance(member, type) and _types.is_input_type(member):
                _types.input_type_types(member)
            elif isinstance(member, type) and _types.is_output_type(member):  # a function's result
                _types.output_type_types(member)

    def find(token: str) -> tuple[Any, str]:
        _, path, name = token.split(":")
        return getattr(package, path.partition("/")[0]), name

    for token, spec in schema["resources"].items():
        module, name = find(token)
        cls = getattr(module, name)
        check_class(cls, spec["properties"])
        check_class(getattr(module, sys.modules[cls.__module__].__all__[0]), spec.get("inputProperties", {}))
    for token, spec in schema["types"].items():
        module, name = find(token)
        if "enum" in spec:
            members: dict[str, enum.Enum] = find_type(module, name).__members__
            expect(token, [member.value for member in members.values()], [value["value"] for value in spec["enum"]])
        else:
            check_class(find_type(module.outputs, name), spec["properties"])
    print(len(schema["resources"]), "resources and", len(schema["types"]), "types conform")


main(Path(sys.argv[1]))
