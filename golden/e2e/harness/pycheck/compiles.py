"""Compiles every Python file under a folder, and writes nothing.

Usage: compiles.py FOLDER
"""

import sys
from pathlib import Path

files = list(Path(sys.argv[1]).rglob("*.py"))
if not files:
    sys.exit(f"no Python in {sys.argv[1]}")
for file in files:
    compile(file.read_bytes(), file, "exec")
