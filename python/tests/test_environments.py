"""The PettingZoo and Gymnasium environments."""

import copy
import json
import math
import pickle

import gymnasium
import numpy as np
import pytest
from conftest import TABLES, played
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

import storytable
from storytable import Game, env, gym_env

GT = "golden-ticket"


def gumdrop_edition():
    """So many Gumdrops that bars often come out of turn, the last one included."""
    edition = storytable.edition(GT)
    edition["deck"] = {"invisible-gumdrop": 15, "exploding-candy": 5, "fickelgrubers-juicy-bar": 10}
    edition["bars"]["3"] = {"blank": 8, "tickets": 2}
    return edition


def odds(view, seat):
    others = view["bars"] - view["players"][seat]["bars"]
    return 1 - math.comb(others, view["tickets"]) / math.comb(view["bars"], view["tickets"])


def play_out(table, bot="casual"):
    """Yields each agent with what `last` gave it, and then steps."""
    for agent in table.agent_iter():
        _, reward, terminated, truncated, info = table.last()
        game = table.game
        yield agent, reward, terminated, truncated, info
        table.step(None if terminated or truncated else game.action(game.hint(bot)))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_pettingzoo_s_own_tests_pass(game, players):
    api_test(env(game, players=players), num_cycles=1000)
    api_test(env(game, players=players, reward="progress", max_moves=40), num_cycles=1000)
    seed_test(lambda: env(game, players=players))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_gymnasium_s_own_check_passes(game, players):
    check_env(gym_env(game, bots=["casual"] * (players - 1)))


@pytest.mark.filterwarnings("error")
def test_both_checks_pass_with_the_second_layout():
    api_test(env(GT, layout=2), num_cycles=1000)
    check_env(gym_env(GT, layout=2))


def test_both_render_as_text(name, capsys):
    render_test(lambda render_mode=None: env(name, render_mode=render_mode))
    table, seat = env(name, render_mode="ansi"), gym_env(name, seat=1, render_mode="human")
    table.reset(seed=1)
    assert table.render() == str(Game(name, seed=1))
    capsys.readouterr()
    seat.reset(seed=1)
    assert capsys.readouterr().out.strip() == seat.game.render(1)


def test_a_seed_deals_the_same_game_as_it_does_for_game(name):
    table = env(name, players=3)
    table.reset(seed=0)
    list(play_out(table))
    assert table.game.record() == played(Game(name, players=3, seed=0), bot="casual").record()


@pytest.mark.parametrize("reward", ["chance", "win", "progress"])
def test_rewards_reach_the_right_seat_through_out_of_turn_prompts(reward):
    table, closed_out_of_turn, shared = env(GT, players=3, edition=gumdrop_edition(), reward=reward), 0, 0
    for seed in range(25):
        table.reset(seed=seed)
        paid = [0.0] * 3
        for agent, earned, terminated, _, info in play_out(table):
            seat, game = int(agent[-1]), table.game
            paid[seat] += earned
            assert terminated or seat == game.to_act
            if reward == "progress" or (terminated and reward == "chance"):
                assert paid[seat] == pytest.approx(odds(game.view(seat), seat))
            elif terminated:
                assert paid[seat] == (seat in game.winners) == info["won"]
            else:
                assert paid[seat] == 0
        assert paid == pytest.approx(game.returns(reward))
        last = json.loads(game.record().splitlines()[-1])["move"]
        closed_out_of_turn += last == "join"
        shared += last.startswith("share")
    assert closed_out_of_turn > 0
    assert shared > 0


def test_wicked_pays_the_whole_team():
    table, results = env("wicked", players=3, options={"wizard_start": 4}), set()
    for seed in range(12):
        table.reset(seed=seed)
        closing = [reward for _, reward, terminated, *_ in play_out(table) if terminated]
        assert closing == [float(bool(table.game.winners))] * 3
        assert table.game.returns("progress") == [table.game.view(0)["chapter"] / 5] * 3
        results.add(closing[0])
    assert results == {0, 1}


def test_only_the_seat_to_act_has_a_mask():
    table = env(GT, players=3, edition=gumdrop_edition())
    table.reset(seed=1)
    for agent, _, terminated, *_ in play_out(table):
        for seat, other in enumerate(table.possible_agents):
            seen = table.observe(other)
            assert seen["action_mask"].any() == (other == agent and not terminated)
            assert np.array_equal(seen["observation"], table.game.observe(seat))


@pytest.mark.parametrize("make", [env, gym_env])
def test_options_and_editions_survive_a_reset(make):
    edition = storytable.edition(GT)
    edition["bars"]["2"]["blank"] = 9
    options = {"side_b": [5, 9], "tickets": 2}
    made = make(GT, characters=["charlie", "veruca"], options=options, edition=edition)
    options.clear()
    for arguments in ({"seed": 0}, {}, {"seed": 7, "options": {"side_b": []}}):
        made.reset(**arguments)
        view = made.game.view(0)
        assert (view["bars"], view["tickets"], view["side_b"]) == (10, 2, [5, 9])
        assert made.game.characters == ["charlie", "veruca"]


def test_an_endless_game_is_truncated():
    """Players who only walk, keep away from Wonka and use no place never finish."""
    table = env(GT, characters=["violet", "charlie"])
    table.reset(seed=1)
    endings = []
    for _ in table.agent_iter(6000):
        seen, reward, terminated, truncated, _ = table.last()
        if terminated or truncated:
            endings.append((reward, terminated, truncated))
            table.step(None)
            continue
        names = storytable.layout(GT).actions
        wonka = str(storytable.layout(GT).split(seen["observation"])["wonka"].argmax() + 1)
        legal = np.flatnonzero(seen["action_mask"])
        table.step(min(legal, key=lambda a: (names[a].startswith(("play", "pair", "use")), names[a].endswith(wonka))))
    assert endings == [(0, False, True)] * 2
    assert (table.game.moves, table.game.winners) == (5000, None)


def test_an_illegal_action_changes_nothing(name):
    table = env(name)
    table.reset(seed=1)
    with pytest.raises(ValueError, match=r"\(`skip`\) is not legal for seat 0"):
        table.step(storytable.layout(name).actions.index("skip"))
    assert table.game.record() == Game(name, seed=1).record()


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda made: pickle.loads(pickle.dumps(made))])
@pytest.mark.parametrize("make", [env, gym_env])
def test_an_environment_can_be_copied_in_mid_game(name, make, duplicate):
    made = make(name)
    made.reset(seed=1)
    made.step(made.game.mask().argmax())
    records = []
    for one in (duplicate(made), made):
        one.step(one.game.mask().argmax())
        records.append(one.game.record())
        one.reset()
        records.append(one.game.record())
    assert records[:2] == records[2:]


@pytest.mark.parametrize("reward", ["chance", "progress"])
def test_the_learner_is_paid_for_its_own_seat(reward):
    learner, seats = gym_env(GT, ["casual", "random"], edition=gumdrop_edition(), reward=reward, strict=True), set()
    for seed in range(12):
        (observation, info), paid, terminated = learner.reset(seed=seed), 0, False
        while not terminated:
            game = learner.game
            assert game.to_act == info["seat"]
            assert np.array_equal(observation, game.observe(game.to_act))
            assert np.array_equal(learner.action_masks(), game.mask())
            observation, earned, terminated, _, info = learner.step(game.action(game.hint()))
            paid += earned
        assert paid == pytest.approx(odds(learner.game.view(0), info["seat"]))
        assert info["won"] == (info["seat"] in learner.game.winners)
        seats.add(info["seat"])
    assert seats == {0, 1, 2}


def test_bots_sit_clockwise_of_the_learner():
    learner, bars = gym_env(GT, ["casual", "random"], seat=2), np.zeros(3)
    luck = np.random.default_rng(1)
    for seed in range(5):
        learner.reset(seed=seed)
        while not learner.step(luck.choice(np.flatnonzero(learner.action_masks())))[2]:
            pass
        bars += [player["bars"] for player in learner.game.view(0)["players"]]
    assert bars[0] > 2 * max(bars[1:])


@pytest.mark.parametrize("reward", ["chance", "win", "progress"])
def test_the_learner_s_illegal_action_makes_no_move_and_ends_the_episode_with_a_penalty(name, reward):
    learner = gym_env(name, reward=reward)
    before, info = learner.reset(seed=1)
    record, legal = learner.game.record(), info["action_mask"].argmax()
    after, paid, terminated, truncated, info = learner.step(info["action_mask"].argmin())
    assert (paid, terminated, truncated, info["illegal"], info["won"]) == (-1, True, False, True, False)
    assert np.array_equal(after, before) and learner.game.record() == record
    assert not info["action_mask"].any() and not learner.action_masks().any()
    with pytest.raises(RuntimeError, match="reset"):
        learner.step(legal)
    learner.reset(seed=1)
    _, _, terminated, _, info = learner.step(legal)
    assert not terminated and not info["illegal"]


def test_a_strict_learner_s_illegal_action_is_refused_and_play_goes_on(name):
    learner = gym_env(name, strict=True)
    mask = learner.reset(seed=1)[1]["action_mask"]
    with pytest.raises(ValueError, match="not legal"):
        learner.step(mask.argmin())
    assert not learner.step(mask.argmax())[2]


def test_the_learner_s_game_is_truncated():
    learner = gym_env(GT, max_moves=30)
    learner.reset(seed=1)
    while not any((outcome := learner.step(learner.action_masks().argmax()))[2:4]):
        pass
    assert (outcome[1:4], learner.game.moves) == ((0, False, True), 30)


def test_gymnasium_makes_them_by_name():
    vector = gymnasium.make_vec("storytable/Wicked-v1", num_envs=2, bots=["casual"] * 3)
    observations, info = vector.reset(seed=1)
    assert storytable.layout("wicked").split(observations)["seated"].all()
    assert not vector.step(info["action_mask"].argmax(axis=1))[4]["illegal"].any()
    with pytest.warns(DeprecationWarning, match="out of date"):
        assert gymnasium.make("storytable/GoldenTicket-v1").reset()[0].shape == (storytable.layout(GT).size,)
