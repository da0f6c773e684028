"""Exact labels for training. They need NumPy."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from tilesolve import _core

if TYPE_CHECKING:
    from collections.abc import Iterable
    from threading import Event
    from typing import SupportsIndex

    import numpy as np
    from numpy.typing import NDArray

    from tilesolve._core import Level
    from tilesolve._reports import Status


@dataclass(frozen=True, eq=False)
class Labels:
    """Each array has a row for each state before a move of a best solution, level by level."""

    planes: NDArray[np.uint8]
    """By state, plane, row and column. `plane_names` says what each plane shows."""
    values: NDArray[np.float64]
    """By state and action: the best total left after it, ``inf`` if it is blocked or cannot win,
    and ``nan`` if a limit left that open."""
    legal: NDArray[np.bool_]
    """By state and action: whether it counts as a move."""
    best: NDArray[np.bool_]
    """By state and action: whether it is proved to start a best win."""
    action: NDArray[np.int64]
    """The one that the solution takes."""
    left: NDArray[np.int64]
    """The best total from the state."""
    level: NDArray[np.int64]
    """The place of its level in the list."""
    status: list[Status]
    """By level. Only one that is solved has rows."""
    plane_names: list[str]
    actions: list[str]
    """The move that each action is."""


def label(
    levels: Iterable[Level],
    *,
    threads: SupportsIndex = 0,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    node_limit: float | None = None,
    cancel: Event | None = None,
) -> Labels:
    """Label the levels side by side, each within the limits. 0 threads is one for each core."""
    return Labels(**_core.label(levels, threads, (time_limit, memory_limit, node_limit, cancel)))
