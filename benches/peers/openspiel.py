"""The peer of `benches/speed.py`: OpenSpiel's card games, played at random. It needs `pip install open_spiel`.

It prints moves for each CPU second, by game, as JSON. A whole game is one call into C++, so Python's own speed hardly
counts. As in storytable, dealing and drawing take time but are not moves.
"""

import json
import time

import pyspiel

GAMES = ["crazy_eights", "gin_rummy", "hanabi", "hearts"]
CPU_SECONDS = 2.0


def play(game: pyspiel.Game, bots: list[pyspiel.Bot], seed: int) -> pyspiel.State:
    state = game.new_initial_state()
    pyspiel.evaluate_bots(state, bots, seed)
    return state


def rate(name: str) -> float:
    game = pyspiel.load_game(name)

    def seated() -> list[pyspiel.Bot]:
        return [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]

    bots, games, began = seated(), 0, time.process_time()
    while (spent := time.process_time() - began) < CPU_SECONDS:
        for seed in range(games, games + 50):
            play(game, bots, seed)
        games += 50

    # Reading a history is slower than playing it, so the first of the games are played again, off the clock.
    bots, counted = seated(), min(games, 4000)
    histories = (play(game, bots, seed).full_history() for seed in range(counted))
    moves = sum(action.player != pyspiel.PlayerId.CHANCE for history in histories for action in history)
    return moves / counted * games / spent


if __name__ == "__main__":
    print(json.dumps({name: round(rate(name)) for name in GAMES if name in pyspiel.registered_names()}))
