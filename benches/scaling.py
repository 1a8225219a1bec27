"""What a record or an edition costs to read when it is ten and a hundred times as large.

Usage: python3 benches/scaling.py

Instructions are counted, by valgrind, so the figures do not depend on how busy the machine is.
"""

import json
import re
import subprocess
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path

from simulating import BINARY, build

SIZES = (1, 10, 100)


def printed(*words: str, given: str = "") -> str:
    return subprocess.run([BINARY, *words], input=given, check=True, capture_output=True, encoding="utf-8").stdout


def instructions(text: str, status: int, *words: str) -> int:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "input").write_text(text, encoding="utf-8")
        command = ["valgrind", "--tool=cachegrind", "--cache-sim=no", str(BINARY), *words, "input"]
        run = subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    if run.returncode != status:
        raise SystemExit(run.stderr)
    return int(re.findall(r"I +refs: +([\d,]+)", run.stderr)[0].replace(",", ""))


@cache
def endless_game() -> list[str]:
    """The lines of a game of Wicked in which every Wizard card sends him home, and takes all the magic."""
    effects = 'effects = ["wizard-back 255", "lose-magic 255"]'
    edition = re.sub(r"(?m)^effects = .*$", effects, printed("edition", "export", "wicked"))
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--bots", "random,random", "--games", "1", "--records", folder]
        printed("simulate", "wicked", "--edition", "-", *flags, given=edition.replace("cost = 8", "cost = 20"))
        lines = Path(folder, "wicked-1.jsonl").read_text(encoding="utf-8").splitlines(keepends=True)
    if len(lines) < 200 * SIZES[-1]:
        raise SystemExit("the game ended too soon")
    return lines


def endless_record(size: int) -> str:
    return "".join(endless_game()[: 200 * size])


def wordy_edition(size: int) -> str:
    """The built-in one with more stand-in marks, since the numbers of cards and chapters have limits of their own."""
    marks = json.dumps([f"mark number {number}" for number in range(300 * (size - 1))], indent=0)
    return re.sub(
        r"(?m)^stand_in = .*$", lambda _: f"stand_in = {marks}", printed("edition", "export", "wicked"), count=1
    )


def crowded_edition(size: int) -> str:
    """With far too many stories, so that it is refused."""
    story = '[[story]]\nid = "tale-{}"\nname = "A tale"\ncount = 1\nrewards = [{{ cards = 2, magic = 1 }}]\n'
    return printed("edition", "export", "wicked") + "".join(map(story.format, range(10 + 70 * (size - 1))))


def row(what: str, make: Callable[[int], str], *words: str, status: int = 0) -> None:
    texts = [make(size) for size in SIZES]
    costs = [instructions(text, status, *words) for text in texts]
    cells = [f"{cost / costs[0]:.1f}× for {size}×" for cost, size in zip(costs[1:], SIZES[1:], strict=True)]
    print(f"| `{' '.join(words)}` | {what} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    build()
    for command in (
        ["replay"],
        ["replay", "--trace"],
        ["replay", "--trace", "--seat", "0"],
        ["hint", "--bot", "casual"],
    ):
        row("a record of 200 moves", endless_record, *command)
    row("an edition of 5 kB", wordy_edition, "edition", "check")
    row("one that is refused", crowded_edition, "edition", "check", status=1)
