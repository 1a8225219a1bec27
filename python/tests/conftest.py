"""What several test files need: the real binary, and ways to play."""

import json
import os
import random
import re
import subprocess
from pathlib import Path

import pytest

import storytable

# Keeps Ray to loopback. It reads this when it is first imported, by whichever test.
os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"

ROOT = Path(__file__).parents[2]
TABLES = [("golden-ticket", players) for players in range(2, 6)] + [("wicked", players) for players in range(2, 5)]


@pytest.fixture(scope="session")
def binary():
    target = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
    path = target / "debug" / ("storytable.exe" if os.name == "nt" else "storytable")
    assert path.exists(), f"these tests need {path}; run `cargo build`"
    return path


def start(binary, folder):
    command = [binary, "serve", "--listen", "127.0.0.1:0", "--database", folder / "tables.db", "--no-limits"]
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True)
    with process.stdout:
        return process, next(found for line in process.stdout if (found := re.search(r"http://[\d.]+:\d+", line)))[0]


@pytest.fixture
def server(binary, tmp_path):
    running = list(start(binary, tmp_path))
    yield running
    running[0].kill()
    running[0].wait()


@pytest.fixture(params=storytable.GAMES)
def name(request):
    return request.param


def positions(game, seed=0):
    """Yields the game before each move of random play, which picks a verb first so that rare ones come up."""
    luck = random.Random(seed)
    while game.to_act is not None:
        yield game
        verb = luck.choice(sorted({move.split()[0] for move in game.legal}))
        game.play(luck.choice([move for move in game.legal if move.split()[0] == verb]))


def played(game, moves=None, bot="random"):
    while game.to_act is not None and (moves is None or game.moves < moves):
        game.play(game.hint(bot))
    return game


def record_at(position, characters, game="golden-ticket", **header):
    return json.dumps({"format": 1, "game": game, "characters": characters, "position": position, **header})
