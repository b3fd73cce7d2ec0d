"""The plain values that a game gives out."""

from typing import Any, Literal, NamedTuple


class Cell(NamedTuple):
    """Rows and columns count from 0."""

    row: int
    col: int


class Move(NamedTuple):
    """Players count from 1."""

    player: int
    row: int
    col: int


class Win(NamedTuple):
    """The winner, and both ends of the whole run: the top or left one first."""

    player: int
    line: tuple[Cell, Cell]


class Solution(NamedTuple):
    """What the player to move can force. The move is None if the game has ended."""

    result: Literal["win", "draw", "loss", "unknown"]
    move: Cell | None
    nodes: int


class Record(NamedTuple):
    """A game as it was written down: rules as keywords for Game or judge, and every attempt."""

    rules: dict[str, Any]
    moves: list[tuple[int, int, int]]


class ReadError(ValueError):
    """Malformed text. The line and the column count from 1."""

    def __init__(self, message: str, line: int, column: int) -> None:
        super().__init__(message, line, column)
        self.line = line
        self.column = column

    def __str__(self) -> str:
        return str(self.args[0])
