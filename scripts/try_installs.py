#!/usr/bin/env python3
"""Installs the latest commit in each of six ways, outside the checkout, and plays both games with each result.

Usage: scripts/try_installs.py [git | crate | archive | wheel | sdist | pip-git ...]
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BINARY = "storytable.exe" if os.name == "nt" else "storytable"
CASTS = {"golden-ticket": ["violet", "mike"], "wicked": ["elphaba", "glinda"]}
PLAY = """
import importlib.metadata
import storytable
[licences] = [it for it in importlib.metadata.files("storytable") if it.name == "LICENSES.txt"]
assert "rayon (" in licences.read_text()
for name in storytable.GAMES:
    game = storytable.Game(name, seed=1)
    while game.to_act is not None:
        game.play(game.hint("strong"))
    assert storytable.Game.from_record(game.record()).winners == game.winners is not None
    assert storytable.Batch(name, games=4).reset().masks.any(axis=1).all()
    storytable.env(name).reset(seed=0)
"""


def run(*command: str | Path, cwd: Path) -> str:
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout.strip()


def fetch(url: str, body: object = None) -> bytes:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(url, None if body is None else json.dumps(body).encode(), timeout=60) as answer:
        return bytes(answer.read())


def check_client(address: str) -> int:
    """Fetches the page and every file that it leads to, and says how many there were."""
    found, texts = set(), [fetch(address)]
    for text in texts:
        for name in re.findall(rb"assets/[\w.-]+\.\w+", text):
            if name not in found:
                found.add(name)
                texts.append(fetch(f"{address}/{name.decode()}"))
    assert {b"js", b"css", b"svg", b"woff2"} <= {name.rsplit(b".")[-1] for name in found}, found
    return len(found)


def check_game(address: str, game: str) -> None:
    seats = [{"character": character, "player": "strong"} for character in CASTS[game]]
    table = json.loads(fetch(f"{address}/api/tables", {"game": game, "seats": seats, "pace": 0}))
    deadline = time.monotonic() + 120
    while json.loads(fetch(f"{address}/api/tables/{table['id']}"))["winners"] is None:
        assert time.monotonic() < deadline, f"the bots did not finish {game}"
        time.sleep(0.1)


def check_binary(installed: Path, folder: Path) -> str:
    """Serves from a copy, with no tools on the path, and with what it was built from out of the way."""
    binary, builds = shutil.copy(installed, folder / BINARY), Path(os.environ["CARGO_TARGET_DIR"]) / "release" / "build"
    aside = builds.rename(builds.with_name("build-aside"))
    command = [binary, "serve", "--listen", "127.0.0.1:0", "--database", "tables.db"]
    bare = {"STORYTABLE_LOG": "warn", **{key: os.environ[key] for key in ["SYSTEMROOT"] if key in os.environ}}
    with subprocess.Popen(command, cwd=folder, env=bare, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            assert server.stdout is not None
            address = server.stdout.readline().split()[-1]
            files = check_client(address)
            for game in CASTS:
                check_game(address, game)
        finally:
            server.terminate()
            aside.rename(builds)
    return f"serves the page with its {files} files, and both games to their ends"


def check_package(requirement: str | Path, folder: Path) -> str:
    run(sys.executable, "-m", "venv", "venv", cwd=folder)
    python = folder / "venv" / ("Scripts" if os.name == "nt" else "bin") / "python"
    run(python, "-m", "pip", "install", "--quiet", requirement, cwd=folder)
    run(python, "-c", PLAY, cwd=folder)
    return "plays both games"


def git(clone: Path, folder: Path) -> str:
    run("cargo", "install", "--locked", "--root", folder, "--git", clone.as_uri(), "storytable", cwd=folder)
    return check_binary(folder / "bin" / BINARY, folder)


def crate(clone: Path, folder: Path) -> str:
    run("cargo", "package", "--locked", "--no-verify", "--target-dir", folder, cwd=clone)
    [packed] = folder.glob("package/*.crate")
    shutil.unpack_archive(packed, folder, "gztar")
    run("cargo", "install", "--locked", "--root", folder, "--path", packed.stem, cwd=folder)
    return check_binary(folder / "bin" / BINARY, folder)


def archive(clone: Path, folder: Path) -> str:
    shutil.unpack_archive(run(sys.executable, clone / "scripts" / "release.py", cwd=folder), folder)
    [unpacked] = folder.iterdir()
    for name in ("completions/_storytable", "man/man1/storytable.1", "THIRD-PARTY-LICENSES.txt", "LICENSE"):
        assert (unpacked / name).stat().st_size > 1000, name
    return check_binary(unpacked / BINARY, folder)


def released_for_python(clone: Path, ending: str) -> Path:
    built = run(sys.executable, clone / "scripts" / "wheels.py", cwd=clone).splitlines()
    return next(Path(path) for path in built if path.endswith(ending))


def wheel(clone: Path, folder: Path) -> str:
    return check_package(released_for_python(clone, ".whl"), folder)


def sdist(clone: Path, folder: Path) -> str:
    return check_package(released_for_python(clone, ".tar.gz"), folder)


def pip_git(clone: Path, folder: Path) -> str:
    return check_package(f"git+{clone.as_uri()}#subdirectory=python", folder)


WAYS = {"git": git, "crate": crate, "archive": archive, "wheel": wheel, "sdist": sdist, "pip-git": pip_git}


def main(ways: list[str]) -> None:
    if not set(ways) <= set(WAYS):
        raise SystemExit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        clone = Path(scratch, "clone")
        # One folder for all the builds, so that the libraries are compiled once.
        os.environ["CARGO_TARGET_DIR"] = str(Path(os.environ.get("CARGO_TARGET_DIR", f"{scratch}/target")).resolve())
        run("git", "clone", "--quiet", ROOT, clone, cwd=ROOT)
        for way in ways:
            folder = Path(scratch, way)
            folder.mkdir()
            print(f"{way}: {WAYS[way](clone, folder)}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or list(WAYS))
