"""Prints the names, strings and directives of the Python project in the working directory."""

import ast
import json
import sys
import tokenize
from pathlib import Path

import tomllib

OUR_COMMENTS = ("# Code generated ", "# mypy: disable-error-code=", "# Each module, ")

names, strings, directives = [], [], []
for path in Path().rglob("*.py"):
    for node in ast.walk(ast.parse(path.read_bytes(), path)):
        texts = [value for _, value in ast.iter_fields(node) if isinstance(value, str)]
        (strings if isinstance(node, ast.Constant) else names).extend(texts)
    # Prose goes in docstrings. Only the fixed helper files have comments of their own.
    if len(path.parts) != 2 or not path.name.startswith("_") or path.name == "__init__.py":
        with path.open("rb") as file:
            comments = [token.string for token in tokenize.tokenize(file.readline) if token.type == tokenize.COMMENT]
        directives += [comment for comment in comments if not comment.startswith(OUR_COMMENTS)]

for path in Path().glob("pyproject.toml"):
    project = tomllib.loads(path.read_text())["project"]
    plugin = json.loads(Path(project["name"], "pulumi-plugin.json").read_bytes())
    if not project["urls"]["Repository"] == plugin["server"] in strings:
        sys.exit(f"the URLs differ: {project['urls']} and {plugin}")

json.dump({"names": names, "strings": strings, "directives": directives}, sys.stdout)
