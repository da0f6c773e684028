// The results of searches. Outcomes and analyses are the objects that `--json` prints.
import type { Expect } from "./types.js";

export interface Cost {
  moves: number;
  distance: number;
  damage: number;
  /** Only on a level that has crates or minimizes pushes. */
  pushes?: number;
}

export interface Win extends Cost {
  /** Such as "LRRR", or "L 1:R" on a level with helpers. */
  solution: string;
}

export interface OpenSearch {
  /** The limit that was reached. */
  reason: string;
  /** No solution beats this, in the total that is minimized. */
  lower_bound: number;
  best_found?: Win;
}

type Without<Fields> = Partial<Record<keyof Fields, undefined>>;

/** "solved" is best, "unsolvable" is a proof, and "unknown" reached a limit. */
export type Outcome = { name: string } & (
  | ({ status: "solved" } & Win & Without<OpenSearch>)
  | ({ status: "unsolvable" } & Without<Win & OpenSearch>)
  | ({ status: "unknown" } & OpenSearch & Without<Win>)
);

/** The outcome from a moment of a game. `nextMove` starts its solution. */
export type Hint = Outcome & { nextMove?: string };

/** A row and a column, from 1. */
export type RowColumn = [number, number];

/** Null is not known. A count that a number cannot hold exactly is a string. */
export interface Qualities {
  solutions: number | string | null;
  can_get_stuck: boolean | null;
}

export interface TemptingMove {
  /** How many moves of the route come before it. */
  after: number;
  /** Any walk that leads up to it, and then the move itself. */
  moves: string;
  kind: "trap" | "detour";
}

export interface CellChange {
  cell: RowColumn;
  from: string;
  to: string;
}

/** One edit, and what is true of the level after it. */
export interface Suggestion extends CellChange, Cost, Qualities {
  /** If the edit moves something: the cell that it leaves, and a word for it such as "crate". */
  moved_from?: CellChange;
  moved?: string;
  /** The thing is on top of the map, and both cells keep their characters. */
  placed?: true;
}

export type Aim = "make_solvable" | "make_unique" | "remove_dead_ends" | "lengthen";

/** A limit kept `unsettled` of the `edits` from being judged. */
export type Suggestions<Edit = Suggestion> = Record<Aim, Edit[]> & {
  edits: number;
  unsettled: number;
};

/** A field is null if it was not asked for, or if the limit in `reasons` left it open. */
export interface Findings extends Qualities {
  first_solutions: string[] | null;
  stuck_after?: string | null;
  reachable_states: number | null;
  stuck_states: number | null;
  untouched: RowColumn[] | null;
  unused_mechanics: string[] | null;
  removable: RowColumn[] | null;
  trade_offs: { damage: number; moves: number }[] | null;
  needed_mechanics: string[] | null;
  decisions: number | null;
  traps: number | null;
  detours: number | null;
  difficulty: number | null;
  route: string | null;
  tempting_moves: TemptingMove[] | null;
  reasons?: Record<string, string>;
  suggestions?: Suggestions;
}

export type Analysis = Outcome & Findings;

export type CheckResult = "passed" | "failed" | "unknown";

export interface Check {
  name: string;
  result: CheckResult;
  /** `found` is null if it is not known, or does not apply. */
  fields: { field: string; result: CheckResult; expected: unknown; found: unknown }[];
  /** The `expect` that would pass, unless that is not known or the level is broken. */
  passing: Expect | null;
}
