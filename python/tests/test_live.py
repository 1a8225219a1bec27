"""A `LiveSeat` at a real server sees exactly what an environment would show."""

import json
import random
import subprocess
import urllib.request

import numpy as np
import pytest
from conftest import played, record_at

import storytable
from storytable import Game, LiveSeat, TableError
from storytable._snapshots import PROMPTS, SnapshotReader

GT = "golden-ticket"


def lay(address, game, characters, **plan):
    """A table of bots, but for seat 1."""
    seats = [{"character": who, "player": "here" if seat == 1 else "casual"} for seat, who in enumerate(characters)]
    body = json.dumps({"game": game, "seats": seats, "pace": 0, **plan}).encode()
    request = urllib.request.Request(f"{address}/api/tables", body, {"Content-Type": "application/json"})
    with urllib.request.urlopen(request) as answer:
        table = json.load(answer)
    return table["id"], table["tokens"][1]


@pytest.mark.parametrize(
    ("game", "characters", "options"),
    [
        (GT, ["violet", "mike", "charlie"], {"side_b": [2, 5], "wonka_moves": "every-turn"}),
        ("wicked", ["elphaba", "glinda"], {"wizard_start": 8}),
    ],
)
def test_a_live_seat_plays_a_whole_game_with_the_environment_s_observations(server, game, characters, options):
    shown, luck = [], random.Random(1)

    def policy(observation, mask):
        shown.append(observation.tobytes() + mask.tobytes())
        return luck.choice(np.flatnonzero(mask))

    finished = LiveSeat(server[1], *lay(server[1], game, characters, options=options), poll=0.005).play(policy)
    assert finished.winners is not None
    lines = finished.record().splitlines()
    replayed = (Game.from_record("\n".join(lines[:end])) for end in range(1, len(lines)))
    expected = {then.observe(then.to_act).tobytes() + then.mask().tobytes() for then in replayed}
    assert shown
    assert set(shown) <= expected


def test_snapshots_give_the_engine_s_observation_at_every_prompt():
    prompts, edition = set(), storytable.edition(GT)
    # More of the cards whose prompts are rare.
    edition["deck"] |= {"slugworth-sizzler": 8, "fickelgrubers-fudge": 6, "fickelgrubers-juicy-bar": 12}
    for seed in range(40):
        if seed > 3 and len(prompts) == len(PROMPTS) - 1:
            break
        options = {"side_b": [[], [5], [2, 3, 5, 6], range(1, 10)][seed % 4], "tickets": 4}
        game = Game(GT, players=5 - seed % 2, seed=seed, options=options, edition=edition)
        readers = [SnapshotReader(json.loads(game._native.catalog())) for _ in range(game.players)]
        while (seat := game.to_act) is not None:
            snapshot, reader = {"seat": seat, "options": {}, **game._look(seat)}, readers[seat]
            assert np.array_equal(reader.observe(snapshot), game.observe(seat)), game
            move = game.hint("casual" if game.moves % 3 else "random")
            assert reader.action(snapshot, move) == game.action(move)
            # A table answers by itself where there is no choice, except for an action.
            if len(game.legal) > 1 or snapshot["prompt"]["kind"] == "action":
                reader.note(snapshot, move)
            prompts.add(PROMPTS[storytable.layout(GT).split(game.observe(seat))["prompt"].argmax()])
            game.play(move)
    assert prompts == set(PROMPTS) - {"over"}


def test_a_seat_makes_the_group_s_choice_on_a_bot_s_turn(server):
    characters, players = ["elphaba", "glinda"], [{"sets": [None] * 3}] * 2
    position = {"turn": 0, "first": 0, "track": 12, "magic": 4, "chapter": 0, "hand": {"wild": 2}, "players": players}
    record = record_at(position, characters, "wicked") + '\n{"move": "complete"}'
    seat = LiveSeat(server[1], *lay(server[1], "wicked", characters, record=record), poll=0.005)
    finished = seat.play(lambda _, mask: np.flatnonzero(mask)[-1])
    assert json.loads(finished.record().splitlines()[2])["move"] == "bonus 1"


def test_a_seat_outlasts_a_restart_of_the_server(server):
    record = played(Game("wicked", ["elphaba", "glinda"], seed=1, options={"wizard_start": 11}), 2).record()
    seat = LiveSeat(server[1], *lay(server[1], "wicked", ["elphaba", "glinda"], record=record), poll=0.005)
    first = server[0]

    def policy(_, mask):
        if server[0] is first:
            first.kill()
            first.wait()
            command = [*first.args[:3], server[1].removeprefix("http://"), *first.args[4:]]
            server[0] = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
        return np.flatnonzero(mask)[-1]

    assert seat.play(policy).winners is not None
    assert server[0] is not first


def test_refusals_are_named(server):
    table, token = lay(server[1], GT, ["violet", "mike"])
    with pytest.raises(TableError, match="token") as refusal:
        LiveSeat(server[1], table, "wrong").play(None)
    assert refusal.value.status == 401
    with pytest.raises(ValueError, match="action 0, which is not in its mask"):
        LiveSeat(server[1], table, token, poll=0.005).play(lambda *_: 0)
    server[0].kill()
    server[0].wait()
    with pytest.raises(TableError, match=r"cannot reach 127\.0\.0\.1"):
        LiveSeat(server[1], table, token, patience=0).play(None)
