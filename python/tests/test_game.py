import copy
import itertools
import json
import pickle
import signal
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from inarow import Cell, Game, Move, Status, Win, choose_move, solve

WON = [(1, 0, 0), (2, 1, 0), (1, 0, 1), (2, 1, 1), (1, 0, 2)]


def played(moves, **rules):
    game = Game(**rules)
    game.play_all(moves)
    return game


def test_a_game_from_start_to_win_and_back():
    game = played(WON[:4], rows=3, cols=4)
    assert (game.rows, game.cols, game.players, game.win_length) == (3, 4, 2, 3)
    assert (game.turn, game.move_count, game.win, game.full) == (1, 4, None, False)
    assert (game.owner(1, 0), game.owner(2, 2), game.owner(10**30, 0)) == (2, None, None)
    assert game.check(1, 0, 2) is Status.WON
    assert game.why_refused(1, 0, 2) is None
    assert game.why_refused(1, 1, 0) == "cell (1, 0) is taken by player 2"
    assert not game.play(2, 2, 2).accepted
    assert game.play(player=1, row=0, col=2).accepted
    assert game.won
    assert game.win == Win(1, (Cell(0, 0), Cell(0, 2)))
    assert game.history == WON
    assert game.move(-1).col == 2
    assert json.loads(game.to_json())["moves"] == [list(move) for move in WON]
    assert game.undo() == Move(1, 0, 2)
    assert not game.won
    for index in (4, -5, 2**64):
        with pytest.raises(IndexError):
            game.move(index)


def test_a_malformed_batch_plays_nothing():
    game = Game()
    with pytest.raises(ValueError, match="move 1"):
        game.play_all([(1, 0, 0), (2, 1)])
    assert game.undo() is None


def test_a_huge_board_stays_small():
    game = played(WON, rows=10**9)
    cells = played(WON, rows=10**9).free_cells()
    assert list(itertools.islice(cells, 2)) == [(0, 3), (0, 4)]
    assert game.next_free_cell(0, 10**9) == (1, 2)
    assert "*X*" in str(game)
    assert len(str(game)) < 2000
    assert repr(game).startswith("<Game rows=1000000000 ")


@pytest.mark.parametrize(
    "duplicate",
    [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
)
def test_copies_are_equal_and_apart(duplicate):
    game = played(WON, rows=50, cols=60)
    other = duplicate(game)
    assert other == game
    assert other.win == game.win
    other.undo()
    assert other != game
    assert game != "a game"
    with pytest.raises(TypeError):
        hash(game)


def test_a_game_pickled_by_the_first_release_opens():
    stored = bytes.fromhex(
        "800263696e61726f772e5f636f72650a47616d650a710029817101284b044b054b024b035d7102284b01"
        "4b004b008771034b024b014b0087710465747105622e"
    )
    assert pickle.loads(stored) == played(WON[:2], rows=4, cols=5)


def test_games_and_results_travel_between_processes():
    with ProcessPoolExecutor(1) as pool:
        solution = pool.submit(solve, played(WON[:4])).result()
        assert (solution.result, solution.move) == ("win", (0, 2))
        assert pool.submit(copy.copy, Status.WON).result() is Status.WON


def test_threads_may_share_a_game():
    game = Game(rows=10**9, players=1, win_length=10**6)

    def churn(row):
        for col in range(300):
            game.play_all([(1, row, 100 * col + i) for i in range(100)])
            next(game.free_cells())
            if col % 30 == 0:
                choose_move(game, nodes=10)
            game.undo()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(churn, range(4)))
    assert game.move_count == 4 * 300 * 99


def test_search():
    assert solve(Game()).result == "draw"
    assert solve(Game(rows=10**9)).result == "win"
    assert solve(played(WON)) == ("loss", None, 0)
    gomoku = Game(rows=15, win_length=5)
    assert solve(gomoku, nodes=1e3)[::2] == ("unknown", 1000)
    assert choose_move(played(WON[:3]), "normal") == (2, 0, 2)
    assert choose_move(played(WON)) is None
    assert len({choose_move(gomoku, "easy", seed=seed) for seed in range(2**64 - 9, 2**64 + 9)}) > 1
    for options in ({"level": "hard"}, {"nodes": -1}, {"seconds": -1}):
        with pytest.raises(ValueError, match="must be"):
            choose_move(gomoku, **options)


@pytest.mark.parametrize("search", [solve, choose_move])
def test_ctrl_c_interrupts_a_search(search):
    # A process that starts with SIGINT ignored gets no handler from Python.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
        start = time.monotonic()
        with pytest.raises(KeyboardInterrupt):
            search(Game(rows=15, win_length=5), seconds=120)
        assert time.monotonic() - start < 100
    finally:
        signal.signal(signal.SIGINT, before)
