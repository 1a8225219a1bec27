"""The Gymnasium environment: one learner among bots and policies."""

import dataclasses
from collections.abc import Iterable
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _native
from ._checks import seed_of, whole
from ._episodes import RENDER_MODES, Episodes
from ._game import Game
from ._lineup import Lineup, Policy, listed
from ._rules import DEFAULT_MAX_MOVES, Edition, Options, Reward, Rules

MOST_DEALS = 1000
# As in PettingZoo's classic games. No way of playing on can pay less, with any of the rewards.
ILLEGAL_REWARD = -1.0


class SeatEnv(gymnasium.Env[NDArray[np.uint8], SupportsIndex]):
    """A Gymnasium environment in which a step is the learner's move, and then the bots' until it is to act again.

    The mask is `info["action_mask"]`, and also `action_masks()`. `info["seat"]` is the learner's seat.

    Args:
        game: "golden-ticket" or "wicked".
        bots: A bot's name or a policy for each other seat, clockwise from the learner.
        seat: The learner's seat. By default each game draws one.
        characters: A character's id for each seat. By default each game draws its own.
        options: The game's options, as for `Game`.
        edition: The edition, as for `Game`.
        reward: As for `storytable.env`.
        max_moves: A game is truncated after this many moves, the bots' included.
        strict: Whether an action outside the mask raises ValueError. Otherwise, since Gymnasium's tools know nothing
            of masks, no move is made: the episode terminates with a reward of -1, and `info["illegal"]` is true.
        render_mode: "ansi" or "human".
        layout: The version of the observations; see `storytable.layout`.
    """

    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        bots: Iterable[str | Policy] = ("casual",),
        *,
        seat: int | None = None,
        characters: Iterable[str] | None = None,
        options: Options | None = None,
        edition: Edition | None = None,
        reward: Reward = "chance",
        max_moves: int = DEFAULT_MAX_MOVES,
        strict: bool = False,
        render_mode: str | None = None,
        layout: int = 1,
    ) -> None:
        self._lineup = Lineup()
        self._bots = [self._lineup.name(bot) for bot in listed(bots)]
        rules = Rules(game, characters, len(self._bots) + 1, options, edition)
        self._episodes = Episodes(rules, reward, max_moves, render_mode, layout)
        self._fixed_seat = None if seat is None else whole("seat", seat, 0, len(self._bots))
        self._seat, self._strict, self._forfeited = 0, strict, False
        self._actions = len(self._episodes.layout.actions)
        self.render_mode = render_mode
        self.observation_space = self._episodes.observation_space()
        self.action_space = gymnasium.spaces.Discrete(self._actions)

    @property
    def game(self) -> Game:
        """A copy of the game in play, for its record, a hint or a search."""
        return self._episodes.copy_of_game()

    def action_masks(self) -> NDArray[np.bool_]:
        """By action, whether it is legal."""
        self._episodes.check_started()
        return self._mask().view(np.bool_)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Deals, and lets the bots play until the learner is to act.

        The game's options and edition stay as they were made, and `options` is ignored.
        """
        super().reset(seed=None if seed is None else seed_of(seed))
        self._forfeited = False
        for _ in range(MOST_DEALS):
            drawn = int(self.np_random.integers(self._episodes.players))
            self._seat = drawn if self._fixed_seat is None else self._fixed_seat
            self._episodes.deal(int(self.np_random.integers(2**64, dtype=np.uint64)))
            self._let_bots_play()
            # A reset cannot report an ending, so a game that ends before the learner's first move is dealt again.
            if not self._has_stopped():
                return self._observe()
        raise ValueError(f"{MOST_DEALS} games ended before the learner's first move; raise max_moves, or change seat")

    def step(self, action: SupportsIndex) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        """Makes the learner's move and the bots' that follow. The reward is all that its seat earned meanwhile.

        What an opponent's policy raises reaches the caller, and the environment then needs a `reset`.
        """
        episodes, game = self._episodes, self._episodes.game
        if not episodes.started or self._has_stopped():
            raise RuntimeError("no game is in play; call reset()")
        chosen = whole("action", action, 0, self._actions - 1)
        if not self._strict and not self._mask()[chosen]:
            self._forfeited = True
            observation, info = self._observe()
            return observation, ILLEGAL_REWARD, True, False, info | {"illegal": True, "won": False}
        game.act(chosen)
        self._let_bots_play()
        observation, info = self._observe()
        info["illegal"] = False
        winners = game.winners()
        if winners is not None:
            info["won"] = self._seat in winners
        truncated = winners is None and episodes.is_capped()
        return observation, episodes.pay()[self._seat], winners is not None, truncated, info

    def render(self) -> Any:
        """The table as the learner sees it: returned in "ansi" mode, and printed in "human" mode."""
        return self._episodes.render(self._seat)

    def _has_stopped(self) -> bool:
        return self._forfeited or self._episodes.game.to_act() is None or self._episodes.is_capped()

    def _let_bots_play(self) -> None:
        episodes, game = self._episodes, self._episodes.game
        try:
            while (seat := game.to_act()) is not None and seat != self._seat and not episodes.is_capped():
                self._let_play(self._bots[(seat - self._seat - 1) % episodes.players], seat)
        except BaseException:
            # The game waits for an opponent, so the learner has no step to go on from.
            episodes.started = False
            raise

    def _let_play(self, name: str, seat: int) -> None:
        episodes, game = self._episodes, self._episodes.game
        if name not in self._lineup.policies:
            game.act(game.hint(name, None))
            return
        action = self._lineup.ask(name, episodes.observe(seat)[None], game.mask(seat)[None]).item()
        try:
            game.act(action)
        except ValueError as error:
            raise ValueError(f"{name}: {error}") from None

    def _mask(self) -> NDArray[np.int8]:
        return np.zeros(self._actions, np.int8) if self._forfeited else self._episodes.game.mask(self._seat)

    def _observe(self) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        return self._episodes.observe(self._seat), {"action_mask": self._mask(), "seat": self._seat}


def _id(game: str, layout: int) -> str:
    return f"storytable/{game.title().replace('-', '')}-v{layout}"


def gym_env(game: str, bots: Iterable[str | Policy] = ("casual",), **settings: Any) -> SeatEnv:
    """A Gymnasium environment for one learner among bots and policies; `SeatEnv` lists the settings.

    `gymnasium.make` gives the same, inside its usual wrappers, as "storytable/GoldenTicket-v1" and
    "storytable/Wicked-v1". The number is the layout's version.

    Example:
        >>> seat = gym_env("wicked", bots=["casual", "casual"], options={"wizard_start": 3})
        >>> observation, info = seat.reset(seed=0)
        >>> observation, reward, terminated, truncated, info = seat.step(info["action_mask"].argmax())
    """
    arguments = {"game": game, "bots": listed(bots), **settings}
    made = SeatEnv(**arguments)
    made.spec = dataclasses.replace(gymnasium.spec(_id(game, made._episodes.layout.version)), kwargs=arguments)
    return made


for _game in _native.GAMES:
    for _version in range(1, _native.LATEST_LAYOUTS[_game] + 1):
        gymnasium.register(_id(_game, _version), "storytable:SeatEnv", kwargs={"game": _game, "layout": _version})
