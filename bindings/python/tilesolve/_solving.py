"""Solving and playing."""

from collections.abc import Iterable
from threading import Event

from tilesolve import _core
from tilesolve._core import Game, Level, Outcome


def solve(
    level: Level,
    *,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    node_limit: float | None = None,
    cancel: Event | None = None,
) -> Outcome:
    """Find a best solution, or prove that there is none.

    The limits are in seconds, MiB and positions. If one is reached, or the `cancel` event is set,
    the outcome is unknown.
    """
    return _core.solve(level, "", (time_limit, memory_limit, node_limit, cancel))


def hint(
    level: Level,
    moves: str = "",
    *,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    node_limit: float | None = None,
    cancel: Event | None = None,
) -> Outcome:
    """Find a best way on from where these moves lead, which `Outcome.next_move` starts."""
    return _core.solve(level, moves, (time_limit, memory_limit, node_limit, cancel))


def solve_all(
    levels: Iterable[Level],
    *,
    threads: int = 0,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    node_limit: float | None = None,
    cancel: Event | None = None,
) -> list[Outcome]:
    """Solve the levels side by side, each within the limits. 0 threads is one for each core."""
    return _core.solve_all(levels, threads, (time_limit, memory_limit, node_limit, cancel))


def play(level: Level, moves: str = "") -> Game:
    """Start a game, and make these moves."""
    game = _core.start_game(level)
    game.play(moves)
    return game
