"""What callers without a type checker may pass."""

import inspect
import re
import subprocess
import sys

import numpy as np
import pytest

import tilesolve

LEVEL = tilesolve.read_map("S.G")
GAME = tilesolve.play(LEVEL)
FOREIGN = re.compile(r"incompatible function|nanobind|_core|json|bad_cast|std::", re.IGNORECASE)

# Good arguments, where the defaults are not enough.
CALLS = {
    "analyze": {"level": LEVEL, "suggest": True},
    "canonical_key": {"level": LEVEL},
    "check": {"level": LEVEL},
    "decide": {"level": LEVEL},
    "from_rows": {"rows": ["S.G"]},
    "generate": {"size": (3, 3), "attempts": 1, "seed": 1, "time_limit": 0.05},
    "hint": {"level": LEVEL},
    "label": {"levels": [LEVEL]},
    "load_rules": {"name": "ice"},
    "move_values": {"level": LEVEL},
    "open_levels": {"file": "nothing.toml"},
    "play": {"level": LEVEL},
    "read_levels": {"text": "S.G"},
    "read_map": {"text": "S.G"},
    "read_rules": {"text": ""},
    "render": {"levels": LEVEL},
    "solve": {"level": LEVEL},
    "solve_all": {"levels": [LEVEL]},
    "to_array": {"level": LEVEL},
    "to_dot": {"puzzle": tilesolve.Puzzle(0, lambda _: [], bool)},
    "to_prompt": {"level": LEVEL},
    "verify": {"level": LEVEL, "moves": "R"},
    "write_levels": {"levels": [LEVEL]},
}
LOOP = []
LOOP.append(LOOP)
WRONG = [None, object(), -1, 1.5, float("nan"), 10**400, "\ud800", b"\xff", [None], {(1,): 2}]
WRONG += [{"gem": [("a", 1)]}, range(0), np.zeros((1, 2)), LOOP, LEVEL]


def error_of(call, *args, **keywords):
    try:
        call(*args, **keywords)
    except (TypeError, ValueError) as error:
        return f"{type(error).__name__}: {error}"
    return ""


def test_every_function_is_tried():
    assert set(CALLS) == {name for name, _ in inspect.getmembers(tilesolve, inspect.isfunction)}


@pytest.mark.parametrize("name", CALLS)
def test_a_wrong_argument_is_refused_in_plain_words(name):
    function = getattr(tilesolve, name)
    assert "unexpected keyword argument 'rule'" in error_of(function, **CALLS[name], rule="ice")
    for parameter in inspect.signature(function).parameters:
        for wrong in WRONG:
            error = error_of(function, **CALLS[name] | {parameter: wrong})
            assert not FOREIGN.search(error), (parameter, error)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: tilesolve.solve("S.G"), "level must be a Level, not 'S.G'"),
        (lambda: tilesolve.solve(LEVEL, time_limit="1"), "time_limit must be a number, not '1'"),
        (lambda: tilesolve.solve(LEVEL, cancel=True), "cancel must be a threading.Event"),
        (lambda: tilesolve.read_map("S.G", None), "rules must be a name, a path or Rules"),
        (lambda: tilesolve.from_rows(["SG"], placed={"gems": []}), '"gems" cannot be placed'),
        (lambda: GAME.play(["R"]), "moves must be a str, not ['R']"),
        (lambda: GAME.play(move="R"), "play() missing required argument 'moves'"),
        (lambda: GAME.copy(1), "copy() takes at most 0 arguments"),
        (lambda: tilesolve.solve(LEVEL).to_json(indent=2), "to_json() takes at most 0"),
        (lambda: tilesolve.Level("S.G"), "Level() cannot be called: use read_map()"),
        (lambda: tilesolve.Game(LEVEL), "Game() cannot be called: use play()"),
    ],
)
def test_an_error_names_the_argument(call, message):
    assert message in error_of(call)


def test_millions_of_moves_are_replayed_in_little_memory():
    script = """
import re, tilesolve
level, moves = tilesolve.read_map("S.G"), "1000000(RL)"
assert tilesolve.play(level, moves).last and tilesolve.verify(level, moves + "RR").wins
assert "too long to draw" in tilesolve.hint(level, moves)._repr_svg_()
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""
    assert int(subprocess.check_output([sys.executable, "-c", script])) < 100 * 1024
