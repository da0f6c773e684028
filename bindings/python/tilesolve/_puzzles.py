"""Puzzles whose moves are played by the user's own code."""

import itertools
import json
import sys
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import KW_ONLY, asdict, dataclass
from decimal import Decimal
from threading import Event
from typing import Any, Generic, TypeVar, cast
from weakref import WeakKeyDictionary

from tilesolve import _core
from tilesolve._json import read_report, write_options
from tilesolve._reports import PuzzleFindings, PuzzleSearch

State = TypeVar("State", bound=Hashable)
Report = TypeVar("Report")


@dataclass(frozen=True, eq=False)
class Puzzle(Generic[State]):
    """A game in your own code. The functions that search take it where they take a level.

    A state is any hashable value, and equal states are one state. `moves(state)` gives
    ``(name, state)`` or ``(name, state, cost)`` for each move that does not lose.
    `lower_bound(state)` is your promise that no win from there costs less. `estimate(state)` is a
    guess at that cost, and may be wrong. `describe(state)` labels a state in `to_dot`.
    """

    start: State
    moves: Callable[[State], Iterable[tuple[str, State] | tuple[str, State, int]]]
    is_won: Callable[[State], object]
    _: KW_ONLY
    lower_bound: Callable[[State], float] | None = None
    estimate: Callable[[State], float] | None = None
    describe: Callable[[State], str] = str
    name: str = "puzzle"
    expect: Mapping[str, object] | None = None

    def __post_init__(self) -> None:
        for name in ("moves", "is_won", "lower_bound", "estimate", "describe"):
            given = getattr(self, name)
            if not callable(given) and (given is not None or name not in _OPTIONAL):
                message = f"{name} must be a function of a state, not {given!r}"
                raise TypeError(message)
        if not isinstance(self.name, str) or not isinstance(self.expect, Mapping | None):
            message = "name must be a str, and expect a mapping"
            raise TypeError(message)


_OPTIONAL = "lower_bound", "estimate"

# C++ keeps the plans of each puzzle's hints under a number of its own.
_keys: WeakKeyDictionary[Puzzle[Any], int] = WeakKeyDictionary()
_new_keys = itertools.count(1)


@dataclass(frozen=True, kw_only=True)
class PuzzleOutcome(PuzzleSearch):
    """What a search of a puzzle found. An attribute that does not apply is ``None``."""

    name: str

    @property
    def next_move(self) -> str | None:
        """The first move of the solution, or else of `best_found`."""
        win = self.best_found.solution if self.best_found else self.solution
        return win.partition(" ")[0] if win else None

    @property
    def is_best(self) -> bool:
        """Whether `next_move` is proved to start a best win."""
        return self.status == "solved"

    def to_json(self) -> str:
        """Return the attributes that apply, as one line."""
        return json.dumps({key: value for key, value in asdict(self).items() if value is not None})


@dataclass(frozen=True, kw_only=True)
class PuzzleAnalysis(PuzzleFindings, PuzzleOutcome):
    """The report on a puzzle.

    An attribute is ``None`` if it does not apply, was not asked for, or was left open by a limit,
    which `reasons` then names.
    """


def to_dot(
    puzzle: Puzzle[Any],
    *,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    node_limit: float | None = None,
    cancel: Event | None = None,
) -> str:
    """Draw every state and move of a small puzzle for Graphviz, with best routes and dead ends."""
    if not isinstance(puzzle, Puzzle):
        message = f"puzzle must be a Puzzle, not {puzzle!r}"
        raise TypeError(message)
    return _run("dot", puzzle, "", (time_limit, memory_limit, node_limit, cancel), {})


def report_on_puzzle(
    job: str, kind: type[Report], puzzle: Puzzle[Any], moves: str, watch: object, **options: object
) -> Report:
    """Run a job, and read its report."""
    return cast("Report", read_report(kind, json.loads(_run(job, puzzle, moves, watch, options))))


def _run(job: str, puzzle: Puzzle[Any], moves: str, watch: object, options: object) -> str:
    expect = dict(puzzle.expect or {})
    if isinstance(count := expect.get("solutions"), int) and count > sys.maxsize:
        expect["solutions"] = str(Decimal(count))  # As in JSON, a large count is its digits.
    key = _keys.setdefault(puzzle, next(_new_keys)) if job == "hint" else 0
    request = write_options(name=puzzle.name, key=key, expect=expect, options=options)
    return _core.report_on_puzzle(job, puzzle, moves, request, watch)
