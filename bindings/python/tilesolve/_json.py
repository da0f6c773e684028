"""Options and reports, which cross to C++ and back as JSON."""

import json
import math
import operator
import sys
from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass
from decimal import Decimal
from types import UnionType
from typing import Any, SupportsIndex, get_args, get_origin

from tilesolve._reports import Cell

_DEEPEST = 8


def write_options(**options: object) -> str:
    """Write options as JSON that C++ can read, and check."""
    return json.dumps(_plain(options, 0))


def _plain(value: object, depth: int) -> object:  # noqa: PLR0911
    """Return what JSON cannot hold as a few words, which no reader takes for a value."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, SupportsIndex) and not getattr(value, "ndim", 0):
        return max(-sys.float_info.max, min(operator.index(value), sys.float_info.max))
    if isinstance(value, range) and value:
        return value[0], value[-1]
    if is_dataclass(value):
        value = vars(value)
    if isinstance(value, Mapping) and depth < _DEEPEST:
        return {_plain(str(key), 0): _plain(part, depth + 1) for key, part in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, bytes | range) and depth < _DEEPEST:
        return [_plain(part, depth + 1) for part in value]
    return f"<{type(value).__name__}>"


def read_report(kind: Any, value: Any, **more: object) -> Any:  # noqa: ANN401, PLR0911
    """Turn a value of a report into its type in _reports.py. `more` has fields that JSON lacks."""
    if value is None:
        return None
    if isinstance(kind, UnionType):
        return read_report(get_args(kind)[0], value)
    if kind == Cell:
        return value[0] - 1, value[1] - 1
    if kind is int:  # A large count is a string, and may have more digits than int() reads.
        return int(Decimal(value))
    if get_origin(kind) is list:
        return [read_report(get_args(kind)[0], part) for part in value]
    if not (isinstance(kind, type) and is_dataclass(kind)):
        return value
    if "distance" in value:
        value.setdefault("pushes", 0)
    for field in fields(kind):
        key = getattr(kind, "json_names", {}).get(field.name, field.name)
        if key in value:
            more[field.name] = read_report(field.type, value[key])
    return kind(**more)
