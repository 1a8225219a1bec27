#!/usr/bin/env python3
"""Writes python/LICENSES.txt: our licence, and those of the libraries in the wheel. With --check, fails if it is stale.

The file is committed, so that a wheel has it however it is built.
"""

import sys
from dataclasses import replace
from pathlib import Path

from licences import crates, notices

ROOT = Path(__file__).resolve().parent.parent
FILE = ROOT / "python" / "LICENSES.txt"
SYSTEMS = ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"]

# With no versions, so that an update changes the file only if it changes a licence.
held = {it.name: replace(it, name=it.name.split()[0]) for system in SYSTEMS for it in crates(FILE.parent, system)}
text = f"{(ROOT / 'LICENSE').read_text(encoding='utf-8')}\n{notices(held[name] for name in sorted(held))}"
if sys.argv[1:] != ["--check"]:
    FILE.write_bytes(text.encode())
elif FILE.read_text(encoding="utf-8") != text:
    sys.exit("python/LICENSES.txt is stale. Run scripts/wheel_licences.py")
