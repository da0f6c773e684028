// A board that tilts. Every marble rolls until it is stopped, and a hole swallows any that reaches it.
// All the good marbles must go down a hole, and no bad one may.

// The game, written as engines often are: it has one state, which a move changes in place.

/** Walls `#`, holes `O`, good marbles `g` and bad ones `b`. @type {string[][]} */
let board = [];

const ways = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

const save = () => board.map((row) => row.join("")).join("\n");

/** @param {string} saved */
function restore(saved) {
  board = saved.split("\n").map((row) => [...row]);
}

/** Returns false if a bad marble went down a hole. @param {number[]} way */
function tilt([down, right]) {
  for (let hasRolled = true; hasRolled;) {
    hasRolled = false;
    for (const [y, row] of board.entries()) {
      for (const [x, marble] of row.entries()) {
        const ahead = board[y + down]?.[x + right];
        if (!"gb".includes(marble) || (ahead !== "." && ahead !== "O")) continue;
        if (ahead === "O" && marble === "b") return false;
        if (ahead === ".") board[y + down][x + right] = marble;
        row[x] = ".";
        hasRolled = true;
      }
    }
  }
  return true;
}

/**
 * Hands a level to the solver. A state is a saved game, and each move starts by restoring it.
 * @param {string[]} rows
 * @returns {import("tilesolve").Puzzle<string>}
 */
export default function puzzle(rows) {
  return {
    start: rows.join("\n"),
    *moves(saved) {
      for (const [name, way] of Object.entries(ways)) {
        restore(saved);
        if (tilt(way) && save() !== saved) yield [name, save()];
      }
    },
    isWon: (saved) => !saved.includes("g"),
  };
}
