"""Rules and levels as text."""

from collections.abc import Callable, Sequence
from os import PathLike
from typing import cast

from tilesolve import _core
from tilesolve._core import Level, Rules
from tilesolve._errors import InputError

Path = str | PathLike[str]
OnError = Callable[[InputError], object]


def load_rules(name: Path) -> Rules:
    """Load a built-in rule set such as ``'ice'``, or else the rule file at that path."""
    return _core.load_rules(name)


def read_rules(text: str | bytes) -> Rules:
    """Read the text of a rule file."""
    return _core.read_rules(text)


def read_map(text: str | bytes, rules: Rules | Path = "standard", *, name: str = "level") -> Level:
    """Read a plain map. `rules` are `Rules`, a built-in name, or the path of a rule file."""
    return _core.read_map(text, rules, name)


def canonical_key(level: Level) -> str:
    """Return a text that two levels share exactly if they are twins.

    Twins are the same but for rotation, mirroring and what cannot be reached.
    """
    return _core.canonical_key(level)


def write_levels(levels: Sequence[Level]) -> str:
    """Return the text of a level file that holds the levels, and needs no other file."""
    return _core.write_levels(levels)


def open_levels(
    file: Path, rules: Rules | Path | None = None, *, on_error: OnError | None = None
) -> list[Level]:
    """Read a level file, plain maps, a Sokoban collection or a Tiled map.

    `rules` are as `read_map` takes them, for a file that names no rules. The first bad level
    raises `InputError`. With `on_error`, each is passed to that and the good ones are returned.
    """
    return _good_levels(*_core.open_levels(file, rules), on_error)


def read_levels(
    text: str | bytes,
    rules: Rules | Path | None = None,
    *,
    file: Path = "",
    on_error: OnError | None = None,
) -> list[Level]:
    """Read a text as `open_levels` would if it were in `file`, from which its paths start."""
    return _good_levels(*_core.read_levels(text, file, rules), on_error)


def _good_levels(
    levels: list[Level], errors: list[object], on_error: OnError | None
) -> list[Level]:
    if on_error is not None and not callable(on_error):
        raise TypeError(f"on_error must be a function, not {on_error!r}")
    for error in cast("list[InputError]", errors):
        if on_error is None:
            raise error
        on_error(error)
    return levels
