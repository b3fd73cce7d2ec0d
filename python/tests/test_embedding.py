import json
import pickle

import numpy
import pytest

from inarow import Game, Status, choose_move, judge, process_moves, read_games, solve, status_text

CELLS = [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)]


@pytest.mark.parametrize(
    "ids",
    [["X", "O"], [17, 5], [2, 1], [2**53 - 1, "\"'\\\n\0\x1b[2J\u2028é😀"], ["é" * 128, -1]],
    ids=range(5),
)
def test_a_game_by_ids(ids):
    first, second = ids
    moves = [(ids[i % 2], *cell) for i, cell in enumerate(CELLS)]
    game = Game(players=iter(ids))
    assert (game.players, game.turn, game.last_move, game.over) == (ids, first, None, False)
    assert game.play(*moves[0]) is Status.CONTINUES
    assert game.why_refused(first, 2, 2) == f"it is {second}'s turn"
    assert game.why_refused(second, 0, 0) == f"cell (0, 0) is taken by {first}"
    for stranger in ("", "?", "5", 0, 3, 10**30, "\ud800", "x" * 999):
        assert game.play(stranger, 2, 2) is Status.UNKNOWN_PLAYER
    game.play_all(moves[1:4])
    assert choose_move(game) == moves[4]
    assert game.play(row=0, col=2, player=first) is Status.WON
    assert (game.owner(1, 0), game.win.player, game.history) == (second, first, moves)
    assert game.last_move == game.move(-1) == game.copy().undo() == moves[4]
    state = game.state()
    assert json.loads(json.dumps(state)) == state
    assert state == {
        "rules": {"rows": 3, "cols": 3, "players": ids, "win_length": 3},
        "turn": None,
        "outcome": "won",
        "winner": first,
        "line": [[0, 0], [0, 2]],
        "marks": list(map(list, moves)),
    }
    assert "\x1b" not in str(game) + repr(game)
    assert process_moves(3, ids, moves)[4] == status_text(Status.WON, first) == f"{first} won"
    assert Game.from_json(game.to_json()) == game
    assert json.loads(game.to_json())["players"] == ids
    assert read_games(game.to_json()) == [(state["rules"], moves)]
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert pickle.loads(pickle.dumps(game, protocol)) == game
    assert Game(players=ids) != Game()


def test_many_ids_and_arrays():
    ids = range(10**12, 10**12 - 100_000, -1)
    moves = numpy.array([[id, 5 * i, 0] for i, id in enumerate([*ids, 1, *ids])])
    statuses = judge(moves, rows=10**9, players=numpy.array(ids))
    assert numpy.flatnonzero(statuses).tolist() == [100_000]
    assert judge(numpy.array([[2**64 - 1, 0, 0]], "u8"), players=[-1]) == Status.UNKNOWN_PLAYER
    assert Game(players=numpy.array(2)) == Game()
    [record] = read_games("X 0 0\nZ 1 1\n7 2 2", rows=3, players=["X"])
    assert record.moves == [("X", 0, 0), ("Z", 1, 1), (7, 2, 2)]


def test_bad_ids_are_named():
    for players in ([], [""], ["a", "a"], [1, "1"], [2**53], ["x" * 257], [0.5], ["\ud800"]):
        with pytest.raises(ValueError, match=r"^players"):
            Game(players=players)
    for players in ("XO", b"XO", {"X", "O"}, [None]):
        with pytest.raises(TypeError, match=r"^players"):
            Game(players=players)
    for arguments in (("1", 0, 0), (1, 0), (1, 0, None)):
        with pytest.raises(TypeError):
            Game().play(*arguments)


def test_a_game_is_restored_whole_or_not_at_all():
    with pytest.raises(ValueError, match="move 1 is refused: it is player 2's turn"):
        Game.from_json('{"n": 3, "k": 2, "moves": [[1, 0, 0], [1, 1, 1]]}')
    with pytest.raises(ValueError, match="expected one game, found 2"):
        Game.from_json(Game().to_json() * 2)


def test_a_solution_says_whether_it_was_cut_short():
    solution = solve(Game(rows=15, win_length=5), nodes=10)
    for protocol in (0, 5):
        assert pickle.loads(pickle.dumps(solution, protocol)).cut_short
    assert not solve(Game()).cut_short


def test_a_variation_replays_to_the_result():
    rules = {"rows": 10**9, "players": ["x", "o"], "win_length": 4}
    solution = solve(Game(**rules))
    assert solution.variation[0] == ("x", *solution.move)
    statuses = judge(solution.variation, **rules)
    assert statuses == [Status.CONTINUES] * (len(statuses) - 1) + [Status.WON]
    assert solution.variation[-1].player == "x"
    assert pickle.loads(pickle.dumps(solution)).variation == solution.variation
    assert solve(Game(rows=15, win_length=5), nodes=10).variation == ()


def test_a_generator_may_reuse_its_row():
    def reusing():
        row = [0, 0, 0]
        for i, cell in enumerate(CELLS):
            row[:] = [i % 2 + 1, *cell]
            yield row

    expected = [Status.CONTINUES] * 4 + [Status.WON]
    assert Game().play_all(reusing()) == judge(reusing()) == expected
    assert process_moves(3, 2, reusing())[4] == "1 won"


@pytest.mark.parametrize("kind", ["int8", "int64", "uint64", "float16", "float32", "longdouble"])
def test_numpy_scalars_are_numbers_everywhere(kind):
    number = getattr(numpy, kind)
    game = Game(rows=number(4), cols=number(5), players=number(2), win_length=number(4))
    assert game.play(number(1), number(0), number(1)) is Status.CONTINUES
    assert game.play_all([[number(2), number(1), number(1)]]) == [Status.CONTINUES]
    assert game.owner(number(1), number(1)) == game.move(number(1)).player == 2
    budget = {"nodes": number(9), "seconds": number(99), "memory": number(100), "seed": number(7)}
    assert choose_move(game, "easy", **budget) == choose_move(game, "easy", nodes=9, seed=7)
    assert status_text(number(1), number(2)) == "2 won"
    with pytest.raises(ValueError, match=r"found 0\.5"):
        game.play(1, numpy.float32(0.5), 0)
