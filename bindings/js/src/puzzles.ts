// The searches, for a puzzle in the user's own code.
import { checkListener, isObject, mustBe, refuseUnknown, textOf } from "./arguments.js";
import { type Call, callWith, type Reply } from "./connection.js";
import { PuzzlePlayer } from "./puzzle-player.js";
import type {
  Decision,
  PuzzleAnalysis,
  PuzzleCheck,
  PuzzleHint,
  PuzzleOutcome,
  PuzzleVerification,
} from "./reports.js";
import type { AnalyzeOptions, Limits, Puzzle, SolveOptions } from "./types.js";

/** As for a level. A mistake in the code throws InputError, and its own errors pass through. */
export interface PuzzleSearches {
  readonly solve: <State>(puzzle: Puzzle<State>, options?: SolveOptions) => PuzzleOutcome;
  readonly decide: <State>(puzzle: Puzzle<State>, options?: SolveOptions) => Decision;
  readonly hint: <State>(
    puzzle: Puzzle<State>,
    moves?: string,
    options?: SolveOptions,
  ) => PuzzleHint;
  readonly verify: <State>(
    puzzle: Puzzle<State>,
    moves: string,
    options?: Limits,
  ) => PuzzleVerification;
  readonly analyze: <State>(
    puzzle: Puzzle<State>,
    options?: Limits & Pick<AnalyzeOptions, "parts">,
  ) => PuzzleAnalysis;
  readonly check: <State>(puzzle: Puzzle<State>, options?: Limits) => PuzzleCheck;
  /** Draws every state and move of a small puzzle for Graphviz, with best routes and dead ends. */
  readonly toDot: <State>(puzzle: Puzzle<State>, options?: Limits) => string;
}

/** Anything that is meant as one, so that its faults are named as a puzzle's. */
export const isPuzzle = (subject: unknown): subject is Puzzle<unknown> =>
  typeof subject === "object" &&
  subject !== null &&
  ("isWon" in subject || (("moves" in subject || "module" in subject) && !("rows" in subject)));

/** A puzzle may have members of its own, but to ignore these would pass a check that should fail. */
const nearMiss = /^(expect|lower_?bound|estimat|heuristic$)/i;
const optional = ["key", "lowerBound", "estimate", "describe"] as const;

function checkPuzzle(puzzle: Puzzle<unknown>): void {
  const kind = "an object with start, moves and isWon. Only a worker takes a module";
  mustBe(isPuzzle(puzzle) && "start" in puzzle, "a puzzle", kind);
  for (const key of ["moves", "isWon"] as const)
    mustBe(typeof puzzle[key] === "function", `a puzzle's ${key}`, "a function");
  for (const key of optional) checkListener(Reflect.get(puzzle, key), `a puzzle's ${key}`);
  mustBe(isObject(puzzle.expect ?? {}), "a puzzle's expect", "an object");
  const suspects = Object.entries(puzzle).filter(([key]) => nearMiss.test(key));
  refuseUnknown(Object.fromEntries(suspects), "key", ["expect", ...optional]);
}

export function puzzlesOver(call: Call): PuzzleSearches {
  const run = (job: string, puzzle: Puzzle<unknown>, options?: object, moves = ""): Reply => {
    checkPuzzle(puzzle);
    const { name = "puzzle", expect = {} } = puzzle;
    const request = {
      job,
      name: textOf(name, "a puzzle's name"),
      expect,
      moves: textOf(moves, "moves"),
      hasLowerBound: puzzle.lowerBound !== undefined,
      hasEstimate: puzzle.estimate !== undefined,
    };
    return callWith(call, "puzzle", request, options, { player: new PuzzlePlayer(puzzle) });
  };

  // The interface above states each report's type.
  return {
    solve: (puzzle, options) => run("solve", puzzle, options).answer as never,
    decide: (puzzle, options) => run("decide", puzzle, options).answer as never,
    hint(puzzle, moves, options) {
      const outcome = run("solve", puzzle, options, moves).answer as PuzzleOutcome;
      const nextMove = outcome.solution?.split(" ", 1)[0];
      return nextMove ? { ...outcome, nextMove } : outcome;
    },
    verify: (puzzle, moves, options) =>
      run("verify", puzzle, options, textOf(moves, "moves")).answer as never,
    analyze: (puzzle, options) => run("analyze", puzzle, options).answer as never,
    check: (puzzle, options) => run("check", puzzle, options).answer as never,
    toDot: (puzzle, options) => run("dot", puzzle, options).text,
  };
}
