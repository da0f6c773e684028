"""The fields of the reports that ``--json`` prints, and their types.

This is their one description: the build turns it into the npm package's types, with
bindings/js/report_types.py. So it holds only data, and a field with a default is one that a report
may leave out. Cells count from 0 here, and from 1 in JSON.
"""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

Cell = tuple[int, int]
Count = int

Status = Literal["solved", "unsolvable", "unknown"]
CheckResult = Literal["passed", "failed", "unknown"]
Part = Literal[
    "solutions",
    "dead_ends",
    "census",
    "trade_offs",
    "removable",
    "challenge",
    "needed_mechanics",
    "used_mechanics",
]


@dataclass(frozen=True, kw_only=True)
class Cost:
    """The totals of some moves. JSON has `pushes` only where there are crates, or they count."""

    moves: int
    distance: int
    damage: int
    pushes: int = 0
    cost: int | None = None
    """A report has it only where the rules minimize it."""


@dataclass(frozen=True)
class Win(Cost):
    """Moves that win, such as "LRRR" or "L 1:R", and their totals."""

    solution: str


@dataclass(frozen=True, kw_only=True)
class PuzzleCost:
    """The totals of some moves of a puzzle. A move that gives no cost has 1."""

    moves: int
    cost: int


@dataclass(frozen=True)
class PuzzleWin(PuzzleCost):
    """The names of moves that win, with spaces between, and their totals."""

    solution: str


@dataclass(frozen=True, kw_only=True)
class Decision:
    """Whether there is any win. The `solution` is one, and need not be best."""

    name: str
    status: Status
    solution: str | None = None
    reason: str | None = None
    """The limit that was reached."""


@dataclass(frozen=True, kw_only=True)
class Answer:
    """What a search found: "solved" is best, "unsolvable" is a proof, and "unknown" hit a limit."""

    status: Status
    moves: int | None = None
    solution: str | None = None
    reason: str | None = None
    """The limit that was reached."""
    lower_bound: int | None = None
    """No solution beats this, in the total that is minimized."""


@dataclass(frozen=True, kw_only=True)
class Search(Answer):
    """The answer for a level."""

    distance: int | None = None
    damage: int | None = None
    pushes: int | None = None
    cost: int | None = None
    best_found: Win | None = None


@dataclass(frozen=True, kw_only=True)
class PuzzleSearch(Answer):
    """The answer for a puzzle. The least `cost` is best, and ties go to fewer moves."""

    cost: int | None = None
    best_found: PuzzleWin | None = None


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """Whether some moves win, and whether they are best."""

    name: str
    wins: bool
    verdict: Literal["wins", "unfinished", "loses", "no move", "moves after win", "too long"]
    message: str
    failed_move: int | None = None
    """The move that is at fault, from 1."""
    is_best: bool | None
    """It has no value if a limit left it open."""
    first_wasted_move: int | None
    """After this move no win is best. It counts from 1, and has no value if there is none."""
    first_fatal_move: int | None
    """After this move there is no win."""
    reasons: dict[str, str] = field(default_factory=dict)
    """The limit for each of those three that one left open."""


@dataclass(frozen=True, kw_only=True)
class Verification(Verdict, Cost):
    """The verdict on moves in a level, their totals, and a best solution."""

    best: Search


@dataclass(frozen=True, kw_only=True)
class PuzzleVerification(Verdict, PuzzleCost):
    """The verdict on moves in a puzzle, their totals, and a best solution."""

    best: PuzzleSearch


@dataclass(frozen=True, kw_only=True)
class Qualities:
    """How many best solutions there are, and whether the player can get stuck."""

    solutions: Count | None
    can_get_stuck: bool | None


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

    json_names: ClassVar = {"before": "from", "after": "to"}

    cell: Cell
    before: str
    after: str


@dataclass(frozen=True, kw_only=True)
class Suggestion(Change, Cost, Qualities):
    """One edit, and what is true of the level after it.

    If it moves something, `moved` names that and `moved_from` is the cell that it leaves. With
    `placed`, the thing is on top of the map, and both cells keep their characters.
    """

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
class PlayFindings(Qualities):
    """An analysis. A field has no value if it was not asked for, or `reasons` names its limit."""

    first_solutions: list[str] | None
    stuck_after: str | None = field(default=None)
    reachable_states: int | None
    stuck_states: int | None
    reasons: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class FatalMove:
    """A move that leaves no way to win, `after` so many moves of the best solution."""

    after: int
    move: str


@dataclass(frozen=True, kw_only=True)
class PuzzleFindings(PlayFindings):
    """The analysis of a puzzle."""

    fatal_moves: list[FatalMove] | None


@dataclass(frozen=True, kw_only=True)
class Findings(PlayFindings):
    """The analysis of a level."""

    untouched: list[Cell] | None
    unused_mechanics: list[str] | None
    removable: list[Cell] | None
    trade_offs: list[TradeOff] | None
    needed_mechanics: list[str] | None
    """Those that change the par."""
    every_win_uses: list[str] | None
    every_best_win_uses: list[str] | None
    decisions: int | None
    traps: int | None
    detours: int | None
    difficulty: int | None
    route: str | None
    tempting_moves: list[TemptingMove] | None
    suggestions: Suggestions | None = None


@dataclass(frozen=True)
class FieldCheck:
    """One field of an `expect`. Nothing is `found` if it is not known, or does not apply."""

    field: str
    result: CheckResult
    expected: object
    found: object


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """How a level or a puzzle compares with its `expect`."""

    name: str
    result: CheckResult
    check: CheckResult
    """The same as `result`."""
    expected: dict[str, object]
    fields: list[FieldCheck]
    passing: dict[str, object] | None
    """The `expect` that would pass, unless that is not known or the level is broken."""

    def __bool__(self) -> bool:
        return self.result == "passed"


@dataclass(frozen=True, kw_only=True)
class Check(Comparison, Search):
    """The check of a level. It is true only if that passed."""


@dataclass(frozen=True, kw_only=True)
class PuzzleCheck(Comparison, PuzzleSearch):
    """The check of a puzzle. It is true only if that passed."""
