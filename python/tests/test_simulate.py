"""`simulate` on one machine."""

import json
import pickle
import signal
import subprocess
import sys

import pandas as pd
import pytest

import storytable
from storytable import simulate

GT = "golden-ticket"


def test_the_figures_are_the_command_line_s(name, binary):
    results = simulate(name, ["casual", "random"], games=20, seed=3, players=[2, 3], threads=3)
    flags = ["--bots", "casual,random", "--games", "20", "--seed", "3", "--players", "2,3", "--detail", "--json"]
    printed = json.loads(subprocess.check_output([binary, "simulate", name, *flags]))
    for key in ("games", "unfinished", "moves", "rows", "findings", "examples"):
        assert results.runs[0][key] == printed[key]
    assert [{key: row[key] for key in printed["rows"][0]} for row in results] == printed["rows"]


def test_results_go_straight_into_pandas():
    results = simulate(GT, ["casual", "random"], games=30, options=[{}, {"side_b": [5, 9]}])
    frame = pd.DataFrame(results)
    assert list(frame) == "run edition side_b players group id name measure games mean se low high".split()  # noqa: SIM905
    assert frame["mean"].dtype == frame["se"].dtype == float
    shares = frame.query("group == 'bot' and measure == 'bar_share'").groupby("side_b")["mean"]
    assert shares.sum().to_dict() == {(5, 9): pytest.approx(1)}
    bots = pd.DataFrame(results.bots).pivot(index="run", columns="name", values="bar_share")
    assert (bots["casual"] > 2 * bots["random"]).all()


def test_a_sweep_is_a_run_for_every_pair():
    short = storytable.edition("wicked") | {"name": "Short", "track_end": 9}
    editions, options = [None, short], [{"wizard_start": 1}, {"wizard_start": 6}]
    sweep = simulate("wicked", games=10, edition=editions, options=options)
    assert [(row["edition"], row["wizard_start"]) for row in sweep.bots[::2]] == [
        (edition, start) for edition in ("Standard", "Short") for start in (1, 6)
    ]
    alone = simulate("wicked", games=10, edition=short, options=options[0])
    assert [row for row in sweep if row["run"] == 2] == [row | {"run": 2} for row in alone]


def test_a_run_s_games_can_be_played_again_after_pickling():
    results = pickle.loads(pickle.dumps(simulate(GT, games=3, characters=["mike", "violet", "charlie"])))
    games = [results.game(number) for number in range(3)]
    assert sum(game.moves for game in games) == results.runs[0]["moves"]
    assert games[0].characters == ["mike", "violet", "charlie"]


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"bots": ["casual", "strng"]}, ValueError, "bots: there is no bot `strng`"),
        ({"bots": ["casual"]}, ValueError, "2 to 5 players"),
        ({"games": 0}, ValueError, "games: must be from 1"),
        ({"options": []}, ValueError, "options: the list is empty"),
        ({"games": 10**9, "options": [{}, {"tickets": 9}]}, ValueError, "options.tickets: must be from 1 to 5"),
        ({"ray": True}, RuntimeError, r"call ray.init\(\) first"),
    ],
)
def test_bad_input_is_refused_before_any_game(arguments, error, words):
    with pytest.raises(error, match=words):
        simulate(GT, **arguments)


def test_a_missing_ray_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    with pytest.raises(ImportError, match="`ray` extra"):
        simulate(GT, ray=True)


def test_ctrl_c_stops_a_run():
    script = """
import signal, storytable, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
storytable.simulate("wicked", games=10**9, threads=1)
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120)
    assert ended.returncode == -signal.SIGINT
    assert ".run(games.start" in ended.stderr
