"""The level designer's jobs. Their options are those of the program's commands."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from threading import Event
from typing import TYPE_CHECKING, Any, SupportsIndex, cast, overload

from tilesolve import _core
from tilesolve._core import Level, Rules
from tilesolve._errors import InputError
from tilesolve._files import Path, canonical_key
from tilesolve._json import read_report, write_options
from tilesolve._puzzles import Puzzle, PuzzleAnalysis, report_on_puzzle
from tilesolve._reports import (
    Cell,
    Check,
    Findings,
    Part,
    PuzzleCheck,
    PuzzleVerification,
    Search,
    Verification,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from tilesolve._solving import Limits

_SECONDS_TO_DRAW = 1

Amount = SupportsIndex | tuple[SupportsIndex, SupportsIndex] | range | str
"""A number, or the least and the most, or either as the program takes it: ``"8..12"``."""


@dataclass(frozen=True, kw_only=True)
class Analysis(Findings, Search):
    """The designer's report.

    An attribute is ``None`` if it does not apply, was not asked for, or was left open by a limit,
    which `reasons` then names.
    """

    level: Level
    name: str

    def _repr_svg_(self) -> str | None:
        return _draw([self.level], analysis=True)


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
        return _draw(self.levels, analysis=False)


@overload
def verify(level: Level, moves: str, **limits: "Unpack[Limits]") -> Verification: ...
@overload
def verify(level: Puzzle[Any], moves: str, **limits: "Unpack[Limits]") -> PuzzleVerification: ...
def verify(
    level: Level | Puzzle[Any],
    moves: str,
    *,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    node_limit: float | None = None,
    cancel: Event | None = None,
) -> Verification | PuzzleVerification:
    """Replay the moves, and compare them with a best solution."""
    limits = time_limit, memory_limit, node_limit, cancel
    if isinstance(level, Puzzle):
        return report_on_puzzle("verify", PuzzleVerification, level, moves, limits)
    report = _core.report_on("verify", level, moves, "{}", limits)
    return cast("Verification", read_report(Verification, json.loads(report)))


@overload
def analyze(
    level: Level,
    *,
    parts: Sequence[Part] | None = None,
    suggest: bool = False,
    tiles: Sequence[str] | None = None,
    lock: Iterable[Cell] = (),
    threads: SupportsIndex = 0,
    **limits: "Unpack[Limits]",
) -> Analysis: ...
@overload
def analyze(
    level: Puzzle[Any], *, parts: Sequence[Part] | None = None, **limits: "Unpack[Limits]"
) -> PuzzleAnalysis: ...
def analyze(
    level: Level | Puzzle[Any],
    *,
    parts: Sequence[Part] | None = None,
    suggest: bool = False,
    tiles: Sequence[str] | None = None,
    lock: Iterable[Cell] = (),
    threads: SupportsIndex = 0,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    node_limit: float | None = None,
    cancel: Event | None = None,
) -> Analysis | PuzzleAnalysis:
    """Count the best solutions and the decisions, and find dead ends.

    `parts` picks what to work out beside the best solution. `suggest` works out all of it, and
    also tries edits: they may add `tiles`, and leave the cells in `lock` alone. The time limit is
    for the whole analysis, and has the default of ``tilesolve analyze``.
    """
    limits = time_limit, memory_limit, node_limit, cancel
    locked = [(row + 1, column + 1) for row, column in lock]
    if isinstance(level, Puzzle):
        if suggest or tiles or locked:
            message = "edits are suggested only for a level, which has tiles"
            raise InputError(message)
        return report_on_puzzle("analyze", PuzzleAnalysis, level, "", limits, parts=parts)
    options = write_options(
        parts=parts, suggest=bool(suggest), tiles=tiles, lock=locked, threads=threads
    )
    report = _core.report_on("analyze", level, "", options, limits)
    return cast("Analysis", read_report(Analysis, json.loads(report), level=level))


@overload
def check(level: Level, **limits: "Unpack[Limits]") -> Check: ...
@overload
def check(level: Puzzle[Any], **limits: "Unpack[Limits]") -> PuzzleCheck: ...
def check(
    level: Level | Puzzle[Any],
    *,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    node_limit: float | None = None,
    cancel: Event | None = None,
) -> Check | PuzzleCheck:
    """Compare a level or a puzzle with its `expect`. The result is true only if it passed.

    One that expects nothing must be solvable.
    """
    limits = time_limit, memory_limit, node_limit, cancel
    if isinstance(level, Puzzle):
        return report_on_puzzle("check", PuzzleCheck, level, "", limits)
    report = _core.report_on("check", level, "", "{}", limits)
    return cast("Check", read_report(Check, json.loads(report)))


def generate(
    rules: Rules | Path = "standard",
    *,
    size: tuple[SupportsIndex, SupportsIndex] | str | None = None,
    moves: Amount | None = None,
    pushes: Amount | None = None,
    decisions: Amount | None = None,
    difficulty: Amount | None = None,
    needs: Iterable[str] | None = None,
    pack: Iterable[str] | None = None,
    tiles: Mapping[str, Amount] | str | None = None,
    template: Sequence[str] | None = None,
    unique: bool = False,
    never_stuck: bool = False,
    hardest: bool = False,
    exclude: Iterable[Level | str] = (),
    count: SupportsIndex | None = None,
    seed: SupportsIndex | None = None,
    attempts: SupportsIndex | None = None,
    threads: SupportsIndex = 0,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    cancel: Event | None = None,
) -> Generated:
    """Make new levels to order, as ``tilesolve generate`` does with the same seed.

    `size` is the width and then the height. `template` is a plain map, or its rows, with ``?`` in
    the cells to fill in. `exclude` has levels, or their `canonical_key`, whose twins are not
    wanted. The time limit is for the whole run.
    """
    if isinstance(exclude, str | Level):
        exclude = [exclude]
    options = write_options(
        size=size,
        moves=moves,
        decisions=decisions,
        difficulty=difficulty,
        pushes=pushes,
        needs=needs,
        pack=pack,
        tiles=tiles,
        template=template,
        unique=bool(unique),
        neverStuck=bool(never_stuck),
        hardest=bool(hardest),
        exclude=[canonical_key(one) if isinstance(one, Level) else one for one in exclude],
        count=count,
        seed=seed,
        attempts=attempts,
        threads=threads,
    )
    return Generated(*_core.generate(rules, options, (time_limit, memory_limit, None, cancel)))


def render(
    levels: Level | Iterable[Level],
    *,
    solution: bool = True,
    animate: bool = False,
    analysis: bool = False,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    node_limit: float | None = None,
    cancel: Event | None = None,
) -> str:
    """Return an SVG of a level and its best `solution`, or a contact sheet of several levels.

    `animate` plays the solution. `analysis` shows the moves to win from each cell, and where one
    can be stuck.
    """
    options = write_options(solution=bool(solution), animate=bool(animate), analysis=bool(analysis))
    listed = [levels] if isinstance(levels, Level) else list(levels)
    return _core.render(listed, options, (time_limit, memory_limit, node_limit, cancel))


def _draw(levels: list[Level], *, analysis: bool) -> str | None:
    """Return ``None`` for what cannot be drawn, so that a notebook shows it as text."""
    try:
        return render(levels, solution=False, analysis=analysis, time_limit=_SECONDS_TO_DRAW)
    except InputError:
        return None
