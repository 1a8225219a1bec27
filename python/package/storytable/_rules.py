"""Editions, options and characters, on their way to the engine."""

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal, TypeAlias

import numpy as np

from . import _native
from ._checks import names, whole

Edition: TypeAlias = str | os.PathLike[str] | Mapping[str, Any]
Options: TypeAlias = Mapping[str, Any]
Reward: TypeAlias = Literal["chance", "win", "progress"]

DEFAULT_MAX_MOVES = 5000


def edition(game: str, source: str | os.PathLike[str] | None = None) -> dict[str, Any]:
    """An edition as a dict, to read, or to change and pass as `edition=`.

    Args:
        game: "golden-ticket" or "wicked".
        source: The path of a TOML file, or its text. By default, the built-in edition, many of whose values are
            stand-ins: its `stand_in` keys mark them.

    Raises:
        ValueError: The edition cannot be played. The message has the line and the reason.
        OSError: The file cannot be read.
    """
    try:
        read: dict[str, Any] = json.loads(_native.edition(game, None if source is None else contents(source)))
    except ValueError as error:
        if source is None or _is_text(source):
            raise
        raise ValueError(f"{os.fspath(source)}: {error}") from None
    return read


def _is_text(source: object) -> bool:
    return isinstance(source, str) and (not source.strip() or "\n" in source or source.lstrip().startswith("{"))


def contents(source: str | os.PathLike[str]) -> bytes:
    """The bytes of a file that is given by its path or as its text, with no more read than it takes to refuse it."""
    if isinstance(source, str) and _is_text(source):
        return source.encode()
    with Path(source).open("rb") as file:
        return file.read(_native.MAX_FILE_BYTES + 1)


def _plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, set | frozenset | range):
        return sorted(value)
    raise TypeError(f"expected numbers, text, lists and dicts, but found {value!r}")


def as_json(name: str, value: Mapping[str, Any] | None) -> str | None:
    """Options or an edition as JSON."""
    if value is None:
        return None
    try:
        return json.dumps(value, default=_plain, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise type(error)(f"{name}: {error}") from None


def edition_json(game: str, source: Edition | None) -> str | None:
    """An edition as JSON, however it was given."""
    if source is None or isinstance(source, Mapping):
        return as_json("edition", source)
    if not isinstance(source, str | os.PathLike):
        raise TypeError(f"edition: expected a path, a file's text or a dict, but found {source!r}")
    return as_json("edition", edition(game, source))


class Rules:
    """Checked rules that can be pickled. A file is read once, so a later change to it changes nothing here."""

    def __init__(
        self,
        game: str,
        characters: Iterable[str] | None,
        players: int | None,
        options: Options | None,
        edition: Edition | None,
    ) -> None:
        self.__setstate__(
            (
                game,
                [] if characters is None else names("characters", characters),
                None if players is None else whole("players", players, 0, 255),
                as_json("options", options),
                edition_json(game, edition),
            )
        )

    def __getstate__(self) -> tuple[str, list[str], int | None, str | None, str | None]:
        return self._parts

    def __setstate__(self, parts: tuple[str, list[str], int | None, str | None, str | None]) -> None:
        self._parts = parts
        self.native = _native.Rules(*parts)
