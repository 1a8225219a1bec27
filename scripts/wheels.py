#!/usr/bin/env python3
"""Builds the Python package's wheel for this system in target/release-wheels, and on Linux its sdist too.

It prints their paths.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent / "python"


def main() -> None:
    out = Path(os.environ.get("CARGO_TARGET_DIR", PACKAGE.parent / "target")).resolve() / "release-wheels"
    shutil.rmtree(out, ignore_errors=True)
    builders = tomllib.loads((PACKAGE / "pyproject.toml").read_text(encoding="utf-8"))["build-system"]["requires"]
    with tempfile.TemporaryDirectory() as tools:
        venv.create(tools, with_pip=True)
        programs = Path(tools, "Scripts" if os.name == "nt" else "bin")
        subprocess.run([programs / "python", "-m", "pip", "install", "--quiet", *builders], check=True)
        # The sdist is the same from every system, and a release can hold only one.
        for command in [["build", "--release"], ["sdist"]][: 2 if sys.platform == "linux" else 1]:
            subprocess.run([programs / "maturin", *command, "--out", out], cwd=PACKAGE, check=True, stdout=sys.stderr)
    print(*sorted(out.iterdir()), sep="\n")


if __name__ == "__main__":
    main()
