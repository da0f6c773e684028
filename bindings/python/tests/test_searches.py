"""Limits, threads, Ctrl-C and play."""

import copy
import gc
import os
import pickle
import signal
import subprocess
import sys
import threading

import numpy as np
import pytest

import tilesolve


def expecting_moves(level):
    text = tilesolve.write_levels([level]).replace("map =", "expect = { moves = 1 }\nmap =")
    return tilesolve.read_levels(text)[0]


SEARCHES = {
    "solve": tilesolve.solve,
    "move_values": tilesolve.move_values,
    "label": lambda level, **limits: tilesolve.label([level] * 50, **limits),
    "solve_all": lambda level, **limits: tilesolve.solve_all([level] * 50, **limits),
    "verify": lambda level, **limits: tilesolve.verify(level, "", **limits),
    "analyze": tilesolve.analyze,
    "suggest": lambda level, **limits: tilesolve.analyze(level, suggest=True, **limits),
    "check": lambda level, **limits: tilesolve.check(expecting_moves(level), **limits),
    "render": tilesolve.render,
    "generate": lambda _, **limits: tilesolve.generate(hardest=True, **limits),
}


@pytest.fixture
def ctrl_c_raises():
    """Python installs no handler where it starts with SIGINT ignored, as a background job does."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


@pytest.mark.usefixtures("ctrl_c_raises")
@pytest.mark.parametrize("name", SEARCHES)
def test_ctrl_c_stops_a_search(name, hard_level):
    # The signal comes from a Python thread, which can run only if the search has let go of the GIL.
    timer = threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT))
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        SEARCHES[name](hard_level, time_limit=float("inf"))
    timer.join()


@pytest.mark.parametrize("name", SEARCHES)
def test_an_event_stops_a_search_on_any_thread(name, hard_level):
    cancel = threading.Event()
    limits = {"time_limit": float("inf"), "cancel": cancel}
    thread = threading.Thread(target=SEARCHES[name], args=[hard_level], kwargs=limits, daemon=True)
    thread.start()
    cancel.set()
    thread.join(60)
    assert not thread.is_alive()


def test_python_can_exit_while_daemon_threads_search(source):
    script = """
import sys, threading, time, tilesolve
[hard], easy = tilesolve.open_levels(sys.argv[1]), tilesolve.read_map("S.G")
def repeat(search, level):
    while True:
        search(level)
for job in [(tilesolve.solve, easy), (tilesolve.solve, hard), (tilesolve.analyze, easy)]:
    threading.Thread(target=repeat, args=job, daemon=True).start()
time.sleep(0.3)
"""
    command = [sys.executable, "-c", script, source / "bindings/common/hard_level.txt"]
    assert subprocess.run(command, check=False, timeout=60).returncode == 0


def test_a_process_pool_can_send_functions_and_results(hard_level):
    def sent(value):
        return pickle.loads(pickle.dumps(value))

    level = tilesolve.read_map("S...\n..G.\n....\nH...", "robots")
    assert sent(tilesolve.solve) is tilesolve.solve
    outcomes = [
        tilesolve.hint(level, "1:R"),
        tilesolve.solve(tilesolve.read_map("S#G")),
        tilesolve.solve(hard_level, node_limit=1_000_000),
    ]
    for outcome in outcomes:
        assert (sent(outcome).to_json(), sent(outcome).level) == (outcome.to_json(), outcome.level)
    game = tilesolve.play(level, "1:R D")
    assert repr(sent(game)) == repr(copy.deepcopy(game)) == repr(game)
    assert len({level, sent(level), hard_level}) == 2


def test_a_limit_gives_unknown(hard_level):
    for limits, reason in [
        ({"time_limit": 0.01}, "time limit"),
        ({"memory_limit": 1}, "memory limit"),
        ({"node_limit": 100}, "node limit"),
    ]:
        outcome = tilesolve.solve(hard_level, **limits)
        assert (outcome.status, outcome.reason, outcome.moves) == ("unknown", reason, None)
        assert outcome.lower_bound >= 0
    analysis = tilesolve.analyze(hard_level, node_limit=100)
    assert (analysis.solutions, analysis.reasons["solutions"]) == (None, "node limit")


def test_an_unknown_search_keeps_the_win_that_it_found(hard_level):
    found = tilesolve.solve(hard_level, node_limit=1_000_000).best_found
    game = tilesolve.play(hard_level, found.solution)
    assert (game.standing, game.moves, game.pushes) == ("won", found.moves, found.pushes)


@pytest.mark.parametrize("limit", [0, -1, float("nan")])
def test_a_limit_must_be_above_zero(limit):
    with pytest.raises(ValueError, match="above 0"):
        tilesolve.solve(tilesolve.read_map("S.G"), time_limit=limit)


def test_results_keep_their_levels_alive():
    outcomes = tilesolve.solve_all(tilesolve.read_map(f"S{'.' * gap}G") for gap in range(50))
    game = tilesolve.play(tilesolve.read_map("S.G"))
    gc.collect()
    assert [outcome.level.width - 1 for outcome in outcomes] == [one.moves for one in outcomes]
    assert game.play("RR")


def test_a_blocked_move_does_not_count():
    game = tilesolve.play(tilesolve.read_map("SKDG"))
    assert not game.play("LR")
    branch = game.copy()
    assert (game.played, game.moves, game.items) == ("R", 1, {"key": 1})
    assert branch.play("RR")
    assert (branch.standing, game.standing) == ("won", "playing")
    with pytest.raises(ValueError, match="the game is over"):
        branch.play("L")
    with pytest.raises(ValueError, match="the game is over"):
        game.play("RRR")
    assert game.played == "R"


def test_helpers_are_named_in_hints(source):
    level = tilesolve.open_levels(source / "examples/robots.toml")[0]
    game = tilesolve.play(level)
    while game.standing == "playing":
        game.play(tilesolve.hint(level, game.played).next_move)
    assert (game.standing, game.moves) == ("won", tilesolve.solve(level).moves)


def test_a_count_of_solutions_is_an_int_of_any_size():
    rows = ["S" + "." * 39, *["." * 40] * 38, "." * 39 + "G"]
    analysis = tilesolve.analyze(tilesolve.from_rows(rows), parts=["solutions"])
    assert analysis.solutions == 27217014869199032015600  # 78 choose 39.
    assert analysis.can_get_stuck is None


def test_check_names_what_changed():
    [level] = tilesolve.read_levels("map = 'S.G'\nexpect = { moves = 3 }")
    check = tilesolve.check(level)
    assert not check
    assert (check.fields, check.passing) == (
        [tilesolve.FieldCheck("moves", "failed", 3, 2)],
        {"moves": 2},
    )


def test_orders_take_python_values():
    template = ["S???", "????", "???G"]
    batch = tilesolve.generate(template=template, moves=np.int64(5), tiles={"wall": (2, 3)}, seed=1)
    assert batch[0].expect["moves"] == 5
    assert "".join(batch[0].rows).count("#") in (2, 3)
    missed = tilesolve.generate("ice", size=(4, 4), moves=15, attempts=2, seed=1)
    assert (len(missed), missed.reason) == (0, "attempt limit")
    with pytest.raises(ValueError, match="neither a number nor a range"):
        tilesolve.generate(moves=(9, 3))
