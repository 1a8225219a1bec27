"""Who plays: built-in bots by name, and policies."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._checks import one_of

Policy: TypeAlias = Callable[[NDArray[np.uint8], NDArray[np.bool_]], ArrayLike]
"""Takes observations and masks, with a row for each game, and gives an action for each row."""


def listed(bots: Iterable[Any]) -> list[Any]:
    """The bots as a list, if they are several and not one."""
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        raise TypeError(f"bots: expected a list of names or policies, but found {bots!r}")
    if not (bots := list(bots)):
        raise ValueError("bots: the list is empty")
    return bots


def name_of(policy: object) -> str:
    """A policy goes by its function's name, or else by "policy"."""
    name = str(getattr(policy, "__name__", ""))
    return name if name.isidentifier() and name not in _native.BOTS else "policy"


def refuse_extras(name: str, answer: object) -> None:
    """Refuses `(actions, state)` and the like. A tuple of plain numbers may be an action for each game."""
    if isinstance(answer, tuple) and len(answer) > 1 and not all(map(_is_number, answer)):
        raise TypeError(
            f"{name}: expected the actions alone, but found a tuple of {len(answer)} things; "
            "if it is `(actions, state)`, as from `predict`, give only the first"
        )


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) or getattr(value, "ndim", None) == 0


def actions_of(name: str, actions: ArrayLike, games: int) -> NDArray[np.int64]:
    """The actions as the engine takes them, if there is a whole number for each game."""
    refuse_extras(name, actions)
    try:
        chosen = np.asarray(actions)
    except (TypeError, ValueError) as error:
        raise TypeError(f"{name}: expected an array of whole numbers, but NumPy cannot make one: {error}") from None
    if chosen.dtype.kind not in "iu":
        raise TypeError(f"{name}: expected whole numbers, but found {chosen.dtype}")
    if chosen.shape != (games,):
        raise ValueError(f"{name}: expected one for each of {games} games, but found shape {chosen.shape}")
    return np.require(chosen, np.int64, ["C", "A"])


class Lineup:
    """Gives each bot and policy a name."""

    def __init__(self) -> None:
        self.policies: dict[str, Policy] = {}

    def name(self, bot: str | Policy) -> str:
        """The same policy has the same name each time, and no other has."""
        if isinstance(bot, str):
            one_of("bots", bot, _native.BOTS)
            return bot
        if not callable(bot):
            raise TypeError(f"bots: expected a bot's name or a policy, but found {bot!r}")
        name = stem = name_of(bot)
        # Two bound methods of one object are equal, though not the same.
        while (known := self.policies.setdefault(name, bot)) is not bot and known != bot:
            name = f"{stem}-{len(self.policies) + 1}"
        return name

    def ask(self, name: str, observations: NDArray[np.uint8], masks: NDArray[Any]) -> NDArray[np.int64]:
        """A policy's actions."""
        return actions_of(name, self.policies[name](observations, masks.view(np.bool_)), len(masks))
