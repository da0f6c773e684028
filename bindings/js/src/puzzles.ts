// The searches, for a puzzle in the user's own code.
import { afterMoves, checkListener, isObject, mustBe, refuseUnknown, textOf } from "./arguments.js";
import { type Call, callWith, type Reply } from "./connection.js";
import { PuzzlePlayer } from "./puzzle-player.js";
import type {
  Decision,
  MoveValues,
  PuzzleAnalysis,
  PuzzleCheck,
  PuzzleHint,
  PuzzleOutcome,
  PuzzleVerification,
} from "./reports.js";
import type { AfterMoves, AnalyzeOptions, Limits, Puzzle, SolveOptions } from "./types.js";

/** As for a level. A mistake in the code throws InputError, and its own errors pass through. */
export interface PuzzleSearches {
  readonly solve: <State>(puzzle: Puzzle<State>, options?: SolveOptions) => PuzzleOutcome;
  readonly decide: AfterMoves<Puzzle<unknown>, SolveOptions, Decision>;
  readonly hint: AfterMoves<Puzzle<unknown>, SolveOptions, PuzzleHint>;
  readonly moveValues: AfterMoves<Puzzle<unknown>, Limits, MoveValues>;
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
  ("isWon" in subject ||
    (("moves" in subject || "module" in subject) && !("rows" in subject || "level" in subject)));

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
  // C++ keeps the plans of each puzzle's hints under a number of its own.
  const keys = new WeakMap<object, number>();
  let lastKey = 0;
  const run = (job: string, puzzle: Puzzle<unknown>, options?: object, moves = ""): Reply => {
    checkPuzzle(puzzle);
    const { name = "puzzle", expect = {} } = puzzle;
    if (job === "hint" && !keys.has(puzzle)) keys.set(puzzle, ++lastKey);
    const request = {
      job,
      key: keys.get(puzzle),
      name: textOf(name, "a puzzle's name"),
      expect,
      moves: textOf(moves, "moves"),
      hasLowerBound: puzzle.lowerBound !== undefined,
      hasEstimate: puzzle.estimate !== undefined,
    };
    return callWith(call, "puzzle", request, options, { player: new PuzzlePlayer(puzzle) });
  };
  const advise = (job: string, puzzle: Puzzle<unknown>, rest: unknown[]): unknown => {
    const [moves, options] = afterMoves<object>(rest);
    return run(job, puzzle, options, moves).answer;
  };

  // The interface above states each report's type.
  return {
    solve: (puzzle, options) => run("solve", puzzle, options).answer as never,
    decide: (puzzle: Puzzle<unknown>, ...rest: unknown[]) =>
      advise("decide", puzzle, rest) as Decision,
    hint(puzzle: Puzzle<unknown>, ...rest: unknown[]) {
      const outcome = advise("hint", puzzle, rest) as PuzzleOutcome;
      const nextMove = (outcome.best_found ?? outcome).solution?.split(" ", 1)[0];
      return { ...outcome, ...(nextMove && { nextMove }), isBest: outcome.status === "solved" };
    },
    moveValues: (puzzle: Puzzle<unknown>, ...rest: unknown[]) =>
      advise("values", puzzle, rest) as MoveValues,
    verify: (puzzle, moves, options) =>
      run("verify", puzzle, options, textOf(moves, "moves")).answer as never,
    analyze: (puzzle, options) => run("analyze", puzzle, options).answer as never,
    check: (puzzle, options) => run("check", puzzle, options).answer as never,
    toDot: (puzzle, options) => run("dot", puzzle, options).text,
  };
}
