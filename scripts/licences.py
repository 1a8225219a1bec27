"""The notices of everything of other people's that a build holds, from the packages' own licence files."""

import json
import re
import subprocess
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
# These ask for a notice, and MPL for the source's address too. Any other needs reading before it is added.
HONOURED = {
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "ISC",
    "MIT",
    "MPL-2.0",
    "OFL-1.1",
    "Unicode-3.0",
    "Zlib",
}
# What the licence file says, where the manifest is not exact.
VAGUE = {"dialog-polyfill": "BSD-3-Clause"}
BUILD_TOOLS = {"vite", "@sveltejs/vite-plugin-svelte", "unplugin-icons"}
OPENING = """storytable holds the following work of others, unchanged, each under its own licence.
It also holds Rust's standard library (MIT OR Apache-2.0){}.
"""
ROOT = Path(__file__).parent.parent


@dataclass(frozen=True)
class Package:
    name: str
    licence: str
    authors: str
    source: str
    folder: Path

    def texts(self) -> list[str]:
        choices = [re.split(r" OR |/", part.strip("()")) for part in self.licence.split(" AND ")]
        if not all(HONOURED.intersection(choice) for choice in choices):
            raise SystemExit(f"{self.name} is under {self.licence}, which scripts/licences.py does not know")
        files = sorted(file for file in self.folder.iterdir() if file.is_file() and LICENCE_FILE.match(file.name))
        # Given the choice we take the shorter.
        if {"MIT", "Apache-2.0"} <= set(choices[0]) and any("MIT" in file.name.upper() for file in files):
            files = [file for file in files if "APACHE" not in file.name.upper()]
        if files:
            return [file.read_text(encoding="utf-8").strip() for file in files]
        if choices == [["Apache-2.0"]]:
            # The licence is the same for every package, and TypeScript's has a copy.
            return [(ROOT / "web/node_modules/typescript/LICENSE.txt").read_text(encoding="utf-8").strip()]
        if "MIT" not in choices[0]:
            raise SystemExit(f"{self.name} has no licence file")
        ours = (ROOT / "LICENSE").read_text(encoding="utf-8")
        terms = ours[ours.index("Permission is") : ours.index("Trademarks")].strip()
        return [f"MIT License\n\nCopyright (c) {self.authors or f'the authors of {self.name}'}\n\n{terms}"]


def crates(folder: Path, target: str) -> Iterator[Package]:
    """What is linked into the crate in `folder`, when it is built for `target`."""

    def cargo(*args: str) -> str:
        command = ["cargo", *args, "--locked"]
        return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout

    linked = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    names = {" ".join(line.split()[:2]) for line in linked.splitlines()}
    for crate in json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))["packages"]:
        if crate["source"] and (name := f"{crate['name']} v{crate['version']}") in names:
            files = Path(crate["manifest_path"]).parent
            yield Package(name, crate["license"], ", ".join(crate["authors"]), crate["repository"] or "", files)


def modules(client: Path, also: Iterable[str] = ()) -> Iterator[Package]:
    """The client's libraries, fonts and icons, and those of `also`, with all that they depend on."""

    def read(file: Path) -> Any:
        return json.loads(file.read_bytes())

    names = sorted(read(client / "package.json")["dependencies"].keys() - BUILD_TOOLS | {*also})
    for name in names:
        folder = client / "node_modules" / name
        about = read(folder / "package.json")
        names += [other for other in about.get("dependencies", {}) if other not in names]
        # A set of icons credits its artists apart.
        author = read(folder / "info.json")["author"] if (folder / "info.json").exists() else about.get("author", "")
        authors = author["name"] if isinstance(author, dict) else author
        licence = VAGUE.get(name, about["license"])
        yield Package(f"{name} v{about['version']}", licence, authors, about.get("homepage", ""), folder)


def notices(packages: Iterable[Package], sqlite: bool = False) -> str:
    """Each different text once, under the packages that have it."""
    holders: dict[str, list[str]] = {}
    for package in packages:
        for text in package.texts():
            holders.setdefault(text, []).append(f"{package.name} ({package.licence}) {package.source}".strip())
    rule = "=" * 79
    opening = OPENING.format(", and SQLite, which is in the public domain" if sqlite else "")
    return "\n".join([opening, *("\n".join([rule, *names, rule, "", text, ""]) for text, names in holders.items())])
