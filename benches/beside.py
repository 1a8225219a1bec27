"""`strong` beside that of another build, in turns: games for each CPU second, and strength.

Usage: python3 benches/beside.py OTHER_BINARY
"""

import sys
from pathlib import Path

from simulating import BINARY, build, simulate

ROUNDS = 3


def speed(binaries: list[Path], players: int) -> None:
    seconds = [
        [simulate("golden-ticket", ["strong"] * players, 60, binary=binary).cpu_seconds for binary in binaries]
        for _ in range(ROUNDS)
    ]
    ours, other = (min(column) for column in zip(*seconds, strict=True))
    print(f"{players} players: {60 / ours:.0f} games a CPU second against {60 / other:.0f}, {other / ours:.2f} times")


def strength(binaries: list[Path], game: str, bots: list[str], measure: str, *flags: str) -> None:
    firsts = [simulate(game, bots, 2000, *flags, binary=binary).results["bots"][0] for binary in binaries]
    figures = " against ".join(f"{first[measure]:.4f} ± {first[f'{measure}_se']:.4f}" for first in firsts)
    print(f"{game}, {','.join(bots)}: {measure} {figures}", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    build()
    both = [BINARY, Path(sys.argv[1])]
    for count in (2, 3, 4):
        speed(both, count)
    strength(both, "golden-ticket", ["strong", "casual"], "bar_share")
    strength(both, "golden-ticket", ["strong", "casual", "casual", "casual"], "bar_share")
    strength(both, "wicked", ["strong"] * 3, "win_rate", "--option", "wizard_start=5")
