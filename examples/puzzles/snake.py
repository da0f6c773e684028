"""A snake that falls. It must eat all the fruit, and then reach the exit with its head."""

from collections.abc import Iterator
from typing import NamedTuple

import tilesolve

Cell = tuple[int, int]
WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


class State(NamedTuple):
    """The snake from its head to its tail, and the fruit that is left."""

    body: tuple[Cell, ...]
    fruit: frozenset[Cell]


class Game:
    """The rows have ground `#`, spikes `^`, fruit `*`, an exit `E`, and the snake `0`, `1`..."""

    def __init__(self, rows: list[str]) -> None:
        self.tiles = {(y, x): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
        parts = sorted((tile, cell) for cell, tile in self.tiles.items() if tile.isdigit())
        fruit = frozenset(cell for cell, tile in self.tiles.items() if tile == "*")
        self.start = State(tuple(cell for _, cell in parts), fruit)

    def is_won(self, state: State) -> bool:
        """Whether the snake has left."""
        return not state.fruit and self.tiles[state.body[0]] == "E"

    def step(self, state: State, way: str) -> State | None:
        """Play one move. Return None if it is blocked, or the snake dies."""
        (y, x), (down, right) = state.body[0], WAYS[way]
        head = y + down, x + right
        if self.tiles.get(head, "#") in "#^" or head in state.body:
            return None
        tail = state.body if head in state.fruit else state.body[:-1]
        state = State((head, *tail), state.fruit - {head})
        while not self.is_won(state):
            below = tuple((y + 1, x) for y, x in state.body)
            if any(self.tiles.get(cell) == "#" or cell in state.fruit for cell in below):
                break
            if any(self.tiles.get(cell, "^") == "^" for cell in below):
                return None
            state = State(below, state.fruit)
        return state


def puzzle(rows: list[str], **expect: object) -> tilesolve.Puzzle[State]:
    """Hand a level to the solver. This is all that the game needs for that."""
    game = Game(rows)

    def moves(state: State) -> Iterator[tuple[str, State]]:
        for way in WAYS:
            if after := game.step(state, way):
                yield way, after

    return tilesolve.Puzzle(game.start, moves, game.is_won, expect=expect)


LEDGE = [
    ".#....E",
    "...*.#.",
    "10.....",
    "##.#.##",
    "^##^^^^",
]

if __name__ == "__main__":
    print(tilesolve.solve(puzzle(LEDGE)).solution)
