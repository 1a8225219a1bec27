"""Many games, stepped together."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._checks import max_moves_of, seed_of, threads_of, whole
from ._game import Game
from ._layout import layout as layout_of
from ._lineup import Lineup, Policy, actions_of, listed
from ._rules import DEFAULT_MAX_MOVES, Edition, Options, Reward, Rules

MOST_GAMES = 2**20
TRUNCATED = 2


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """Where a batch stands, with a row for each game. The arrays are new at every step, and are the caller's to keep.

    Where `done` is set, `rewards` closes the game that ended, and the rest is about the game dealt in its place.

    Attributes:
        observations: What the seat to act sees; see `storytable.layout`.
        masks: By action, whether it is legal.
        to_act: The seat to act.
        rewards: By seat, what the last move paid, whoever made it.
        done: Whether the last move ended the game, or was the last that it was allowed.
        truncated: Whether it was the latter.
    """

    observations: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    to_act: NDArray[np.int64]
    rewards: NDArray[np.float32]
    done: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class Batch:
    """Many games, stepped in Rust on all cores, without the GIL. A game that ends is replaced at once.

    Args:
        game: "golden-ticket" or "wicked".
        games: How many are in play at a time.
        players: How many play each, when no characters are given. The default is 2.
        bots: For each seat, a bot's name, a policy, or None for the caller. A step then lasts until the caller is to
            act again, and its rewards are those of all its moves. By default the caller has every seat.
        seed: With the actions, fixes every game, at any number of threads. By default, a fresh one.
        characters: A character's id for each seat. By default each game draws its own.
        options: The game's options, as for `Game`.
        edition: The edition, as for `Game`.
        reward: As for `storytable.env`.
        max_moves: A game is truncated after this many moves.
        threads: By default, one for each core.
        layout: The version of the observations; see `storytable.layout`.

    Example:
        >>> batch = Batch("golden-ticket", games=1024, players=4, seed=1)
        >>> step = batch.reset()
        >>> step = batch.step(step.masks.argmax(axis=1))
        >>> step.rewards.shape
        (1024, 4)
    """

    def __init__(
        self,
        game: str,
        games: int = 1024,
        players: int | None = None,
        *,
        bots: Iterable[str | Policy | None] | None = None,
        seed: int | None = None,
        characters: Iterable[str] | None = None,
        options: Options | None = None,
        edition: Edition | None = None,
        reward: Reward = "chance",
        max_moves: int = DEFAULT_MAX_MOVES,
        threads: int | None = None,
        layout: int = 1,
    ) -> None:
        self._lineup = Lineup()
        seats = [] if bots is None else [None if bot is None else self._lineup.name(bot) for bot in listed(bots)]
        if seats and None not in seats:
            raise ValueError("bots: leave a seat to the caller, with None; simulate() plays games that have none")
        if seats and players not in (None, len(seats)):
            raise ValueError(f"bots: give one for each of the {players} players, not {len(seats)}")
        rules = Rules(game, characters, len(seats) or players, options, edition).native
        seats = seats or [None] * rules.players
        self._games, self._players = whole("games", games, 1, MOST_GAMES), rules.players
        self._layout = layout_of(game, layout)
        self._native = rules.batch(self._games, reward, max_moves_of(max_moves), threads_of(threads), seats)
        self._seed, self._started = None if seed is None else seed_of(seed), False

    def reset(self, seed: int | None = None) -> Step:
        """Deals every game afresh: from `seed`, or else from the batch's own the first time, and then from new ones."""
        if seed is not None:
            self._seed = seed_of(seed)
        elif self._started and self._seed is not None:
            self._seed = int(np.random.SeedSequence(self._seed).generate_state(1, np.uint64)[0])
        self._started = True
        return self._advance(None)

    def step(self, actions: ArrayLike) -> Step:
        """Makes one move in each game. An action outside its mask raises ValueError, and then no game changes."""
        self._check_started()
        return self._advance(actions_of("actions", actions, self._games))

    def hint(self, bot: str = "casual") -> NDArray[np.int64]:
        """The action that a bot would take in each game, as an opponent or a teacher. Asking changes nothing."""
        self._check_started()
        return self._native.hint(bot)

    def game(self, index: int) -> Game:
        """A copy of the game that is in play in one row, with its record so far."""
        self._check_started()
        return Game._of(self._native.game(whole("index", index, 0, self._games - 1)))

    def __len__(self) -> int:
        return self._games

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Batch cannot be pickled or copied; make one in each process, or keep its games with game()")

    def _check_started(self) -> None:
        if not self._native.is_started():
            raise RuntimeError("call reset() first")

    def _advance(self, actions: NDArray[np.int64] | None) -> Step:
        games = self._games
        arrays = observations, masks, to_act, rewards, endings = (
            np.empty((games, self._layout.size), np.uint8),
            np.empty((games, len(self._layout.actions)), np.uint8),
            np.empty(games, np.int64),
            np.empty((games, self._players), np.float32),
            np.empty(games, np.uint8),
        )
        if actions is None:
            self._native.reset(seed_of(self._seed), arrays, self._lineup.ask)
        else:
            self._native.step(actions, arrays, self._lineup.ask)
        return Step(observations, masks.view(np.bool_), to_act, rewards, endings > 0, endings == TRUNCATED)
