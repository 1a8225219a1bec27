"""Checks of plain arguments, with errors that name them."""

import operator
import secrets
from collections.abc import Iterable
from typing import Any

from . import _native

MAX_THREADS = 1024


def whole(name: str, value: Any, low: int, high: int) -> int:
    """The value as an int, if it is a whole number from `low` to `high`."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name}: expected a whole number, but found {value!r}") from None
    if not low <= number <= high:
        raise ValueError(f"{name}: must be from {low} to {high}, not {number}")
    return number


def seed_of(seed: int | None) -> int:
    """The seed, or a fresh one in place of None."""
    return secrets.randbits(64) if seed is None else whole("seed", seed, 0, 2**64 - 1)


def threads_of(threads: int | None) -> int:
    """A number of threads as the engine takes it, where 0 is one for each core."""
    return 0 if threads is None else whole("threads", threads, 1, MAX_THREADS)


def names(name: str, values: Iterable[str]) -> list[str]:
    """The values as a list, if they are several pieces of text and not one."""
    listed = None if isinstance(values, str) or not isinstance(values, Iterable) else list(values)
    if listed is None or not all(isinstance(value, str) for value in listed):
        raise TypeError(f"{name}: expected a list of names, but found {values!r}")
    if not listed:
        raise ValueError(f"{name}: the list is empty")
    return listed


def one_of(name: str, value: Any, known: Iterable[Any]) -> None:
    """Refuses a value that is not among the known ones."""
    if value not in known:
        raise ValueError(f"{name}: there is no {value!r}; choose from {', '.join(map(repr, known))}")


def max_moves_of(max_moves: int) -> int:
    """A cap on moves, which a record must be able to hold."""
    return whole("max_moves", max_moves, 1, _native.MAX_MOVES)
