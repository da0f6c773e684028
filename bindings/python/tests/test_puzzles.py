"""Puzzles in the user's own code."""

import itertools
import json
import os
import random
import signal
import threading
import traceback

import pytest

import tilesolve
from tilesolve import Puzzle

COUNTS = "status", "moves", "solutions", "can_get_stuck", "reachable_states", "stuck_states"


def played_through_the_door(level):
    """Make a state of what the game shows, and keep the first game that reached it."""
    games = {}

    def state_of(game):
        state = game.hero, *map(tuple, (game.crates, game.changed)), game.lives, game.standing
        games.setdefault(state, game)
        return state

    def moves(state):
        for way in "UDLR":
            game = games[state].copy()
            if game.play(way) and game.standing != "lost":
                yield way, state_of(game)

    return Puzzle(state_of(tilesolve.play(level)), moves, lambda state: state[-1] == "won")


def test_a_level_played_as_a_puzzle_has_the_levels_answers():
    chance = random.Random(1)
    statuses = []
    for _ in range(150):
        rules, tiles = chance.choice([("standard", "...##!"), ("ice", "...##")])
        cells = [*"SG", *chance.choices(tiles, k=14)]
        chance.shuffle(cells)
        level = tilesolve.from_rows(["".join(cells[at : at + 4]) for at in range(0, 16, 4)], rules)
        puzzle = played_through_the_door(level)
        direct, found = tilesolve.analyze(level), tilesolve.analyze(puzzle)
        for field in COUNTS:
            assert getattr(found, field) == getattr(direct, field), (field, level.rows)
        assert [one.replace(" ", "") for one in found.first_solutions] == direct.first_solutions
        assert (found.stuck_after or "").replace(" ", "") == (direct.stuck_after or "")
        assert tilesolve.decide(puzzle).status == tilesolve.decide(level).status == direct.status
        played = chance.choices("UDLR", k=3)
        ours, theirs = (
            tilesolve.verify(puzzle, " ".join(played)),
            tilesolve.verify(level, "".join(played)),
        )
        assert (ours.wins, ours.is_best, ours.failed_move) == (
            theirs.wins,
            theirs.is_best,
            theirs.failed_move,
        )
        statuses.append(found.status)
    assert min(map(statuses.count, ["solved", "unsolvable"])) > 20


ROADS = {
    "home": [("walk", "lane"), ("taxi", "town", 5), ("swim", "island", 0)],
    "lane": [("walk", "town", 2.0), ("run", "town", 2)],
    "island": [],
}


def roads(**more):
    return Puzzle("home", ROADS.__getitem__, "town".__eq__, **more)


def test_every_job_takes_a_puzzle_with_costs():
    outcome = tilesolve.solve(roads(name="roads"))
    assert json.loads(outcome.to_json()) == {
        "name": "roads",
        "status": "solved",
        "moves": 2,
        "cost": 3,
        "solution": "walk walk",
    }
    assert tilesolve.hint(roads(), "walk").next_move == "walk"
    assert tilesolve.hint(roads(), "swim").status == "unsolvable"
    assert tilesolve.verify(roads(), tilesolve.decide(roads()).solution).wins
    graded = tilesolve.verify(roads(), "taxi")
    assert (graded.message, graded.is_best, graded.best.cost) == (
        "wins in 1 move with a cost of 5",
        False,
        3,
    )
    assert tilesolve.analyze(roads()).fatal_moves == [tilesolve.FatalMove(0, "swim")]
    assert tilesolve.analyze(roads(), parts=["census"]).solutions is None
    assert '"island"' in tilesolve.to_dot(roads())


def test_check_compares_a_puzzle_with_its_expect():
    assert tilesolve.check(
        roads(expect={"cost": 3, "solution": "walk  run", "stuck_after": "swim"})
    )
    failed = tilesolve.check(roads(expect={"cost": 5, "solutions": 2}))
    assert (bool(failed), failed.passing) == (False, {"cost": 3, "solutions": 2})
    with pytest.raises(tilesolve.InputError, match="distance"):
        tilesolve.check(roads(expect={"distance": 3}))


def test_an_expect_takes_the_values_of_the_report():
    assert tilesolve.check(roads(expect={"fatal_moves": tilesolve.analyze(roads()).fatal_moves}))
    count = {"solutions": 2**70}
    assert tilesolve.check(
        Puzzle(0, lambda n: [("a", n + 1), ("b", n + 1)], (70).__eq__, expect=count)
    )


def line(at_two, **more):
    return Puzzle(0, lambda n: at_two() if n == 2 else [("a", n + 1)], (5).__eq__, **more)


SEARCHES = [tilesolve.solve, tilesolve.decide, tilesolve.analyze, tilesolve.check, tilesolve.to_dot]


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (None, "must return an iterable, not None"),
        ({"ab": 3}, r"must be \(name, state\)"),
        ([(1, 3)], "name must be a str, not 1"),
        ([("a b", 3)], "has a space"),
        ([("a", 3), ("a", 4)], "twice"),
        ([("a", [3])], "must be hashable"),
        ([("a", 3, -0.5)], "negative cost"),
        ([("a", 3, 1.5)], "whole number"),
        ([("a", 3, float("nan"))], "whole number"),
        ([("a", 3, float("inf"))], "cost above"),
    ],
)
def test_a_mistake_shows_the_moves_that_lead_there(search, moves, cause):
    with pytest.raises(tilesolve.InputError, match=f'^after "a a": .*{cause}'):
        search(line(lambda: moves))


class Board(list):
    """A state that can be hashed, and changed."""

    def __hash__(self):
        return hash(tuple(self))


class Counter:
    """A state that is equal only to itself."""

    count = 0


def in_place(board):
    board[0] += 1
    return [("a", board)]


def and_undone(board):
    board[0] += 1
    yield "a", board
    board[0] -= 1


def counting(counter):
    counter.count += 1
    return [("a", counter)]


@pytest.mark.parametrize("search", SEARCHES)
def test_a_state_that_is_changed_is_never_taken_for_a_dead_end(search):
    nested = (Counter(),), lambda state: [("a", (counting(state[0])[0][1],))]
    for start, moves in [
        (Board([0]), in_place),
        (Board([0]), and_undone),
        (Counter(), counting),
        nested,
    ]:
        with pytest.raises(tilesolve.InputError, match="changed"):
            search(Puzzle(start, moves, lambda _: False))


def test_a_broken_promise_is_an_error():
    turns = itertools.count()
    with pytest.raises(tilesolve.InputError, match=r'after "a a": .*other results the second time'):
        tilesolve.solve(line(lambda: [("a", 3)] if next(turns) else []))
    with pytest.raises(tilesolve.InputError, match="lower bound is 9"):
        tilesolve.solve(line(lambda: [("a", 3)], lower_bound=lambda _: 9))
    # The search never looks behind the bound, but the moves to verify lead there.
    hiding = roads(lower_bound=lambda place: 9 * (place == "lane"))
    with pytest.raises(tilesolve.InputError, match='after "walk": the lower bound is 9'):
        tilesolve.verify(hiding, "walk run")
    with pytest.raises(tilesolve.InputError, match='after "walk": the lower bound is 9'):
        tilesolve.analyze(hiding)
    with pytest.raises(tilesolve.InputError, match="is_won must return a bool"):
        tilesolve.solve(Puzzle("home", ROADS.get, ROADS.get))
    with pytest.raises(tilesolve.InputError, match="must be equal"):
        tilesolve.solve(Puzzle(Counter(), lambda _: [("a", Counter())], lambda _: False))
    with pytest.raises(tilesolve.InputError, match="estimate must return a number, not None"):
        tilesolve.solve(roads(estimate=lambda _: None))


@pytest.mark.parametrize("search", SEARCHES)
def test_the_users_exception_keeps_its_traceback(search):
    def faulty():
        return 1 // 0

    with pytest.raises(ZeroDivisionError) as raised:
        search(line(faulty))
    assert traceback.extract_tb(raised.tb)[-1].name == "faulty"


def endless(state_of=lambda n: (n,), **more):
    return Puzzle(
        state_of(1),
        lambda state: [("a", state_of(2 * state[0])), ("b", state_of(2 * state[0] + 1))],
        lambda _: False,
        **more,
    )


def test_a_space_without_end_stops_at_each_limit():
    cancel = threading.Event()
    for limits, reason in [
        ({"time_limit": 0.01}, "time limit"),
        ({"memory_limit": 1}, "memory limit"),
        ({"node_limit": 100}, "node limit"),
        ({"cancel": cancel, "on_progress": lambda _: cancel.set()}, "interrupted"),
    ]:
        outcome = tilesolve.solve(endless(), **limits)
        assert (outcome.status, outcome.reason) == ("unknown", reason)


def test_the_memory_limit_counts_what_states_own_and_not_what_they_share():
    made, walls = [], bytes(100_000)

    def heavy(n):
        made.append(n)
        return n, (bytes(100_000),)

    assert tilesolve.solve(endless(heavy), memory_limit=20).reason == "memory limit"
    assert 150 < len(made) < 400
    light = tilesolve.solve(endless(lambda n: (n, walls)), memory_limit=20, node_limit=5000)
    assert light.reason == "node limit"


def test_a_limit_keeps_the_win_that_a_guess_found():
    puzzle = Puzzle(
        "",
        lambda path: [(way, path + way) for way in "abc"],
        ("c" * 40).__eq__,
        estimate=lambda path: len(path) - 2 * path.count("c"),
    )
    outcome = tilesolve.solve(puzzle, node_limit=50_000)
    assert (outcome.status, outcome.best_found.moves) == ("unknown", 40)


def test_ctrl_c_stops_a_puzzle():
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        tilesolve.solve(endless(), on_progress=lambda _: os.kill(os.getpid(), signal.SIGINT))
    signal.signal(signal.SIGINT, inherited)


def test_a_levels_search_reports_progress_too(hard_level):
    cancel, seen = threading.Event(), []
    tilesolve.solve(
        hard_level, cancel=cancel, on_progress=lambda news: (seen.append(news), cancel.set())
    )
    assert seen[0].nodes > 0
    assert seen[0].seconds > 0
