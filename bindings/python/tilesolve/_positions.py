"""Positions, whose cells are rows and columns here and numbers in C++."""

import json
import operator
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, SupportsIndex, TypedDict, cast

from tilesolve._errors import InputError
from tilesolve._json import write_options

Place = tuple[SupportsIndex, SupportsIndex] | Sequence[SupportsIndex]


class Position(TypedDict, total=False):
    """A moment of a game. What is left out is as at the start."""

    hero: Place
    helpers: Iterable[Place]
    crates: Iterable[Place]
    changed: Iterable[Place]
    filled: Iterable[Place]
    lives: SupportsIndex
    moves_made: SupportsIndex
    switched: Iterable[str]
    facing: str | None
    uses_left: Sequence[SupportsIndex | None]
    tiles: Mapping[tuple[int, int], str]
    has_left: bool
    has_lost: bool


_LISTS = "helpers", "crates", "changed", "filled"
_JSON_NAMES = {
    "moves_made": "movesMade",
    "uses_left": "usesLeft",
    "has_left": "hasLeft",
    "has_lost": "hasLost",
}


def write_position(position: Position, height: int, width: int) -> str:
    """Write a position for C++, which checks it."""

    def number_of(cell: Any) -> int:  # noqa: ANN401
        try:
            row, column = map(operator.index, cell)
        except (TypeError, ValueError):
            raise TypeError(f"a cell must be a row and a column, not {cell!r}") from None
        if row not in range(height) or column not in range(width):
            raise InputError(f"in the position, the cell {(row, column)} is off the board")
        return row * width + column

    fields: dict[str, Any] = dict(position)
    if unknown := fields.keys() - Position.__annotations__.keys():
        raise TypeError(f"play() got an unexpected keyword argument {min(unknown)!r}")
    if "hero" in fields:
        fields["hero"] = number_of(fields["hero"])
    for name in fields.keys() & _LISTS:
        fields[name] = [number_of(cell) for cell in fields[name]]
    if "tiles" in fields:
        fields["tiles"] = [(number_of(cell), tile) for cell, tile in dict(fields["tiles"]).items()]
    return write_options(**{_JSON_NAMES.get(name, name): part for name, part in fields.items()})


def read_position(text: str, width: int) -> Position:
    """Read one that C++ wrote."""
    own_names = {other: name for name, other in _JSON_NAMES.items()}
    fields = {own_names.get(name, name): part for name, part in json.loads(text).items()}
    fields["hero"] = divmod(fields["hero"], width)
    for name in _LISTS:
        fields[name] = [divmod(cell, width) for cell in fields[name]]
    if "tiles" in fields:
        fields["tiles"] = {divmod(cell, width): tile for cell, tile in fields["tiles"]}
    return cast("Position", fields)
