// Times the 8-puzzle's 181,440 states, beside the breadth-first search that a user would write.
import assert from "node:assert/strict";

import { load } from "tilesolve";

const { solve } = await load();

const steps = Object.entries({ up: -3, down: 3, left: -1, right: 1 });
const slides = Array.from({ length: 9 }, (_, gap) =>
  steps
    .map(([name, step]) => [name, gap + step])
    .filter(
      ([, to]) => to >= 0 && to < 9 && (to % 3 === gap % 3 || to - (to % 3) === gap - (gap % 3)),
    ),
);

// Two tiles are swapped, so both searches meet every state.
const puzzles = {
  strings: {
    start: "213456780",
    isWon: (board) => board === "123456780",
    moves(board) {
      const gap = board.indexOf("0");
      return slides[gap].map(([name, other]) => {
        const tiles = [...board];
        [tiles[gap], tiles[other]] = [tiles[other], "0"];
        return [name, tiles.join("")];
      });
    },
  },
  "arrays and a key": {
    start: [2, 1, 3, 4, 5, 6, 7, 8, 0],
    key: (board) => board.join(""),
    isWon: (board) => board.every((tile, at) => tile === (at + 1) % 9),
    moves(board) {
      const gap = board.indexOf(0);
      return slides[gap].map(([name, other]) => [
        name,
        board.with(gap, board[other]).with(other, 0),
      ]);
    },
  },
};

/** It keeps a Map of parents, from which a solution could be read. */
function plain({ start, moves, isWon, key = (state) => state }) {
  const parents = new Map([[key(start), undefined]]);
  const queue = [start];
  for (const state of queue) {
    if (isWon(state)) return "solved";
    for (const [, next] of moves(state)) {
      const known = key(next);
      if (parents.has(known)) continue;
      parents.set(known, state);
      queue.push(next);
    }
  }
  return "unsolvable";
}

for (const [name, puzzle] of Object.entries(puzzles)) {
  const least = [Infinity, Infinity];
  for (let round = 0; round < 7; ++round) {
    for (const [at, search] of [plain, (one) => solve(one).status].entries()) {
      const start = performance.now();
      assert.equal(search(puzzle), "unsolvable");
      least[at] = Math.min(least[at], performance.now() - start);
    }
  }
  const [theirs, ours] = least;
  console.log(
    `8-puzzle, ${name}: plain ${theirs.toFixed(0)} ms, tilesolve ${ours.toFixed(0)} ms: ${(ours / theirs).toFixed(2)} times as long`,
  );
}
