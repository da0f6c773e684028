"""Files that hold any number of levels."""

from collections.abc import Callable
from os import PathLike
from typing import cast

from tilesolve import _core
from tilesolve._core import Level
from tilesolve._errors import InputError

Path = str | PathLike[str]
OnError = Callable[[InputError], object]


def open_levels(
    file: Path, rules: Path | None = None, *, on_error: OnError | None = None
) -> list[Level]:
    """Read a level file, plain maps, a Sokoban collection or a Tiled map.

    `rules` is a built-in name or a path, for a file that names no rules. The first bad level
    raises `InputError`. With `on_error`, each is passed to that and the good ones are returned.
    """
    return _good_levels(*_core.open_levels(file, rules), on_error)


def read_levels(
    text: str | bytes,
    rules: Path | None = None,
    *,
    file: Path = "",
    on_error: OnError | None = None,
) -> list[Level]:
    """Read a text as `open_levels` would if it were in `file`, from which its paths start."""
    return _good_levels(*_core.read_levels(text, file, rules), on_error)


def _good_levels(
    levels: list[Level], errors: list[object], on_error: OnError | None
) -> list[Level]:
    for error in cast("list[InputError]", errors):
        if on_error is None:
            raise error
        on_error(error)
    return levels
