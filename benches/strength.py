"""The strength of `strong` and `expert`, as a Markdown table with standard errors.

Usage: python3 benches/strength.py [strong | expert]
"""

import sys

from simulating import ROOT, build, simulate

GAMES = {"strong": 2000, "expert": 400}
SIDE_B = ["--option", "side_b=1,2,3,4,5,6,7,8,9"]


def row(what: str, game: str, bots: list[str], *flags: str) -> None:
    first = simulate(game, bots, GAMES.get(bots[0], 2000), *flags).results["bots"][0]
    if "bar_share" in first:
        result = f"{first['bar_share']:.3f} ± {first['bar_share_se']:.3f}"
    else:
        result = f"{100 * first['win_rate']:.1f}% ± {100 * first['win_rate_se']:.1f}"
    print(f"| `{bots[0]}` | {what} | {result} | {first['ms_per_choice']:.2f} |", flush=True)


def strong() -> None:
    row("Golden Ticket, against one `casual`", "golden-ticket", ["strong", "casual"])
    row("against three", "golden-ticket", ["strong", *["casual"] * 3])
    row("against one, on Side B", "golden-ticket", ["strong", "casual"], *SIDE_B)
    other = ["--edition", str(ROOT / "benches" / "editions" / "golden-ticket.toml")]
    row("against one, on another edition", "golden-ticket", ["strong", "casual"], *other)
    for players in (2, 3, 4):
        row(f"Wicked from space 5, {players} players", "wicked", ["strong"] * players, "--option", "wizard_start=5")
    for bot in ("strong", "casual"):
        row(
            "another edition, 3 players",
            "wicked",
            [bot] * 3,
            "--edition",
            str(ROOT / "benches" / "editions" / "wicked.toml"),
        )


def expert() -> None:
    row("Golden Ticket, against one `strong`", "golden-ticket", ["expert", "strong"])
    row("against three", "golden-ticket", ["expert", *["strong"] * 3])
    for players in (2, 3, 4):
        row(f"Wicked from space 8, {players} players", "wicked", ["expert"] * players, "--option", "wizard_start=8")


if __name__ == "__main__":
    levels = {"strong": strong, "expert": expert}
    chosen = sys.argv[1:] or list(levels)
    if not set(chosen) <= set(levels):
        raise SystemExit(__doc__)
    build()
    print("| bot | game | bar share, or wins | ms a choice |\n|---|---|---|---|")
    for level in chosen:
        levels[level]()
