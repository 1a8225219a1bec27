"""An agent's seat at a server's table, through the HTTP API."""

import http.client
import json
import time
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Callable
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._checks import whole
from ._game import Game
from ._layout import Layout
from ._layout import layout as layout_of
from ._lineup import name_of, refuse_extras

Policy: TypeAlias = Callable[[NDArray[np.uint8], NDArray[np.int8]], SupportsIndex]

STALE = 409
PASSING = (429, 502, 503, 504)
# Cloudflare refuses urllib's own.
USER_AGENT = f"storytable-python/{_native.VERSION}"


class TableError(OSError):
    """A server refused a request, or could not be reached. `status` is the HTTP status, if there was an answer."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class LiveSeat:
    """A seat at a live table, which shows an agent the same observations and masks as the environments do.

    Args:
        server: The server's address, such as "http://127.0.0.1:4747".
        table: The table's id.
        token: The seat's token.
        poll: The seconds between two looks at the table.
        patience: For how many seconds a server that is down or busy is tried again.
        layout: The version of the observations; see `storytable.layout`.
    """

    def __init__(
        self, server: str, table: str, token: str, *, poll: float = 0.25, patience: float = 30, layout: int = 1
    ) -> None:
        if urllib.parse.urlsplit(server).scheme not in ("http", "https"):
            raise ValueError(f"server: expected an address that starts with http:// or https://, but found {server!r}")
        self._url = f"{server.rstrip('/')}/api/tables/{urllib.parse.quote(table, safe='')}"
        self._token, self._poll, self._patience = token, poll, patience
        self._layout = layout

    def play(self, policy: Policy) -> Game:
        """Answers each prompt with `policy(observation, mask)` until the game is over, and returns the finished game.

        The mask holds what the table lets this seat do. In Wicked that leaves out trading another person's set, and
        the seat also makes the group's choices on a bot's turn, seeing the table from that bot's seat. It lets
        a bot's last call pass.

        Raises:
            TableError: The server refused the seat, or stayed out of reach.
            ValueError: The policy chose an action outside the mask.
        """
        snapshot = json.loads(self._request(""))
        if snapshot["seat"] is None:
            raise TableError("this token has no seat at the table")
        layout = layout_of(snapshot["game"], self._layout)
        while snapshot["winners"] is None:
            if not snapshot["waiting"] and snapshot["asked"]:
                try:
                    snapshot = self._answer(snapshot, policy, layout)
                    continue
                except TableError as error:
                    if error.status != STALE:
                        raise
            time.sleep(self._poll)
            snapshot = json.loads(self._request(""))
        return Game.from_record(self._request("/record"))

    def _answer(self, snapshot: Any, policy: Policy, layout: Layout) -> Any:
        """Answers what a snapshot asks, and returns a newer one."""
        # No environment has a seat trade out of turn, and a mask has no action for declining to.
        if snapshot["last_call"] is not None:
            return json.loads(self._request("/go-ahead", {}))
        shown = json.loads(self._request("/observation", {"version": snapshot["version"], "layout": layout.version}))
        moves = {action: move for move, action in shown["actions"].items()}
        mask = np.zeros(len(layout.actions), np.int8)
        mask[list(moves)] = 1
        name, answer = name_of(policy), policy(np.array(shown["observation"], np.uint8), mask)
        refuse_extras(name, answer)
        action = whole(name, answer, 0, len(layout.actions) - 1)
        if action not in moves:
            raise ValueError(f"{name} chose action {action}, which is not in its mask")
        return json.loads(self._request("/moves", {"version": snapshot["version"], "move": moves[action]}))

    def _request(self, route: str, body: object = None) -> str:
        """Sending a move twice is safe: the table makes it once."""
        request = urllib.request.Request(self._url + route, None if body is None else json.dumps(body).encode())
        request.add_header("Content-Type", "application/json")
        request.add_header("User-Agent", USER_AGENT)
        request.add_unredirected_header("Authorization", f"Bearer {self._token}")
        deadline = time.monotonic() + self._patience
        while True:
            try:
                with urllib.request.urlopen(request, timeout=30) as response:
                    return str(response.read().decode())
            except urllib.error.HTTPError as error:
                with error:
                    failure = TableError(_reason(error), error.code)
            except (OSError, http.client.HTTPException) as error:
                failure = TableError(f"cannot reach {request.host}: {getattr(error, 'reason', error)}")
            if failure.status not in (None, *PASSING) or time.monotonic() >= deadline:
                raise failure
            time.sleep(max(self._poll, 0.1))


def _reason(error: urllib.error.HTTPError) -> str:
    try:
        return str(json.load(error)["error"])
    except (ValueError, KeyError, TypeError):
        return f"the server answered {error.code} {error.reason}"
