"""Repeats the workloads of timed.cpp through the Python package. Its argument is that program."""

import json
import subprocess
import sys
import timeit
from typing import Any

import tilesolve


def compare(workload: dict[str, Any]) -> None:
    """Print the package's time beside the library's, and what `solve_all` gains."""
    maps, rules = workload["maps"], workload["rules"]

    def read_and_solve() -> list[int | None]:
        return [tilesolve.solve(tilesolve.read_map(text, rules)).moves for text in maps]

    levels = [tilesolve.read_map(text, rules) for text in maps]
    expected = [None if moves < 0 else moves for moves in workload["moves"]]
    if not read_and_solve() == [found.moves for found in tilesolve.solve_all(levels)] == expected:
        sys.exit(f"{workload['name']}: the answers differ")

    ours, one_thread, all_threads = (
        min(timeit.repeat(job, number=1, repeat=5))
        for job in (
            read_and_solve,
            lambda: tilesolve.solve_all(levels, threads=1),
            lambda: tilesolve.solve_all(levels),
        )
    )
    library = workload["seconds"]
    print(
        f"{workload['name']:32} C++ {library * 1000:6.1f} ms, Python {ours * 1000:6.1f} ms: "
        f"{ours / library:.2f} times as long; solve_all gains {one_thread / all_threads:.2f}x"
    )


for line in subprocess.check_output(sys.argv[1]).splitlines():
    compare(json.loads(line))
