"""Runs `storytable simulate` from a release build, and says what it cost. It needs a Unix."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BINARY = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release" / "storytable"


@dataclass(frozen=True)
class Run:
    results: dict[str, Any]
    cpu_seconds: float
    peak_kilobytes: int


def build() -> None:
    subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)


def simulate(game: str, bots: list[str], games: int, *flags: str, binary: Path = BINARY) -> Run:
    command = [str(binary), "simulate", game, "--bots", ",".join(bots), "--games", str(games), "--seed", "1", "--json"]
    with subprocess.Popen([*command, *flags], stdout=subprocess.PIPE) as child:
        assert child.stdout is not None
        printed = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        raise SystemExit(f"{' '.join(command)} failed")
    return Run(json.loads(printed), usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
