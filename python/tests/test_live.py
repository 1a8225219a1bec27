"""A `LiveSeat` at a real server sees exactly what an environment would show."""

import http.server
import json
import random
import subprocess
import threading
import urllib.request

import numpy as np
import pytest
from conftest import played, positions, record_at

import storytable
from storytable import Game, LiveSeat, TableError

GT = "golden-ticket"


def lay(address, game, characters, **plan):
    """A table of bots, but for seat 1."""
    seats = [{"character": who, "player": "here" if seat == 1 else "casual"} for seat, who in enumerate(characters)]
    body = json.dumps({"game": game, "seats": seats, "pace": 0, **plan}).encode()
    request = urllib.request.Request(f"{address}/api/tables", body, {"Content-Type": "application/json"})
    with urllib.request.urlopen(request) as answer:
        table = json.load(answer)
    return table["id"], table["tokens"][1]


def last(_, mask):
    return np.flatnonzero(mask)[-1]


@pytest.mark.parametrize(
    ("game", "characters", "options", "layout"),
    [
        (GT, ["violet", "mike", "charlie"], {"side_b": [2, 5], "wonka_moves": "every-turn"}, 1),
        (GT, ["veruca", "augustus"], {"side_b": [5, 9]}, 2),
        ("wicked", ["elphaba", "glinda"], {"wizard_start": 8}, 1),
    ],
)
def test_a_live_seat_plays_a_whole_game_with_the_environment_s_observations(server, game, characters, options, layout):
    shown, luck = [], random.Random(1)

    def policy(observation, mask):
        shown.append(observation.tobytes() + mask.tobytes())
        return luck.choice(np.flatnonzero(mask))

    table = lay(server[1], game, characters, options=options)
    finished = LiveSeat(server[1], *table, poll=0.005, layout=layout).play(policy)
    assert finished.winners is not None
    lines = finished.record().splitlines()
    replayed = (Game.from_record("\n".join(lines[:end])) for end in range(1, len(lines)))
    expected = {then.observe(then.to_act, layout=layout).tobytes() + then.mask().tobytes() for then in replayed}
    assert shown
    assert set(shown) <= expected


class Shown(Exception):
    """Takes a policy's arrays out of `play`."""


def show(observation, mask):
    raise Shown(observation, mask)


@pytest.mark.parametrize("field", ["resolving", "swept", "rowdy"])
def test_a_seat_that_takes_over_in_mid_turn_sees_all_of_that_turn(server, field):
    characters, plan = ["violet", "mike"], storytable.layout(GT)
    games = (game for seed in range(20) for game in positions(Game(GT, characters, seed=seed)))
    choices = (game for game in games if game.to_act == 1 and len(game.legal) > 1)
    game = next(game for game in choices if plan.split(game.observe(1))[field].any())
    with pytest.raises(Shown) as shown:
        LiveSeat(server[1], *lay(server[1], GT, characters, record=game.record())).play(show)
    assert [array.tolist() for array in shown.value.args] == [game.observe(1).tolist(), game.mask().tolist()]


def test_a_seat_gets_through_a_proxy_that_refuses_urllib(server):
    agents = set()

    class Proxy(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            agents.add(self.headers["User-Agent"])
            if self.headers["User-Agent"].startswith("Python-urllib"):
                return self.send_error(403)
            body = self.rfile.read(int(self.headers.get("Content-Length", 0))) or None
            request = urllib.request.Request(server[1] + self.path, body, dict(self.headers))
            with urllib.request.urlopen(request) as answer:
                self.send_response(answer.status)
                self.end_headers()
                return self.wfile.write(answer.read())

        do_POST = do_GET

    table = lay(server[1], "wicked", ["elphaba", "glinda"], options={"wizard_start": 11})
    with http.server.HTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        threading.Thread(target=proxy.serve_forever).start()
        try:
            LiveSeat(f"http://127.0.0.1:{proxy.server_port}", *table, poll=0.005).play(last)
        finally:
            proxy.shutdown()
    assert agents == {f"storytable-python/{storytable.__version__}"}


def test_a_seat_is_not_made_to_trade_by_a_last_call(server):
    def board(*sets):
        return {"sets": [{"story": story, "cards": cards, "wilds": 0} for story, cards in sets]}

    others = [("lion-cub", 1), ("poppy-field", 1)]
    players = [board(("pointed-hat", 1), *others), board(("winged-monkeys", 4), *others)]
    position = {"turn": 0, "first": 0, "track": 11, "magic": 0, "chapter": 0, "players": players}
    position |= {"city": {"perfect-couple": 2}, "hand": {"ballroom-night": 3}}
    record = record_at(position, ["glinda", "elphaba"], "wicked")
    table = lay(server[1], "wicked", ["glinda", "elphaba"], record=record, slow=True)
    finished = LiveSeat(server[1], *table, poll=0.005).play(last)
    assert json.loads(finished.record().splitlines()[1])["move"] == "city ballroom-night"


def test_a_seat_looks_again_if_the_table_moves_on_while_it_thinks(server):
    table, token = lay(server[1], "wicked", ["elphaba", "glinda"], options={"wizard_start": 11})
    seat, rival = (LiveSeat(server[1], table, token, poll=0.005) for _ in range(2))
    finished = []

    def slow(_, mask):
        finished.append(rival.play(last))
        return mask.argmax()

    assert [seat.play(slow).record()] == [game.record() for game in finished]


def test_a_seat_makes_the_group_s_choice_on_a_bot_s_turn(server):
    characters, players = ["elphaba", "glinda"], [{"sets": [None] * 3}] * 2
    position = {"turn": 0, "first": 0, "track": 12, "magic": 4, "chapter": 0, "hand": {"wild": 2}, "players": players}
    record = record_at(position, characters, "wicked") + '\n{"move": "complete"}'
    seat = LiveSeat(server[1], *lay(server[1], "wicked", characters, record=record), poll=0.005)
    finished = seat.play(last)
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

    def predict(_, mask):
        return mask.argmax(), None

    with pytest.raises(TypeError, match=r"^predict: expected the actions alone.*`\(actions, state\)`"):
        LiveSeat(server[1], table, token).play(predict)
    with pytest.raises(TypeError, match="policy: expected a whole number"):
        LiveSeat(server[1], table, token).play(lambda _, mask: mask.argmax() + 0.5)
    with pytest.raises(ValueError, match="no version 3"):
        LiveSeat(server[1], table, token, layout=3).play(None)
    server[0].kill()
    server[0].wait()
    with pytest.raises(TableError, match=r"cannot reach 127\.0\.0\.1"):
        LiveSeat(server[1], table, token, patience=0).play(None)
