"""One run of a simulation, in a form that can be sent to another machine."""

import time
from typing import NamedTuple

from . import _native
from ._lineup import Lineup


class Part(NamedTuple):
    """Some games of a run, added up."""

    tally: str
    seconds: float


class Plan(NamedTuple):
    """All that decides a run's games. An edition is held as JSON, so that no worker needs its file."""

    game: str
    characters: list[str]
    options: str | None
    edition: str | None
    bots: list[str]
    players: list[int]
    seed: int
    detail: bool
    observation_size: int
    lineup: Lineup

    def simulation(self) -> _native.Simulation:
        """The plan, checked and ready."""
        return _native.Simulation(*self[:-1], list(self.lineup.policies), self.lineup.ask)


def play(plan: Plan, games: range, threads: int) -> Part:
    """Plays the games with these numbers. A game depends on the plan and its number alone."""
    began = time.perf_counter()
    return Part(plan.simulation().run(games.start, games.stop, threads), time.perf_counter() - began)
