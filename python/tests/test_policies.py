"""Policies in the place of bots."""

import multiprocessing
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import storytable


def first(observations, masks):
    return masks.argmax(axis=1)


def last(observations, masks):
    return masks.shape[1] - 1 - masks[:, ::-1].argmax(axis=1)


def scrambled(observations, masks):
    """As good as random, and a function of the observation alone."""
    running = masks.cumsum(axis=1)
    pick = (observations @ np.arange(observations.shape[1]) ** 2) % 1009 % running[:, -1]
    return (running > pick[:, None]).argmax(axis=1)


@pytest.mark.parametrize("game", storytable.GAMES)
def test_a_policy_is_asked_about_whole_batches_and_gets_the_labs_figures(game):
    sizes = []

    def mine(observations, masks):
        assert (observations.dtype, masks.dtype) == (np.uint8, np.bool_)
        assert observations.shape == (len(masks), storytable.layout(game).size)
        sizes.append(len(masks))
        return scrambled(observations, masks)

    results = storytable.simulate(game, [mine, "casual"], games=200)
    assert max(sizes) == 200
    assert [(bot["name"], bot["games"]) for bot in results.bots] == [("mine", 200), ("casual", 200)]
    assert {row["id"] for row in results if row["group"] == "bot"} == {"mine", "casual"}
    assert results.runs[0]["findings"]
    if game == "golden-ticket":
        assert results.bots[0]["bar_share"] + 3 * results.bots[0]["bar_share_se"] < 0.5


def test_the_games_that_are_counted_are_those_of_the_records():
    results = storytable.simulate("golden-ticket", [scrambled, "casual", "casual"], games=12, seed=5)
    won = [number % 3 in results.game(number).winners for number in range(12)]
    assert results.bots[0]["win_rate"] == pytest.approx(np.mean(won))


def test_a_policy_sees_its_own_seat_and_no_other():
    seen = []

    def spy(observations, masks):
        seen.append(observations[0].copy())
        return scrambled(observations, masks)

    results = storytable.simulate("golden-ticket", ["casual", spy], games=1)
    fields = storytable.layout("golden-ticket").split(np.array(seen))
    assert (fields["to_act"][:, 0] == 1).all() and (fields["first"][:, 1] == 1).all()
    assert (fields["hand"].sum(axis=1) == fields["hand_size"][:, 0]).all()
    assert results.game(0).winners


def test_each_policy_has_a_name_of_its_own():
    bots = [lambda *asked: scrambled(*asked), scrambled, lambda *asked: scrambled(*asked), scrambled]
    results = storytable.simulate("wicked", bots, games=4)
    assert [bot["name"] for bot in results.bots] == ["policy", "scrambled", "policy-3", "scrambled"]


def predict(observations, masks):
    return first(observations, masks), None


def with_values(observations, masks):
    return first(observations, masks), np.zeros(len(masks))


def ragged(observations, masks):
    return [first(observations, masks), None]


def illegal(observations, masks):
    return masks.argmin(axis=1)


@pytest.mark.parametrize(
    ("policy", "error", "message"),
    [
        (illegal, ValueError, r"^illegal(\[0\])?: action \d+ .* is not legal"),
        (predict, TypeError, r"^predict: expected the actions alone.*`\(actions, state\)`"),
        (with_values, TypeError, "^with_values: expected the actions alone"),
        (ragged, TypeError, "^ragged: expected an array of whole numbers"),
        (lambda _, masks: masks[:, 0] * 0.5, TypeError, "whole numbers"),
        (lambda *_: [0] * 99, ValueError, "one for each of"),
        (lambda *_: 1 / 0, ZeroDivisionError, "division"),
    ],
)
def test_a_policys_fault_reaches_the_caller(policy, error, message):
    with pytest.raises(error, match=message):
        storytable.simulate("wicked", [policy, "casual"], games=3)
    with pytest.raises(error, match=message):
        storytable.gym_env("wicked", [policy], seat=1).reset(seed=1)
    batch = storytable.Batch("wicked", games=3, bots=[policy, None])
    with pytest.raises(error, match=message):
        batch.reset()
    with pytest.raises(RuntimeError, match="reset"):
        batch.hint()


def test_a_tuple_of_actions_is_an_answer():
    batch = storytable.Batch("wicked", games=2, bots=[lambda *asked: tuple(first(*asked)), None])
    assert batch.step(tuple(first(None, batch.reset().masks).tolist())).to_act.tolist() == [1, 1]


@pytest.mark.parametrize("error", [ZeroDivisionError, KeyboardInterrupt])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_learner_cannot_move_for_an_opponent_that_failed(name, seat, error):
    """Seat 0 meets the failure in a step, and seat 1 in the reset."""
    failures = [error]

    def flaky(observations, masks):
        if failures:
            raise failures.pop()
        return first(observations, masks)

    learner = storytable.gym_env(name, [flaky], seat=seat)
    with pytest.raises(error):
        learner.reset(seed=1)
        while True:
            learner.step(learner.action_masks().argmax())
    for attempt in (lambda: learner.step(0), learner.action_masks):
        with pytest.raises(RuntimeError, match="reset"):
            attempt()
    _, info = learner.reset(seed=1)
    assert not learner.step(info["action_mask"].argmax())[4]["illegal"]


@pytest.mark.parametrize("other", ["casual", scrambled])
def test_a_batch_returns_only_the_callers_seats_and_pays_for_every_move(other):
    batch = storytable.Batch("golden-ticket", games=16, bots=[other, None, "random"], reward="progress", seed=1)
    batch.reset()
    earned, finished = np.zeros((16, 3)), []
    for _ in range(300):
        step = batch.step(batch.hint("casual"))
        assert (step.to_act == 1).all()
        earned += step.rewards
        finished += list(earned[step.done])
        earned[step.done] = 0
    # All the rewards of a game add up to a seat's chance of a ticket with some whole number of the 43 bars.
    chances = np.array([1 - (43 - bars) * (42 - bars) / 43 / 42 for bars in range(43)])
    bars = np.abs(np.array(finished)[..., None] - chances)
    assert len(finished) > 30 and bars.min(axis=2).max() < 1e-4
    assert (bars.argmin(axis=2).sum(axis=1) == 43).all()


def test_a_batch_needs_a_seat_for_the_caller():
    with pytest.raises(ValueError, match="leave a seat"):
        storytable.Batch("wicked", bots=["casual", first])
    with pytest.raises(ValueError, match="each of the 3 players"):
        storytable.Batch("wicked", players=3, bots=[None, last])
    with pytest.raises(ValueError, match="before the caller's first move"):
        storytable.Batch("wicked", games=1, bots=["casual", None], max_moves=1).reset()


def test_a_gym_environment_plays_against_a_policy():
    env = storytable.gym_env("golden-ticket", bots=[scrambled, "casual"], strict=True)
    (observation, info), done = env.reset(seed=1), False
    while not done:
        action = scrambled(observation[None], info["action_mask"][None])[0]
        observation, _, done, _, info = env.step(action)
    assert env.game.winners


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("kind", ["env", "batch"])
def test_forks_of_an_unseeded_dealer_deal_different_games(kind):
    dealer = storytable.env("golden-ticket", 4) if kind == "env" else storytable.Batch("golden-ticket", 1, 4)
    forking = multiprocessing.get_context("fork")
    records = forking.SimpleQueue()

    def deal():
        dealer.reset()
        records.put((dealer.game if kind == "env" else dealer.game(0)).record())

    for _ in range(2):
        child = forking.Process(target=deal)
        child.start()
        child.join()
        assert child.exitcode == 0
    assert records.get() != records.get()


def test_the_training_example_trains_saves_and_measures(tmp_path):
    example = Path(__file__).parent.parent / "examples/train.py"
    arguments = [sys.executable, example, "--seconds", "1", "--games", "4"]
    said = subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    assert "of the bars" in said and "/replay#record=" in said
    assert len(np.load(tmp_path / "agent.npz")) == 2
