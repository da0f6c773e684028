"""An exact solver for grid puzzles.

>>> import tilesolve
>>> tilesolve.solve(tilesolve.read_map("1 0 2 1 1 3", "curling")).moves
4

A cell is a row and a column, both from 0. Bad input raises `InputError`, which is a `ValueError`.
Searches stop on Ctrl-C, and those of a level release the GIL.
"""

from tilesolve._boards import from_rows, to_array
from tilesolve._core import Game, Level, Outcome, Rules
from tilesolve._core import version as __version__
from tilesolve._design import Analysis, Generated, analyze, check, generate, render, verify
from tilesolve._errors import InputError
from tilesolve._files import (
    canonical_key,
    load_rules,
    open_levels,
    read_levels,
    read_map,
    read_rules,
    write_levels,
)
from tilesolve._labels import Labels, label
from tilesolve._positions import Position
from tilesolve._puzzles import Puzzle, PuzzleAnalysis, PuzzleOutcome, to_dot
from tilesolve._reports import (
    Change,
    Check,
    Decision,
    FatalMove,
    FieldCheck,
    PuzzleCheck,
    PuzzleVerification,
    PuzzleWin,
    Suggestion,
    Suggestions,
    TemptingMove,
    TradeOff,
    Verification,
    Win,
)
from tilesolve._solving import (
    Progress,
    decide,
    hint,
    move_values,
    play,
    solve,
    solve_all,
    to_prompt,
)

__all__ = [
    "Analysis",
    "Change",
    "Check",
    "Decision",
    "FatalMove",
    "FieldCheck",
    "Game",
    "Generated",
    "InputError",
    "Labels",
    "Level",
    "Outcome",
    "Position",
    "Progress",
    "Puzzle",
    "PuzzleAnalysis",
    "PuzzleCheck",
    "PuzzleOutcome",
    "PuzzleVerification",
    "PuzzleWin",
    "Rules",
    "Suggestion",
    "Suggestions",
    "TemptingMove",
    "TradeOff",
    "Verification",
    "Win",
    "__version__",
    "analyze",
    "canonical_key",
    "check",
    "decide",
    "from_rows",
    "generate",
    "hint",
    "label",
    "load_rules",
    "move_values",
    "open_levels",
    "play",
    "read_levels",
    "read_map",
    "read_rules",
    "render",
    "solve",
    "solve_all",
    "to_array",
    "to_dot",
    "to_prompt",
    "verify",
    "write_levels",
]
