"""Runs a Pulumi program inline: driver.py PROGRAM.py up|preview."""

import json
import runpy
import sys

from pulumi import automation


def program() -> None:
    runpy.run_path(sys.argv[1])


stack = automation.select_stack("test", "test", program, opts=automation.LocalWorkspaceOptions(work_dir="."))
if sys.argv[2] == "up":
    changes = stack.up(on_output=print).summary.resource_changes
else:
    changes = stack.preview(on_output=print, diff=True).change_summary
print("\nchanges:", json.dumps(changes))
