"""Seats the agent that train.py saved at a live table, and prints a link to the other seat, which is yours.

storytable          # in another terminal
python live.py
"""

import argparse
import json
import sys
import urllib.request

import numpy as np
from train import GAME, Agent

import storytable


def main() -> None:
    """Lays a table for two, and plays one game."""
    parser = argparse.ArgumentParser(description="Plays Golden Ticket against a trained agent, in the browser.")
    parser.add_argument("--agent", default="agent.npz")
    parser.add_argument("--server", default="http://127.0.0.1:4747")
    args = parser.parse_args()
    agent, server = Agent(list(np.load(args.agent).values())), args.server.rstrip("/")

    seats = [{"character": "violet", "player": "here"}, {"character": "mike", "player": "here", "name": "Agent"}]
    plan = json.dumps({"game": GAME, "seats": seats}).encode()
    # Cloudflare refuses urllib's own User-Agent.
    headers = {"Content-Type": "application/json", "User-Agent": "storytable-example"}
    request = urllib.request.Request(f"{server}/api/tables", plan, headers)
    with urllib.request.urlopen(request, timeout=30) as answer:
        table = json.load(answer)
    yours, its = table["tokens"]
    print(f"Your seat: {server}/t/{table['id']}#{yours}", flush=True)

    seat = storytable.LiveSeat(server, table["id"], its)
    print(seat.play(lambda observation, mask: int(agent(observation[None], mask[None] > 0)[0])))


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        sys.exit(f"{error}\nIs `storytable` running, and has train.py saved an agent?")
