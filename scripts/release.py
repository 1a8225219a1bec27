#!/usr/bin/env python3
"""Builds the release archive for this system, in target/release-archive, and prints its path.

It holds the one binary, which needs neither Rust nor Node, with completions, man pages, the docs and the licences.
"""

import argparse
import hashlib
import json
import re
import shutil
import subprocess
from pathlib import Path

from licences import crates, modules, notices

ROOT = Path(__file__).resolve().parent.parent
COMPLETIONS = {
    "bash": "storytable.bash",
    "elvish": "storytable.elv",
    "fish": "storytable.fish",
    "powershell": "_storytable.ps1",
    "zsh": "_storytable",
}
# Windows does not ship Visual C++'s runtime. A .cargo/config.toml would also reach the wheel, which should share the
# runtime that comes with Python.
STATIC_RUNTIME = """target.'cfg(target_env = "msvc")'.rustflags = ["-Ctarget-feature=+crt-static"]"""


def output(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def build() -> tuple[Path, Path]:
    """The binary, and the folder in which its browser client was built."""
    options = ["--release", "--locked", "--config", STATIC_RUNTIME, "--message-format", "json-render-diagnostics"]
    printed = output("cargo", "build", *options)
    messages = [json.loads(line) for line in printed.splitlines()]
    binary = next(message for message in messages if message.get("executable"))
    script = next(it for it in messages if "out_dir" in it and it["package_id"] == binary["package_id"])
    return Path(binary["executable"]), Path(script["out_dir"]) / "web"


def check_runtime(binary: Path) -> None:
    if b"vcruntime140.dll" in binary.read_bytes().lower():
        raise SystemExit(f"{binary} needs VCRUNTIME140.dll. If RUSTFLAGS is set, add -Ctarget-feature=+crt-static.")


def check_glibc(binary: Path) -> None:
    def newest(pattern: str, text: str) -> tuple[int, int]:
        return max((int(major), int(minor)) for major, minor in re.findall(pattern, text))

    stated = newest(r"glibc (\d+)\.(\d+) or newer", (ROOT / "docs/installing.md").read_text(encoding="utf-8"))
    needed = newest(r"GLIBC_(\d+)\.(\d+)", output("objdump", "--private-headers", binary))
    if needed > stated:
        raise SystemExit(
            f"{binary} needs glibc {needed[0]}.{needed[1]}, and docs/installing.md states {stated[0]}.{stated[1]}. "
            "Build it on an older system."
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--check-glibc", action="store_true", help="on Linux, fail if it needs a newer glibc than the docs state"
    )
    arguments = parser.parse_args()

    binary, client = build()
    version, system = output(binary, "--version").split()[1], output("rustc", "--print", "host-tuple").strip()
    if "windows" in system:
        check_runtime(binary)
    if "linux-gnu" in system and arguments.check_glibc:
        check_glibc(binary)
    folder = binary.parent.parent / "release-archive" / f"storytable-{version}-{system}"
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "completions").mkdir(parents=True)

    for file in (binary, ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "LICENSE"):
        shutil.copy(file, folder)
    shutil.copytree(ROOT / "docs", folder / "docs")
    for shell, name in COMPLETIONS.items():
        (folder / "completions" / name).write_bytes(output(binary, "completions", shell).encode())
    output(binary, "man", folder / "man" / "man1")
    held = notices([*crates(ROOT, system), *modules(client)], sqlite=True)
    (folder / "THIRD-PARTY-LICENSES.txt").write_bytes(held.encode())

    archive = Path(
        shutil.make_archive(str(folder), "zip" if "windows" in system else "gztar", folder.parent, folder.name)
    )
    shutil.rmtree(folder)
    checksum = hashlib.sha256(archive.read_bytes()).hexdigest()
    Path(f"{archive}.sha256").write_bytes(f"{checksum}  {archive.name}\n".encode())
    print(archive)


if __name__ == "__main__":
    main()
