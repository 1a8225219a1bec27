"""Trains a Golden Ticket agent by playing itself, with NumPy alone, and measures it against `casual`.

    python train.py --seconds 60

It saves the agent as agent.npz, and prints a link that opens one of its games in the replay viewer of a running
`storytable`. The method is PPO, with one hidden layer that the policy and the value share.
"""

import os

# The matrices are too small to gain from more threads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import time
from typing import Any

import numpy as np
from numpy.typing import NDArray

import storytable

GAME = "golden-ticket"
LAYOUT = storytable.layout(GAME)
GAMES, STEPS, MINIBATCH, HIDDEN = 512, 32, 512, 192
RATE, DISCOUNT, TRACE, ENTROPY, CLIP = 1.5e-3, 0.99, 0.8, 0.01, 0.2
# A bar is a 35th of the chance of the ticket, and a network learns better from numbers near 1.
BARS = 35 / 4

Floats = NDArray[np.float32]


def parts_of_actions() -> Floats:
    """An action's logit is a sum over its words, so that `walk CARD SPACE` learns from other cards and other spaces."""
    words = [[f"{name.split()[0]} {word}" for word in name.split()] for name in LAYOUT.actions]
    known = list(dict.fromkeys(word for action in words for word in action))
    return np.array([[word in action for action in words] for word in known], np.float32)


PARTS = parts_of_actions()


def features(observations: NDArray[np.uint8]) -> Floats:
    """What matters most in a two-player game. A count becomes a row of steps, since rules turn on thresholds."""
    seen, games = LAYOUT.split(observations), len(observations)
    mats = seen["mat"][:, :2]
    families = np.add.reduceat(mats, [0, 7, 13], axis=2)
    counts = [(seen["hand"], 2), (seen["hand_size"][:, :2], 6), (families, 4), (seen["money"][:, :1], 15)]
    counts += [(seen["money"][:, 1] // 3, 5), (seen["pile"] // 2, 6), (seen["actions"], 2), (seen["picks_left"], 2)]
    steps = [count[..., None] > np.arange(most, dtype=np.uint8) for count, most in counts]
    plain = [seen[name] for name in ("prompt", "resolving", "wonka", "rowdy")]
    plain += [seen["turn"][:, 0], seen["character"][:, :2], seen["space"][:, :2]]
    with_wonka = (seen["space"][:, 0] & seen["wonka"]).any(axis=1)
    return np.hstack([part.reshape(games, -1) for part in (*steps, *plain, with_wonka)], dtype=np.float32)


class Agent:
    """A network, which is also a policy that takes its likeliest action."""

    def __init__(self, weights: list[Floats]) -> None:
        self.weights = weights

    def think(self, inputs: Floats, masks: NDArray[np.bool_]) -> tuple[Floats, Floats, Floats]:
        """The hidden layer, the chance of each action, and the value to the seat that acts."""
        hidden = np.maximum(inputs @ self.weights[0], 0)
        outputs = hidden @ self.weights[1]
        chances = np.exp(np.clip(outputs[:, 1:] @ PARTS, -30, 30)) * masks
        return hidden, chances / chances.sum(axis=1, keepdims=True), outputs[:, 0]

    def __call__(self, observations: NDArray[np.uint8], masks: NDArray[np.bool_]) -> NDArray[np.intp]:
        """An action for each game."""
        actions: NDArray[np.intp] = self.think(features(observations), masks)[1].argmax(axis=1)
        return actions


def rollout(agent: Agent, batch: storytable.Batch, step: storytable.Step, rng: np.random.Generator) -> Any:
    """Plays on. Gives the last step, and each choice's inputs, mask, action, chance, advantage and target value."""
    rows, moves = np.arange(GAMES), []
    for _ in range(STEPS):
        inputs, masks, mover = features(step.observations), step.masks, step.to_act
        _, chances, values = agent.think(inputs, masks)
        running = chances.cumsum(axis=1)
        actions = (running > rng.random((GAMES, 1), np.float32) * 0.9999).argmax(axis=1)
        step = batch.step(actions)
        rewards = BARS * (step.rewards[rows, mover] - step.rewards[rows, 1 - mover])
        # One player's gain is the other's loss.
        onward = np.where(step.to_act == mover, DISCOUNT, -DISCOUNT).astype(np.float32) * ~step.done
        moves.append((inputs, masks, actions, chances[rows, actions], values, rewards, onward))
    following, advantages, samples = agent.think(features(step.observations), step.masks)[2], np.float32(0), []
    for *choice, values, rewards, onward in reversed(moves):
        advantages = rewards + onward * (following + TRACE * advantages) - values
        samples.append((*choice, advantages, values + advantages))
        following = values
    return step, [np.concatenate(column) for column in zip(*samples, strict=True)]


def gradients(agent: Agent, sample: list[NDArray[Any]]) -> list[Floats]:
    """Uphill on the clipped objective and the entropy, and downhill on the value's squared error."""
    inputs, masks, actions, old_chances, advantages, targets = sample
    (hidden, chances, values), rows = agent.think(inputs, masks), np.arange(len(inputs))
    ratios, advantages = chances[rows, actions] / old_chances, advantages / (advantages.std() + 1e-6)
    pull = ratios * advantages * ((ratios - 1) * np.sign(advantages) < CLIP)
    logs = np.log(chances + 1e-12)
    logits = -chances * (pull[:, None] + ENTROPY * (logs - (chances * logs).sum(axis=1, keepdims=True)))
    logits[rows, actions] += pull
    outputs = np.hstack([(targets - values)[:, None], logits @ PARTS.T])
    return [inputs.T @ (outputs @ agent.weights[1].T * (hidden > 0)), hidden.T @ outputs]


def train(seconds: float) -> Agent:
    """Plays both seats for this much CPU time, with Adam at a rate that falls to nothing."""
    batch, rng = storytable.Batch(GAME, GAMES, seed=1, reward="progress", threads=1), np.random.default_rng(1)
    step = batch.reset()
    shapes = [(features(step.observations).shape[1], HIDDEN), (HIDDEN, 1 + len(PARTS))]
    agent = Agent(
        [rng.standard_normal(shape, np.float32) * size for shape, size in zip(shapes, (0.1, 0.01), strict=True)]
    )
    moments = [(np.zeros_like(weights), np.ones_like(weights)) for weights in agent.weights]
    end = time.process_time() + seconds
    while (left := end - time.process_time()) > 0:
        step, samples = rollout(agent, batch, step, rng)
        for picked in rng.permutation(GAMES * STEPS).reshape(-1, MINIBATCH):
            slopes = gradients(agent, [column[picked] for column in samples])
            for weights, slope, (mean, square) in zip(agent.weights, slopes, moments, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope * slope + 1e-8 - square)
                weights += RATE * left / seconds * mean / np.sqrt(square)
                # Numbers this small are very slow to work with.
                mean[np.abs(mean) < 1e-20] = 0
    return agent


def main() -> None:
    """Trains, saves and measures."""
    parser = argparse.ArgumentParser(description="Trains a Golden Ticket agent by playing itself.")
    parser.add_argument("--seconds", type=float, default=60, help="of CPU time")
    parser.add_argument("--games", type=int, default=10_000, help="how many measure it")
    parser.add_argument("--save", default="agent.npz")
    parser.add_argument("--server", default="http://127.0.0.1:4747", help="whose replay viewer the link opens")
    args = parser.parse_args()

    agent = train(args.seconds)
    np.savez(args.save, *agent.weights)
    results = storytable.simulate(GAME, [agent, "casual"], args.games)
    share, error = results.bots[0]["bar_share"], results.bots[0]["bar_share_se"]
    print(f"Against casual it takes {share:.1%} ± {error:.1%} of the bars; an even match is 50%.")
    print("One of its games:", results.game(0).replay_url(args.server))


if __name__ == "__main__":
    main()
