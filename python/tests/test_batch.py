"""`Batch` plays the same games as `Game`, however it is threaded."""

import dataclasses
import multiprocessing

import numpy as np
import pytest

import storytable
from storytable import Batch


def same(one, other):
    return all(np.array_equal(a, b) for a, b in zip(dataclasses.astuple(one), dataclasses.astuple(other), strict=True))


@pytest.mark.parametrize("reward", ["chance", "win", "progress"])
def test_every_row_is_what_a_game_would_give(name, reward):
    batch = Batch(name, games=3, players=3, seed=1, reward=reward)
    step, games, records = batch.reset(), [batch.game(row) for row in range(3)], set()
    while len(records) < 5:
        for row, game in enumerate(games):
            assert step.to_act[row] == game.to_act
            assert np.array_equal(step.observations[row], game.observe(game.to_act))
            assert np.array_equal(step.masks[row], game.mask())
        actions = batch.hint("casual")
        step = batch.step(actions)
        for row, game in enumerate(games):
            before = game.returns(reward)
            assert game.move(actions[row]) == game.hint("casual")
            game.play(game.move(actions[row]))
            assert np.allclose(step.rewards[row], np.subtract(game.returns(reward), before), atol=1e-6)
            assert (step.done[row], step.truncated[row]) == (game.to_act is None, False)
            if step.done[row]:
                assert game.record() not in records
                records.add(game.record())
                games[row] = batch.game(row)
                assert games[row].moves == 0
    assert [batch.game(row).record() for row in range(3)] == [game.record() for game in games]


def test_an_agent_can_play_a_card_by_hand():
    edition = storytable.edition("wicked")
    edition["wizard"] = [{"id": "odd", "name": "Odd", "count": 1, "effects": ["by-hand"], "text": "Gain 1 magic."}]
    batch, plan = Batch("wicked", games=1, seed=1, edition=edition), storytable.layout("wicked")
    step, cities = batch.reset(), np.array([action.startswith("city") for action in plan.actions])
    for _ in range(3):
        step = batch.step((step.masks & cities).argmax(axis=1))
    assert np.array_equal(step.masks[0], batch.game(0).mask())
    assert batch.game(0).move(batch.hint("casual")[0]) == "skip"
    step = batch.step([plan.actions.index("apply gain-magic 1")])
    assert plan.split(step.observations)["magic"] == [1]


def test_threads_and_size_change_no_game(name):
    batches = [Batch(name, games=1601, players=4, seed=0, max_moves=5, threads=threads) for threads in (1, 3)]
    assert same(*(batch.reset() for batch in batches))
    small = Batch(name, games=2, players=4, seed=0, max_moves=5)
    small.reset()
    for move in range(1, 8):
        steps = [batch.step(batch.hint("casual" if move == 3 else "random")) for batch in [*batches, small]]
        assert same(*steps[:2])
        assert np.array_equal(steps[2].observations, steps[0].observations[:2])
        assert (steps[1].done == (move == 5)).all()
        assert (steps[1].truncated == (move == 5)).all()
        assert not steps[1].rewards.any()


def test_resets_give_new_games_that_the_seed_fixes(name):
    batch, twin = Batch(name, games=8, seed=0), Batch(name, games=8, seed=0)
    first, second = batch.reset(), batch.reset()
    assert not same(first, second)
    assert same(first, twin.reset())
    assert same(second, twin.reset())
    assert same(first, batch.reset(seed=0))
    assert len({tuple(batch.game(row).characters) for row in range(8)}) > 2


def test_one_bad_action_changes_no_game(name):
    batch = Batch(name, games=300, seed=1)
    actions = batch.reset().masks.argmax(axis=1)
    actions[299] = storytable.layout(name).actions.index("skip")
    with pytest.raises(ValueError, match=r"actions\[299\]: action \d+ \(`skip`\) is not legal"):
        batch.step(actions)
    assert batch.game(0).moves == 0


def test_a_step_s_arrays_are_the_caller_s_to_keep():
    batch = Batch("wicked", games=4, seed=1)
    step = batch.reset()
    kept = dataclasses.replace(step, observations=step.observations.copy(), masks=step.masks.copy())
    for convert in (list, lambda actions: actions.astype(np.uint16), lambda actions: np.repeat(actions, 2)[::2]):
        batch.step(convert(batch.hint("random")))
    assert same(step, kept)


@pytest.mark.parametrize("bot", storytable.BOTS)
def test_every_bot_gives_its_hints(name, bot):
    batch = Batch(name, games=2, seed=1)
    batch.reset()
    for _ in range(4):
        batch.step(batch.hint("random"))
    assert batch.game(1).move(batch.hint(bot)[1]) == batch.game(1).hint(bot)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_process_can_step_its_parent_s_batch():
    batch = Batch("wicked", games=1024, seed=1, threads=2)
    actions = batch.reset().masks.argmax(axis=1)
    child = multiprocessing.get_context("fork").Process(target=batch.step, args=(actions,), daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0
