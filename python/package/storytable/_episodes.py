"""What the PettingZoo and Gymnasium environments share: one game after another, its rewards and its cap."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._checks import max_moves_of, one_of
from ._game import Game
from ._layout import layout as layout_of
from ._rules import Reward, Rules

RENDER_MODES = ["ansi", "human"]


class Episodes:
    """Deals games under one set of rules, and holds the current one."""

    def __init__(self, rules: Rules, reward: Reward, max_moves: int, render_mode: str | None, layout: int) -> None:
        one_of("render_mode", render_mode, [None, *RENDER_MODES])
        self.rules, self.reward, self.max_moves, self.render_mode = rules, reward, max_moves_of(max_moves), render_mode
        self.players = rules.native.players
        # A first game, so that whatever is wrong is refused now and not at a reset.
        self.deal(0)
        self.layout = layout_of(self.game.id(), layout)
        self.started = False

    def deal(self, seed: int) -> None:
        """Starts the game that `Game` would with this seed."""
        self.game = self.rules.native.deal(seed)
        self._paid = self.game.earned(self.reward)
        self.started = True

    def check_started(self) -> None:
        """Refuses to go on before the first reset, or with a game that was abandoned."""
        if not self.started:
            raise RuntimeError("call reset() first")

    def pay(self) -> list[float]:
        """By seat, what has been earned since the last call."""
        before, self._paid = self._paid, self.game.earned(self.reward)
        return [now - then for now, then in zip(self._paid, before, strict=True)]

    def is_capped(self) -> bool:
        """Whether the game has had all the moves that it may."""
        return self.game.moves() >= self.max_moves

    def observe(self, seat: int) -> NDArray[np.uint8]:
        """A seat's observation."""
        observation = np.empty(self.layout.size, np.uint8)
        self.game.observe(seat, observation)
        return observation

    def observation_space(self) -> spaces.Space[Any]:
        """A new space for `observe`."""
        return spaces.Box(0, self.layout.high, dtype=np.uint8)

    def copy_of_game(self) -> Game:
        """The current game, for a caller to do with as they like."""
        self.check_started()
        return Game._of(self.game.copy())

    def render(self, seat: int | None) -> str | None:
        """Returns or prints the table as a seat sees it, or does neither, as the mode says."""
        if self.render_mode is None:
            return None
        text = self.copy_of_game().render(seat)
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None
