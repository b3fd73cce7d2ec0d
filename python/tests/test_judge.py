import json
import random
import runpy
import subprocess
import sys
from pathlib import Path

import numpy
import pytest

from inarow import Status, judge, process_moves, status_text

ROOT = Path(__file__).parents[2]
CASES = [
    json.loads(line)
    for path in sorted(ROOT.glob("tests/cases/*.jsonl"))
    for line in path.read_text().splitlines()
]


def test_case_files():
    assert len(CASES) > 5
    for case in CASES:
        n, k, moves = case.get("n"), case["k"], case["moves"]
        rules = {name: case[name] for name in ("rows", "cols", "win_length") if name in case}
        if not rules:
            assert process_moves(n, k, moves) == case["expected"]
        statuses = judge(moves, **{"rows": n, "players": k, **rules})
        assert list(map(status_text, statuses, (move[0] for move in moves))) == case["expected"]


@pytest.mark.parametrize(
    "form",
    [
        tuple,
        iter,
        numpy.array,
        lambda moves: numpy.array(moves, float),
        lambda moves: [map(int, move) for move in moves],
        lambda moves: [[numpy.int8(number) for number in move] for move in moves],
        lambda moves: list(numpy.array(moves)),
    ],
)
def test_any_iterable_of_triples(form):
    moves = form([[1, 0, 0], [2, 0, 0], [2, 1, 1]])
    assert process_moves(1e9, 2, moves) == ["Continue", "Invalid move", "Continue"]


@pytest.mark.parametrize(
    "number", [2**32, 2**63, 2**64, -(2**64), 10**5000, 1e300, -1e300], ids=lambda _: ""
)
def test_numbers_of_any_size_are_judged(number):
    statuses = judge([[1, number, 0], [1, 0, number], [number + 1, 0, 0]])
    assert statuses == [Status.OFF_BOARD, Status.OFF_BOARD, Status.UNKNOWN_PLAYER]


@pytest.mark.parametrize(
    ("move", "error"),
    [
        ([2, 0.5, 0], ValueError),
        ([2, float("nan"), 0], ValueError),
        ([2, 0], ValueError),
        ([2, 0, 0, 0], ValueError),
        ([2, "0", 0], TypeError),
        ([2, None, 0], TypeError),
        ("200", TypeError),
        (b"200", TypeError),
        ({2, 0, 1}, TypeError),
        ({2: 0, 0: 0, 1: 0}, TypeError),
        (2, TypeError),
        ([2, numpy.zeros(2), 0], TypeError),
    ],
)
def test_a_malformed_move_is_named(move, error):
    with pytest.raises(error, match=r"^move 1: expected"):
        process_moves(3, 2, [[1, 0, 0], move])


def test_bad_rules_are_named():
    with pytest.raises(ValueError, match="players must be from 1 to 2000000000"):
        process_moves(3, 0, [])
    with pytest.raises(ValueError, match="win_length must be"):
        judge([], win_length=2**32 + 3)
    with pytest.raises(TypeError, match="n: expected a whole number, found str"):
        process_moves("3", 2, [])


def test_a_list_that_empties_while_it_is_read():
    class Emptying:
        def __index__(self):
            moves.clear()
            return 1

    moves = [[Emptying(), 0, 0], [2, 1, 1]]
    assert process_moves(3, 2, moves) == ["Continue"]


@pytest.mark.parametrize("dtype", ["i8", "i4", "i2", "u8", ">i8", "f8", "O"])
def test_arrays_agree_with_a_plain_solution(dtype):
    native = runpy.run_path(str(ROOT / "bench/native.py"))["process_moves"]
    dice = random.Random(1)
    moves = [[dice.randint(1, 3), dice.randint(0, 150), dice.randint(0, 150)] for _ in range(9000)]
    expected = native(150, 3, moves)
    assert expected[-1] == "Game Over"
    for array in (numpy.array(moves, dtype), numpy.array(moves, dtype, order="F")):
        statuses = judge(array, rows=150, players=3)
        assert statuses.dtype == numpy.uint8
        assert list(map(status_text, statuses, array[:, 0])) == expected


def test_unusual_arrays():
    assert list(judge(numpy.array([[1, 2**64 - 1, 0]], "u8"))) == [Status.OFF_BOARD]
    assert len(judge(numpy.empty((0, 3), int))) == 0
    with pytest.raises(ValueError, match=r"shape \(N, 3\), found \(3, 2\)"):
        judge(numpy.zeros((3, 2), int))
    with pytest.raises(ValueError, match="move 0"):
        judge(numpy.array([[1, 0.5, 0]]))
    with pytest.raises(TypeError, match="move 0"):
        judge(numpy.ma.array([[1, 0, 0]], mask=[[0, 1, 0]]))


@pytest.mark.skipif(sys.platform != "linux", reason="reads the size of the process from /proc")
@pytest.mark.parametrize(
    "call",
    ["process_moves(n, 2, rows)", "Game(rows=n).play_all(rows)", "judge(array, rows=n)"],
)
def test_refused_moves_take_no_room_on_the_board(call):
    # The cap allows for the list of results, and is far below a board for every attempt.
    program = f"""
import numpy, resource
from inarow import *
n, rows = 10**9, [(1, 0, 0)] * 10**7
array = numpy.ones((10**7, 3), "i8")
size = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (size + 120_000_000,) * 2)
assert len({call}) == 10**7
"""
    subprocess.run([sys.executable, "-c", program], check=True)
