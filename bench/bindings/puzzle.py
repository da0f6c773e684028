"""Times the 8-puzzle's 181,440 states, beside the breadth-first search that a user would write."""

import sys
import timeit
from collections import deque
from collections.abc import Iterator

import tilesolve

Board = tuple[int, ...]
GOAL = 1, 2, 3, 4, 5, 6, 7, 8, 0
# Two tiles are swapped, so both searches meet every state.
START = 2, 1, 3, 4, 5, 6, 7, 8, 0
SLIDES = [
    [
        (name, gap + step)
        for name, step in (("up", -3), ("down", 3), ("left", -1), ("right", 1))
        if gap + step in range(9) and (step % 3 == 0 or (gap + step) // 3 == gap // 3)
    ]
    for gap in range(9)
]


def moves(board: Board) -> Iterator[tuple[str, Board]]:
    """Slide each neighbour into the gap."""
    gap = board.index(0)
    for name, other in SLIDES[gap]:
        tiles = list(board)
        tiles[gap], tiles[other] = tiles[other], 0
        yield name, tuple(tiles)


def is_won(board: Board) -> bool:
    """Whether the tiles are in order."""
    return board == GOAL


def plain() -> str:
    """Search with a dict of parents, from which a solution could be read."""
    parents: dict[Board, Board | None] = {START: None}
    queue = deque[Board]([START])
    while queue:
        board = queue.popleft()
        if is_won(board):
            return "solved"
        for _, after in moves(board):
            if after not in parents:
                parents[after] = board
                queue.append(after)
    return "unsolvable"


def ours() -> str:
    """Search with the package."""
    return tilesolve.solve(tilesolve.Puzzle[Board](START, moves, is_won)).status


if plain() != ours():
    sys.exit("8-puzzle: the answers differ")
rounds = [[timeit.timeit(job, number=1) for job in (plain, ours)] for _ in range(7)]
theirs, mine = map(min, zip(*rounds, strict=True))
print(f"8-puzzle: plain {theirs:.3f} s, tilesolve {mine:.3f} s: {mine / theirs:.2f} times as long")
