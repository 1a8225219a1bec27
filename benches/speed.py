"""The engine's speed with four random bots: beside a peer, on two threads, and over a long run.

Usage: python3 benches/speed.py [--binary PATH]... [PEER COMMAND ...]

The peer, such as `python3 benches/peers/openspiel.py`, prints a JSON object of moves for each CPU second, by game. The
peer and the binaries take turns, several times, and the best of each is kept, since a busy machine only slows a run.
"""

import argparse
import json
import subprocess
from pathlib import Path

from simulating import BINARY, Run, build, simulate

BOTS = ["random"] * 4
GAMES = {"golden-ticket": 100_000, "wicked": 600_000}
ROUNDS = 4


def main(binaries: list[Path], peer: list[str]) -> None:
    peers: dict[str, float] = {}
    runs: dict[tuple[Path, str, int], list[Run]] = {
        (binary, game, threads): [] for game in GAMES for threads in (1, 2) for binary in binaries
    }
    for _ in range(ROUNDS):
        if peer:
            for name, rate in json.loads(subprocess.run(peer, stdout=subprocess.PIPE, check=True).stdout).items():
                peers[name] = max(rate, peers.get(name, 0))
        for (binary, game, threads), made in runs.items():
            made.append(simulate(game, BOTS, GAMES[game], "--threads", str(threads), binary=binary))

    for name, rate in peers.items():
        print(f"{name} (peer): {rate / 1e6:.2f} million moves a CPU second")
    for binary in binaries:
        print(binary)
        for game, games in GAMES.items():
            alone = runs[binary, game, 1]
            rate = max(run.results["moves"] / run.cpu_seconds for run in alone)
            ratio = f", {rate / max(peers.values()):.1f} times the fastest peer" if peers else ""
            one, two = (min(run.results["seconds"] for run in runs[binary, game, threads]) for threads in (1, 2))
            short = simulate(game, BOTS, 1000, "--threads", "1", binary=binary).peak_kilobytes
            print(f"  {game}: {rate / 1e6:.1f} million moves a CPU second{ratio}")
            print(f"    two threads: {one / two:.2f} times one")
            print(f"    peak memory: {short} kB for 1000 games, {alone[0].peak_kilobytes} kB for {games}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, action="append", help="a build to time, in place of a new one")
    parser.add_argument("peer", nargs=argparse.REMAINDER)
    args = parser.parse_args()
    if not args.binary:
        build()
    main([path.resolve() for path in args.binary or [BINARY]], args.peer)
