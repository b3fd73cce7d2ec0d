"""A tuned solution in plain Python, to check and to time the engine against."""

from collections.abc import Iterable, Sequence


class Referee:
    def __init__(self, n: int, k: int) -> None:
        self.n, self.k, self.turn, self.over = n, k, 1, False
        self.owners: dict[int, int] = {}
        # A cell's key is row * (n + 1) + col. The spare column keeps lines from wrapping.
        self.steps = (1, n, n + 1, n + 2)

    def play(self, player: int, row: int, col: int) -> str:
        if self.over:
            return "Game Over"
        n, owners = self.n, self.owners
        key = row * (n + 1) + col
        if player != self.turn or not (0 <= row < n and 0 <= col < n) or key in owners:
            return "Invalid move"
        owners[key] = player
        get = owners.get
        for step in self.steps:
            if get(key + step) == player:
                if get(key + 2 * step) != player and get(key - step) != player:
                    continue
            elif get(key - step) != player or get(key - 2 * step) != player:
                continue
            self.over = True
            return f"{player} won"
        self.turn = player % self.k + 1
        return "Continue"


def process_moves(n: int, k: int, moves: Iterable[Sequence[int]]) -> list[str]:
    play = Referee(n, k).play
    return [play(player, row, col) for player, row, col in moves]
