"""The level designer's jobs. Their options are those of the program's commands."""

import json
import operator
from collections.abc import Iterable, Mapping, Sequence
from threading import Event
from typing import Any, Literal

from tilesolve import _core
from tilesolve._core import Level, Rules
from tilesolve._files import Path
from tilesolve._reports import Analysis, Cell, Check, FieldCheck, Generated, read_analysis

Part = Literal[
    "solutions", "dead_ends", "census", "trade_offs", "removable", "challenge", "needed_mechanics"
]
Amount = int | tuple[int, int] | str
"""A number, or the least and the most, or either as the program takes it: ``"8..12"``."""


def analyze(
    level: Level,
    *,
    parts: Sequence[Part] | None = None,
    suggest: bool = False,
    tiles: Sequence[str] | None = None,
    lock: Iterable[Cell] = (),
    threads: int = 0,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    node_limit: float | None = None,
    cancel: Event | None = None,
) -> Analysis:
    """Count the best solutions and the decisions, and find dead ends.

    `parts` picks what to work out beside the best solution. `suggest` works out all of it, and
    also tries edits: they may add `tiles`, and leave the cells in `lock` alone. The time limit is
    for the whole analysis, and has the default of ``tilesolve analyze``.
    """
    locked = [(row + 1, column + 1) for row, column in lock]
    options = _options(
        parts=parts, suggest=bool(suggest), tiles=tiles, lock=locked, threads=threads
    )
    report = _core.analyze(level, options, (time_limit, memory_limit, node_limit), cancel)
    return read_analysis(level, json.loads(report))


def check(
    level: Level,
    *,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    node_limit: float | None = None,
    cancel: Event | None = None,
) -> Check:
    """Compare a level with its `expect`. One that expects nothing must be solvable."""
    report = json.loads(
        _core.check(level, _options(), (time_limit, memory_limit, node_limit), cancel)
    )
    report["fields"] = [FieldCheck(**one) for one in report["fields"]]
    return Check(**report)


def generate(
    rules: Rules | Path = "standard",
    *,
    size: tuple[int, int] | str | None = None,
    moves: Amount | None = None,
    decisions: Amount | None = None,
    difficulty: Amount | None = None,
    needs: Iterable[str] | None = None,
    tiles: Mapping[str, Amount] | str | None = None,
    template: Sequence[str] | None = None,
    unique: bool = False,
    never_stuck: bool = False,
    hardest: bool = False,
    count: int = 1,
    seed: int | None = None,
    attempts: int | None = None,
    threads: int = 0,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    cancel: Event | None = None,
) -> Generated:
    """Make new levels to order, as ``tilesolve generate`` does with the same seed.

    `size` is the width and then the height. `template` is a plain map, or its rows, with ``?`` in
    the cells to fill in. The time limit is for the whole run.
    """
    options = _options(
        size=size,
        moves=moves,
        decisions=decisions,
        difficulty=difficulty,
        needs=needs,
        tiles=tiles,
        template=template,
        unique=bool(unique),
        neverStuck=bool(never_stuck),
        hardest=bool(hardest),
        count=count,
        seed=seed,
        attempts=attempts,
        threads=threads,
    )
    return Generated(*_core.generate(rules, options, (time_limit, memory_limit, None), cancel))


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
    options = _options(solution=bool(solution), animate=bool(animate), analysis=bool(analysis))
    listed = [levels] if isinstance(levels, Level) else list(levels)
    return _core.render(listed, options, (time_limit, memory_limit, node_limit), cancel)


def _options(**options: object) -> str:
    return json.dumps(options, default=_plain, allow_nan=False)


def _plain(value: Any) -> object:  # noqa: ANN401
    """Turn NumPy's whole numbers, and collections that JSON does not know, into those it does."""
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, range):
        return value[0], value[-1]
    return list(value) if isinstance(value, Iterable) else operator.index(value)
