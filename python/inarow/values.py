"""The plain values that a game gives out."""

from typing import Any, Literal, NamedTuple


class Cell(NamedTuple):
    """Rows and columns count from 0."""

    row: int
    col: int


class Move(NamedTuple):
    """The player is an ID, or in a game without IDs counts from 1."""

    player: int | Any
    row: int
    col: int


class Win(NamedTuple):
    """The winner, and both ends of the whole run: the top or left one first."""

    player: int | Any
    line: tuple[Cell, Cell]


class _Solution(NamedTuple):
    result: Literal["win", "draw", "loss", "unknown"]
    move: Cell | None
    nodes: int


class Solution(_Solution):
    """What the player to move can force. The move is None if the game has ended.

    Beside the tuple, cut_short says that "unknown" is for want of budget, not of a proof that fits.
    The variation plays a proved result out, from the move to the end of the game.
    """

    cut_short: bool = False
    variation: tuple[Move, ...] = ()


class Record(NamedTuple):
    """A game as it was written down: rules as keywords for Game or judge, and every attempt."""

    rules: dict[str, Any]
    moves: list[tuple[Any, int, int]]


class ReadError(ValueError):
    """Malformed text. The line and the column count from 1."""

    def __init__(self, message: str, line: int, column: int) -> None:
        super().__init__(message, line, column)
        self.line = line
        self.column = column

    def __str__(self) -> str:
        return str(self.args[0])
