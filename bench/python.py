"""Times the Python package beside a solution in plain Python. Usage: python.py BENCH_EXPORT"""

import json
import runpy
import statistics
import subprocess
import sys
import timeit
from collections.abc import Callable
from pathlib import Path

import numpy

import inarow

native = runpy.run_path(str(Path(__file__).parent / "native.py"))
Moves = list[list[int]]


def race(*sides: Callable[[], object], repeat: int = 1) -> list[float]:
    """The median seconds of each side. Sides take turns."""
    rounds = [[timeit.timeit(side, number=repeat) / repeat for side in sides] for _ in range(9)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def one_by_one(play: Callable[[int, int, int], object], moves: Moves) -> None:
    for player, row, col in moves:
        play(player, row, col)


def long_game(shape: str, k: int, length: int) -> None:
    command = [sys.argv[1], shape, str(k), str(length)]
    cpp, text = subprocess.check_output(command, text=True).splitlines()
    game = json.loads(text)
    n, moves, array = game["n"], game["moves"], numpy.array(game["moves"])
    expected = native["process_moves"](n, k, moves)
    from_array = inarow.judge(array, rows=n, players=k)
    refused = expected.count("Invalid move")
    if inarow.process_moves(n, k, moves) != expected or (from_array > 0).sum() != refused:
        sys.exit("The sides disagree.")
    times = race(
        lambda: native["process_moves"](n, k, moves),
        lambda: inarow.process_moves(n, k, moves),
        lambda: one_by_one(native["Referee"](n, k).play, moves),
        lambda: one_by_one(inarow.Game(rows=n, players=k).play, moves),
    )
    # By itself, as the C++ time was taken.
    times += [float(cpp), *race(lambda: inarow.judge(array, rows=n, players=k))]
    peer, ours, peer_play, play, bare, arrays = (time * 1e9 / length for time in times)
    print(
        f"| {shape} | {k} | {length} | {peer:.0f} | {ours:.1f} | {peer / ours:.1f}x "
        f"| {peer_play:.0f} | {play:.0f} | {bare:.1f} | {arrays:.1f} | {arrays / bare:.2f} |"
    )


print("\n| Shape | Players | Moves | Native | `process_moves` | Ratio ", end="")
print("| Native `play` | `Game.play` | C++ | Array | Array over C++ |\n|---" + "|--:" * 10 + "|")
for shape, players in [("scattered", 2), ("clustered", 100_000), ("packed", 2), ("refused", 2)]:
    long_game(shape, players, 200_000)
long_game("scattered", 2, 2_000_000)

six = (5, 2, [[1, 0, 0], [2, 1, 0], [1, 0, 1], [2, 1, 1], [1, 0, 2], [2, 2, 2]])
peer, ours = race(
    lambda: native["process_moves"](*six), lambda: inarow.process_moves(*six), repeat=20_000
)
print(f"\nA six-move game: native {peer * 1e9:.0f} ns, `process_moves` {ours * 1e9:.0f} ns.")
