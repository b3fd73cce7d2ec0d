import json
import pickle
from pathlib import Path

import pytest

from inarow import Game, ReadError, Status, judge, read_games

TESTS = Path(__file__).parents[2] / "tests"
CASES = [json.loads(line) for line in (TESTS / "inputs.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_inputs(case):
    options = case.get("options", {})
    if "games" in case:
        expected = [(game["rules"], list(map(tuple, game["moves"]))) for game in case["games"]]
        assert read_games(case["input"], **options) == expected
        return
    with pytest.raises(ValueError) as caught:
        read_games(case["input"], **options)
    assert str(caught.value) == case["error"]
    assert case["error"].startswith(f"{caught.value.line}:{caught.value.column}: ")


def test_a_record_feeds_game_and_judge():
    [record] = read_games("1 0 0\n2 0 4\n1 0 1e30\n", rows=5, players=2)
    assert judge(record.moves, **record.rules) == [Status.CONTINUES] * 2 + [Status.OFF_BOARD]
    assert Game(**record.rules) == Game(rows=5)
    with pytest.raises(ValueError, match="players must be from 1"):
        read_games("(3, 2, [])", players=0)


def test_an_error_crosses_to_another_process():
    with pytest.raises(ReadError) as caught:
        read_games("(3, 2,\n[\ud800])")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.line, copy.column, str(copy)) == (2, 2, str(caught.value))


def test_pickles_of_earlier_releases():
    def load(name):
        return pickle.loads((TESTS / "released" / name).read_bytes())

    game = Game(rows=10**9, cols=2 * 10**9, players=3, win_length=4)
    game.play_all([(1, 0, 0), (2, 999_999_999, 999_999_999), (3, 5, 5)])
    assert load("game.2.pickle") == load("game.5.pickle") == game
    status, move, solution = load("values.pickle")
    assert (status, move) == (Status.WON, game.move(1))
    assert (solution.result, solution.move, solution.nodes) == ("draw", (0, 0), 0)
