"""`Game`: play, views, records, hints, copies and displays."""

import base64
import copy
import gzip
import json
import pickle
import subprocess
import sys
import threading
import time

import numpy as np
import pytest
from conftest import ROOT, played, positions

import storytable
from storytable import Game


def test_the_contract_s_example():
    game = Game("golden-ticket", characters=["violet", "mike"], seed=1)
    assert (game.to_act, game.winners, game.characters, game.players) == (0, None, ["violet", "mike"], 2)
    assert sorted(game.legal) == sorted(f"discard {card}" for card in game.view(0)["hand"])
    assert game.view(None)["hand"] is None
    move = game.hint("casual")
    game.play(move)
    assert [json.loads(line).get("move") for line in game.record().splitlines()] == [None, move]


def test_the_command_line_replays_a_record_to_the_same_views(name, binary):
    game = Game(name, players=3, seed=5)
    views = [(game.view(1), game.prompt(1), game.to_act) for _ in positions(game)]
    command = [binary, "replay", "-", "--trace", "--seat", "1"]
    output = subprocess.run(command, input=game.record().encode(), capture_output=True, check=True).stdout
    *reports, last = map(json.loads, output.splitlines())
    assert last["winners"] == game.winners
    # Odds are floats, which may be written with more digits.
    rounded = lambda value: json.loads(json.dumps(value), parse_float=lambda text: round(float(text), 3))  # noqa: E731
    assert rounded([(report["view"], report["prompt"], report["to_act"]) for report in reports]) == rounded(views)


def test_a_record_typed_by_hand_is_read_as_the_command_line_reads_it():
    game = played(Game("golden-ticket", characters=["violet", "mike"], seed=1), 20)
    header, *lines = map(json.loads, game.record().splitlines())
    header |= {"characters": ["Violet", "MIKE"], "chance": [card.upper() for card in header["chance"]]}
    assert Game.from_record("\n".join(map(json.dumps, [header, *lines]))).record() == game.record()


def test_a_record_goes_on_from_text_or_a_file(name, tmp_path):
    game = played(Game(name, seed=2), 20)
    (tmp_path / "game.jsonl").write_text(game.record(), encoding="utf-16")
    for source in (game.record(), tmp_path / "game.jsonl", str(tmp_path / "game.jsonl")):
        again = Game.from_record(source, seed=2)
        assert (again.record(), again.log(0), again.moves) == (game.record(), game.log(0), 20)
    assert played(again).record() == played(game).record()


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
@pytest.mark.parametrize("resamplings", [0, 2])
def test_a_copy_is_independent_and_has_the_same_future(name, duplicate, resamplings):
    game = played(Game(name, players=3, seed=3), 10)
    for seed in range(resamplings):
        game = played(game.resample(seed, seed=seed), game.moves + 5)
    before, twin = str(game), played(duplicate(game))
    assert str(game) == before != str(twin)
    played(game)
    assert [(game.log(seat), game.view(seat)) for seat in range(3)] == [(twin.log(n), twin.view(n)) for n in range(3)]


def test_one_seed_gives_one_game_in_separate_processes():
    script = """
import hashlib, storytable
def digest(name, seed):
    game = storytable.Game(name, players=3, seed=seed)
    env, seat = storytable.env(name, 3), storytable.gym_env(name)
    batch = storytable.Batch(name, games=4, seed=seed)
    while game.to_act is not None:
        game.play(game.hint("casual"))
    env.reset(seed=seed), env.reset(), seat.reset(seed=seed), batch.reset(), batch.step(batch.hint("random"))
    records = [part.record() for part in (game, env.game, seat.game, batch.game(3))]
    return [hashlib.sha256(record.encode()).hexdigest() for record in records]
print(*(part for name in storytable.GAMES for seed in (0, 1, 2**64 - 1) for part in digest(name, seed)))
"""
    first, second = (subprocess.check_output([sys.executable, "-c", script]).split() for _ in range(2))
    assert first == second
    assert len(set(first)) == 24


def test_with_no_seed_games_differ(name):
    assert len({Game(name).record() for _ in range(3)}) == 3


@pytest.mark.parametrize("bot", storytable.BOTS)
def test_a_hint_is_legal_and_changes_nothing(name, bot):
    game = played(Game(name, seed=4), 6)
    twin = copy.copy(game)
    assert game.hint(bot) in game.legal
    assert played(game).record() == played(twin).record()


def test_a_hint_s_seed_varies_it(name):
    game = Game(name, seed=1)
    assert {game.hint("random", seed=seed) for seed in range(300)} == set(game.legal)


@pytest.mark.parametrize("work", ["hint", "step"])
def test_other_threads_run_while_the_engine_works(work):
    game, batch = played(Game("golden-ticket", seed=1), 3), storytable.Batch("wicked", games=64)
    batch.reset()
    actions, finished, seen = batch.hint("random"), [], []
    gate = threading.Lock()

    def watch():
        with gate:
            seen.append(not finished)

    interval = sys.getswitchinterval()
    # Python no longer takes the GIL away, so the watcher runs only if the engine lets go of it.
    sys.setswitchinterval(1000)
    try:
        with gate:
            watcher = threading.Thread(target=watch)
            watcher.start()
        give_up = time.monotonic() + 60
        while not seen and time.monotonic() < give_up:
            if work == "hint":
                game.hint("casual")
            else:
                # Not argmax, which lets go of the GIL itself.
                actions = [mask.tobytes().index(1) for mask in batch.step(actions).masks]
        finished.append(True)
    finally:
        sys.setswitchinterval(interval)
    watcher.join()
    assert seen == [True]


def test_hidden_cards_never_change_an_observation():
    changed, prompts = 0, set()
    for seed in range(4):
        game = Game("golden-ticket", players=2 + seed, seed=seed, options={"side_b": [5, 6, 9]} if seed % 2 else None)
        for _ in positions(game, seed):
            seat = game.moves % game.players
            other = game.resample(seat, seed=game.moves)
            assert np.array_equal(other.observe(seat), game.observe(seat))
            assert seat != game.to_act or np.array_equal(other.mask(), game.mask())
            changed += not np.array_equal(other.observe(seat - 1 if seat else 1), game.observe(seat - 1 if seat else 1))
            prompts.add(game.prompt(None)["kind"])
    assert changed > 500
    assert len(prompts) > 12


def test_a_resampling_rests_on_the_view_alone():
    game = played(Game("golden-ticket", players=3, seed=1), 30)
    twin = game.resample(0, seed=1)
    assert twin.view(0) == game.view(0)
    assert twin.view(1) != game.view(1)
    assert played(twin.resample(0, seed=7)).log(1) == played(game.resample(0, seed=7)).log(1)
    with pytest.raises(ValueError, match="no record"):
        twin.record()


def test_a_resampled_wicked_has_the_same_table_and_another_future():
    game = played(Game("wicked", seed=1), 5)
    twin = game.resample(0, seed=2)
    assert twin.view(1) == game.view(1)
    assert played(twin).view(0) != played(game).view(0)


def test_a_log_names_only_the_cards_that_its_seat_saw():
    game = Game("golden-ticket", characters=["violet", "mike"], seed=1)
    own, spectator = (" ".join(game.log(seat)).lower().replace("-", " ") for seat in (0, None))
    card = next(card for card in game.view(0)["hand"] if "fickel" not in card).replace("-", " ")
    assert card in own
    assert card not in spectator


def test_editions_and_options_take_effect(tmp_path):
    text = (ROOT / "editions/golden-ticket.toml").read_text().replace("blank = 34", "blank = 9")
    (tmp_path / "mine.toml").write_text(text, encoding="utf-8-sig")
    changed = storytable.edition("golden-ticket")
    changed["bars"]["2"]["blank"] = np.int64(9)
    for edition in (text, tmp_path / "mine.toml", str(tmp_path / "mine.toml"), changed):
        view = Game("golden-ticket", edition=edition, options={"side_b": (5, 9)}).view(0)
        assert (view["bars"], view["side_b"]) == (10, [5, 9])


def test_the_link_holds_the_record(name):
    game = played(Game(name, seed=1))
    address, packed = game.replay_url("http://127.0.0.1:9/").split("#record=")
    assert (address, "=" in packed) == ("http://127.0.0.1:9/replay", False)
    assert gzip.decompress(base64.urlsafe_b64decode(packed + "==")).decode() == game.record()


def test_the_display_fits_a_terminal_and_lists_the_legal_moves(name):
    game = Game(name, players=4, seed=1)
    for _ in positions(game):
        if game.moves % 9 == 0:
            text = str(game)
            assert max(map(len, text.splitlines())) < 80
            assert all(move in text and move in game._repr_html_() for move in game.legal)
    assert "winners" in str(game)
    assert "stand-in" in str(game)


def test_the_display_shows_one_hand_only():
    game = Game("golden-ticket", seed=1)
    assert game.render(1) == game.resample(1).render(1)
    assert not any(card in game.render(None) for card in game.view(0)["hand"])


def test_an_edition_s_text_stays_text_in_a_notebook():
    edition = storytable.edition("wicked")
    edition["characters"][0]["name"] = "<img src=x>"
    page = Game("wicked", ["elphaba", "glinda"], edition=edition)._repr_html_()
    assert "&lt;img src=x&gt;" in page
    assert "<img" not in page


def test_a_record_keeps_who_made_each_move():
    board = {"sets": [{"story": "magic-lessons", "cards": 4, "wilds": 0}, None, None]}
    position = {
        "turn": 1,
        "first": 0,
        "track": 1,
        "magic": 0,
        "chapter": 0,
        "hand": {"wild": 3},
        "players": [board] * 2,
    }
    header = {"format": 1, "game": "wicked", "characters": ["elphaba", "glinda"], "position": position}
    trades = [{"move": "trade 1 0", "by": 0}, {"move": "trade 0 0", "by": 1}]
    game = Game.from_record("\n".join(map(json.dumps, [header, trades[0]])))
    game.play("trade 0 0")
    assert list(map(json.loads, game.record().splitlines()[1:])) == trades
    assert [told.split(" “")[0] for told in game.log(0)] == ["You traded Glinda’s", "Glinda traded your"]
