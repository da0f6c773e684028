"""Hints, positions and marks."""

import pickle

import numpy as np
import pytest

import tilesolve

ROOM = ["@---#----", "-$$---$--", "--#-$-#--", "-$--#--..", "--#---..."]


def test_following_hints_wins_where_no_win_is_proved_best(hard_level):
    game, moves = tilesolve.play(hard_level), ""
    first = tilesolve.hint(game)
    assert (first.status, first.is_best) == ("unknown", False)
    while game.standing == "playing":
        game.play(tilesolve.hint(game).next_move)
    assert game.played == first.best_found.solution

    while move := tilesolve.hint(hard_level, moves).next_move:
        moves += move
    assert tilesolve.play(hard_level, moves).standing == "won"


def test_a_game_goes_on_from_a_position():
    level = tilesolve.from_rows(ROOM, "sokoban")
    played = tilesolve.play(level, "RD")
    crates = np.array(played.crates)
    for game in (
        tilesolve.play(level, hero=(1, 1), crates=crates),
        tilesolve.play(level, **played.position),
    ):
        assert (game, hash(game)) == (played, hash(played))
        assert pickle.loads(pickle.dumps(game)) == played
        outcome = pickle.loads(pickle.dumps(tilesolve.solve(game)))
        assert outcome.moves == tilesolve.solve(played).moves
    assert tilesolve.play(level, "RL") == tilesolve.play(level) != played

    cornered = tilesolve.play(level, crates=[(4, 0), *played.crates[1:]])
    assert tilesolve.decide(cornered).status == "unsolvable"
    with pytest.raises(tilesolve.InputError, match="row 1, column 5 cannot hold a piece"):
        tilesolve.play(level, hero=(0, 4))
    with pytest.raises(tilesolve.InputError, match="off the board"):
        tilesolve.play(level, hero=(0, 9))
    with pytest.raises(TypeError, match="boxes"):
        tilesolve.play(level, boxes=[])


def test_every_example_goes_on_from_each_position_of_its_solution(source):
    for name in ("mechanics", "moves", "time", "robots"):
        for level in tilesolve.open_levels(source / f"examples/{name}.toml"):
            game = tilesolve.play(level)
            while game.standing == "playing":
                game.play(tilesolve.hint(game).next_move)
                assert tilesolve.play(level, **game.position) == game, level


def test_a_lost_game_stays_lost():
    game = tilesolve.play(tilesolve.read_map("2 3", "curling"), "U")
    for lost in (game, tilesolve.play(game.level, **game.position)):
        assert lost in {game}
        assert (tilesolve.hint(lost).status, tilesolve.move_values(lost)) == ("unsolvable", {})


def test_a_limit_is_never_taken_for_a_loss(hard_level):
    assert set(tilesolve.move_values(hard_level, node_limit=10).values()) == {"unknown"}
    graded = tilesolve.verify(
        hard_level, tilesolve.play(hard_level).possible_moves[0], node_limit=10
    )
    assert graded.first_wasted_move is None
    assert graded.reasons["first_wasted_move"] == "node limit"


def test_a_puzzle_keeps_its_plan():
    asked = []

    def moves(number):
        asked.append(number)
        return [("+1", number + 1), ("x2", number * 2)] if number < 99 else []

    puzzle = tilesolve.Puzzle(1, moves, lambda number: number == 99)
    first = tilesolve.hint(puzzle)
    asked.clear()
    assert tilesolve.hint(puzzle, first.next_move).is_best
    assert len(set(asked)) <= first.moves
    assert tilesolve.move_values(puzzle, "x2 x2 x2 x2 x2 x2") == {"+1": 34, "x2": None}


def test_rules_can_be_given_to_a_reader_as_an_object():
    rules = tilesolve.read_rules("lives = 7")
    assert tilesolve.read_levels("S.G", rules)[0].rules == rules
