"""Runs your solution beside the engine, and prints a game on which they differ, cut down.

Usage: python check.py YOUR_FILE.py [FUNCTION]    The function takes (n, k, moves).
"""

import json
import random
import runpy
import sys
from collections.abc import Callable, Iterator
from itertools import islice, product
from pathlib import Path

import inarow

Moves = list[list[int]]
SMALL = 1000


def games() -> Iterator[tuple[int, int, Moves]]:
    for line in (Path(__file__).parent / "../tests/cases/examples.jsonl").read_text().splitlines():
        example = json.loads(line)
        yield example["n"], example["k"], example["moves"]
    dice = random.Random(0)
    for n in [1, 2, 3, 4, 5, 6, 10**9]:
        for _ in range(500):
            k = dice.choice([1, 2, 2, 3, 4])
            game, moves = inarow.Game(rows=n, players=k), []
            near_edges = [*range(-1, min(n, 3)), *range(max(n - 3, 0), n + 1)]
            for _ in range(dice.randrange(50)):
                player = game.turn if dice.random() < 0.9 else dice.randint(-1, k + 1)
                moves.append([player, dice.choice(near_edges), dice.choice(near_edges)])
                game.play(*moves[-1])
            yield n, k, moves


def shorter(k: int, moves: Moves) -> Iterator[Moves]:
    """Without one run of moves, the longest first. The later players may shift to close the gap."""
    for length in range(len(moves), 0, -1):
        for start, shift in product(range(len(moves) - length + 1), range(k)):
            later = moves[start + length :]
            yield moves[:start] + [
                [(p + shift - 1) % k + 1 if 1 <= p <= k else p, r, c] for p, r, c in later
            ]


def check(solution: Callable[[int, int, Moves], object]) -> int:
    def yours(n: int, k: int, moves: Moves) -> object:
        try:
            return solution(n, k, [move.copy() for move in moves])
        except Exception as error:
            return error

    def differs(n: int, k: int, moves: Moves) -> bool:
        return yours(n, k, moves) != inarow.process_moves(n, k, moves)

    all_games = sorted(games(), key=lambda game: game[0] > SMALL)
    small = sum(n <= SMALL for n, _, _ in all_games)
    for index, (n, k, moves) in enumerate(all_games):
        if index == small:
            print(f"The {small} games on small boards agree. Now a board too large for an array.")
            if sys.platform == "linux":
                import resource

                # Then an array is a MemoryError, and does not fill the machine.
                if resource.getrlimit(resource.RLIMIT_AS)[0] == resource.RLIM_INFINITY:
                    resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
        if differs(n, k, moves):
            while cut := [*islice((m for m in shorter(k, moves) if differs(n, k, m)), 1)]:
                moves = cut[0]
            print(f"Input: {(n, k, moves)}")
            print(f"Expected Output: {inarow.process_moves(n, k, moves)}")
            print(f"Your output: {yours(n, k, moves)!r}")
            return 1
    print(f"All {len(all_games)} games agree.")
    return 0


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    name = sys.argv[2] if len(sys.argv) == 3 else "process_moves"
    sys.path.insert(0, str(Path(sys.argv[1]).parent))
    function = runpy.run_path(sys.argv[1]).get(name)
    sys.exit(check(function) if function else f"{sys.argv[1]} has no function {name}.\n{__doc__}")
