"""Bad input raises an ordinary exception that names the cause, and changes nothing."""

import pickle

import numpy as np
import pytest
from conftest import played

import storytable
from storytable import Batch, Game, env, gym_env

GT = "golden-ticket"


def started(batch):
    batch.reset()
    return batch


@pytest.mark.parametrize(
    ("attempt", "error", "words"),
    [
        (lambda: Game("golden-tickt"), ValueError, "did you mean `golden-ticket`"),
        (lambda: Game(3), TypeError, "str"),
        (lambda: Game(GT, ["violet", "mikey"]), ValueError, r"characters\[1\].*`mike`"),
        (lambda: Game(GT, ["mike", "mike"]), ValueError, "is taken"),
        (lambda: Game(GT, "violet"), TypeError, "characters: expected a list"),
        (lambda: Game(GT, []), ValueError, "characters: .* empty"),
        (lambda: Game(GT, ["violet", "mike"], players=3), ValueError, "each of the 3 players"),
        (lambda: Game("wicked", players=5), ValueError, "2 to 4 players, not 5"),
        (lambda: Game(GT, players=2.5), TypeError, "players: expected a whole number"),
        (lambda: Game(GT, seed=-1), ValueError, "seed: must be from 0"),
        (lambda: Game(GT, seed=2**64), ValueError, "seed: must be from 0"),
        (lambda: Game(GT, options={"side_c": [5]}), ValueError, "side_b"),
        (lambda: Game(GT, options={"side_b": [9]}), ValueError, "options.side_b: must contain 5"),
        (lambda: Game(GT, options={"tickets": object()}), TypeError, "options: expected numbers"),
        (lambda: Game(GT, options={"tickets": float("nan")}), ValueError, "options"),
        (lambda: Game(GT, options="side_b=5"), ValueError, "options: expected an object"),
        (lambda: Game(GT, edition="no-such-file.toml"), FileNotFoundError, "no-such-file.toml"),
        (lambda: Game(GT, edition='game = "golden-ticket"\ndeck = ['), ValueError, "line 2: this is not valid TOML"),
        (lambda: Game(GT, edition=storytable.edition("wicked")), ValueError, "this edition is for `wicked`"),
        (lambda: Game(GT, edition=5), TypeError, "edition: expected a path"),
        (lambda: Game(GT, edition="\n" * 5_000_000), ValueError, "4 MB"),
        (lambda: Game.from_record(""), ValueError, "empty"),
        (lambda: Game.from_record(Game(GT).record() + '{"move": "refill"}'), ValueError, "line 2: `refill` is not"),
        (lambda: Game(GT).view(2), ValueError, "no seat 2: they run from 0 to 1"),
        (lambda: Game(GT).observe(-1), ValueError, "no seat -1"),
        (lambda: Game(GT).resample(None), TypeError, "seat: expected a whole number"),
        (lambda: Game(GT).hint("casul"), ValueError, "did you mean `casual`"),
        (lambda: Game(GT).move(10**30), ValueError, "action: must be from 0"),
        (lambda: played(Game("wicked")).hint(), ValueError, "the game is over"),
        (lambda: played(Game("wicked")).play("skip"), ValueError, "the game is over"),
        (lambda: storytable.layout("chess"), ValueError, "no game `chess`"),
        (lambda: storytable.layout("wicked", 2), ValueError, "layout: wicked has no version 2; its latest is 1"),
        (lambda: Batch(GT, layout=0), ValueError, "layout: golden-ticket has no version 0"),
        (lambda: env(GT, layout="2"), TypeError, "layout: expected a whole number"),
        (lambda: storytable.layout(GT).split(np.zeros(3)), ValueError, "not shape"),
        (lambda: env(GT, 6), ValueError, "2 to 5 players"),
        (lambda: env(GT, reward="bars"), ValueError, "no reward `bars`"),
        (lambda: env(GT, max_moves=20_001), ValueError, "max_moves: must be from 1 to 20000"),
        (lambda: env(GT, render_mode="rgb_array"), ValueError, "render_mode"),
        (lambda: env(GT).step(0), RuntimeError, "reset"),
        (lambda: env(GT).last(), RuntimeError, "reset"),
        (lambda: env(GT).observe("player_2"), ValueError, "choose from 'player_0', 'player_1'"),
        (lambda: gym_env(GT, ["casul"]), ValueError, "bots: there is no 'casul'"),
        (lambda: gym_env(GT, "casual"), TypeError, "bots: expected a list"),
        (lambda: gym_env(GT, seat=2), ValueError, "seat: must be from 0 to 1"),
        (lambda: gym_env(GT).step(0), RuntimeError, "reset"),
        (lambda: gym_env(GT, seat=1, max_moves=1).reset(), ValueError, "before the learner's first move"),
        (lambda: Batch(GT, games=0), ValueError, "games: must be from 1"),
        (lambda: Batch(GT, threads=0), ValueError, "threads: must be from 1"),
        (lambda: Batch(GT, games=2).step([0, 0]), RuntimeError, "reset"),
        (lambda: started(Batch(GT, games=2)).step([0]), ValueError, "each of 2 games"),
        (lambda: started(Batch(GT, games=2)).step([0.0, 0.0]), TypeError, "float64"),
        (lambda: started(Batch(GT, games=2)).step((np.zeros(2, int), None)), TypeError, "actions: .* actions alone"),
        (lambda: started(Batch(GT, games=2)).step([-1, 0]), ValueError, r"actions\[0\]: there is no action -1"),
        (lambda: started(Batch(GT, games=2)).game(2), ValueError, "index"),
        (lambda: pickle.dumps(Batch(GT)), TypeError, "cannot be pickled"),
        (lambda: storytable.LiveSeat("127.0.0.1:4747", "id", "token"), ValueError, "starts with http://"),
    ],
)
def test_the_cause_is_named(attempt, error, words):
    with pytest.raises(error, match=words):
        attempt()


@pytest.mark.parametrize(
    ("move", "error", "words"),
    [
        ("refill", ValueError, "`refill` is not legal here; seat 0 is to act, with discard"),
        ("discard golden-eg", ValueError, "did you mean `golden-egg`"),
        ("", ValueError, "it is empty"),
        ("\x1b[2J" * 1000, ValueError, r"^[^\x1b]{1,1100}$"),
        (7, TypeError, "a move in notation"),
    ],
)
def test_a_refused_move_changes_nothing(move, error, words):
    game = Game(GT, seed=1)
    with pytest.raises(error, match=words):
        game.play(move)
    assert played(game).record() == played(Game(GT, seed=1)).record()


def test_a_fault_in_a_file_has_its_name_and_line(tmp_path):
    (tmp_path / "mine.toml").write_text('game = "wicked"\nwildz = 3\n')
    with pytest.raises(ValueError, match=r"mine\.toml: line 2: .*`wilds`"):
        Game("wicked", edition=tmp_path / "mine.toml")
