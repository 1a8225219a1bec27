"""Many games between bots and policies, as rows for a data frame."""

import itertools
import json
from collections.abc import Iterable, Sequence
from typing import Any

from ._checks import names, seed_of, threads_of, whole
from ._game import Game
from ._layout import layout as layout_of
from ._lineup import Lineup, Policy, listed
from ._plan import Part, Plan, play
from ._ray import play_on_ray
from ._rules import Edition, Options, as_json, edition_json

MOST_GAMES = 10**9


class Results(list[dict[str, Any]]):
    """What `simulate` found: a list with a row for each figure, so `pandas.DataFrame(results)` is all it takes.

    A row has its `run`, its `edition`'s name and a column for each option that was set. Then `players`, `group`, `id`,
    `name` and `measure` say what the figure is, and `games`, `mean`, `se`, `low` and `high` give it, with its 95%
    interval. The seed fixes every row.

    Attributes:
        runs: For each run, what `storytable simulate --json` prints, findings and examples included.
        bots: A row for each bot of each run, with its `win_rate`, `bar_share` and `ms_per_choice`.
    """

    def __init__(self, plans: list[Plan], runs: list[dict[str, Any]]) -> None:
        keys = list(dict.fromkeys(key for run in runs for key in run["options"]))
        labels = [
            {"run": number, "edition": run["edition"]} | {key: _hashable(run["options"].get(key)) for key in keys}
            for number, run in enumerate(runs)
        ]
        super().__init__(label | row for label, run in zip(labels, runs, strict=True) for row in run["rows"])
        self.bots = [label | bot for label, run in zip(labels, runs, strict=True) for bot in run["bots"]]
        self.runs, self._plans = runs, plans

    def game(self, number: int, run: int = 0) -> Game:
        """One of the games, played again, such as one that a run's `examples` name.

        A policy is asked again, so the game is the same only if it answers as it did.
        """
        run = whole("run", run, 0, len(self.runs) - 1)
        number = whole("number", number, 0, self.runs[run]["games"] - 1)
        return Game.from_record(self._plans[run].simulation().record(number))


def _hashable(value: Any) -> Any:
    """Rows can be grouped by a tuple, but not by a list."""
    return tuple(value) if isinstance(value, list) else value


def _swept(name: str, value: Any) -> list[Any]:
    if not isinstance(value, Sequence) or isinstance(value, str | bytes):
        return [value]
    if not value:
        raise ValueError(f"{name}: the list is empty")
    return list(value)


def _read(plan: Plan, parts: list[Part]) -> dict[str, Any]:
    run: dict[str, Any] = json.loads(plan.simulation().results([part.tally for part in parts]))
    return run | {"seconds": sum(part.seconds for part in parts)}


def simulate(
    game: str,
    bots: Iterable[str | Policy] | None = None,
    games: int = 1000,
    *,
    seed: int = 0,
    players: int | Sequence[int] | None = None,
    characters: Iterable[str] | None = None,
    options: Options | Sequence[Options] | None = None,
    edition: Edition | Sequence[Edition | None] | None = None,
    detail: bool = True,
    threads: int | None = None,
    ray: bool = False,
    layout: int = 1,
) -> Results:
    """Plays games between bots, as `storytable simulate` does, without the GIL. Ctrl-C stops it.

    A list of editions, of options or of both is a sweep: a run for every pair, all on the same seed.

    Args:
        game: "golden-ticket" or "wicked".
        bots: A bot's name or a policy for each player; they rotate through the seats. By default, "casual" for all.
            A policy is called as `policy(observations, masks)`, with a row for each game in which it is to act.
        games: How many to play in each run.
        seed: Fixes every figure but the timings, on any number of threads or machines.
        players: The numbers of players to share the games among. The last bot fills any seats left.
        characters: A character's id for each seat. By default each game draws its own.
        options: The game's options, or a list of them.
        edition: An edition, as for `Game`, or a list of them, in which None is the built-in one.
        detail: Whether to follow cards, spaces and stories too, which is slower.
        threads: On one machine, how many to use. By default, one for each core.
        ray: Whether to play on the Ray cluster that `ray.init` has joined. Its workers need this package.
        layout: The version of the policies' observations; see `storytable.layout`.

    Example:
        >>> results = simulate("wicked", ["casual"] * 2, games=50, options=[{"wizard_start": n} for n in (1, 8)])
        >>> [row["wizard_start"] for row in results.bots]
        [1, 1, 8, 8]
    """
    games, threads = whole("games", games, 1, MOST_GAMES), threads_of(threads)
    cast = [] if characters is None else names("characters", characters)
    counts = [] if players is None else [whole("players", count, 0, 255) for count in _swept("players", players)]
    seated = ["casual"] * (1 if counts else len(cast) or 2) if bots is None else listed(bots)
    lineup = Lineup()
    seated = [bot if isinstance(bot, str) else lineup.name(bot) for bot in seated]
    editions = [edition_json(game, source) for source in _swept("edition", edition)]
    choices = [as_json("options", choice) for choice in _swept("options", options)]
    seed = seed_of(seed)
    observation_size = layout_of(game, layout).size
    plans = [
        Plan(game, cast, choice, text, seated, counts, seed, bool(detail), observation_size, lineup)
        for text, choice in itertools.product(editions, choices)
    ]
    # A fault in the last run should not have to wait for the others.
    for plan in plans:
        plan.simulation()
    played = play_on_ray(plans, games) if ray else [[play(plan, range(games), threads)] for plan in plans]
    return Results(plans, [_read(plan, parts) for plan, parts in zip(plans, played, strict=True)])
