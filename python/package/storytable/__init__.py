"""Golden Ticket and Wicked, two family board games, on a fast and exact engine.

`Game` plays one game in move notation. `env` and `gym_env` are PettingZoo and Gymnasium environments, and `Batch`
steps thousands of games at once; `layout` says what their numbers mean. `simulate` plays games between bots and
policies, and `LiveSeat` plays at a server's table.
"""

from . import _native
from ._aec import TableEnv, env
from ._batch import Batch, Step
from ._game import Game
from ._gym import SeatEnv, gym_env
from ._layout import Field, Layout, layout
from ._live import LiveSeat, TableError
from ._rules import edition
from ._simulate import Results, simulate

__all__ = [
    "BOTS",
    "GAMES",
    "Batch",
    "Field",
    "Game",
    "Layout",
    "LiveSeat",
    "Results",
    "SeatEnv",
    "Step",
    "TableEnv",
    "TableError",
    "edition",
    "env",
    "gym_env",
    "layout",
    "simulate",
]

__version__: str = _native.VERSION

GAMES: tuple[str, ...] = tuple(_native.GAMES)
"""The ids of the games."""

BOTS: tuple[str, ...] = tuple(_native.BOTS)
"""The names of the built-in bots, weakest first."""
