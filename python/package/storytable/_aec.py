"""The PettingZoo environment: an agent in every seat."""

import random
from collections.abc import Iterable
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from ._checks import one_of, seed_of, whole
from ._episodes import RENDER_MODES, Episodes
from ._game import Game
from ._rules import DEFAULT_MAX_MOVES, Edition, Options, Reward, Rules


class TableEnv(AECEnv[str, dict[str, Any], SupportsIndex | None]):
    """A PettingZoo AEC environment, as made by `storytable.env`. Seat N is the agent "player_N"."""

    def __init__(self, episodes: Episodes) -> None:
        self._episodes = episodes
        # With no seed each game draws a fresh one, so that forks of this process deal different games.
        self._seeds: random.Random | None = None
        layout = episodes.layout
        name = f"{layout.game.replace('-', '_')}_v{layout.version}"
        self.metadata = {"name": name, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.render_mode = episodes.render_mode
        self._seats = {f"player_{seat}": seat for seat in range(episodes.players)}
        self.possible_agents = list(self._seats)
        self.agents, self.agent_selection = [], self.possible_agents[0]
        self._actions = len(layout.actions)
        self.action_spaces = {agent: spaces.Discrete(self._actions) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=episodes.observation_space(), action_mask=spaces.Box(0, 1, (self._actions,), np.int8)
            )
            for agent in self._seats
        }

    @property
    def game(self) -> Game:
        """A copy of the game in play, for its record, a hint or a search."""
        return self._episodes.copy_of_game()

    def observation_space(self, agent: str) -> spaces.Space[dict[str, Any]]:
        """A dict of `observation` and `action_mask`; see `storytable.layout`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """One number for each move; see `storytable.layout`."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals the game that `Game` would with this seed, which also fixes those of later resets without one.

        The game's options and edition stay as they were made, and `options` is ignored.
        """
        if seed is not None:
            self._seeds = random.Random(seed_of(seed))
        elif self._seeds:
            seed = self._seeds.getrandbits(64)
        self._episodes.deal(seed_of(seed))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._episodes.game.to_act() or 0]
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        """What an agent sees. Its mask is empty unless it is to act."""
        one_of("agent", agent, self._seats)
        episodes, seat = self._episodes, self._seats[agent]
        episodes.check_started()
        return {"observation": episodes.observe(seat), "action_mask": episodes.game.mask(seat)}

    def step(self, action: SupportsIndex | None) -> None:
        """Makes the selected agent's move. An action outside its mask raises ValueError and changes nothing."""
        if not self.agents:
            raise RuntimeError("no game is in play; call reset()")
        episodes, mover = self._episodes, self.agent_selection
        if self.terminations[mover] or self.truncations[mover]:
            self._was_dead_step(action)
            return
        episodes.game.act(whole("action", action, 0, self._actions - 1))
        seat = episodes.game.to_act()
        self._cumulative_rewards[mover] = 0.0
        if seat is None or episodes.reward == "progress":
            self.rewards = dict(zip(self.agents, episodes.pay(), strict=True))
            for agent, reward in self.rewards.items():
                self._cumulative_rewards[agent] += reward
        if seat is None:
            self.terminations = dict.fromkeys(self.agents, True)
            winners = episodes.game.winners() or []
            self.infos = {agent: {"won": seat in winners} for agent, seat in self._seats.items()}
        else:
            self.agent_selection = self.agents[seat]
            if episodes.is_capped():
                self.truncations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as the seat to act sees it: returned in "ansi" mode, and printed in "human" mode."""
        return self._episodes.render(self._episodes.game.to_act())

    def close(self) -> None:
        """Does nothing, since nothing is held open."""


def env(
    game: str,
    players: int | None = None,
    *,
    characters: Iterable[str] | None = None,
    options: Options | None = None,
    edition: Edition | None = None,
    reward: Reward = "chance",
    max_moves: int = DEFAULT_MAX_MOVES,
    render_mode: str | None = None,
    layout: int = 1,
) -> TableEnv:
    """A PettingZoo AEC environment with action masks.

    Args:
        game: "golden-ticket" or "wicked".
        players: How many play, when no characters are given. The default is 2.
        characters: A character's id for each seat. By default each game draws its own.
        options: The game's options, as for `Game`.
        edition: The edition, as for `Game`.
        reward: "chance" pays, at the end, the chance that the seat's bars held a ticket, which has none of the
            lottery's noise; in Wicked, 1 for a win. "win" pays 1 for a real win. "progress" pays every seat at every
            move: the change in its chance of a ticket, or in the part of Wicked's chapters that is complete.
        max_moves: A game is truncated after this many moves, with no closing reward.
        render_mode: "ansi" or "human".
        layout: The version of the observations; see `storytable.layout`.

    Example:
        >>> table = env("golden-ticket", players=3)
        >>> table.reset(seed=0)
        >>> for agent in table.agent_iter():
        ...     seen, reward, terminated, truncated, info = table.last()
        ...     done = terminated or truncated
        ...     table.step(None if done else table.action_space(agent).sample(seen["action_mask"]))
    """
    rules = Rules(game, characters, players, options, edition)
    return TableEnv(Episodes(rules, reward, max_moves, render_mode, layout))
