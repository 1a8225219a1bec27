"""The engine's speed with four random bots: beside a peer, on two threads, and over a long run.

Usage: python3 benches/speed.py [PEER COMMAND ...]

The peer prints a JSON object of moves for each CPU second, by game. It runs in turn with the engine, several times,
and the best of each is kept, since a busy machine only ever slows a run.
"""

import json
import subprocess
import sys

from simulating import build, simulate

BOTS = ["random"] * 4
GAMES = {"golden-ticket": 100_000, "wicked": 600_000}
ROUNDS = 3


def main(peer: list[str]) -> None:
    build()
    peers: dict[str, float] = {}
    alone = {game: [simulate(game, BOTS, games, "--threads", "1")] for game, games in GAMES.items()}
    paired = {game: [simulate(game, BOTS, games, "--threads", "2")] for game, games in GAMES.items()}
    for _ in range(ROUNDS):
        if peer:
            for name, rate in json.loads(subprocess.run(peer, stdout=subprocess.PIPE, check=True).stdout).items():
                peers[name] = max(rate, peers.get(name, 0))
        for game, games in GAMES.items():
            alone[game].append(simulate(game, BOTS, games, "--threads", "1"))
            paired[game].append(simulate(game, BOTS, games, "--threads", "2"))

    for name, rate in peers.items():
        print(f"{name} (peer): {rate / 1e6:.2f} million moves a CPU second")
    for game in GAMES:
        rate = max(run.results["moves"] / run.cpu_seconds for run in alone[game])
        ratio = f", {rate / max(peers.values()):.1f} times the fastest peer" if peers else ""
        one, two = (min(run.results["seconds"] for run in runs[game]) for runs in (alone, paired))
        short = simulate(game, BOTS, 1000, "--threads", "1").peak_kilobytes
        print(f"{game}: {rate / 1e6:.1f} million moves a CPU second{ratio}")
        print(f"  two threads: {one / two:.2f} times one")
        print(f"  peak memory: {short} kB for 1000 games, {alone[game][0].peak_kilobytes} kB for {GAMES[game]}")


if __name__ == "__main__":
    main(sys.argv[1:])
