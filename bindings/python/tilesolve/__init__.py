"""An exact solver for grid puzzles.

>>> import tilesolve
>>> tilesolve.solve(tilesolve.read_map("1 0 2 1 1 3", "curling")).moves
4

A cell is a row and a column, both from 0. Bad input raises `InputError`, which is a `ValueError`.
Searches release the GIL, and stop on Ctrl-C.
"""

import copyreg

from tilesolve._boards import from_rows, to_array
from tilesolve._core import (
    Game,
    Level,
    Outcome,
    Rules,
    Win,
    hint,
    load_rules,
    play,
    read_map,
    read_rules,
    solve,
    solve_all,
    write_levels,
)
from tilesolve._core import version as __version__
from tilesolve._design import analyze, check, generate, render
from tilesolve._errors import InputError
from tilesolve._files import open_levels, read_levels
from tilesolve._reports import (
    Analysis,
    Change,
    Check,
    FieldCheck,
    Generated,
    Suggestion,
    Suggestions,
    TemptingMove,
    TradeOff,
)

# A process pool sends a function by its name, which compiled functions cannot do by themselves.
copyreg.pickle(type(solve), lambda function: function.__name__)

__all__ = [
    "Analysis",
    "Change",
    "Check",
    "FieldCheck",
    "Game",
    "Generated",
    "InputError",
    "Level",
    "Outcome",
    "Rules",
    "Suggestion",
    "Suggestions",
    "TemptingMove",
    "TradeOff",
    "Win",
    "__version__",
    "analyze",
    "check",
    "from_rows",
    "generate",
    "hint",
    "load_rules",
    "open_levels",
    "play",
    "read_levels",
    "read_map",
    "read_rules",
    "render",
    "solve",
    "solve_all",
    "to_array",
    "write_levels",
]
