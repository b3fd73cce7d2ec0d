"""Tic-tac-toe for any number of players on a board of any size.

>>> process_moves(5, 2, [[1, 0, 0], [2, 0, 0]])
['Continue', 'Invalid move']
"""

from __future__ import annotations

import copyreg
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, overload

from . import _core
from ._core import Game, Status, choose_move, process_moves, read_games, solve, status_text
from .values import Cell, Move, ReadError, Record, Solution, Win

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

__all__ = [
    "Cell",
    "Game",
    "Move",
    "ReadError",
    "Record",
    "Solution",
    "Status",
    "Win",
    "choose_move",
    "judge",
    "process_moves",
    "read_games",
    "solve",
    "status_text",
]
__version__ = _core.version()

# Functions pickle by name, as Python's own do, so that a pool of processes can be given them.
copyreg.pickle(type(solve), lambda function: function.__name__)


@overload
def judge(  # type: ignore[overload-overlap]  # an array is an iterable too
    moves: NDArray[Any],
    *,
    rows: int = 3,
    cols: int | None = None,
    players: int | Iterable[int | str] = 2,
    win_length: int = 3,
) -> NDArray[numpy.uint8]: ...
@overload
def judge(
    moves: Iterable[Iterable[Any]],
    *,
    rows: int = 3,
    cols: int | None = None,
    players: int | Iterable[int | str] = 2,
    win_length: int = 3,
) -> list[Status]: ...
def judge(moves: Any, **rules: Any) -> Any:
    """The status of every attempt, from an empty board. The rules are the keywords of Game.

    An (N, 3) NumPy array gives an array of Status values, and is judged without the GIL if it
    holds integers. Any other iterable of (player, row, col) gives a list.
    """
    game = Game(**rules)
    numpy = sys.modules.get("numpy")  # if it was never imported, this is no array
    if numpy is None or not isinstance(moves, numpy.ndarray):
        return _core.judge_moves(game, moves)
    if moves.shape[1:] != (3,):
        raise ValueError(f"expected an array of shape (N, 3), found {moves.shape}")
    if moves.dtype.kind not in "iu" or hasattr(moves, "mask"):
        return numpy.array(_core.judge_moves(game, moves), numpy.uint8)
    if moves.dtype.kind == "u" and moves.itemsize == 8:
        moves = numpy.minimum(moves, numpy.uint64(2**63 - 1))  # or it would wrap, perhaps to an ID
    statuses = _core.judge_array(game, numpy.require(moves, numpy.int64, "CA"))
    return numpy.frombuffer(statuses, numpy.uint8)
