"""Other moves, cost, fire and changing tiles."""

import pickle

import pytest

import tilesolve

RULES = tilesolve.read_rules("""
minimize = "cost"
movement = [{ steps = "straight", range = [1, 2] }, { steps = "knight", uses = 1, cost = 0 }]
""")


def test_any_move_is_listed_and_played():
    game = tilesolve.play(tilesolve.from_rows(["S...", "#..G"], RULES))
    assert game.possible_moves == ["R", "Rx2", "[D2R]"]
    assert game.uses_left == [None, 1]
    assert game.play("[D2R]")
    assert not game.play("[U2L]")
    assert (game.last, game.uses_left) == ("has no knight moves left", [None, 0])
    with pytest.raises(tilesolve.InputError, match="no move W"):
        game.play("W")
    game.play("R")
    assert (game.standing, game.cost, game.possible_moves) == ("won", 1, [])


def test_cost_is_in_outcomes_and_reports():
    level = tilesolve.from_rows(["S...", "#..G"], RULES)
    outcome = pickle.loads(pickle.dumps(tilesolve.solve(level)))
    assert (outcome.cost, outcome.moves) == (1, 2)
    assert tilesolve.analyze(level).cost == 1
    graded = tilesolve.verify(level, "Rx2 R D")
    assert (graded.cost, graded.best.cost, graded.is_best) == (3, 1, False)


def test_a_game_tells_its_facing_tiles_and_fire():
    rules = tilesolve.read_rules("""
        edge = "exit"
        turns = { back = "never" }
        tiles.F = { fire = true }
        tiles.a = { becomes = { leave = "#" } }
    """)
    game = tilesolve.play(tilesolve.from_rows(["F.Sa."], rules))
    assert (game.facing, game.tiles, game.burning) == (None, {}, [(0, 0)])
    game.play("RR")
    assert (game.facing, game.tiles) == ("R", {(0, 3): "#"})
    assert game.burning == [(0, 0), (0, 1), (0, 2)]
    assert not game.has_left
    game.play("R")
    assert pickle.loads(pickle.dumps(game)).has_left
