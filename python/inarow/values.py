"""The plain values that a game gives out."""

from typing import Literal, NamedTuple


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
