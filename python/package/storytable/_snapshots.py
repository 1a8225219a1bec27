"""Golden Ticket's observation, read from what a table sends a seat, since its record is secret until the end."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._layout import layout

PROMPTS = [
    *["opening", "action", "go", "wander", "target", "block", "sizzle", "join", "give", "steal", "visit", "sweep"],
    *["discard", "tuck", "take", "ability", "share", "over"],
]
ALIKE = {"third": "action", "buy": "visit"}
SEATED_VERBS = ("target", "share", "steal")


@dataclass
class Turn:
    """What a seat knows of its turn from its own moves, and a snapshot leaves out."""

    card: str | None = None
    """The card that was played, until a place is used or the next action begins."""
    mat: int = 0
    """How many cards were under the mat after that play, or at that use."""
    rowdy: int = 0


class SnapshotReader:
    """Turns one seat's snapshots into observations. It must be told of the seat's moves."""

    def __init__(self, catalog: Any) -> None:
        self._layout = layout(catalog["game"])
        self._faces = {face["id"]: face for face in catalog["pieces"]["cards"]}
        self._characters = [character["id"] for character in catalog["characters"]]
        self._actions = {name: action for action, name in enumerate(self._layout.actions)}
        self._turn = Turn()

    def action(self, snapshot: Any, move: str) -> int:
        """The action for one of the snapshot's legal moves."""
        verb, *words = move.split()
        if verb in SEATED_VERBS:
            words[0] = f"+{(int(words[0]) - snapshot['seat']) % len(snapshot['view']['players'])}"
        return self._actions[" ".join([verb, *words])]

    def note(self, snapshot: Any, move: str) -> None:
        """Remembers the seat's answer to a snapshot."""
        view, (verb, *words) = snapshot["view"], move.split()
        mat = sum(view["players"][snapshot["seat"]]["mat"].values())
        if snapshot["prompt"]["kind"] in ("action", "third"):
            card = words[0] if verb == "play" else None
            earlier = self._turn.rowdy if view["actions"][0] else 0
            self._turn = Turn(card, mat + 1, earlier + (card is not None and self._faces[card]["family"] == "rowdy"))
        elif verb == "use":
            self._turn = Turn(None, mat, self._turn.rowdy)

    def observe(self, snapshot: Any) -> NDArray[np.uint8]:
        """The observation of a seat that is to act."""
        observation = np.zeros(self._layout.size, np.uint8)
        fields = self._layout.split(observation)
        view, seat = snapshot["view"], snapshot["seat"]
        self._read_prompt(snapshot, fields)

        fields["hand"][:], fields["discard"][:] = self._counts(view["hand"]), self._counts(view["discard"])
        fields["deck"][:] = [face["count"] for face in self._faces.values()]
        fields["draw"][()], fields["pile"][()] = view["draw"], view["pile"]
        fields["hidden_tickets"][()] = view["tickets"]
        fields["wonka"][view["wonka"] - 1] = 1
        fields["every_turn"][()] = (snapshot["options"] or {}).get("wonka_moves") == "every-turn"
        fields["side_b"][[space - 1 for space in view["side_b"]]] = 1

        for name, other in [("first", 0), ("turn", view["turn"]), ("to_act", seat)]:
            fields[name][(other - seat) % len(view["players"])] = 1
        for row, player in enumerate(view["players"][seat:] + view["players"][:seat]):
            for name in ("money", "allowance", "bars", "tickets", "hand_size"):
                fields[name][row] = min(player[name], 255)
            fields["seated"][row] = 1
            fields["character"][row, self._characters.index(player["character"])] = 1
            fields["space"][row, player["space"] - 1] = 1
            fields["mat"][row] = self._counts(player["mat"])
        return observation

    def _read_prompt(self, snapshot: Any, fields: dict[str, NDArray[np.uint8]]) -> None:
        view, seat, prompt = snapshot["view"], snapshot["seat"], snapshot["prompt"]
        player, taken = view["players"][seat], view["actions"][0]
        turn = self._turn if view["turn"] == seat and taken else Turn()
        kind = ALIKE.get(prompt["kind"], prompt["kind"])
        if kind == "discard" and (view["turn"] != seat or turn.card == "slugworth-sizzler"):
            kind = "sizzle"
        fields["prompt"][PROMPTS.index(kind)] = 1
        if kind in ("go", "target", "sweep") and turn.card:
            fields["resolving"][:] = self._counts({turn.card: 1})
        if kind in ("opening", "discard", "tuck", "take"):
            fields["picks_left"][()] = prompt["pick"]["left"]
        if kind == "sweep":
            fields["swept"][()] = max(turn.mat - sum(player["mat"].values()), 0)
        fields["actions"][()] = taken
        fields["rowdy"][()] = turn.rowdy if player["character"] == "mike" else 0

    def _counts(self, pile: dict[str, int]) -> list[int]:
        return [pile.get(card, 0) for card in self._faces]
