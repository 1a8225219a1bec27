"""Trains a Golden Ticket agent against `random`, on a CPU, in about two minutes.

    pip install sb3-contrib
    python train.py

It saves the agent as agent.zip, measures it, and prints a link that opens one of its games in the replay viewer of a
running `storytable`.
"""

import argparse
from typing import SupportsIndex

import gymnasium
import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import storytable

GAME = "golden-ticket"


def features(observation: NDArray[np.uint8]) -> NDArray[np.float32]:
    """Observations are plain counts, and a network learns better from numbers near 1."""
    return np.log1p(observation, dtype=np.float32)


def act(agent: MaskablePPO, observation: NDArray[np.uint8], mask: NDArray[np.int8]) -> int:
    """The agent's action."""
    return int(agent.predict(features(observation), action_masks=mask.astype(bool))[0])


def classroom() -> gymnasium.Env[NDArray[np.float32], SupportsIndex]:
    """Rewards at every move teach much faster than one at the end."""
    env = storytable.gym_env(GAME, bots=["random"], reward="progress", strict=True)
    space = gymnasium.spaces.Box(0, features(storytable.layout(GAME).high))
    scaled = gymnasium.wrappers.TransformReward(env, lambda reward: 10 * float(reward))
    return gymnasium.wrappers.TransformObservation(scaled, features, space)


def measure(agent: MaskablePPO, games: int) -> storytable.Game:
    """Prints the agent's chance of the ticket over games that it has not seen, and returns the last of them."""
    env, chances = storytable.gym_env(GAME, bots=["random"], strict=True), []
    for seed in range(10**6, 10**6 + games):
        (observation, info), done = env.reset(seed=seed), False
        while not done:
            observation, reward, terminated, truncated, info = env.step(act(agent, observation, info["action_mask"]))
            done = terminated or truncated
        chances.append(reward)
    error = np.std(chances, ddof=1) / np.sqrt(games)
    print(f"Its chance of the ticket against random is {np.mean(chances):.3f} ± {error:.3f}; an even match is 0.5.")
    return env.game


def main() -> None:
    """Trains, saves and measures."""
    parser = argparse.ArgumentParser(description="Trains a Golden Ticket agent against random.")
    parser.add_argument("--steps", type=int, default=300_000)
    parser.add_argument("--save", default="agent.zip")
    parser.add_argument("--server", default="http://127.0.0.1:4747", help="whose replay viewer the link opens")
    args = parser.parse_args()

    # The network is too small to gain from more threads.
    torch.set_num_threads(1)
    settings = {"n_steps": 64, "batch_size": 512, "n_epochs": 3, "learning_rate": 2e-3, "gamma": 0.95, "seed": 1}
    agent = MaskablePPO("MlpPolicy", make_vec_env(classroom, n_envs=64), gae_lambda=0.8, device="cpu", **settings)
    print(f"Training for {args.steps:,} steps…")
    agent.learn(args.steps).save(args.save)
    print("One of its games:", measure(agent, games=200).replay_url(args.server))


if __name__ == "__main__":
    main()
