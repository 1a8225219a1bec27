"""One game, played in move notation."""

import base64
import gzip
import json
import os
from collections.abc import Iterable
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._checks import seed_of, whole
from ._display import Picture, picture
from ._layout import layout as layout_of
from ._rules import Edition, Options, Reward, Rules, contents


class Game:
    """One game, from its deal. Seats count from 0, and one seat is to act at a time, in or out of turn.

    A refused move raises ValueError and changes nothing. `copy.copy`, `copy.deepcopy` and `pickle` all give an
    independent game with the same luck to come; for a search that must not see the future, use `resample`.

    Args:
        game: "golden-ticket" or "wicked".
        characters: A character's id for each seat. By default the seed draws them.
        players: How many play, when no characters are given. The default is 2.
        seed: From 0 to 2**64 - 1. The same seed and moves give the same game. By default, a fresh one.
        options: The game's options, such as `{"side_b": [5, 9]}` or `{"wizard_start": 5}`.
        edition: The path of an edition file, its text, or a dict such as `storytable.edition` returns.

    Example:
        >>> game = Game("wicked", characters=["elphaba", "glinda"], seed=1)
        >>> while game.to_act is not None:
        ...     game.play(game.hint("casual"))
        >>> Game.from_record(game.record()).winners == game.winners
        True
    """

    def __init__(
        self,
        game: str,
        characters: Iterable[str] | None = None,
        *,
        players: int | None = None,
        seed: int | None = None,
        options: Options | None = None,
        edition: Edition | None = None,
    ) -> None:
        self._native = Rules(game, characters, players, options, edition).native.deal(seed_of(seed))

    @classmethod
    def _of(cls, native: _native.Game) -> Self:
        game = cls.__new__(cls)
        game._native = native
        return game

    @classmethod
    def from_record(cls, record: str | os.PathLike[str], *, seed: int | None = None) -> Self:
        """The game as it stands at the end of a record, given as its text or its path. `seed` fixes later luck."""
        return cls._of(_native.Game.from_record(contents(record), seed_of(seed)))

    @property
    def id(self) -> str:
        """Which game it is, such as "wicked"."""
        return self._native.id()

    @property
    def characters(self) -> list[str]:
        """The characters' ids, by seat."""
        return self._native.characters()

    @property
    def players(self) -> int:
        """How many play."""
        return len(self.characters)

    @property
    def moves(self) -> int:
        """How many moves have been made."""
        return self._native.moves()

    @property
    def to_act(self) -> int | None:
        """The seat that must decide, or None once the game is over."""
        return self._native.to_act()

    @property
    def legal(self) -> list[str]:
        """The moves that the seat to act may make, in notation."""
        return self._native.legal()

    @property
    def winners(self) -> list[int] | None:
        """The winning seats, none for a lost Wicked; or None until the game is over."""
        return self._native.winners()

    def play(self, move: str) -> None:
        """Makes a move, such as "walk golden-egg 5", for the seat to act."""
        self._native.act(self.action(move))

    def hint(self, bot: str = "casual", *, seed: int | None = None) -> str:
        """The move that a bot would make, knowing only what the seat to act knows. Other threads run meanwhile.

        Asking changes nothing, so asking again gives the same move, unless `seed` differs.
        """
        return self._native.notation(self._native.hint(bot, None if seed is None else seed_of(seed)))

    def view(self, seat: int | None) -> dict[str, Any]:
        """What a seat may know, or with None a spectator: the `view` of the HTTP API's snapshots."""
        view: dict[str, Any] = self._look(seat)["view"]
        return view

    def prompt(self, seat: int | None) -> dict[str, Any]:
        """What is awaited, as a seat is told it: its `kind`, its `text`, and for a choice of several cards `pick`."""
        prompt: dict[str, Any] = self._look(seat)["prompt"]
        return prompt

    def log(self, seat: int | None) -> list[str]:
        """What has happened, in sentences, as far as a seat may know it. It starts afresh at a resampling."""
        return self._native.log(_viewer(seat))

    def record(self) -> str:
        """The record, as JSON Lines. It shows every hand. A resampled game has none."""
        return self._native.record()

    def replay_url(self, server: str = "http://127.0.0.1:4747") -> str:
        """A link that opens the game in a server's replay viewer. The record travels inside the link."""
        packed = base64.urlsafe_b64encode(gzip.compress(self.record().encode(), mtime=0))
        return f"{server.rstrip('/')}/replay#record={packed.decode().rstrip('=')}"

    def resample(self, seat: int, *, seed: int | None = None) -> Self:
        """A copy in which all that `seat` cannot see now is dealt again, and the luck to come is new.

        The copy depends on the seat's view and on `seed` alone, so a search that starts from it cannot cheat.
        """
        game = self.__copy__()
        game._native.resample(_seat(seat), seed_of(seed))
        return game

    def observe(self, seat: int, *, layout: int = 1) -> NDArray[np.uint8]:
        """A seat's observation, built from its view alone, in that version of `storytable.layout`."""
        observation = np.empty(layout_of(self.id, layout).size, np.uint8)
        self._native.observe(_seat(seat), observation)
        return observation

    def mask(self) -> NDArray[np.int8]:
        """By action, 1 if it is legal for the seat to act."""
        return self._native.mask(None)

    def action(self, move: str) -> int:
        """The action that stands for a legal move."""
        if not isinstance(move, str):
            raise TypeError(f"expected a move in notation, but found {move!r}; `Game.move` gives an action's")
        return self._native.action(move)

    def move(self, action: int) -> str:
        """The move, in notation, that a legal action stands for."""
        return self._native.notation(whole("action", action, 0, len(layout_of(self.id).actions) - 1))

    def returns(self, reward: Reward = "chance") -> list[float]:
        """By seat, the sum of the rewards that an environment would have paid; see `storytable.env`."""
        return self._native.earned(reward)

    def render(self, seat: int | None) -> str:
        """The table as a seat sees it, in plain text. `str(game)` is that of the seat to act."""
        return self._picture(seat).text()

    def _look(self, seat: int | None) -> Any:
        return json.loads(self._native.look(_viewer(seat)))

    def _picture(self, seat: int | None) -> Picture:
        legal = self.legal if seat == self.to_act else []
        return picture(json.loads(self._native.catalog()), self._look(seat), seat, legal, self.winners)

    def __str__(self) -> str:
        return self.render(self.to_act)

    def __repr__(self) -> str:
        status = f"winners {self.winners}" if self.to_act is None else f"seat {self.to_act} to act"
        return f"<Game {self.id}: {', '.join(self.characters)}; {self.moves} moves; {status}>"

    def _repr_html_(self) -> str:
        return self._picture(self.to_act).html()

    def __copy__(self) -> Self:
        return self._of(self._native.copy())

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.__copy__()


def _seat(seat: int) -> int:
    # The engine knows how many seats there are, and says so.
    return whole("seat", seat, -(2**31), 2**31)


def _viewer(seat: int | None) -> int | None:
    return None if seat is None else _seat(seat)
