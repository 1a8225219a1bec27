"""What a record or an edition costs to read when it is ten and a hundred times as large.

Usage: python3 benches/scaling.py

Instructions are counted, by valgrind, so the figures do not depend on how busy the machine is.
"""

import json
import re
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from simulating import BINARY, build

SIZES = (1, 10, 100)


def printed(*words: str, given: str = "") -> str:
    return subprocess.run([BINARY, *words], input=given, check=True, capture_output=True, encoding="utf-8").stdout


def instructions(text: str, *words: str) -> int:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "input").write_text(text, encoding="utf-8")
        command = ["valgrind", "--tool=cachegrind", "--cache-sim=no", str(BINARY), *words, "input"]
        said = subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True).stderr
    return int(re.findall(r"I +refs: +([\d,]+)", said)[0].replace(",", ""))


def endless_record(size: int) -> str:
    """200 moves for each step of size, of two players who walk to and fro and never take a bar."""
    edition = json.loads(
        printed("edition", "check", "--json", "-", given=printed("edition", "export", "golden-ticket"))
    )
    edition["deck"] = {"honey-teacup": 15, "fudge-mallow": 15}
    mat = {"honey-teacup": 15, "fudge-mallow": 14}
    players = [{"space": 8, "money": 20, "bars": 0, "hand": {}, "mat": mat if seat else {}} for seat in range(2)]
    players[0]["hand"] = {"fudge-mallow": 1}
    position = {"turn": 0, "wonka": 3, "players": players}
    header = {"format": 1, "game": "golden-ticket", "characters": ["violet", "mike"], "edition": edition}
    lines = [{**header, "position": position}, *[{"move": "refill"}] * (200 * size - 1)]
    return "".join(json.dumps(line) + "\n" for line in lines)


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


def row(what: str, make: Callable[[int], str], *words: str) -> None:
    texts = [make(size) for size in SIZES]
    costs = [instructions(text, *words) for text in texts]
    cells = [f"{cost / costs[0]:.1f}× for {size}×" for cost, size in zip(costs[1:], SIZES[1:], strict=True)]
    print(f"| `{' '.join(words)}` | {what} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    build()
    printed("replay", "-", given=endless_record(1))
    for command in (
        ["replay"],
        ["replay", "--trace"],
        ["replay", "--trace", "--seat", "0"],
        ["hint", "--bot", "casual"],
    ):
        row("a record of 200 moves", endless_record, *command)
    row("an edition of 6 kB", wordy_edition, "edition", "check")
    row("one that is refused", crowded_edition, "edition", "check")
