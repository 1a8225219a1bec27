"""What the numbers in observations and actions mean."""

import functools
import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._checks import whole


@dataclass(frozen=True)
class Field:
    """A named part of an observation.

    Attributes:
        name: Its name in the documentation.
        start: The index of its first value.
        shape: Its shape, row by row; empty for one number.
        high: The most that one of its values can be.
    """

    name: str
    start: int
    shape: tuple[int, ...]
    high: int

    @property
    def size(self) -> int:
        """How many values it has."""
        return math.prod(self.shape)


@dataclass(frozen=True)
class Layout:
    """A game's actions and observations, which are the same for every edition, option and number of players.

    Attributes:
        game: The game's id.
        version: Which layout it is. One never changes, and the next adds fields at its end.
        size: How many values an observation has.
        actions: By action, its move. `+N` is the seat N places clockwise of the mover, `#N` the edition's story N.
        fields: The parts of an observation, in order.
    """

    game: str
    version: int
    size: int
    actions: tuple[str, ...] = field(repr=False)
    fields: tuple[Field, ...] = field(repr=False)

    @property
    def high(self) -> NDArray[np.uint8]:
        """For each value of an observation, the most that it can be."""
        return np.repeat([part.high for part in self.fields], [part.size for part in self.fields]).astype(np.uint8)

    def split(self, observations: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """The fields of an observation, or of a stack of them, by name and in their shapes. Nothing is copied."""
        if observations.shape[-1:] != (self.size,):
            raise ValueError(f"an observation of {self.game} has {self.size} values, not shape {observations.shape}")
        stack = observations.shape[:-1]
        return {
            part.name: observations[..., part.start : part.start + part.size].reshape(stack + part.shape)
            for part in self.fields
        }


@functools.lru_cache(maxsize=None, typed=True)
def layout(game: str, version: int = 1) -> Layout:
    """A layout of "golden-ticket" or "wicked". Golden Ticket's version 2 adds the places' prices and payouts."""
    version = whole("layout", version, 0, 2**32 - 1)
    actions, parts = _native.layout(game, version)
    fields, start = [], 0
    for name, shape, high in parts:
        fields.append(Field(name, start, tuple(shape), high))
        start += fields[-1].size
    return Layout(game, version, start, tuple(actions), tuple(fields))
