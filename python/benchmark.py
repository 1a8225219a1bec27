"""Steps for each CPU second, beside OpenSpiel and PettingZoo, in one run.

Everyone plays at random, and makes an observation and a mask or a list of legal actions at every step. Choosing the
action and dealing new games are timed too, and so is the work of every thread. Needs `pettingzoo[classic]`, which
brings OpenSpiel.
"""

import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation
from pettingzoo.classic.rlcard_envs import texas_holdem

import storytable

ROUNDS = 5
SECONDS = 0.6
TARGET = 5


def crazy_eights() -> Iterator[int]:
    """OpenSpiel. Chance nodes cost time, but are not steps."""
    game, luck = pyspiel.load_game("crazy_eights"), random.Random(1)
    observation = make_observation(game)
    while True:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                # Fills a NumPy array in place, which is OpenSpiel's quickest way.
                observation.set_from(state, state.current_player())
                steps += 1
            state.apply_action(luck.choice(state.legal_actions()))
        yield steps


def batch(game: str) -> Iterator[int]:
    """`Batch`, on all cores."""
    games = storytable.Batch(game, games=1024, players=4, seed=1)
    games.reset()
    while True:
        games.step(games.hint("random"))
        yield len(games)


def policy_moves(game: str) -> float:
    """A NumPy policy's moves in `simulate` against `casual`, for each CPU second that is not the policy's own."""
    moves, own, rng = 0, 0.0, np.random.default_rng(1)

    def policy(_: Any, masks: Any) -> Any:
        nonlocal moves, own
        began = time.process_time()
        actions = (rng.random(masks.shape, np.float32) + masks).argmax(axis=1)
        moves, own = moves + len(masks), own + time.process_time() - began
        return actions

    start = time.process_time()
    storytable.simulate(game, [policy, "casual"], games=10_000)
    return moves / (time.process_time() - start - own)


def aec(env: Any) -> Iterator[int]:
    """Any PettingZoo environment, in the loop that PettingZoo's manual gives. An agent's leaving is not a step."""
    env.reset(seed=1)
    while True:
        steps = 0
        for agent in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(env.action_space(agent).sample(seen["action_mask"]))
                steps += 1
        env.reset()
        yield steps


def rate(play: Iterator[int]) -> float:
    """Steps for each CPU second, over a short while."""
    steps, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        steps += next(play)
    return steps / spent


def contest(peer_name: str, peer: Iterator[int], name: str, ours: Callable[[str], Iterator[int]]) -> bool:
    """Prints medians over rounds in which everyone takes a turn, and says whether both games reach the target."""
    plays = {peer_name: peer} | {f"{name} {game}": ours(game) for game in storytable.GAMES}
    rounds = [[rate(play) for play in plays.values()] for _ in range(ROUNDS)]
    rates = np.array([statistics.median(column) for column in zip(*rounds, strict=True)])
    for label, steps in zip(plays, rates, strict=True):
        print(f"{label:<24}{steps:>12,.0f} steps a CPU second{steps / rates[0]:>7.1f}×")
    return bool((rates[1:] >= TARGET * rates[0]).all())


if __name__ == "__main__":
    for name in storytable.GAMES:
        print(f"{'simulate ' + name:<24}{policy_moves(name):>12,.0f} of a policy's moves a CPU second")
    passed = [
        contest("OpenSpiel crazy_eights", crazy_eights(), "Batch", batch),
        contest("PettingZoo texas_holdem", aec(texas_holdem.env()), "env", lambda game: aec(storytable.env(game, 4))),
    ]
    sys.exit(0 if all(passed) else f"a ratio is below {TARGET}")
