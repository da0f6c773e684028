"""Solving and playing."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from threading import Event
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex, TypedDict, cast, overload

from tilesolve import _core
from tilesolve._core import Game, Level, Outcome
from tilesolve._json import read_report
from tilesolve._positions import Position, write_position
from tilesolve._puzzles import Puzzle, PuzzleOutcome, report_on_puzzle
from tilesolve._reports import Decision

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Progress:
    """How far a search has come. No solution beats `lower_bound`."""

    nodes: int
    lower_bound: int
    seconds: float


class Limits(TypedDict, total=False):
    """The keywords of every search, for overloads."""

    time_limit: float | None
    memory_limit: float | None
    node_limit: float | None
    cancel: Event | None


class Watched(Limits, total=False):
    """Those of a search that reports its progress."""

    on_progress: Callable[[Progress], object] | None


@overload
def solve(level: Level | Game, **limits: "Unpack[Watched]") -> Outcome: ...
@overload
def solve(level: Puzzle[Any], **limits: "Unpack[Watched]") -> PuzzleOutcome: ...
def solve(
    level: Level | Game | Puzzle[Any],
    *,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    node_limit: float | None = None,
    cancel: Event | None = None,
    on_progress: Callable[[Progress], object] | None = None,
) -> Outcome | PuzzleOutcome:
    """Find a best solution of a level, a game or a puzzle, or prove that there is none.

    The limits are in seconds, MiB and positions. If one is reached, or the `cancel` event is set,
    the outcome is unknown. `on_progress` is called about ten times a second.
    """
    watch = time_limit, memory_limit, node_limit, cancel, on_progress
    if isinstance(level, Puzzle):
        return report_on_puzzle("solve", PuzzleOutcome, level, "", watch)
    return _core.solve(level, watch)


@overload
def hint(level: Level | Game, moves: str = "", **limits: "Unpack[Watched]") -> Outcome: ...
@overload
def hint(level: Puzzle[Any], moves: str = "", **limits: "Unpack[Watched]") -> PuzzleOutcome: ...
def hint(
    level: Level | Game | Puzzle[Any],
    moves: str = "",
    *,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    node_limit: float | None = None,
    cancel: Event | None = None,
    on_progress: Callable[[Progress], object] | None = None,
) -> Outcome | PuzzleOutcome:
    """Find a way on from where these moves lead, which `Outcome.next_move` starts.

    Once it knows a win, it looks for a better one for half a second at most, and `is_best` says
    whether that was proved. It keeps its plan, so following hints is instant, and ends in a win.
    """
    watch = time_limit, memory_limit, node_limit, cancel, on_progress
    if isinstance(level, Puzzle):
        return report_on_puzzle("hint", PuzzleOutcome, level, moves, watch)
    return _core.hint(level, moves, watch)


def decide(
    level: Level | Game | Puzzle[Any],
    moves: str = "",
    *,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    node_limit: float | None = None,
    cancel: Event | None = None,
    on_progress: Callable[[Progress], object] | None = None,
) -> Decision:
    """Learn whether there is any win after these moves, and one if so. It need not be best."""
    watch = time_limit, memory_limit, node_limit, cancel, on_progress
    if isinstance(level, Puzzle):
        return report_on_puzzle("decide", Decision, level, moves, watch)
    return cast("Decision", read_report(Decision, json.loads(_core.decide(level, moves, watch))))


def move_values(
    level: Level | Game | Puzzle[Any],
    moves: str = "",
    *,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    node_limit: float | None = None,
    cancel: Event | None = None,
) -> dict[str, int | Literal["unknown"] | None]:
    """Return the best total left after each move that would count after these.

    It is ``None`` if there is then no win, and ``'unknown'`` if a limit left that open.
    """
    limits = time_limit, memory_limit, node_limit, cancel
    if isinstance(level, Puzzle):
        return report_on_puzzle("values", dict, level, moves, limits)
    return dict(json.loads(_core.move_values(level, moves, limits)))


def solve_all(
    levels: Iterable[Level],
    *,
    threads: SupportsIndex = 0,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    node_limit: float | None = None,
    cancel: Event | None = None,
) -> list[Outcome]:
    """Solve the levels side by side, each within the limits. 0 threads is one for each core."""
    return _core.solve_all(levels, threads, (time_limit, memory_limit, node_limit, cancel))


def to_prompt(level: Level | Game, moves: str = "") -> str:
    """Return the position and its rules in plain words. `verify` reads the answer."""
    return _core.to_prompt(level, moves)


def play(level: Level, moves: str = "", **position: "Unpack[Position]") -> Game:
    """Start a game, and make these moves. Keywords give another `Position` to start from."""
    is_placed = position and isinstance(level, Level)
    origin = write_position(position, level.height, level.width) if is_placed else ""
    game = _core.start_game(level, origin)
    game.play(moves)
    return game
