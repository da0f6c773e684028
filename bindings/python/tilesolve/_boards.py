"""Boards as lists of rows, and as NumPy arrays. Only `to_array` imports NumPy."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, SupportsIndex

from tilesolve import _core
from tilesolve._errors import InputError

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from tilesolve._core import Level, Rules
    from tilesolve._files import Path

Row = str | Iterable[str] | Iterable[SupportsIndex]

_DIGITS = "0123456789"


def from_rows(
    rows: Iterable[Row],
    rules: Rules | Path = "standard",
    *,
    legend: str | None = None,
    placed: Mapping[str, Sequence[tuple[SupportsIndex, SupportsIndex]]] | None = None,
    name: str = "level",
) -> Level:
    """Make a level from a list of rows, or from a NumPy array with two dimensions.

    A cell is a tile's character, or a whole number. The number n stands for ``legend[n]``, or
    with no legend for the tile that is that digit, as in Curling. `placed` puts things on top of
    the map, such as ``{"crate": [(1, 2)]}``.
    """
    if isinstance(rows, str | bytes):
        raise TypeError("from_rows() takes a list of rows: read_map() reads one text")
    text = [_spell_row(row, line, legend) for line, row in enumerate(rows, start=1)]
    return _core.from_rows(text, rules, {} if placed is None else placed, name)


def to_array(level: Level, legend: str | None = None) -> NDArray[Any]:
    """Return the map as a new NumPy array of characters, or of their places in `legend`.

    What is placed on top of the map is in `Level.placed`, and not in the array.
    """
    import numpy as np  # noqa: PLC0415

    if not isinstance(level, _core.Level):
        raise TypeError(f"level must be a Level, not a {type(level).__name__}")
    text = "".join(level.rows)
    shape = level.height, level.width
    if legend is None:
        return np.frombuffer(bytearray(text, "utf-32-le"), "<U1").reshape(shape)
    for symbol in level.rules.tiles:
        if symbol not in legend and symbol in text:
            line, column = divmod(text.index(symbol), level.width)
            raise _refusal(line + 1, column + 1, f"the legend has no {symbol!r}")
    numbers = text.translate({ord(symbol): legend.index(symbol) for symbol in legend})
    return np.frombuffer(bytearray(numbers, "latin-1"), np.uint8).reshape(shape)


def _spell_row(row: Row, line: int, legend: str | None) -> str:
    if isinstance(row, str):
        return row
    if not isinstance(row, Iterable):
        raise _refusal(line, 1, "this is one cell, and no row: a board has two dimensions")
    # An array's own list holds plain numbers and strings, and is far quicker to go through.
    cells: list[Any] = row.tolist() if hasattr(row, "tolist") else list(row)
    if cells and isinstance(cells[0], list):
        raise _refusal(line, 1, "this cell is a list: a board has two dimensions")
    symbols = _DIGITS if legend is None else legend
    spellings: dict[object, str] = {}
    for cell in dict.fromkeys(cells):
        if isinstance(cell, str) and len(cell) == 1:
            spellings[cell] = cell
        elif cell in range(len(symbols)):
            spellings[cell] = symbols[int(cell)]
        else:
            known = "a digit, as there is no legend" if legend is None else "a place in the legend"
            cause = f"{cell!r} is neither one character nor {known}"
            raise _refusal(line, cells.index(cell) + 1, cause)
    return "".join(map(spellings.__getitem__, cells))


def _refusal(line: int, column: int, cause: str) -> InputError:
    return InputError(f"{line}:{column}: {cause}", cause, None, line, column)
