"""The results of the longer jobs.

Their attributes are the fields that ``--json`` prints, but with cells that count from 0.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal, overload

from tilesolve import _core
from tilesolve._core import Level
from tilesolve._errors import InputError

_SECONDS_TO_DRAW = 1

Cell = tuple[int, int]
Result = Literal["passed", "failed", "unknown"]


@dataclass(frozen=True)
class TradeOff:
    """No solution takes this much damage or less in fewer moves."""

    damage: int
    moves: int


@dataclass(frozen=True)
class TemptingMove:
    """A wrong choice that looks as good as the right one, `after` so many moves of the route."""

    after: int
    moves: str
    kind: Literal["trap", "detour"]


@dataclass(frozen=True)
class Change:
    """A cell, and its character before and after an edit."""

    cell: Cell
    before: str
    after: str


@dataclass(frozen=True, kw_only=True)
class Suggestion(Change):
    """One edit, and what is true of the level after it.

    If it moves something, `moved` names that and `moved_from` is the cell that it leaves. With
    `placed`, the thing is on top of the map, and both cells keep their characters.
    """

    moves: int
    distance: int
    damage: int
    pushes: int = 0
    solutions: int | None
    can_get_stuck: bool | None
    moved: str | None = None
    moved_from: Change | None = None
    placed: bool = False


@dataclass(frozen=True)
class Suggestions:
    """The best edits for each aim. A limit kept `unsettled` of the `edits` from being judged."""

    edits: int
    unsettled: int
    make_solvable: list[Suggestion]
    make_unique: list[Suggestion]
    remove_dead_ends: list[Suggestion]
    lengthen: list[Suggestion]


@dataclass(frozen=True, kw_only=True)
class Analysis:
    """The designer's report.

    An attribute is ``None`` if it does not apply, was not asked for, or was left open by a limit,
    which `reasons` then names.
    """

    level: Level
    name: str
    status: Literal["solved", "unsolvable", "unknown"]
    moves: int | None = None
    distance: int | None = None
    damage: int | None = None
    pushes: int | None = None
    solution: str | None = None
    reason: str | None = None
    lower_bound: int | None = None
    best_found: _core.Win | None = None
    solutions: int | None
    first_solutions: list[str] | None
    can_get_stuck: bool | None
    stuck_after: str | None = None
    reachable_states: int | None
    stuck_states: int | None
    untouched: list[Cell] | None
    unused_mechanics: list[str] | None
    removable: list[Cell] | None
    trade_offs: list[TradeOff] | None
    needed_mechanics: list[str] | None
    decisions: int | None
    traps: int | None
    detours: int | None
    difficulty: int | None
    route: str | None
    tempting_moves: list[TemptingMove] | None
    reasons: dict[str, str] = field(default_factory=dict)
    suggestions: Suggestions | None = None

    def _repr_svg_(self) -> str | None:
        return _draw([self.level], '{"analysis": true}')


@dataclass(frozen=True)
class FieldCheck:
    """One field of an `expect`. `found` is ``None`` if it is not known, or does not apply."""

    field: str
    result: Result
    expected: object
    found: object


@dataclass(frozen=True)
class Check:
    """How a level compares with its `expect`. It is true only if the level passed.

    `passing` is the `expect` that would pass, unless that is not known or the level is broken.
    """

    name: str
    result: Result
    fields: list[FieldCheck]
    passing: dict[str, object] | None

    def __bool__(self) -> bool:
        return self.result == "passed"


@dataclass(frozen=True)
class Generated(Sequence[Level]):
    """New levels, the easiest first. What was proved of each is its `Level.expect`.

    If there are too few, `reason` names the limit, and `nearest_miss` is the board that came
    nearest.
    """

    levels: list[Level]
    seed: int
    reason: str | None
    nearest_miss: Level | None

    def __len__(self) -> int:
        return len(self.levels)

    @overload
    def __getitem__(self, index: int) -> Level: ...
    @overload
    def __getitem__(self, index: slice) -> list[Level]: ...
    def __getitem__(self, index: int | slice) -> Level | list[Level]:
        return self.levels[index]

    def _repr_svg_(self) -> str | None:
        return _draw(self.levels, '{"solution": false}')


def read_analysis(level: Level, report: dict[str, Any]) -> Analysis:
    """Turn the report of ``analyze --json`` into objects."""
    if report["status"] == "solved":
        report.setdefault("pushes", 0)
    return Analysis(level=level, **_read_fields(report))


def _read_fields(report: dict[str, Any]) -> dict[str, Any]:
    fields = {}
    for key, value in report.items():
        name = {"from": "before", "to": "after"}.get(key, key)
        fields[name] = None if value is None else _read_field(name, value)
    return fields


def _read_field(name: str, value: Any) -> object:  # noqa: ANN401, PLR0911
    match name:
        case "solutions":  # A large count is a string, and may have more digits than int() reads.
            return int(Decimal(value))
        case "cell":
            return value[0] - 1, value[1] - 1
        case "untouched" | "removable":
            return [_read_field("cell", cell) for cell in value]
        case "best_found":
            return _core.Win(**value)
        case "trade_offs":
            return [TradeOff(**one) for one in value]
        case "tempting_moves":
            return [TemptingMove(**one) for one in value]
        case "suggestions":
            return Suggestions(**_read_fields(value))
        case "make_solvable" | "make_unique" | "remove_dead_ends" | "lengthen":
            return [Suggestion(**_read_fields(one)) for one in value]
        case "moved_from":
            return Change(**_read_fields(value))
    return value


def _draw(levels: list[Level], options: str) -> str | None:
    """Return ``None`` for what cannot be drawn, so that a notebook shows it as text."""
    try:
        return _core.render(levels, options, (_SECONDS_TO_DRAW, None, None), None)
    except InputError:
        return None
